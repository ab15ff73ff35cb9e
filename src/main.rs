//! Yaw Lab in a desktop window.

fn main() -> std::process::ExitCode {
    yawlab::run()
}

//! The development server.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;
use std::io::{Read as _, Write as _};
use std::net::{TcpListener, TcpStream};

use xtask::serve::Server;

fn get(server: &Server, path: &str) -> String {
    let mut stream = TcpStream::connect(("127.0.0.1", server.bound.port())).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn it_serves_its_folder_and_nothing_outside_it() {
    let outer = tempfile::tempdir().unwrap();
    let (dist, outside) = (outer.path().join("dist"), outer.path().join("outside.txt"));
    fs::create_dir(&dist).unwrap();
    fs::write(dist.join("index.html"), "inside").unwrap();
    fs::write(&outside, "outside").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, dist.join("link.txt")).unwrap();
    let server = Server::start(&dist, 0).unwrap();
    assert!(get(&server, "/?vel=1,2,3").ends_with("inside"));
    for path in [
        "/../outside.txt",
        "/%2e%2e/outside.txt",
        "/..\\outside.txt",
        "/link.txt",
        &format!("/{}", outside.display()),
    ] {
        assert!(get(&server, path).contains(" 404 "), "{path}");
    }
}

#[test]
fn it_moves_on_from_a_port_in_use_and_stays_on_loopback() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, folder) = (taken.local_addr().unwrap().port(), tempfile::tempdir().unwrap());
    let server = Server::start(folder.path(), port).unwrap();
    assert_ne!(server.bound.port(), port);
    assert!(server.bound.ip().is_loopback());
}

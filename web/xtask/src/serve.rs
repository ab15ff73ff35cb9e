//! A static file server for one folder, on loopback only.

use std::fs::File;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow};
use tiny_http::{Header, Method, Request, Response};

pub struct Server {
    pub bound: SocketAddr,
}

impl Server {
    /// Serves until the process ends. If `port` is in use it takes one of the next, or any that is free.
    pub fn start(folder: &Path, port: u16) -> Result<Self> {
        let folder = folder
            .canonicalize()
            .with_context(|| format!("{} is missing; run `cargo xtask build`", folder.display()))?;
        let mut ports = (port..=port.saturating_add(10)).chain([0]);
        let listener = ports.find_map(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok());
        let listener = listener.context("no port on 127.0.0.1 is free")?;
        let bound = listener.local_addr()?;
        let server = tiny_http::Server::from_listener(listener, None).map_err(|cause| anyhow!(cause))?;
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let folder = folder.clone();
                // An error here is a browser that hung up, which is its own affair.
                std::thread::spawn(move || answer(request, &folder).ok());
            }
        });
        Ok(Self { bound })
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.bound)
    }
}

fn answer(request: Request, folder: &Path) -> std::io::Result<()> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return request.respond(Response::from_string("Only GET and HEAD are served").with_status_code(405));
    }
    let Some(file) = resolve(folder, request.url()) else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let mut response = Response::from_file(File::open(&file)?);
    for (name, value) in
        [("Content-Type", content_type(&file.to_string_lossy())), ("Cache-Control", "no-cache")]
    {
        if let Ok(header) = Header::from_bytes(name, value) {
            response.add_header(header);
        }
    }
    request.respond(response)
}

/// Links and `..` are resolved before the check, so nothing outside the folder is reached.
fn resolve(folder: &Path, url: &str) -> Option<PathBuf> {
    let path = url.split(['?', '#']).next()?.trim_start_matches('/');
    // On Windows these would make `join` start afresh at a drive or a network share.
    if path.contains(['\\', ':']) {
        return None;
    }
    let asked = folder.join(path);
    let file = if asked.is_dir() { asked.join("index.html") } else { asked }.canonicalize().ok()?;
    (file.starts_with(folder) && file.is_file()).then_some(file)
}

pub fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html;charset=utf-8",
        Some("js") => "text/javascript;charset=utf-8",
        Some("css") => "text/css;charset=utf-8",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

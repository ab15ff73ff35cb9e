//! A static file server for one folder, on loopback only.

use std::io::{BufRead as _, BufReader, Read as _, Write as _};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result};

use crate::slow_line::SlowLine;

const LONGEST_REQUEST: u64 = 1 << 20;

pub struct Server {
    pub bound: SocketAddr,
}

impl Server {
    /// Serves until the process ends. If `port` is in use it takes one of the next, or any that is free.
    pub fn start(folder: &Path, port: u16) -> Result<Self> {
        Self::listen(folder, port, None)
    }

    /// Serves over a slow line, from a folder whose files are all gzipped already, under their usual names.
    pub fn start_gzipped(folder: &Path, line: SlowLine) -> Result<Self> {
        Self::listen(folder, 0, Some(Arc::new(line)))
    }

    fn listen(folder: &Path, port: u16, line: Option<Arc<SlowLine>>) -> Result<Self> {
        let folder = folder
            .canonicalize()
            .with_context(|| format!("{} is missing; run `cargo xtask build`", folder.display()))?;
        let mut ports = (port..=port.saturating_add(10)).chain([0]);
        let listener = ports.find_map(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok());
        let listener = listener.context("no port on 127.0.0.1 is free")?;
        let bound = listener.local_addr()?;
        // A thread for each connection: `tiny_http`'s pool strands some of those that a browser opens at once.
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (folder, line) = (folder.clone(), line.clone());
                // An error here is a browser that hung up, which is its own affair.
                std::thread::spawn(move || answer(&stream, &folder, line.as_deref()).ok());
            }
        });
        Ok(Self { bound })
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.bound)
    }
}

fn answer(mut stream: &TcpStream, folder: &Path, line: Option<&SlowLine>) -> Result<()> {
    let (mut reader, mut head) = (BufReader::new(stream.take(LONGEST_REQUEST)), Vec::new());
    while !head.ends_with(b"\r\n\r\n") && reader.read_until(b'\n', &mut head)? > 0 {}
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head)?;
    let (status, kind, body) = match (request.method, request.path.and_then(|url| resolve(folder, url))) {
        (Some("GET" | "HEAD"), Some(file)) => {
            ("200 OK", content_type(&file.to_string_lossy()), std::fs::read(&file)?)
        }
        (Some("GET" | "HEAD"), None) => ("404 Not Found", "text/plain", b"Not found".to_vec()),
        _ => ("405 Method Not Allowed", "text/plain", b"Only GET and HEAD are served".to_vec()),
    };
    let encoding = if line.is_some() && status == "200 OK" { "Content-Encoding: gzip\r\n" } else { "" };
    let fields = format!(
        "{encoding}Content-Type: {kind}\r\nContent-Length: {}\r\nCache-Control: no-cache\r\nConnection: close",
        body.len()
    );
    let mut response = format!("HTTP/1.1 {status}\r\n{fields}\r\n\r\n").into_bytes();
    if request.method != Some("HEAD") {
        response.extend(body);
    }
    match line {
        Some(line) => line.send(&response, stream)?,
        None => stream.write_all(&response)?,
    }
    Ok(())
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
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

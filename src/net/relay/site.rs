//! `arcade serve --site`: the files of one folder, and nothing else.

use percent_encoding::percent_decode_str;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};

const TYPES: &[(&str, &str)] = &[
    ("html", "text/html; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("mjs", "text/javascript; charset=utf-8"),
    ("txt", "text/plain; charset=utf-8"),
    ("json", "application/json"),
    ("webmanifest", "application/manifest+json"),
    ("wasm", "application/wasm"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("gif", "image/gif"),
    ("woff2", "font/woff2"),
];

/// A response that is being sent.
pub(super) struct Download(BufReader<Box<dyn Read + Send>>);

impl Download {
    /// `site` has no links or `..` in it.
    pub fn of(site: Option<&Path>, url_path: &str) -> Download {
        let Some(site) = site else {
            let words = "This is an arcade's relay. To join a room, give its invite to the arcade.";
            return Download::words("404 Not Found", "", words);
        };
        match find(site, url_path) {
            // A page's own links need the slash.
            Some(path) if path.is_dir() => {
                let name = url_path.rsplit('/').next().unwrap_or_default();
                Download::words("301 Moved Permanently", &format!("Location: ./{name}/\r\n"), "")
            }
            found => found
                .and_then(|path| Download::file(&path).ok())
                .unwrap_or_else(|| Download::words("404 Not Found", "", "There is no such page.")),
        }
    }

    fn file(path: &Path) -> io::Result<Download> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        let known = TYPES.iter().find(|(ending, _)| path.extension().is_some_and(|e| e == *ending));
        let kind = known.map_or("application/octet-stream", |(_, kind)| kind);
        Ok(Download::new("200 OK", &format!("Content-Type: {kind}\r\n"), length, file))
    }

    fn words(status: &str, headers: &str, words: &'static str) -> Download {
        let headers = format!("{headers}Content-Type: text/plain\r\n");
        Download::new(status, &headers, words.len() as u64, words.as_bytes())
    }

    /// `Arcade-Relay` tells the page that it can host its matches here.
    fn new(status: &str, headers: &str, length: u64, body: impl Read + Send + 'static) -> Download {
        let head = format!(
            "HTTP/1.1 {status}\r\n{headers}Content-Length: {length}\r\nCache-Control: no-cache\r\n\
             X-Content-Type-Options: nosniff\r\nArcade-Relay: yes\r\nConnection: close\r\n\r\n"
        );
        let response = Cursor::new(head).chain(body.take(length));
        Download(BufReader::with_capacity(32 << 10, Box::new(response)))
    }

    /// Gives how many bytes were sent, which is 0 at the end.
    pub fn send_some(&mut self, stream: &mut impl Write) -> io::Result<usize> {
        let sent = match self.0.fill_buf()? {
            [] => 0,
            bytes => stream.write(bytes)?,
        };
        self.0.consume(sent);
        Ok(sent)
    }
}

/// A plain file or a folder within `site`, wherever the links on the way to it lead.
fn find(site: &Path, url_path: &str) -> Option<PathBuf> {
    let name = percent_decode_str(url_path.strip_prefix('/')?).decode_utf8().ok()?;
    if name.split('/').any(|part| part.starts_with('.') || part.contains(['\\', ':'])) {
        return None;
    }
    let mut path = site.to_owned();
    path.extend(name.split('/'));
    if url_path.ends_with('/') {
        path.push("index.html");
    }
    let path = path.canonicalize().ok().filter(|path| path.starts_with(site))?;
    // Opening a pipe would wait for ever.
    (path.is_file() || path.is_dir() && !url_path.ends_with('/')).then_some(path)
}

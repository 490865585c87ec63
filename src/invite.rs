//! What a guest needs to find a room: `ws://192.168.1.5:7878/K7QM-2XRD`.

use crate::spelling::shorten;
use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;

/// It has no 0, O, 1 or I, which are mistaken for each other. Eight of these make 40 bits.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const EXAMPLE: &str = "ws://192.168.1.5:7878/K7QM-2XRD";
const LONGEST: usize = 300;

/// A room's name, which is also its password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; 8]);

impl Code {
    pub fn random() -> Code {
        Code(std::array::from_fn(|_| ALPHABET[rand::random_range(..ALPHABET.len())]))
    }

    /// Letter case and dashes make no difference.
    pub fn parse(text: &str) -> Option<Code> {
        let letters = text.bytes().filter(|&byte| byte != b'-');
        let letters = Vec::from_iter(letters.take(9).map(|byte| byte.to_ascii_uppercase()));
        let is_spelt_right = letters.iter().all(|letter| ALPHABET.contains(letter));
        letters.try_into().ok().filter(|_| is_spelt_right).map(Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = String::from_utf8_lossy(&self.0);
        write!(f, "{}-{}", &text[..4], &text[4..])
    }
}

/// Where a relay is. It begins with `ws://` or `wss://`, and has no slash at its end.
#[derive(Clone, Debug, PartialEq)]
pub struct RelayUrl(String);

impl RelayUrl {
    /// The address of the site that the same relay may serve.
    pub fn site(&self) -> String {
        format!("http{}/", &self.0["ws".len()..])
    }
}

impl FromStr for RelayUrl {
    type Err = String;

    /// People leave the scheme out, or write that of a web page.
    fn from_str(text: &str) -> Result<RelayUrl, String> {
        let (scheme, place) = text.trim().split_once("://").unwrap_or(("ws", text.trim()));
        let scheme = match &*scheme.to_lowercase() {
            "ws" | "http" => Some("ws"),
            "wss" | "https" => Some("wss"),
            _ => None,
        };
        let place = place.trim_end_matches('/');
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/[]".contains(c);
        let is_a_place = place.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
            && place.len() <= LONGEST
            && place.chars().all(is_plain)
            && port_of(place).is_none_or(|port| port.parse::<u16>().is_ok());
        match scheme {
            Some(scheme) if is_a_place => Ok(RelayUrl(format!("{scheme}://{place}"))),
            _ => Err(format!(
                "'{}' is not a relay's address, such as wss://play.example.org",
                shorten(text, 60)
            )),
        }
    }
}

/// What stands for the port in `host:port/path`. An IPv6 address has colons of its own.
fn port_of(place: &str) -> Option<&str> {
    let host = place.split('/').next()?;
    host.rsplit(']').next()?.split_once(':').map(|(_, port)| port)
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Where a relay is to listen. A port alone is on every address of this machine.
pub(crate) fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().to_lowercase().replace("localhost", "127.0.0.1");
    let port = text.trim_start_matches(':').parse::<u16>();
    let address = port.map(|port| (Ipv4Addr::UNSPECIFIED, port).into()).or_else(|_| text.parse());
    address.map_err(|_| {
        format!("'{}' is not an address and port, such as 0.0.0.0:7878", shorten(&text, 60))
    })
}

/// It is also the URL to connect to, so a proxy can choose a relay by the code.
#[derive(Clone, Debug, PartialEq)]
pub struct Invite {
    pub relay: RelayUrl,
    pub code: Code,
}

impl Invite {
    /// As `parse` does, but a code by itself means a room on `relay`.
    pub(crate) fn read(text: &str, relay: Option<&RelayUrl>) -> Result<Invite, String> {
        match (Code::parse(text.trim()), relay) {
            (Some(code), Some(relay)) => Ok(Invite { relay: relay.clone(), code }),
            (Some(_), None) => Err(format!("a code needs the address before it, as in {EXAMPLE}")),
            (None, _) => text.parse(),
        }
    }

    /// An address that opens the arcade at `site` and joins.
    pub fn link(&self, site: &str) -> String {
        format!("{site}#join={self}")
    }
}

impl FromStr for Invite {
    type Err = String;

    /// It takes a link too, and ignores what a chat program puts around either.
    fn from_str(text: &str) -> Result<Invite, String> {
        let bare = text.rsplit_once("#join=").map_or(text, |(_, invite)| invite);
        let bare = bare.trim_matches(|c: char| !c.is_ascii_alphanumeric() && c != '[');
        let Some((relay, code)) = bare.rsplit_once('/').filter(|(relay, _)| !relay.ends_with('/'))
        else {
            return Err(format!("'{}' is not an invite, such as {EXAMPLE}", shorten(bare, 24)));
        };
        let code = Code::parse(code).ok_or_else(|| {
            let found = shorten(code, 20);
            format!("'{found}' is not a room's code, which has eight letters and digits, and no 0, O, 1 or I")
        })?;
        Ok(Invite { relay: relay.parse()?, code })
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.relay, self.code)
    }
}

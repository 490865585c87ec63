//! The section `[online]`. An empty text leaves a setting out.

use super::Config;
use crate::invite::{RelayUrl, listen_address};
use crate::spelling::{shorten, unknown};
use std::net::SocketAddr;

#[derive(Default)]
pub(crate) struct Online {
    pub relay: Option<RelayUrl>,
    pub listen: Option<SocketAddr>,
    pub site: Option<String>,
}

impl Online {
    pub(super) fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let text = Some(text).filter(|text| !text.is_empty());
        match name {
            "relay" => self.relay = text.map(str::parse).transpose()?,
            "listen" => self.listen = text.map(listen_address).transpose()?,
            "site" => self.site = text.map(site).transpose()?,
            _ => return Err(unknown("setting", name, ["relay", "listen", "site"])),
        }
        Ok(())
    }
}

fn site(text: &str) -> Result<String, String> {
    let is_a_page =
        ["http://", "https://"].iter().any(|scheme| text.to_lowercase().starts_with(scheme));
    let page = text.split('#').next().filter(|_| is_a_page).map(str::to_owned);
    page.ok_or_else(|| {
        format!(
            "'{}' is not a site's address, such as https://example.org/arcade/",
            shorten(text, 60)
        )
    })
}

impl Config {
    pub(crate) fn online(&self) -> &Online {
        &self.online
    }
}

//! The picture that a posted link shows.

use anyhow::{Result, ensure};

/// The environment variable that holds the address at which the site will be published.
pub const SITE_URL: &str = "YAWLAB_SITE_URL";
pub const FILE: &str = "preview.png";

/// Open Graph takes only a full address for a picture.
pub fn tags(site_url: &str) -> Result<String> {
    let is_web = site_url.starts_with("https://") || site_url.starts_with("http://");
    ensure!(
        is_web && !site_url.contains(['"', '&', '?', '#', ' ']),
        "{SITE_URL} is {site_url:?}, but must be a folder's address, such as https://example.com/yawlab/"
    );
    let folder = site_url.trim_end_matches('/');
    Ok(format!(
        r#"    <meta property="og:image" content="{folder}/{FILE}">
    <meta property="og:image:alt" content="Two arrows on a floor, the angle between them, and the clips that it blends">
    <meta name="twitter:card" content="summary_large_image">
"#
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_preview_has_a_full_address() {
        for url in ["https://example.com/yawlab", "https://example.com/yawlab/"] {
            assert!(tags(url).unwrap().contains("\"https://example.com/yawlab/preview.png\""));
        }
        for url in ["example.com", "https://example.com/#vel=1,2,3", "https://example.com/\">"] {
            assert!(tags(url).unwrap_err().to_string().contains(SITE_URL));
        }
    }
}

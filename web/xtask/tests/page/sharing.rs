//! The clipboard, and the storage that tabs share.

use serde_json::json;

use crate::lab::Lab;

const COPIED: &str = "Copied Link";
const REFUSED: &str = "The browser refused to copy";

fn copy_the_link(lab: &mut Lab) {
    lab.visit("vel=0,300,0");
    lab.click_on("Share");
    assert!(!lab.shows(COPIED) && !lab.shows(REFUSED));
    lab.click_on("Copy Link");
}

#[test]
fn the_button_says_copied_only_when_the_browser_did_copy() {
    let mut lab = Lab::blank(&[], 1280, 720);
    let permissions = json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] });
    lab.page.call_browser("Browser.grantPermissions", permissions).unwrap();
    copy_the_link(&mut lab);
    lab.wait_until_shown(COPIED);
    assert_eq!(lab.text("navigator.clipboard.readText()"), format!("{}#v=1&vel=0,300,0", lab.address));

    for script in [
        "if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new DOMException('refused', 'NotAllowedError'))",
        "delete Navigator.prototype.clipboard",
    ] {
        lab.page.prepare(script).unwrap();
        copy_the_link(&mut lab);
        lab.wait_until_shown(REFUSED);
        assert!(!lab.shows(COPIED), "the button said that it copied after: {script}");
    }
}

#[test]
fn saving_keeps_what_another_tab_has_saved_meanwhile() {
    let mut lab = Lab::open("lesson=forward&paused=1");
    lab.eval("localStorage.yawlab = 'v=1&theme=dark&done=right&newer=kept'");
    let ahead = lab.beside_origin(0.0, -200.0);
    lab.drag("velocity", ahead);
    lab.wait_for("localStorage.yawlab.includes('forward')");
    assert_eq!(lab.text("localStorage.yawlab"), "v=1&theme=dark&done=forward&done=right&newer=kept");

    lab.visit("paused=1");
    lab.eval("localStorage.yawlab += '&newest=too'");
    lab.click_on("More");
    lab.click_on("Switch theme");
    assert_eq!(
        lab.text("localStorage.yawlab"),
        "v=1&theme=light&done=forward&done=right&newer=kept&newest=too"
    );
}

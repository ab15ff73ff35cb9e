//! The clipboard, and the storage that tabs share.

use serde_json::{Value, json};

use crate::lab::{COPY_LINK_BUTTON, Lab, MORE_BUTTON, SHARE_BUTTON, THEME_BUTTON};

/// Presses Copy in the Share dialog. Returns pictures of the button before and after.
fn copy_the_link(lab: &mut Lab) -> [Value; 2] {
    let [x, y] = COPY_LINK_BUTTON;
    let clip = json!({ "clip": { "x": x - 200.0, "y": y - 8.0, "width": 220, "height": 16, "scale": 1 } });
    let picture = |lab: &mut Lab| {
        lab.mouse("Moved", [x, y + 150.0], 0);
        lab.eval("new Promise((wake) => setTimeout(wake, 400))");
        lab.frames(3);
        lab.call("Page.captureScreenshot", &clip)
    };
    lab.visit("vel=0,300,0");
    lab.click(SHARE_BUTTON);
    let before = picture(lab);
    lab.click(COPY_LINK_BUTTON);
    [before, picture(lab)]
}

#[test]
fn the_button_says_copied_only_when_the_browser_did_copy() {
    let mut lab = Lab::blank(&[], 1280, 720);
    let permissions = json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] });
    lab.page.browser.call(None, "Browser.grantPermissions", &permissions).unwrap();
    let [untouched, copied] = copy_the_link(&mut lab);
    assert_eq!(lab.text("navigator.clipboard.readText()"), format!("{}#v=1&vel=0,300,0", lab.address));
    assert!(copied != untouched, "the button did not say that it copied");

    for script in [
        "navigator.clipboard.writeText = () => Promise.reject(new DOMException('refused', 'NotAllowedError'))",
        "delete Navigator.prototype.clipboard",
    ] {
        lab.page.prepare(script).unwrap();
        let [_, refused] = copy_the_link(&mut lab);
        assert!(refused != copied && refused != untouched, "no refusal was shown after: {script}");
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
    lab.click(MORE_BUTTON);
    lab.click(THEME_BUTTON);
    assert_eq!(
        lab.text("localStorage.yawlab"),
        "v=1&theme=light&done=forward&done=right&newer=kept&newest=too"
    );
}

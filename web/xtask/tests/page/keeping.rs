//! Pasted work stays out of the address, outlasts a reload, and comes back by Undo.

use serde_json::json;

use crate::lab::{CTRL, Lab};

const LOG: &str =
    "Loading C:\\Users\\NAME\\Save.sav\nvel X=0 Y=300 Z=0 yaw 30 dir -60\nvel X=0 Y=300 Z=0 yaw 40 dir -50\n";
const HOLDS_THE_LOG: &str = "yawlab.scene().includes('yaw%2040')";

/// `text` is a JavaScript expression.
fn drop_file(lab: &mut Lab, text: &str) {
    lab.eval(&format!(
        "{{ const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([{text}], 'game.log'));
            dispatchEvent(new DragEvent('drop', {{ dataTransfer }})); }}"
    ));
}

fn with_log(mut lab: Lab) -> Lab {
    drop_file(&mut lab, &json!(LOG).to_string());
    lab.wait_for(HOLDS_THE_LOG);
    lab
}

#[test]
fn a_log_stays_out_of_the_address_and_outlasts_a_reload_on_another_screen() {
    let mut lab = with_log(Lab::open("screen=diagnose&paused=1"));
    lab.wait_out_the_address_delay();
    assert!(!lab.text("location.href + localStorage.yawlab").contains("dir"));
    assert!(!lab.text("yawlab.scene()").contains("NAME"));
    lab.click_on("Turn");
    lab.reload_after("");
    lab.click_on("Diagnose");
    lab.wait_for(HOLDS_THE_LOG);
    lab.click_on("Reset log");
    lab.wait_for(&format!("!{HOLDS_THE_LOG}"));
    lab.reload_after("");
    lab.press("z", CTRL);
    lab.wait_for(HOLDS_THE_LOG);
}

#[test]
fn on_a_phone_a_reset_is_undone_from_its_notice() {
    let mut lab = with_log(Lab::phone("screen=diagnose&paused=1", 390, 844));
    lab.tap_on("More");
    lab.tap_on("Reset log");
    lab.wait_for(&format!("!{HOLDS_THE_LOG}"));
    lab.tap_on("Undo that");
    lab.wait_for(HOLDS_THE_LOG);
}

#[test]
fn a_link_that_brings_a_log_opens_and_the_address_then_drops_it() {
    let link = "screen=diagnose&log=vel%20X%3D0%20Y%3D300%20Z%3D0%20yaw%2040%20dir%20-50";
    let mut lab = Lab::open("paused=1");
    let visits = [format!("location.hash = '{link}'"), format!("location.href = '?{link}'")];
    for visit in visits {
        lab.eval(&visit);
        lab.wait_for(&format!("{HOLDS_THE_LOG} && !location.href.includes('log=')"));
        lab.reload_after("");
        lab.wait_for(HOLDS_THE_LOG);
    }
}

#[test]
fn the_page_asks_before_it_leaves_a_log_that_the_tab_cannot_keep() {
    let asks = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))";
    let mut lab = with_log(Lab::open("screen=diagnose&paused=1"));
    assert_eq!(lab.eval(asks), false);
    lab.eval("Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }");
    assert_eq!(lab.eval(asks), true);
    lab.click_on("Reset log");
    lab.wait_for(&format!("!({asks})"));
}

#[test]
fn the_tabs_storage_does_not_grow_with_its_history() {
    let mut lab = Lab::open("paused=1");
    lab.eval(
        "(async () => { for (let yaw = 1; yaw <= 60; yaw++) {
            yawlab.load(`paused=1&aim=${yaw}`);
            location.hash = `paused=1&yaw=${yaw}`;
            await new Promise((wake) => addEventListener('hashchange', wake, { once: true }));
        } })()",
    );
    assert!(lab.number("sessionStorage.length") <= 3.0);
    assert_eq!(lab.eval("JSON.parse(sessionStorage['yawlab-left-scenes']).length"), 50);
}

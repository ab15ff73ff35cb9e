//! What the page asks for as it starts, and what it leaves alone.

use std::collections::BTreeSet;

use crate::lab::Lab;

#[test]
fn every_file_is_named_by_the_page_and_asked_for_once() {
    let mut lab = Lab::open("paused=1");
    let requests = lab.page.requests();
    assert_eq!(requests.iter().collect::<BTreeSet<_>>().len(), requests.len(), "{requests:?}");
    let head = lab.text("document.head.innerHTML");
    for request in &requests[1..] {
        let path = request.strip_prefix(&lab.address).unwrap();
        assert!(head.contains(path), "{path} is asked for only after another file has arrived");
    }
}

#[test]
fn a_touch_outside_the_canvas_can_still_be_prevented() {
    let mut lab = Lab::open("paused=1");
    let prevented = lab.eval(
        "const form = document.querySelector('#plain');
         form.addEventListener('touchmove', (event) => event.preventDefault());
         !form.dispatchEvent(new TouchEvent('touchmove', { bubbles: true, cancelable: true }))",
    );
    assert_eq!(prevented, true);
}

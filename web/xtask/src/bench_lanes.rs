//! The part of `cargo xtask bench` that drags the speed slider over six lanes of the circle test.

use anyhow::{Context as _, Result};

use crate::bench::{drag_cost, frame_cost};
use crate::page::Page;
use crate::serve::Server;
use crate::targets::Targets;

/// The most that a frame of the drag may cost, as a multiple of one in which the lanes only run.
const MOST_OVER_IDLE: f64 = 2.0;
/// All six follow the slider, and their arcs differ, so no lane can borrow another's run.
const SIX_LANES: &str = "circle=300,500&law=rate&turn=1.5&enemy=0,0,0&enemy=0,0,0&enemy=0,0,0&enemy=0,0,0&enemy=0,0,0\
    &enemy=0,0,0&arc=1,-60,60,0&arc=2,-90,90,0&arc=3,-120,120,0&arc=4,-150,150,0&arc=5,-180,180,0";

pub fn measure(page: &mut Page, server: &Server, targets: &mut Targets) -> Result<()> {
    page.visit(&format!("{}#{SIX_LANES}", server.address()))?;
    page.wait_for("window.yawlab")?;
    page.eval("forgetFrames()")?;
    let idle = frame_cost(page)?;
    let drag = drag_cost(page, "Rotation speed slider").context("dragging the slider")?;
    let ratio = drag / idle;
    println!(
        "\nSix lanes take {idle:.1} ms a frame, and {drag:.1} ms under the slider: {ratio:.1}× (≤ {MOST_OVER_IDLE})"
    );
    targets.at_most(
        "the cost of dragging the slider over six lanes, over an idle frame's",
        ratio,
        MOST_OVER_IDLE,
    );
    Ok(())
}

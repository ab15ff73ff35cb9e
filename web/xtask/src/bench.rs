//! `cargo xtask bench`: the download, the first frame, and the cost of a frame beside plain Canvas 2D.

use std::io::Write as _;

use anyhow::{Context as _, Result, bail, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::bench_log;
use crate::page::Page;
use crate::serve::Server;
use crate::site::{self, Profile};

/// A bare eframe 0.38 app with glow, the default fonts, `opt-level = "s"` and LTO, gzipped.
const BARE_EFRAME_MB: f64 = 1.40;
const MOST_MB: f64 = 1.75;
/// Each crowd, and the most that its frame may cost as a share of the baseline's.
const CROWDS: [(u32, f64); 2] = [(10_000, 0.8), (100_000, 0.08)];
const MOST_GROWTH: f64 = 12.0;
/// The most that a frame may cost at `fps=1000`, as a multiple of the same scene's without it.
const MOST_PINNED: f64 = 4.0;
const MOST_SECONDS: u32 = 300;

const TURNING: &str = "vel=383,321,0&yaw=-20&target=-280,800&motion=orbit&centre=0,800\
    &enemy=360,660,-140&enemy=-330,640,75&enemy=-40,1000,100";
const EVERYTHING: &str = "&sight=cone&move=1&search=1&wall=-400,500,100,500&wall=300,700,300,1100\
    &wall=-500,-300,-500,300&wall=200,-600,500,-300";

pub fn run() -> Result<()> {
    site::build(Profile::Release)?;
    let server = Server::start(&site::dist(), 0)?;
    let mut page = Page::new(&[], 1280, 800)?;
    page.prepare(include_str!("../bench/probe.js"))?;
    let mut all_met = download(&mut page, &server)?;

    println!("\nMedian main-thread time of a frame, 1280×800, with the pointer on the panel");
    println!(
        "{:>8} {:>11} {:>10} {:>15} {:>24}",
        "crowd", "Canvas 2D", "Yaw Lab", "ratio", "sight, movement, walls"
    );
    let mut costs = Vec::new();
    for (crowd, most) in CROWDS {
        page.visit("about:blank")?;
        page.eval(&format!(
            "({})({crowd})",
            include_str!("../bench/baseline.js").trim().trim_end_matches(';')
        ))?;
        let baseline = frame_cost(&mut page)?;
        let mut measure = |extra: &str| scene_cost(&mut page, &server, &format!("crowd={crowd}{extra}"));
        let (turning, everything) = (measure("")?, measure(EVERYTHING)?);
        let ratio = format!("{:.3} (≤ {most})", turning / baseline);
        println!("{crowd:>8} {baseline:>8.1} ms {turning:>7.1} ms {ratio:>15} {everything:>21.1} ms");
        all_met &= turning / baseline <= most;
        costs.push([turning, everything]);
    }
    let [turning, everything] = [0, 1].map(|column| costs[1][column] / costs[0][column]);
    println!(
        "Ten times the crowd costs {turning:.1}× turning, {everything:.1}× with everything on (≤ {MOST_GROWTH})"
    );
    all_met &= turning.max(everything) <= MOST_GROWTH;
    all_met &= pinned_frame_rate(&mut page, &server, costs[1])?;
    long_step(&mut page, &server)?;
    all_met &= bench_log::run(&mut page, &server)?;
    ensure!(page.errors().is_empty(), "the page logged errors: {:?}", page.errors());
    println!("\n{}", if all_met { "Every target is met." } else { "A TARGET IS MISSED." });
    Ok(())
}

/// The cost of a frame of [`TURNING`] with the keys in `extra`.
fn scene_cost(page: &mut Page, server: &Server, extra: &str) -> Result<f64> {
    page.visit(&format!("{}#{TURNING}&{extra}", server.address()))?;
    page.wait_for("window.yawlab")?;
    page.call("Input.dispatchMouseEvent", &json!({ "type": "mouseMoved", "x": 1100, "y": 770 }))?;
    page.eval("forgetFrames()")?;
    frame_cost(page)
}

/// `unpinned` is the largest crowd's cost, turning and with everything on.
fn pinned_frame_rate(page: &mut Page, server: &Server, unpinned: [f64; 2]) -> Result<bool> {
    let pinned = format!("crowd={}&fps=1000", CROWDS[1].0);
    let turning = scene_cost(page, server, &pinned)? / unpinned[0];
    let everything = scene_cost(page, server, &format!("{pinned}{EVERYTHING}"))? / unpinned[1];
    println!(
        "{pinned} costs {turning:.1}× the unpinned frame, {everything:.1}× with everything on (≤ {MOST_PINNED})"
    );
    Ok(turning.max(everything) <= MOST_PINNED)
}

fn long_step(page: &mut Page, server: &Server) -> Result<()> {
    page.visit(&format!("{}#{TURNING}&compare=1&paused=1", server.address()))?;
    page.wait_for("window.yawlab")?;
    let timed = "{ const start = performance.now(); yawlab.step(10, 10000); performance.now() - start }";
    let time = page.eval(timed)?.as_f64().context("the step gave no time")?;
    println!("step(10, 10000) with compare=1 takes {time:.0} ms");
    Ok(())
}

/// Measures what the page really asks for, not what is in the folder.
fn download(page: &mut Page, server: &Server) -> Result<bool> {
    page.visit(&server.address())?;
    page.wait_for("window.firstFrameAt")?;
    let (mut raw, mut gzipped) = (0, 0);
    for address in page.requests() {
        let path = address.strip_prefix(&server.address()).context("the page made a request elsewhere")?;
        let bytes = std::fs::read(site::dist().join(if path.is_empty() { "index.html" } else { path }))?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&bytes)?;
        (raw, gzipped) = (raw + bytes.len(), gzipped + encoder.finish()?.len());
    }
    let [raw, gzipped] = [raw, gzipped].map(|bytes| bytes as f64 / 1e6);
    let share = gzipped / BARE_EFRAME_MB;
    println!(
        "Download: {gzipped:.2} MB gzipped (≤ {MOST_MB}), {share:.2}× a bare eframe app's {BARE_EFRAME_MB:.2} MB; {raw:.2} MB raw"
    );
    println!(
        "First frame: {:.0} ms after navigation, on loopback",
        page.eval("firstFrameAt")?.as_f64().unwrap_or_default()
    );
    Ok(gzipped <= MOST_MB)
}

fn frame_cost(page: &mut Page) -> Result<f64> {
    for _ in 0..MOST_SECONDS {
        std::thread::sleep(std::time::Duration::from_secs(1));
        if let Some(cost) = page.eval("medianFrameCost()")?.as_f64() {
            return Ok(cost);
        }
    }
    bail!("too few frames were drawn in {MOST_SECONDS} s")
}

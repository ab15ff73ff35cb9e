//! The crowd is drawn by the page's shader, or as egui's mesh where that cannot run. Both must show the same.

use serde_json::json;

use crate::lab::Lab;

const COUNT_SHADER_DRAWS: &str = "window.shaderDraws = 0; const draw = WebGL2RenderingContext.prototype.drawArrays;
    WebGL2RenderingContext.prototype.drawArrays = function (...all) { shaderDraws++; draw.apply(this, all); }";
const NO_WEBGL_2: &str = "const get = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === 'webgl2' ? null : get.call(this, kind, { antialias: false, alpha: false }); }";
const SHADER_REFUSED: &str = "const source = WebGL2RenderingContext.prototype.shaderSource;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
        source.call(this, shader, text.includes('gl_VertexID') ? 'broken' : text); }";
/// Fewer than a row of the shader's texture, several rows, and fewer again.
const CROWDS: [u32; 3] = [300, 5000, 1500];

fn open(script: &str) -> Lab {
    let mut lab = Lab::blank(&[], 1000, 600);
    lab.page.prepare(&format!("{{ {COUNT_SHADER_DRAWS} }} {{ {script} }}")).unwrap();
    lab.visit("paused=1");
    lab
}

fn picture(lab: &mut Lab, crowd: u32) -> String {
    lab.eval(&format!("yawlab.load('target=0,600&crowd={crowd}&paused=1'); yawlab.step(1 / 60, 8)"));
    lab.frames(8);
    lab.call("Page.captureScreenshot", &json!({}))["data"].as_str().unwrap().to_owned()
}

/// How many colour values of the arena differ by more than rounding.
fn difference(lab: &mut Lab, pictures: [&str; 2]) -> f64 {
    lab.number(&format!(
        "(async () => {{
            const [a, b] = await Promise.all({pictures:?}.map(async (png) => {{
                const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
                const context = new OffscreenCanvas(600, 500).getContext('2d');
                context.drawImage(await createImageBitmap(new Blob([bytes])), 0, -50);
                return context.getImageData(0, 0, 600, 500).data;
            }}));
            return a.filter((value, at) => Math.abs(value - b[at]) > 24).length;
        }})()"
    ))
}

#[track_caller]
fn assert_survives_a_lost_context(lab: &mut Lab, last_picture: &str) {
    lab.lose_context_after("");
    let restarted = picture(lab, CROWDS[2]);
    assert!(difference(lab, [&restarted, last_picture]) < 100.0);
}

#[test]
fn the_shader_and_the_plain_mesh_draw_the_same_crowd() {
    let mut lab = open("");
    let empty = picture(&mut lab, 0);
    let by_shader = CROWDS.map(|crowd| picture(&mut lab, crowd));
    assert!(lab.number("shaderDraws") > 0.0);
    for picture in &by_shader {
        assert!(difference(&mut lab, [picture, &empty]) > 10_000.0);
    }
    assert_survives_a_lost_context(&mut lab, &by_shader[2]);
    drop(lab);

    for script in [NO_WEBGL_2, SHADER_REFUSED] {
        let mut lab = open(script);
        for (crowd, by_shader) in CROWDS.into_iter().zip(&by_shader) {
            let plain = picture(&mut lab, crowd);
            let differing = difference(&mut lab, [&plain, by_shader]);
            assert!(differing < 100.0, "{differing} values differ in a crowd of {crowd}");
        }
        assert_survives_a_lost_context(&mut lab, &by_shader[2]);
        assert_eq!(lab.number("shaderDraws"), 0.0);
    }
}

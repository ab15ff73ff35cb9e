//! The walking figure, seen from above, and its footprints.

use egui::epaint::EllipseShape;
use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::camera::on_screen;
use super::canvas::Canvas;

/// Half sizes in centimetres, along the facing and across it.
const FOOT: Vec2 = vec2(20.0, 10.0);
const PRINT: Vec2 = vec2(16.0, 9.0);
const SHOULDERS: Vec2 = vec2(22.0, 47.0);
const HEAD: f32 = 17.0;

pub fn footprints(canvas: &Canvas<'_>) {
    let world = &canvas.playground.world();
    let scale = canvas.viewport.length(1.0);
    for print in world.animator.footprints.iter() {
        let [from, to] =
            [print.from, print.to].map(|offset| canvas.viewport.to_screen(world.character.position + offset));
        let fade = 0.42 * print.freshness as f32;
        if print.slide() > f64::from(PRINT.y) {
            let smear = Stroke::new(1.6 * PRINT.y * scale, canvas.palette.enemy.gamma_multiply(0.6 * fade));
            canvas.painter.line_segment([from, to], smear);
        }
        oval(
            canvas,
            to,
            on_screen(print.facing.unit()),
            PRINT * scale,
            [canvas.palette.left, canvas.palette.right][print.side].gamma_multiply(fade),
        );
    }
}

pub fn figure(canvas: &Canvas<'_>) {
    let (world, palette) = (&canvas.playground.world(), canvas.palette);
    let character = &world.character;
    let (centre, facing) = (canvas.viewport.to_screen(character.position), on_screen(character.yaw.unit()));
    // A jump brings it nearer to the eye.
    let scale = canvas.viewport.length(1.0).max(0.28) * (1.0 + character.height as f32 / 250.0);
    if character.height > 0.0 {
        let shadow = centre + Vec2::splat(canvas.viewport.length(character.height) * 0.3);
        oval(canvas, shadow, facing, SHOULDERS * scale, Color32::from_black_alpha(40));
    }
    let gait = &world.animator.gait;
    let toes = on_screen((character.yaw + gait.posture.hips()).unit());
    for (foot, colour) in gait.feet.iter().zip([palette.left, palette.right]) {
        let at = canvas
            .viewport
            .to_screen(character.position + character.yaw.unit().rotate(foot.position.truncate()));
        let colour = if foot.planted { colour } else { colour.lerp_to_gamma(palette.floor, 0.35) };
        canvas.painter.line_segment([centre.lerp(at, 0.2), at], Stroke::new(11.0 * scale, colour));
        oval(canvas, at + toes * 12.0 * scale, toes, FOOT * scale, colour);
    }
    oval(canvas, centre, facing, SHOULDERS * scale, palette.ink);
    let (nose, cheek) = (centre + facing * 1.75 * HEAD * scale, facing.rot90() * 0.7 * HEAD * scale);
    let face = centre + facing * 0.6 * HEAD * scale;
    canvas.painter.add(Shape::convex_polygon(
        vec![nose, face - cheek, face + cheek],
        palette.panel,
        Stroke::new(1.2, palette.ink),
    ));
    canvas.painter.circle_filled(centre, HEAD * scale, palette.panel);
}

fn oval(canvas: &Canvas<'_>, centre: Pos2, facing: Vec2, half_size: Vec2, colour: Color32) {
    let ellipse = EllipseShape::filled(centre, half_size, colour);
    canvas.painter.add(EllipseShape { angle: facing.angle(), ..ellipse });
}

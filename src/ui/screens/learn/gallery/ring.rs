//! Tiles that show the character from above.

use egui::{Align2, Pos2, Stroke};

use crate::playground::Playground;
use crate::sim::character::Base;
use crate::text::Quantity;
use crate::ui::arena::heading;
use crate::ui::arena::shapes::{self, arc_points};
use crate::ui::widgets::pen::Pen;

/// The picture beside the course's title: a base, a velocity and the angle between them.
pub fn emblem(pen: &Pen) {
    let (centre, radius, palette) = (pen.rect.center(), pen.rect.height() / 2.0 - 2.0, pen.palette);
    let (base, angle) = (-20.0, 60.0);
    pen.halves(centre, radius, base);
    pen.wedge(centre, 0.42 * radius, base, angle, palette.right.gamma_multiply(0.25));
    pen.painter.line(arc_points(centre, 0.42 * radius, base, angle), Stroke::new(2.0, palette.right));
    pen.arrow(centre, centre + heading(base) * 0.76 * radius, palette.base);
    pen.arrow(centre, centre + heading(base + angle) * 0.86 * radius, palette.velocity);
    pen.hub(centre);
}

/// Where the character goes, and where the wrong angle sends its legs.
pub fn arrows(pen: &Pen, lesson: &Playground) {
    let (world, palette) = (lesson.world(), pen.palette);
    let (centre, radius) = (pen.inside().center(), pen.inside().size().min_elem() / 2.0);
    let (body, read) = (world.character.yaw.degrees(), world.direction.degrees);
    let tip = |yaw: f64, share: f32| centre + heading(yaw) * share * radius;
    pen.halves(centre, radius, body);
    if lesson.scene().setup.character.base == Base::Aim {
        camera(pen, centre, radius, world.character.aim.degrees());
    }
    pen.wedge(centre, 0.4 * radius, body, read, palette.enemy.gamma_multiply(0.22));
    pen.arrow(centre, tip(world.character.heading.degrees(), 1.0), palette.velocity);
    pen.arrow(centre, tip(body, 0.62), palette.base);
    pen.wrong_arrow(centre, tip(body + read, 0.95));
    pen.hub(centre);
    readings(pen, lesson);
}

/// The stick is held forward, so the character should go where the camera looks.
pub fn stick(pen: &Pen, lesson: &Playground) {
    let (character, palette) = (&lesson.world().character, pen.palette);
    let (centre, radius) = (pen.inside().center(), pen.inside().size().min_elem() / 2.0);
    camera(pen, centre, radius, character.aim.degrees());
    pen.arrow(centre, centre + heading(character.aim.degrees()) * 0.8 * radius, palette.velocity);
    pen.wrong_arrow(centre, centre + heading(character.heading.degrees()) * radius);
    pen.hub(centre);
    pen.caption(Align2::LEFT_TOP, "the stick is held forward", palette.muted);
}

/// What Direction reads, and what it would without the mistake.
pub fn readings(pen: &Pen, lesson: &Playground) {
    // Both units would not fit on a phone, and a radian's number tells its unit well enough.
    let short = |text: String| if pen.rect.width() < 220.0 { text.replace(" rad", "") } else { text };
    let units = lesson.units();
    let read = format!("reads {}", short(units.unwrapped_turn(lesson.world().direction.degrees, 0)));
    let truth = lesson.corrected().map_or_else(String::new, |corrected| {
        let words = if pen.rect.width() < 190.0 { "not" } else { "should be" };
        format!("{words} {}", short(units.text(Quantity::Turn, corrected.world.direction.degrees, 0)))
    });
    pen.captions((&read, pen.palette.enemy), (&truth, pen.palette.velocity));
}

/// The actor has turned to follow its movement, away from the aim.
pub fn turned_from_aim(pen: &Pen, lesson: &Playground) {
    let (character, palette) = (&lesson.world().character, pen.palette);
    let (centre, radius) = (pen.inside().center(), pen.inside().size().min_elem() / 2.0);
    camera(pen, centre, radius, character.aim.degrees());
    pen.arrow(centre, centre + heading(character.aim.degrees()) * 0.8 * radius, palette.aim);
    pen.arrow(centre, centre + heading(character.heading.degrees()) * 1.3 * radius, palette.velocity);
    pen.arrow(centre, centre + heading(character.yaw.degrees()) * 0.7 * radius, palette.base);
    pen.hub(centre);
    pen.caption(Align2::LEFT_TOP, "faces where it goes", palette.enemy);
}

/// The back of the ring, with the clip on each side of the seam. The one that plays is filled.
pub fn seam(pen: &Pen, lesson: &Playground) {
    let (world, palette, area) = (lesson.world(), pen.palette, pen.inside());
    let (centre, radius) = (area.center_top(), (area.height() - 14.0).min(area.width() / 2.0));
    for (end, corner) in [(-180.0_f64, Align2::LEFT_BOTTOM), (180.0, Align2::RIGHT_BOTTOM)] {
        let (colour, plays) = (palette.turn(end / 2.0), world.direction.degrees * end > 0.0);
        pen.wedge(centre, radius, end, -end / 3.0, colour.gamma_multiply(if plays { 0.35 } else { 0.08 }));
        if let Some(sample) = lesson.scene().setup.blend.sample_at(end) {
            pen.caption(corner, &sample.clip, colour);
        }
    }
    pen.arrow(centre, centre + heading(world.direction.degrees) * radius, palette.velocity);
    pen.hub(centre);
    pen.caption(Align2::LEFT_TOP, "two clips meet", palette.enemy);
}

/// Each sprite's share of the ring, with the chosen one filled.
pub fn sectors(pen: &Pen, lesson: &Playground) {
    let (world, palette) = (lesson.world(), pen.palette);
    let (centre, radius) = (pen.inside().center(), pen.inside().size().min_elem() / 2.0);
    let base = world.direction.base.yaw.degrees();
    let line = Stroke::new(1.0, palette.muted);
    for sector in world.animator.sectors() {
        if world.animator.sprite() == Some(sector.clip) {
            let fill = palette.enemy.gamma_multiply(0.22);
            pen.wedge(centre, radius, base + sector.from, sector.to - sector.from, fill);
            pen.caption(Align2::LEFT_TOP, &format!("shows {}", sector.clip), palette.enemy);
        }
        let name = sector.clip.rsplit(' ').next().unwrap_or_default();
        let spoke = heading(base + sector.from.midpoint(sector.to));
        pen.label(centre + spoke * 0.76 * radius, Align2::CENTER_CENTER, name, palette.ink);
        pen.painter.line_segment([centre, centre + heading(base + sector.from) * radius], line);
    }
    pen.painter.circle_stroke(centre, radius, line);
    pen.arrow(centre, centre + heading(world.character.heading.degrees()) * 0.6 * radius, palette.velocity);
    pen.hub(centre);
}

/// The camera stands behind the character, and looks along the aim.
fn camera(pen: &Pen, centre: Pos2, radius: f32, aim: f64) {
    let (at, colour) = (centre - heading(aim) * 0.72 * radius, pen.palette.aim);
    shapes::camera(&pen.painter, at, aim, 11.0, 1.6 * radius, colour);
    pen.caption(Align2::LEFT_BOTTOM, "camera", colour);
}

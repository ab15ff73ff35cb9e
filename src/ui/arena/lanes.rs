//! The circle test's lanes, and the one large lane in which the user circles an enemy.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use glam::DVec2;

use super::camera::{Viewport, heading};
use super::canvas::Canvas;
use super::enemy_shapes::Body;
use super::figure;
use super::shapes::arc_points;
use crate::math::Angle;
use crate::playground::{Edit, Lane, Playground, Selection};
use crate::sim::circle_test::BEHIND_DEGREES;
use crate::sim::lock_on::{LockOn, REACH};
use crate::text::{Quantity, circle_test, laws};
use crate::ui::actions::Actions;
use crate::ui::{fonts, theme};

const GAP: f32 = 8.0;
const MARGIN: f32 = 12.0;
/// Over and under the circle, for the name and the answer.
const TITLE_HEIGHT: f32 = 30.0;
const ANSWER_HEIGHT: f32 = 44.0;
/// In a narrower lane, the setting and the words in the picture are left out.
const ROOM_FOR_WORDS: f32 = 190.0;
const PLAYER_RADIUS: f32 = 11.0;
const TRAIL_DEGREES: f64 = 50.0;

/// The grid that leaves each lane the largest circle.
fn places(stage: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let room = stage.shrink2(vec2(MARGIN, 0.0)).with_max_y(stage.bottom() - MARGIN);
    let size = move |columns: usize| {
        let grid = vec2(columns as f32, count.div_ceil(columns) as f32);
        ((room.size() + egui::Vec2::splat(GAP)) / grid - egui::Vec2::splat(GAP)).max(vec2(1.0, 1.0))
    };
    let radius = |columns: &usize| circle_radius(Rect::from_min_size(Pos2::ZERO, size(*columns)));
    let columns = (1..=count).max_by(|a, b| radius(a).total_cmp(&radius(b))).unwrap_or(1);
    (0..count).map(move |index| {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(room.min + cell * (size(columns) + egui::Vec2::splat(GAP)), size(columns))
    })
}

/// In a narrow lane the words wrap, and a tall one has the room for that.
fn answer_height(lane: Rect) -> f32 {
    let wraps = lane.width() < ROOM_FOR_WORDS && lane.height() > 1.8 * lane.width();
    if wraps { 1.7 * ANSWER_HEIGHT } else { ANSWER_HEIGHT }
}

fn picture_in(lane: Rect) -> Rect {
    lane.with_min_y(lane.top() + TITLE_HEIGHT).with_max_y(lane.bottom() - answer_height(lane))
}

fn circle_radius(lane: Rect) -> f32 {
    let picture = picture_in(lane);
    (0.42 * picture.width()).min(0.5 * picture.height() - 0.6 * PLAYER_RADIUS).max(4.0)
}

/// A click on a lane picks its enemy.
pub fn interact(ui: &Ui, stage: Rect, playground: &Playground, actions: &mut Actions) {
    let (lanes, enemies) = (&playground.lanes().all, &playground.scene().setup.enemies);
    for (lane, rect) in lanes.iter().zip(places(stage, lanes.len())) {
        let response = ui.interact(rect, Id::unique("lane").with(lane.enemy), Sense::click());
        let (name, is_picked) =
            (enemies.name_of(lane.enemy), playground.selected_enemy() == Some(lane.enemy));
        let answer = circle_test::answer(lane.answer, playground.units());
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, is_picked, format!("{name}: {answer}")));
        if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            actions.edit(Edit::Select(Some(Selection::Enemy(lane.enemy))));
        }
    }
}

pub fn paint(ui: &Ui, stage: Rect, playground: &Playground) {
    let lanes = playground.lanes();
    for (lane, rect) in lanes.all.iter().zip(places(stage, lanes.all.len())) {
        paint_lane(ui, rect, playground, lane, lanes.seconds);
    }
}

fn paint_lane(ui: &Ui, rect: Rect, playground: &Playground, lane: &Lane, seconds: f64) {
    let (radius, circled) = (circle_radius(rect), lane.test.circle.degrees_per_second() * seconds);
    let canvas = card(ui, rect, playground, lane.enemy, f64::from(radius) / lane.test.circle.radius);
    let (palette, centre) = (canvas.palette, canvas.viewport.to_screen(DVec2::ZERO));
    let hull = lane.test.arc.map(|arc| Angle::from_degrees(-arc.start));
    let duel = Duel {
        enemy: lane.enemy,
        bearing: Angle::from_degrees(circled),
        error: lane.error_at(seconds),
        hull,
    };
    let player = centre + heading(circled) * radius;
    duel.paint(&canvas, radius, player);
    let trail = arc_points(centre, radius, circled, -circled.min(TRAIL_DEGREES));
    canvas.painter.line(trail, Stroke::new(3.5, palette.velocity.gamma_multiply(0.45)));
    let size = PLAYER_RADIUS * (radius / 90.0).clamp(0.6, 1.1);
    canvas.painter.circle(player, size, palette.panel, Stroke::new(1.8, palette.ink));
    canvas.painter.circle_filled(player, size / 3.0, palette.ink);
    let answer = circle_test::answer(lane.answer, canvas.units);
    caption(&canvas, rect, &answer, circle_test::leaving_the_arc(lane.test));
}

/// The character circles the enemy, as the user steers it.
pub fn paint_lock_on(ui: &Ui, stage: Rect, playground: &Playground, lock_on: &LockOn) {
    let (world, circle) = (playground.world(), playground.circle());
    let Some((rect, enemy)) = places(stage, 1).next().zip(world.enemies.get(lock_on.enemy)) else { return };
    let radius = circle_radius(rect) / *REACH.end() as f32;
    let canvas = card(ui, rect, playground, lock_on.enemy, f64::from(radius) / circle.radius);
    let error = lock_on.error(world);
    let duel = Duel {
        enemy: lock_on.enemy,
        bearing: enemy.agent.heading() + error,
        error,
        hull: enemy.gun.map(|gun| gun.hull),
    };
    duel.paint(&canvas, radius, canvas.viewport.to_screen(world.character.position));
    figure::figure(&canvas);
    let words = match error.degrees().abs() {
        BEHIND_DEGREES.. => "You are behind it".to_owned(),
        ..0.5 => "It is facing you".to_owned(),
        lag => format!("Its aim trails you by {}", canvas.units.text(Quantity::Arc, lag, 0)),
    };
    let (label, speed) = (playground.direction_label(), canvas.units.speed(world.direction.ground_speed));
    let direction = (!world.direction.idle && !canvas.hides_answers())
        .then(|| format!("Your Direction is {}, {}, at {speed}", label.number, label.name));
    caption(&canvas, rect, &words, direction);
}

/// A lane's background and title. Its enemy is at the origin, and `scale` is in points to a centimetre.
fn card<'a>(ui: &Ui, rect: Rect, playground: &'a Playground, enemy: usize, scale: f64) -> Canvas<'a> {
    let canvas =
        Canvas::new(ui, ui.painter_at(rect), Viewport::of_lane(picture_in(rect), scale), playground, None);
    let (enemies, palette) = (&playground.scene().setup.enemies, canvas.palette);
    let colour = palette.enemy_colour(enemies.colour_of(enemy));
    let is_tuned = playground.tuned().index == Some(enemy);
    let edge = if is_tuned { Stroke::new(1.5, colour) } else { Stroke::new(1.0, palette.line) };
    canvas.painter.rect(rect, theme::RADIUS, palette.panel, edge, StrokeKind::Inside);
    let mut title = rect.with_max_y(rect.top() + TITLE_HEIGHT + 2.0).shrink2(vec2(10.0, 0.0));
    if rect.width() >= ROOM_FOR_WORDS {
        let setting = laws::summary(playground.subject(Some(enemy)).turning, canvas.units);
        let font = fonts::regular(fonts::SMALL);
        title.max.x = canvas
            .painter
            .text(title.right_center(), Align2::RIGHT_CENTER, setting, font, palette.muted)
            .left();
    }
    let mut name = LayoutJob::simple_singleline(enemies.name_of(enemy), fonts::bold(fonts::BODY), colour);
    name.wrap = TextWrapping::truncate_at_width(title.width() - GAP);
    let name = canvas.painter.layout_job(name);
    canvas.painter.galley(title.left_center() - vec2(0.0, name.size().y / 2.0), name, colour);
    canvas
}

/// The answer, and under it a detail if there is a line left for one.
fn caption(canvas: &Canvas<'_>, lane: Rect, answer: &str, detail: Option<String>) {
    let is_roomy = lane.width() >= ROOM_FOR_WORDS;
    let lay_out = |text: &str, font: FontId, colour: Color32| {
        let job = LayoutJob::simple(text.to_owned(), font, colour, lane.width() - GAP);
        canvas.painter.layout_job(LayoutJob { halign: Align::Center, ..job })
    };
    let answer =
        lay_out(answer, fonts::bold(if is_roomy { fonts::BODY } else { fonts::SMALL }), canvas.palette.ink);
    let top = lane.center_bottom() - vec2(0.0, answer_height(lane) - 4.0);
    let under = top + vec2(0.0, answer.size().y + 1.0);
    canvas.painter.galley(top, answer, canvas.palette.ink);
    if let Some(detail) = detail {
        let detail = lay_out(&detail, fonts::regular(fonts::SMALL), canvas.palette.muted);
        if under.y + detail.size().y <= lane.bottom() {
            canvas.painter.galley(under, detail, canvas.palette.muted);
        }
    }
}

/// An enemy, and the player whom it is trying to face.
struct Duel {
    enemy: usize,
    bearing: Angle,
    /// From its aim on to the player.
    error: Angle,
    hull: Option<Angle>,
}

impl Duel {
    fn paint(&self, canvas: &Canvas<'_>, radius: f32, player: Pos2) {
        let (palette, enemies) = (canvas.palette, &canvas.playground.scene().setup.enemies);
        let (centre, placed) = (canvas.viewport.to_screen(DVec2::ZERO), &enemies.placed[self.enemy]);
        let colour = palette.enemy_colour(enemies.colour_of(self.enemy));
        let (aim, error) = ((self.bearing - self.error).degrees(), self.error.degrees());
        let is_behind = error.abs() >= BEHIND_DEGREES;
        let back = arc_points(centre, radius, aim + BEHIND_DEGREES, 360.0 - 2.0 * BEHIND_DEGREES);
        canvas.fan(
            centre,
            &back,
            if is_behind { palette.velocity.gamma_multiply(0.16) } else { palette.well },
        );
        canvas.painter.circle_stroke(centre, radius, Stroke::new(1.0, palette.border));
        if let Some((arc, hull)) = placed.arc.zip(self.hull) {
            let reach = arc_points(centre, radius, hull.degrees() + arc.min, arc.max - arc.min);
            canvas.fan(centre, &reach, colour.gamma_multiply(0.07));
            canvas.painter.line(reach, Stroke::new(2.0, colour.gamma_multiply(0.5)));
        }
        canvas.fan(centre, &arc_points(centre, 0.5 * radius, aim, error), colour.gamma_multiply(0.2));
        canvas.dashed([centre, player], Stroke::new(1.0, palette.muted));
        canvas.painter.line_segment([centre, centre + heading(aim) * radius], Stroke::new(1.6, colour));
        if radius >= 0.35 * ROOM_FOR_WORDS {
            // In the half of its back that the line to the player is not in.
            let aside = if is_behind { 28.0_f64.copysign(error) } else { 0.0 };
            let at = centre + heading(aim + 180.0 + aside) * 0.68 * radius;
            canvas.painter.text(
                at,
                Align2::CENTER_CENTER,
                "its back",
                fonts::regular(fonts::TINY),
                palette.muted,
            );
        }
        let hull = self.hull.map(|hull| heading(hull.degrees()));
        let body =
            Body { shape: placed.shape, at: centre, facing: heading(aim), hull, colour, detailed: true };
        body.paint_with(&canvas.painter, palette, (radius / 115.0).clamp(0.35, 1.0));
    }
}

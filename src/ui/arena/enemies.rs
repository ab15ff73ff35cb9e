//! The target and the placed enemies.

use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::camera::{heading, on_screen};
use super::canvas::{Canvas, arc_points};
use super::handle_id::{HEADING_LINE, HandleId};
use super::labels::{Label, Priority};
use crate::playground::Page;
use crate::scene::Screen;
use crate::sim::enemy::{Agent, Placed};
use crate::sim::frame_rates::RATES;
use crate::sim::target::Motion;
use crate::text::{Quantity, trimmed};
use crate::ui::controls::turning::enemy_name;
use crate::ui::fonts;

const DART: f32 = 19.0;
const TARGET_RADIUS: f32 = 18.0;
/// With more enemies than this, only the selected one is labelled.
const MOST_LABELLED: usize = 24;

pub fn target(canvas: &mut Canvas<'_>) {
    let (playground, palette, viewport) = (canvas.playground, canvas.palette, canvas.viewport);
    let (setup, radius) = (&playground.scene().setup, TARGET_RADIUS * viewport.mark_scale());
    let faint = canvas.stroke(1.2, palette.muted.gamma_multiply(0.7));
    if let Some(next) = playground.world().target.next_hop_place() {
        canvas.painter.extend(Shape::dashed_line(
            &arc_points(viewport.to_screen(next), radius, 0.0, 360.0),
            faint,
            3.0,
            4.0,
        ));
    }
    if let Some(orbit) = setup.target.orbit_radius() {
        let centre = viewport.to_screen(setup.target.orbit_centre);
        canvas.painter.circle_stroke(centre, viewport.length(orbit), canvas.stroke(1.0, palette.border));
        canvas.handle(HandleId::OrbitCentre, centre, 5.0, palette.muted);
    }
    if let Some(goal) = setup.enemies.movement.goal.map(|goal| viewport.to_screen(goal)) {
        canvas.handle(HandleId::Goal, goal, 12.0, palette.aim);
        cross(canvas, goal, palette.aim);
        named(canvas, goal, 12.0, "goal", palette.aim);
    }
    let Some(at) = playground.world().target_position().map(|target| viewport.to_screen(target)) else {
        return;
    };
    if setup.target.motion == Motion::Character {
        canvas.painter.circle_stroke(at, 2.1 * radius, canvas.stroke(1.5, palette.enemy));
        return;
    }
    let fill = if canvas.hot == Some(HandleId::Target) { palette.well } else { palette.panel };
    canvas.painter.circle(at, radius, fill, canvas.stroke(2.0, palette.ink));
    canvas.painter.circle_filled(at, radius / 3.0, palette.ink);
    let name = match setup.target.height {
        0.0 => "target".to_owned(),
        height => format!("target, at height {}", canvas.units.text(Quantity::Length, height, 0)),
    };
    named(canvas, at, radius, &name, palette.ink);
}

fn named(canvas: &mut Canvas<'_>, at: Pos2, radius: f32, name: &str, colour: Color32) {
    canvas.labels.avoid_disc(at, radius);
    canvas.labels.add(Label::new(Priority::Name, at, Vec2::RIGHT, radius + 8.0).line(
        name,
        fonts::bold(fonts::BODY),
        colour,
    ));
}

fn cross(canvas: &Canvas<'_>, at: Pos2, colour: Color32) {
    for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
        canvas.painter.line_segment([at - arm, at + arm], canvas.stroke(1.8, colour));
    }
}

/// Only the Turn screen has a list to match them with.
fn tells_enemies_apart(canvas: &Canvas<'_>) -> bool {
    matches!(canvas.playground.page(), Page::Screen(Screen::Turn))
}

pub fn colour_of(canvas: &Canvas<'_>, index: usize) -> Color32 {
    if tells_enemies_apart(canvas) { canvas.palette.enemy_colour(index) } else { canvas.palette.enemy }
}

pub fn enemies(canvas: &mut Canvas<'_>) {
    let playground = canvas.playground;
    let few = playground.world().enemies.len() <= MOST_LABELLED;
    frame_rate_copies(canvas);
    for (index, (enemy, placed)) in
        playground.world().enemies.iter().zip(&playground.scene().setup.enemies.placed).enumerate()
    {
        let (agent, at) = (&enemy.agent, canvas.viewport.to_screen(enemy.agent.position));
        if !canvas.viewport.rect.expand(HEADING_LINE).contains(at) {
            continue;
        }
        let (size, colour) = (canvas.viewport.mark_scale(), colour_of(canvas, index));
        let (selected, nose) = (
            playground.selected_enemy() == Some(index),
            at + on_screen(agent.forward()) * HEADING_LINE * size,
        );
        if selected || canvas.hot == Some(HandleId::Enemy(index)) {
            canvas.handle(HandleId::Enemy(index), at, 24.0 * size, colour);
        }
        if few || selected {
            intent(canvas, agent, at, colour);
            canvas.labels.avoid_disc(at, DART * size);
            canvas.labels.avoid_line(at, nose);
            label(canvas, index, agent, placed, at);
        }
        canvas.painter.line_segment([at, nose], canvas.stroke(1.5, colour));
        if selected {
            canvas.handle(HandleId::Heading(index), nose, 7.0, colour);
        }
        let shortened = playground.world().lean_of(&playground.scene().setup, agent).unit().x as f32;
        dart(canvas, at, on_screen((agent.heading() + placed.model_facing()).unit()), shortened, colour);
    }
}

/// Where it means to face, the turn that is left, and how it moves.
fn intent(canvas: &Canvas<'_>, agent: &Agent, at: Pos2, colour: Color32) {
    let (palette, size) = (canvas.palette, canvas.viewport.mark_scale());
    let line = canvas.stroke(1.0, colour.gamma_multiply(0.4));
    if let Some(target) = canvas.playground.world().target_position().filter(|_| agent.sees_target) {
        canvas.dashed([at, canvas.viewport.to_screen(target)], line);
    }
    if let Some(remembered) = agent.remembered().map(|place| canvas.viewport.to_screen(place)) {
        cross(canvas, remembered, colour.gamma_multiply(0.6));
    }
    if let Some(to_go) = agent.to_go.filter(|_| !canvas.hides_answers()) {
        let rim = arc_points(at, 0.88 * HEADING_LINE * size, agent.heading().degrees(), to_go.degrees());
        let colour = if to_go.degrees() < 0.0 { palette.left } else { palette.right };
        canvas.fan(at, &rim, colour.gamma_multiply(0.24));
    }
    if agent.direction().is_some() {
        let reach = on_screen((agent.velocity / 6.0).clamp_length_max(70.0)) * size;
        canvas.arrow(at, at + reach, canvas.stroke(2.0, palette.velocity));
    }
}

fn label(canvas: &mut Canvas<'_>, index: usize, agent: &Agent, placed: &Placed, at: Pos2) {
    if canvas.hides_answers() {
        return;
    }
    let (palette, font) = (canvas.palette, fonts::regular(fonts::SMALL));
    let away = -on_screen((agent.heading() + agent.to_go.unwrap_or_default()).unit());
    let mut label = Label::new(Priority::Detail, at, away, (DART + 8.0) * canvas.viewport.mark_scale());
    let colour = colour_of(canvas, index);
    if tells_enemies_apart(canvas) {
        label = label.line(&enemy_name(index), fonts::bold(fonts::SMALL), colour);
    }
    label = match agent.to_go {
        Some(to_go) => {
            let text = format!("{} to go", canvas.units.text(Quantity::Turn, to_go.degrees(), 0));
            label.line(
                &text,
                font.clone(),
                if to_go.degrees().abs() < 0.5 { palette.muted } else { palette.turn(to_go.degrees()) },
            )
        }
        None => label.line("holds heading", font.clone(), palette.muted),
    };
    if let Some(speed) = placed.speed {
        label = label.line(&format!("speed {}", trimmed(speed, 3)), font.clone(), colour);
    }
    let lean = canvas.playground.world().lean_of(&canvas.playground.scene().setup, agent).degrees();
    if lean != 0.0 {
        label = label.line(
            &format!("leans {}", canvas.units.text(Quantity::Arc, lean.abs(), 0)),
            font,
            palette.warning,
        );
    }
    canvas.labels.add(label);
}

/// Each copy's line is longer than the last, so that all four show when they agree.
fn frame_rate_copies(canvas: &mut Canvas<'_>) {
    let Some(frame_rate_copies) = &canvas.playground.world().frame_rate_copies else { return };
    for (index, (agent, rate)) in frame_rate_copies.agents.iter().zip(RATES).enumerate().rev() {
        let (at, colour) = (canvas.viewport.to_screen(agent.position), canvas.palette.series(index));
        let facing = heading(agent.heading().degrees());
        let tip = at + facing * (HEADING_LINE + 20.0 * (index + 1) as f32) * canvas.viewport.mark_scale();
        dart(canvas, at, facing, 1.0, colour.gamma_multiply(0.35));
        canvas.arrow(at, tip, canvas.stroke(1.6, colour));
        let label = Label::new(Priority::Detail, tip, facing.rot90(), 7.0);
        canvas.labels.add(label.line(&rate.to_string(), fonts::bold(fonts::TINY), colour));
    }
}

fn dart(canvas: &Canvas<'_>, at: Pos2, facing: Vec2, shortened: f32, colour: Color32) {
    let size = DART * canvas.viewport.mark_scale();
    let (along, across) = (facing * size * shortened, facing.rot90() * size * 0.64);
    let (nose, notch) = (at + along, at - along * 0.4);
    for wing in [at - along * 0.85 + across, at - along * 0.85 - across] {
        canvas.painter.add(Shape::convex_polygon(vec![nose, notch, wing], colour, Stroke::NONE));
    }
    // Covers the seam that anti-aliasing leaves between the halves.
    canvas.painter.line_segment([nose.lerp(notch, 0.1), notch], Stroke::new(1.0, colour));
}

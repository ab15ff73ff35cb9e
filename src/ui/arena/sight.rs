//! Sight cones, the shadows that walls cast in them, and the aggro radius.

use egui::{Mesh, Pos2};

use super::canvas::Canvas;
use crate::math::Angle;
use crate::sim::enemy::Agent;
use crate::sim::perception::Sight;

/// More cones than this hide each other; the selected enemy's is always drawn.
const MOST_CONES: usize = 8;
const RAY_DEGREES: f64 = 3.0;

pub fn cones(canvas: &Canvas<'_>) {
    let playground = canvas.playground;
    if playground.scene().setup.enemies.perception.sight == Sight::Cone {
        for (index, enemy) in playground.world().enemies.iter().enumerate() {
            if index < MOST_CONES || playground.selected_enemy() == Some(index) {
                cone(canvas, &enemy.agent);
            }
        }
    }
}

fn cone(canvas: &Canvas<'_>, agent: &Agent) {
    let (setup, palette, viewport) = (&canvas.playground.scene().setup, canvas.palette, &canvas.viewport);
    let perception = setup.enemies.perception;
    let half = perception.cone_degrees / 2.0;
    let count = (perception.cone_degrees / RAY_DEGREES).ceil().max(1.0);
    // A ray just either side of each wall's end keeps the shadow's edge sharp.
    let corners = setup
        .walls
        .iter()
        .flat_map(|wall| wall.ends())
        .filter_map(|end| Angle::between(agent.forward(), end - agent.position));
    let mut rays: Vec<f64> = (0..=count as u32)
        .map(|ray| half * (2.0 * f64::from(ray) / count - 1.0))
        .chain(corners.flat_map(|corner| [corner.degrees() - 1e-3, corner.degrees() + 1e-3]))
        .filter(|degrees| degrees.abs() <= half)
        .collect();
    rays.sort_by(f64::total_cmp);

    let (mut lit, mut shadow): (Vec<Pos2>, Mesh) = Default::default();
    for (index, degrees) in (0u32..).zip(rays) {
        let direction = (agent.heading() + Angle::from_degrees(degrees)).unit();
        let reach = perception.reach(agent.position, direction, &setup.walls);
        let [near, far] = [reach, perception.view_distance]
            .map(|distance| viewport.to_screen(agent.position + direction * distance));
        lit.push(near);
        for point in [near, far] {
            shadow.colored_vertex(point, palette.muted.gamma_multiply(0.13));
        }
        if index > 0 {
            shadow.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            shadow.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    let colour = if agent.sees_target { palette.enemy } else { palette.warning };
    let (eye, edge) = (viewport.to_screen(agent.position), canvas.stroke(1.0, colour.gamma_multiply(0.4)));
    canvas.painter.add(shadow);
    canvas.fan(eye, &lit, colour.gamma_multiply(0.06));
    for &end in lit.first().into_iter().chain(lit.last()) {
        canvas.painter.line_segment([eye, end], edge);
    }
    canvas.painter.circle(eye, viewport.length(perception.aggro_radius), colour.gamma_multiply(0.04), edge);
}

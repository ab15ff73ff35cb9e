//! Arcs, fans and arrowheads, for the arena and for small pictures of it.

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke};

use super::camera::heading;

/// Points from one yaw through a signed sweep, both in degrees.
pub fn arc_points(centre: Pos2, radius: f32, from: f64, sweep: f64) -> Vec<Pos2> {
    let steps = (sweep.abs() / 3.0).ceil().max(1.0) as u32;
    (0..=steps)
        .map(|step| centre + heading(from + sweep * f64::from(step) / f64::from(steps)) * radius)
        .collect()
}

/// Returns where the shaft should end, or `None` for an arrow too short to draw.
pub fn arrowhead(painter: &Painter, from: Pos2, tip: Pos2, stroke: Stroke) -> Option<Pos2> {
    let length = Some(from.distance(tip)).filter(|length| *length > 1.0)?;
    let along = (tip - from) / length * (5.0 + 3.0 * stroke.width).min(length);
    let (back, side) = (tip - along, along.rot90() * 0.44);
    painter.add(Shape::convex_polygon(vec![tip, back - side, back + side], stroke.color, Stroke::NONE));
    Some(back + along * 0.1)
}

/// Fills the area that a line from `centre` sweeps along `rim`.
pub fn fan(painter: &Painter, centre: Pos2, rim: &[Pos2], colour: Color32) {
    let mut mesh = Mesh::default();
    for &point in std::iter::once(&centre).chain(rim) {
        mesh.colored_vertex(point, colour);
    }
    for corner in 1..rim.len() as u32 {
        mesh.add_triangle(0, corner, corner + 1);
    }
    painter.add(mesh);
}

/// A camera from above that looks along a yaw in degrees, and what it sees as far as `reach`.
pub fn camera(painter: &Painter, at: Pos2, yaw: f64, size: f32, reach: f32, colour: Color32) {
    fan(painter, at, &arc_points(at, reach, yaw - 16.0, 32.0), colour.gamma_multiply(0.13));
    fan(painter, at, &arc_points(at, size, yaw - 32.0, 64.0), colour);
    let along = heading(yaw) * size;
    painter.line_segment([at - 1.1 * along, at + 0.2 * along], Stroke::new(size, colour));
}

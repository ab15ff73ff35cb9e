//! Whether the ring is unrolled, where it lies when it is, and dragging it there. None of this is in the scene.

use egui::emath::easing;
use egui::{Context, Id, Rect, Response, Ui, vec2};

use super::band::Band;
use super::camera::Viewport;
use super::drag::Drag;
use super::handle_id::HandleId;
use super::ring::Ring;
use super::spot::Spot;
use crate::learn::lessons::Part;
use crate::playground::{Edit, Playground};
use crate::ui::actions::Actions;
use crate::ui::widgets::handles::{self, Gestures, Handle, Move};

const SECONDS: f32 = 1.4;
/// The plot goes under the walkers if there is this much height there, and otherwise beside them.
const ROOM_UNDER_WALKERS: f32 = 280.0;
const ROOM_FOR_BOTH: f32 = 340.0;
const HEADLINE: f32 = 26.0;
/// Of the plot's width.
const TALLEST: f32 = 0.5;

/// The ring straightens into the blend space's plot only if that has Direction across it, from −180 to 180.
fn is_offered(playground: &Playground) -> bool {
    let space = &playground.world().animator.space;
    playground.shows_ring()
        && space.settings.axes.has_direction_axis()
        && space.samples.iter().all(|sample| sample.position.x.abs() <= 180.0)
}

/// Each page has its own, so that a lesson never opens on a ring that was unrolled elsewhere.
fn slot(playground: &Playground) -> Id {
    Id::unique("unrolled").with(playground.page().name())
}

pub fn is_unrolled(ctx: &Context, playground: &Playground) -> bool {
    let chosen = ctx.data(|data| data.get_temp(slot(playground)));
    is_offered(playground) && chosen.unwrap_or(playground.shows_part(Part::Unrolled))
}

/// Unrolls the arena's ring, or rolls it up. Any page that shows the ring can have one.
pub fn button(ui: &mut Ui, playground: &Playground, is_short: bool) {
    if !is_offered(playground) {
        return;
    }
    let unrolled = is_unrolled(ui, playground);
    let [name, short] = if unrolled { ["Roll it back up", "Roll up"] } else { ["Unroll the ring", "Unroll"] };
    if ui.button(if is_short { short } else { name }).accessible_name(name).clicked() {
        ui.data_mut(|data| data.insert_temp(slot(playground), !unrolled));
        ui.request_repaint();
    }
}

/// What these edits do can only be seen on the floor.
pub fn roll_up_for(ctx: &Context, playground: &Playground, edits: &[Edit]) {
    if edits.iter().any(|edit| matches!(edit, Edit::Enemies(_) | Edit::Target(_) | Edit::Reset)) {
        ctx.data_mut(|data| data.remove::<bool>(slot(playground)));
    }
}

/// From 0 for the ring to 1 for the plot.
pub(super) fn progress(ctx: &Context, playground: &Playground) -> f32 {
    // Where Direction is not the arrow's own angle, the tip would seem to travel to a point that is not played.
    let is_instant = playground.prefers_reduced_motion()
        || playground.world().direction.is_misleading()
        || !is_offered(playground);
    let (unrolled, seconds) = (is_unrolled(ctx, playground), if is_instant { 0.0 } else { SECONDS });
    easing::sin_in_out(ctx.animate_bool_with_time(slot(playground), unrolled, seconds))
}

/// Where the band lies when it is flat, with room around it for its labels.
pub(super) fn plot(arena: Rect, walkers: Option<Rect>, playground: &Playground) -> Rect {
    if playground.compares_ring_with_line() && arena.height() >= ROOM_FOR_BOTH {
        return under_the_ring(arena);
    }
    let whole = arena.with_min_y(arena.top() + if arena.height() > 240.0 { HEADLINE } else { 0.0 });
    let room = match walkers {
        Some(walkers) if arena.bottom() - walkers.bottom() >= ROOM_UNDER_WALKERS => {
            arena.with_min_y(walkers.bottom())
        }
        Some(walkers) => whole.with_max_x(walkers.left()),
        None => whole,
    };
    let margins = vec2((0.13 * room.width() - 14.0).clamp(38.0, 100.0), (0.26 * room.height()).min(72.0));
    let size = (room.size() - 2.0 * margins).max(vec2(1.0, 1.0));
    Rect::from_center_size(room.center(), vec2(size.x, size.y.min(TALLEST * size.x)))
}

/// A lesson that opens unrolled compares the two, so it leaves the upper half to the ring.
fn under_the_ring(arena: Rect) -> Rect {
    let room =
        arena.shrink2(vec2((0.09 * arena.width()).clamp(38.0, 80.0), (0.11 * arena.height()).min(72.0)));
    room.with_min_y(room.bottom() - 0.27 * arena.height())
}

/// The velocity's tip is the one thing to drag.
pub(super) fn handles(playground: &Playground, ring: &Ring, band: &Band) -> Vec<Handle<HandleId>> {
    let tip = Handle::large(HandleId::Velocity, band.at(ring.velocity_spot()), "Velocity arrow");
    HandleId::Velocity.is_free(playground).then_some(tip).into_iter().collect()
}

/// A drag on the plot is the same drag on the ring, so a tip that leaves one end comes in at the other.
pub(super) fn edit(
    ui: &Ui,
    floor: &Response,
    handles: &[Handle<HandleId>],
    playground: &Playground,
    actions: &mut Actions,
    viewport: &Viewport,
    plot: Rect,
) -> Gestures<HandleId> {
    let gestures = handles::interact(ui, floor, plot, handles);
    let movement = gestures.moved.and_then(|(_, movement)| match movement {
        Move::To(_) if progress(ui, playground) < 1.0 => None,
        Move::To(tip) => {
            let (ring, spot) = (Ring::new(playground, viewport), Spot::in_plot(plot, tip));
            Some(Move::To(ring.centre + ring.spoke(spot.degrees) * ring.radius * spot.reach.max(0.0)))
        }
        Move::Steps(_) => Some(movement),
    });
    if let Some(movement) = movement {
        let drag = Drag { movement, viewport, coarse: ui.input(|input| input.modifiers.shift) };
        actions.edits.extend(drag.edit(HandleId::Velocity, playground));
    }
    gestures
}

//! Where the wheel has something to scroll. In a frame, every other turn of it goes to the host page.

use egui::scroll_area::ScrollAreaOutput;
use egui::{Context, Id, Pos2, Rect};

#[derive(Clone, Copy)]
struct Scrollable {
    rect: Rect,
    has_more_above: bool,
    has_more_below: bool,
}

fn with_areas<R>(ctx: &Context, action: impl FnOnce(&mut Vec<Scrollable>) -> R) -> R {
    ctx.data_mut(|data| action(data.get_temp_mut_or_default(Id::unique("scrollable areas"))))
}

/// Call at the start of each frame.
pub fn forget_areas(ctx: &Context) {
    with_areas(ctx, Vec::clear);
}

/// Call with each scroll area that was shown.
pub fn claim<R>(ctx: &Context, area: &ScrollAreaOutput<R>) {
    let (rect, above) = (area.inner_rect, area.state.clamped_offset().y);
    let below = area.content_size.y - rect.height() - above;
    let area = Scrollable { rect, has_more_above: above >= 1.0, has_more_below: below >= 1.0 };
    with_areas(ctx, |areas| areas.push(area));
}

pub fn scrolls_at(ctx: &Context, at: Pos2, downward: bool) -> bool {
    with_areas(ctx, |areas| {
        let mut under = areas.iter().filter(|area| area.rect.contains(at));
        under.any(|area| if downward { area.has_more_below } else { area.has_more_above })
    })
}

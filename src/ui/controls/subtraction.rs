//! The subtraction behind Direction, with each number named under it in its arrow's colour.

use egui::{Color32, Label, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use crate::playground::Playground;
use crate::text::Subtraction;
use crate::ui::fonts;
use crate::ui::theme::Palette;

/// The same whatever it says, so that the panel holds still under a drag.
const HEIGHT: f32 = 37.0;
const GAP: f32 = 9.0;

/// Where Direction is not the subtraction, it says why not.
pub fn show(ui: &mut Ui, playground: &Playground) {
    if playground.scene().view.readout_hidden {
        return;
    }
    let (palette, label) = (Palette::of(ui), playground.direction_label());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let Some(sum) = Subtraction::of(&playground.world().direction, playground.units()) else {
        let why = Label::new(RichText::new(label.why).small().color(palette.ink)).wrap();
        ui.new_child(UiBuilder::new().max_rect(rect)).add(why);
        return;
    };
    // As many as the child takes, so that the controls after it keep their ids.
    ui.skip_ahead_auto_ids(1);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, sum.to_string()));
    let sign = |sign: char| (sign.to_string(), "", palette.ink);
    let mut terms = vec![
        (sum.velocity, "velocity yaw", palette.velocity),
        sign('−'),
        (sum.base, "base yaw", palette.base),
    ];
    if let Some((way, turn)) = sum.wrap {
        terms.extend([sign(way), (turn, "wrap", palette.ink)]);
    }
    terms.extend([sign('='), (sum.direction, "Direction", palette.side(label.side))]);
    paint(ui, rect, &terms);
}

fn paint(ui: &Ui, rect: Rect, terms: &[(String, &str, Color32)]) {
    let painter = ui.painter();
    let lay_out = |scale: f32| {
        let column = |(number, name, colour): &(String, &str, Color32)| {
            let number = painter.layout_no_wrap(number.clone(), fonts::bold(fonts::READING * scale), *colour);
            let name =
                painter.layout_no_wrap((*name).to_owned(), fonts::regular(fonts::TINY * scale), *colour);
            (number.size().x.max(name.size().x) + GAP * scale, number, name)
        };
        terms.iter().map(column).collect::<Vec<_>>()
    };
    let mut columns = lay_out(1.0);
    if columns.iter().map(|(width, ..)| width).sum::<f32>() - GAP > rect.width() {
        columns = lay_out(0.82);
    }
    let mut left = rect.left() - GAP / 2.0;
    for (width, number, name) in columns {
        for (galley, top) in [(number, rect.top() + 2.0), (name, rect.top() + 20.0)] {
            painter.galley(pos2(left + (width - galley.size().x) / 2.0, top), galley, Color32::PLACEHOLDER);
        }
        left += width;
    }
}

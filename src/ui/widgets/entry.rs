//! A one-line box whose text takes effect when it is entered or left.

use egui::text::CCursorRange;
use egui::{Align2, Frame, Id, Key, Margin, Rect, Response, Stroke, TextEdit, TextStyle, Ui, vec2};

use crate::playground::Edit;
use crate::scene::value::shortened_in_middle;
use crate::ui::actions::Actions;
use crate::ui::draft::{Draft, ReadText};
use crate::ui::theme::{self, Palette};

/// `current` is the value as text. `read` must name the field's object, since it may run after the field is gone.
pub fn entry(
    ui: &mut Ui,
    actions: &mut Actions,
    (id, rect): (Id, Rect),
    align: Align2,
    current: &str,
    read: ReadText,
) -> Response {
    let draft = actions.draft.as_ref().filter(|draft| draft.id == id);
    let was_typed = draft.is_some_and(|draft| draft.is_typed);
    // A click in the field or Ctrl+A shows that the next key is meant for it.
    let goes_back_in = ui
        .input(|input| input.pointer.any_pressed() || (input.modifiers.command && input.key_pressed(Key::A)));
    let was_entered = draft.is_some_and(|draft| draft.is_entered) && !goes_back_in;
    let mut text = draft.filter(|_| was_typed).map_or(current, |draft| &draft.text).to_owned();
    // A number stays open after Enter, and what is typed next replaces the value.
    let entered = ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.has_focus(id)) && (entered || draft.is_none_or(|draft| draft.text != text)) {
        select_all(ui, id, &text);
    }
    let palette = Palette::of(ui);
    let frame = Frame::new()
        .fill(palette.panel)
        .stroke(Stroke::new(1.0, palette.border))
        .corner_radius(theme::RADIUS);
    let field = TextEdit::singleline(&mut text).id(id).return_key(None).align(align);
    let field = field.frame(frame.inner_margin(Margin::symmetric(6, 0))).desired_width(rect.width());
    let response = ui.place(rect, field.min_size(rect.size()));
    if ui.memory(|memory| memory.has_focus(id)) {
        if actions.draft.as_ref().is_some_and(|draft| draft.id != id) {
            actions.finish_typing();
        }
        actions.draft = Some(Draft {
            id,
            rect,
            text,
            is_typed: was_typed || response.changed(),
            is_number: false,
            is_entered: (was_entered || entered) && !response.changed(),
            suits_number_pad: false,
            read,
        });
    }
    response
}

fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::select_all_str(text)));
    state.store(ui, id);
}

/// A name that the user chose.
pub fn name_field<E: Into<Edit>>(
    ui: &mut Ui,
    actions: &mut Actions,
    (label, width): (&str, f32),
    name: &str,
    edit: impl Fn(String) -> E + 'static,
) -> Response {
    let (_, rect) = ui.allocate_space(vec2(width, ui.spacing().interact_size.y));
    let read = Box::new(move |text: &str| Ok(edit(text.to_owned()).into()));
    let id = ui.scope_id().with(label);
    let shown = if ui.memory(|memory| memory.has_focus(id)) {
        name.to_owned()
    } else {
        fitted(ui, name, width - 14.0)
    };
    let response = entry(ui, actions, (id, rect), Align2::LEFT_CENTER, &shown, read).accessible_name(label);
    if shown == name {
        return response;
    }
    // What is typed over must be the whole name.
    if let Some(draft) = actions.draft.as_mut().filter(|draft| draft.id == id && !draft.is_typed) {
        name.clone_into(&mut draft.text);
        select_all(ui, id, name);
    }
    response.on_hover_text(name)
}

/// Cut in the middle, since names often differ only at their ends.
fn fitted(ui: &Ui, name: &str, width: f32) -> String {
    let font = TextStyle::Body.resolve(ui.style());
    let fits = |text: &String| {
        ui.painter().layout_no_wrap(text.clone(), font.clone(), Palette::of(ui).ink).size().x <= width
    };
    let longest = name.chars().count().min((width / 3.0) as usize);
    (4..=longest)
        .rev()
        .map(|most| shortened_in_middle(name, most))
        .find(fits)
        .unwrap_or_else(|| name.to_owned())
}

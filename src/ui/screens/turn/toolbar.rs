//! Over Turn's stage: which view it shows and how the player circles. In the stage: what the scene still lacks.

use egui::{Align, Align2, Button, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::named::Named as _;
use crate::playground::{EnemyEdit, Playground, TargetEdit, TurnEdit, TurnView};
use crate::scene::limits;
use crate::sim::target::Motion;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::layout::ROOM_FOR_TOOLBAR_ROW;
use crate::ui::widgets::{Field, at_right, tab};
use crate::ui::{fonts, theme};

const ROOM_FOR_QUESTION: f32 = 880.0;
const ROOM_FOR_WORDS: f32 = 385.0;

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (view, width) = (playground.turn_view(), ui.available_width());
    let bar = ui.max_rect().shrink2(vec2(12.0, 0.0));
    let mut row =
        |rect| ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    if view != TurnView::Arena && width < ROOM_FOR_TOOLBAR_ROW {
        let (upper, lower) = bar.split_top_bottom_at_fraction(0.5);
        views(&mut row(upper), playground, actions);
        return circle(&mut row(lower), playground, actions, width);
    }
    let ui = &mut row(bar);
    views(ui, playground, actions);
    if view == TurnView::CircleTest && width >= ROOM_FOR_QUESTION {
        ui.add_space(14.0);
        ui.add(Label::new(RichText::new("Can a player get behind it?").font(fonts::bold(fonts::READING))));
    }
    if view != TurnView::Arena {
        at_right(ui, |ui| circle(ui, playground, actions, width));
    }
}

fn views(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let has_enemy = !playground.world().enemies.is_empty();
    for &view in TurnView::ALL {
        let button = Button::new(view.label()).selected(view == playground.turn_view());
        let button = ui.add_enabled(has_enemy || view != TurnView::LockOn, button);
        // The arena itself has that name.
        if button
            .accessible_name(if view == TurnView::Arena { "Show the arena" } else { view.label() })
            .clicked()
        {
            actions.edit(TurnEdit::View(view));
        }
    }
}

fn circle(ui: &mut Ui, playground: &Playground, actions: &mut Actions, width: f32) {
    let (circle, units) = (playground.circle(), playground.units());
    ui.label("Circling at");
    let speed = Field::new("Circling speed", Quantity::Speed, units).within(limits::SPEED).step(5.0);
    speed.show(ui, actions, circle.speed, TurnEdit::CircleSpeed);
    ui.label(if width >= ROOM_FOR_WORDS { "at a distance of" } else { "and" });
    let radius =
        Field::new("Circling distance", Quantity::Length, units).within(limits::CIRCLE_RADIUS).step(5.0);
    radius.show(ui, actions, circle.radius, TurnEdit::CircleRadius);
}

/// An empty stage offers enemies, and enemies with nothing to face offer a target.
pub fn offers(ui: &mut Ui, stage: Rect, playground: &Playground, actions: &mut Actions) {
    let world = playground.world();
    let is_in_arena = playground.turn_view() == TurnView::Arena;
    let (words, align, edit) = if world.enemies.is_empty() && (!is_in_arena || world.enemy_count() == 0) {
        ("Add a tank, a drone and a turret", Align2::CENTER_CENTER, EnemyEdit::StandardThree.into())
    } else if is_in_arena && world.target_position().is_none() {
        ("Add a target for them to face", Align2::CENTER_TOP, TargetEdit::Motion(Some(Motion::Still)).into())
    } else {
        return;
    };
    let size = vec2(260.0, ui.spacing().interact_size.y + 6.0);
    let place = align.align_size_within_rect(size, stage.shrink(theme::PADDING / 2.0));
    let ui = &mut ui.new_child(
        UiBuilder::new().max_rect(place).layout(Layout::centered_and_justified(egui::Direction::TopDown)),
    );
    if tab(ui, words, true).clicked() {
        actions.edits.push(edit);
    }
}

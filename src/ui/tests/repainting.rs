//! What is painted from a recording must be, triangle for triangle, what painting afresh would give.

use egui::accesskit::{Node, Role};
use egui::epaint::Primitive;
use egui::{Context, Event, Key, Mesh, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, pos2, vec2};

use crate::math::Angle;
use crate::playground::{Playground, Selection};
use crate::testing::playground;
use crate::ui::{App, Surroundings};

const FRAME: f64 = 0.1;
const ORBITING: &str =
    "vel=383,321,0&yaw=-20&target=-280,800&motion=orbit&centre=0,800&enemy=360,660,-140&crowd=20";

/// One playground that keeps recordings and one that cannot, given the same input.
struct Twins {
    keeping: (Context, App),
    afresh: (Context, App),
    size: Vec2,
    time: f64,
    controls: Vec<Node>,
    /// The last frame painted the panel from its recording.
    panel_was_kept: bool,
}

impl Twins {
    fn new(link: &str, height: f32) -> Self {
        let [keeping, afresh] = [(); 2].map(|()| {
            let ctx = Context::default();
            App::install(&ctx, false);
            (ctx, App::new(playground(link), Surroundings::default()))
        });
        afresh.0.enable_accesskit();
        let size = vec2(1280.0, height);
        let mut twins =
            Self { keeping, afresh, size, time: 0.0, controls: Vec::new(), panel_was_kept: false };
        twins.wait(3);
        twins
    }

    #[track_caller]
    fn frame(&mut self, events: Vec<Event>) {
        self.time += FRAME;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            time: Some(self.time),
            events,
            ..RawInput::default()
        };
        std::mem::take(&mut self.afresh.1.arena.face);
        let [kept, fresh] = [&mut self.keeping, &mut self.afresh].map(|(ctx, app)| {
            let mut output = ctx.run_ui(input.clone(), |ui| app.show(ui));
            output.textures_delta.clear();
            if let Some(tree) = output.platform_output.accesskit_update {
                self.controls = tree.nodes.into_iter().map(|(_, node)| node).collect();
            }
            let in_panel = |clip: Rect| clip.left() >= app.arena.rect.right();
            let panel_shapes = output.shapes.iter().filter(|shape| in_panel(shape.clip_rect)).count();
            let meshes = ctx.tessellate(output.shapes, output.pixels_per_point).into_iter();
            let meshes: Vec<(Rect, Mesh)> = meshes
                .filter_map(|clipped| match clipped.primitive {
                    Primitive::Mesh(mesh) => Some((clipped.clip_rect, mesh)),
                    _ => None,
                })
                .collect();
            (meshes, panel_shapes)
        });
        assert!(kept.0 == fresh.0, "the pictures differ at {:.1} s", self.time);
        self.panel_was_kept = kept.1 < fresh.1;
    }

    #[track_caller]
    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frame(Vec::new());
        }
    }

    #[track_caller]
    fn rest(&mut self) {
        self.wait(10);
        assert!(self.panel_was_kept);
    }

    fn place_of(&self, wanted: impl Fn(&Node) -> bool) -> Option<Pos2> {
        let places = self.controls.iter().filter(|node| wanted(node)).filter_map(Node::bounds);
        let first = places.min_by(|a, b| a.y0.total_cmp(&b.y0))?;
        Some(pos2(first.x0 as f32 + 8.0, first.y0 as f32 + 8.0))
    }

    /// With no hover before it, as a finger does.
    #[track_caller]
    fn tap(&mut self, label: &str) {
        let pos = self.place_of(|node| node.label() == Some(label)).unwrap();
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.frame(vec![
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button, pressed: true, modifiers },
        ]);
        self.frame(vec![Event::PointerButton { pos, button, pressed: false, modifiers }, Event::PointerGone]);
        self.wait(3);
    }

    #[track_caller]
    fn press(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![event(true), event(false)]);
    }

    /// As the page's scripts do, with no input to egui.
    fn edit(&mut self, edit: fn(&mut Playground)) {
        edit(&mut self.keeping.1.playground);
        edit(&mut self.afresh.1.playground);
    }

    /// Opens each section that is now closed, and the ones inside it, one at a time.
    fn visit_sections(&mut self, below: f32, visited: &mut Vec<String>) {
        let is_new = |node: &Node, visited: &[String]| {
            node.is_expanded() == Some(false)
                && node.role() != Role::ComboBox
                && node.bounds().is_some_and(|bounds| bounds.x0 > f64::from(below))
                && node.label().is_some_and(|label| !visited.iter().any(|seen| seen == label))
        };
        while let Some(section) = self.controls.iter().find(|node| is_new(node, visited)).cloned() {
            let label = section.label().unwrap();
            visited.push(label.to_owned());
            self.tap(label);
            self.wait(30);
            self.visit_sections(section.bounds().unwrap().x0 as f32, visited);
            self.tap(label);
        }
    }
}

#[test]
fn controls_that_were_left_alone_answer_the_first_tap_and_keep_the_focus() {
    let mut twins = Twins::new(ORBITING, 800.0);
    twins.rest();
    twins.tap("Drone 15");
    assert_eq!(twins.keeping.1.playground.scene.setup.enemies.turning.speed, 15.0);
    twins.rest();
    twins.tap("Switch theme");
    twins.rest();
    twins.tap("More");
    twins.wait(10);
    twins.press(Key::Escape);
    for _ in 0..3 {
        twins.press(Key::Tab);
        twins.rest();
    }
    let [kept, fresh] = [&twins.keeping, &twins.afresh].map(|(ctx, _)| ctx.memory(egui::Memory::focused));
    assert!(kept.is_some() && kept == fresh);
    twins.size.x = 1100.0;
    twins.rest();
}

#[test]
fn an_edit_from_outside_shows_in_the_next_frame() {
    let edits: [fn(&mut Playground); 9] = [
        |playground| playground.set_base_yaw(Angle::from_degrees(70.0)),
        |playground| playground.scene.setup.enemies.turning.speed = 3.0,
        Playground::undo,
        |playground| playground.saved.dark = Some(false),
        |playground| playground.scene.view.readout_hidden = true,
        |playground| playground.scene.view.presenter = true,
        |playground| playground.scene.setup.enemies.crowd = 0,
        |playground| playground.scene.view.readout_hidden = false,
        |playground| playground.selection = Some(Selection::Enemy(0)),
    ];
    let mut twins = Twins::new(ORBITING, 1400.0);
    for edit in edits {
        twins.rest();
        twins.edit(edit);
    }
    twins.wait(10);
    assert!(!twins.panel_was_kept, "the selected enemy's arithmetic moves");
}

/// The target stands for long enough that everything settles, and then hops.
#[test]
fn no_section_goes_on_showing_what_has_moved() {
    let mut twins =
        Twins::new("target=-280,800&motion=hop&enemy=360,660,-140&law=linear&turn=12&compare=1", 2000.0);
    let mut visited = Vec::new();
    twins.visit_sections(0.0, &mut visited);
    assert!(visited.len() >= 18, "only {visited:?}");
    twins.edit(|playground| playground.selection = Some(Selection::Enemy(0)));
    twins.wait(50);
}

#[test]
fn a_driven_characters_numbers_follow_it() {
    let mut twins = Twins::new("drive=1&target=-280,800&motion=orbit", 800.0);
    twins.rest();
    let (key, modifiers) = (Key::D, Modifiers::NONE);
    for pressed in [true, false] {
        twins.frame(vec![Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }]);
        twins.wait(15);
        twins.frame(vec![Event::PointerMoved(pos2(if pressed { 100.0 } else { 700.0 }, 200.0))]);
        twins.wait(15);
    }
    assert!(twins.keeping.1.playground.world.character.position.length() > 100.0);
}

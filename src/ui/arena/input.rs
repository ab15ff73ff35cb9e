//! What pressing, dragging and nudging things in the arena does to the scene.

use egui::{Id, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo};
use glam::DVec2;

use super::camera::{Transform, in_world, on_screen};
use super::dial::{AimArrow, Dial};
use super::enemies::HEADING_LINE;
use crate::math::Angle;
use crate::playground::{Hands, Playground, Selection, round_to};
use crate::sim::target::Motion;
use crate::ui::widgets::handles::{self, Gestures, Handle, Move};

const SNAP_DEGREES: f64 = 15.0;
const STEP_CM: f64 = 10.0;
/// Beyond this many, enemies and walls are reached through the panel, not one Tab each.
const MOST_TAB_STOPS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HandleId {
    Velocity,
    Base,
    Aim,
    Body,
    Target,
    OrbitCentre,
    Goal,
    Enemy(usize),
    Heading(usize),
    Wall(usize),
    WallEnd(usize, usize),
}

impl HandleId {
    pub fn is_free(self, playground: &Playground) -> bool {
        match playground.activity.hands() {
            Hands::Everything => playground.shows_character() || !matches!(self, Self::Velocity | Self::Base),
            Hands::VelocityOnly => self == Self::Velocity,
            Hands::Nothing => false,
        }
    }
}

pub fn floor(ui: &Ui, rect: Rect) -> Response {
    let floor = ui.interact(rect, Id::unique("floor"), Sense::click_and_drag());
    floor.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Arena"));
    floor
}

pub fn handles(ui: &Ui, playground: &Playground, view: &Transform) -> Vec<Handle<HandleId>> {
    let (setup, dial) = (&playground.scene.setup, Dial::new(playground, view));
    let mut handles = vec![
        Handle::large(HandleId::Velocity, dial.velocity_tip, "Velocity arrow"),
        Handle::large(HandleId::Base, dial.base_tip, "Base rotation arrow"),
    ];
    handles.extend(dial.second.map(|(which, tip)| match which {
        AimArrow::Aim => Handle::large(HandleId::Aim, tip, "Aim arrow"),
        AimArrow::Body => Handle::large(HandleId::Body, tip, "Body arrow"),
    }));
    let target = playground.world.target_position().filter(|_| setup.target.motion != Motion::Character);
    handles.extend(target.map(|target| Handle::large(HandleId::Target, view.to_screen(target), "Target")));
    let point =
        |grip: HandleId, at: DVec2, name: Option<String>| Handle::small(ui, grip, view.to_screen(at), name);
    handles.extend(
        setup.enemies.movement.goal.map(|goal| point(HandleId::Goal, goal, Some("Movement goal".to_owned()))),
    );
    let stop = |name: &str, index: usize, selection: Selection| {
        (index < MOST_TAB_STOPS || playground.selection == Some(selection))
            .then(|| format!("{name} {}", index + 1))
    };
    for (index, enemy) in playground.world.enemies.iter().enumerate() {
        let body = point(
            HandleId::Enemy(index),
            enemy.agent.position,
            stop("Enemy", index, Selection::Enemy(index)),
        );
        let nose = body.at + on_screen(enemy.agent.forward()) * HEADING_LINE * view.mark_scale();
        handles.push(Handle { radius: body.radius.max(18.0), ..body });
        if playground.selected_enemy() == Some(index) {
            handles.push(Handle::small(ui, HandleId::Heading(index), nose, None));
        }
    }
    if setup.target.orbit_radius().is_some() {
        handles.push(point(
            HandleId::OrbitCentre,
            setup.target.orbit_centre,
            Some("Orbit centre".to_owned()),
        ));
    }
    for (index, &crate::math::Segment { from, to }) in setup.walls.iter().enumerate() {
        handles.extend([
            point(HandleId::WallEnd(index, 0), from, None),
            point(HandleId::WallEnd(index, 1), to, None),
        ]);
        handles.push(point(
            HandleId::Wall(index),
            from.midpoint(to),
            stop("Wall", index, Selection::Wall(index)),
        ));
    }
    handles.retain(|handle| handle.key.is_free(playground));
    handles
}

pub fn edit(
    ui: &Ui,
    floor: &Response,
    handles: &[Handle<HandleId>],
    playground: &mut Playground,
    view: &Transform,
) -> Gestures<HandleId> {
    let gestures = handles::interact(ui, floor, handles);
    playground.controls.target_waits = gestures.hot == Some(HandleId::Target);
    match gestures.picked {
        Some(HandleId::Enemy(index)) => playground.selection = Some(Selection::Enemy(index)),
        Some(HandleId::Wall(index) | HandleId::WallEnd(index, _)) => {
            playground.selection = Some(Selection::Wall(index));
        }
        Some(HandleId::Target) if gestures.holding => playground.set_target_motion(Some(Motion::Still)),
        _ => {}
    }
    if let Some((grip, movement)) = gestures.moved {
        let hand = Hand { movement, view, coarse: ui.input(|input| input.modifiers.shift) };
        hand.move_grip(grip, playground);
    }
    if !gestures.holding && floor.double_clicked() {
        playground.spawn(floor.interact_pointer_pos().map(|pointer| view.to_world(pointer)));
    } else if !gestures.holding && floor.clicked() {
        playground.selection = None;
    }
    gestures
}

/// A drag or a nudge, read as an angle, a speed or a place. `coarse` is Shift.
struct Hand<'a> {
    movement: Move,
    view: &'a Transform,
    coarse: bool,
}

impl Hand<'_> {
    fn move_grip(&self, grip: HandleId, playground: &mut Playground) {
        let dial = Dial::new(playground, self.view);
        let world = &playground.world;
        let (target, character) = (world.target_position(), world.character.clone());
        let setup = &mut playground.scene.setup;
        match grip {
            HandleId::Velocity => self.move_velocity(&dial, playground),
            HandleId::Base => playground.set_base_yaw(self.yaw(dial.centre, dial.base, Angle::ZERO)),
            HandleId::Body => playground.set_body_yaw(self.yaw(dial.centre, character.yaw, Angle::ZERO)),
            HandleId::Aim => setup.character.aim = self.yaw(dial.centre, character.aim, Angle::ZERO),
            HandleId::Target => {
                (setup.target.start, setup.target.motion) = (target.map(|at| self.place(at)), Motion::Still);
            }
            HandleId::OrbitCentre => setup.target.orbit_centre = self.place(setup.target.orbit_centre),
            HandleId::Goal => {
                setup.enemies.movement.goal = setup.enemies.movement.goal.map(|at| self.place(at))
            }
            HandleId::Enemy(index) | HandleId::Heading(index) => {
                let Some(agent) = world.enemies.get(index).map(|enemy| enemy.agent) else { return };
                if grip == HandleId::Enemy(index) {
                    playground.place_enemy(index, self.place(agent.position), None);
                } else {
                    let yaw = self.yaw(self.view.to_screen(agent.position), agent.heading(), Angle::ZERO);
                    playground.place_enemy(index, agent.position, Some(yaw));
                }
            }
            HandleId::WallEnd(index, end) => {
                if let Some(wall) = setup.walls.get_mut(index) {
                    let end = if end == 0 { &mut wall.from } else { &mut wall.to };
                    *end = self.place(*end);
                }
            }
            HandleId::Wall(index) => {
                if let Some(wall) = setup.walls.get_mut(index) {
                    let middle = wall.midpoint();
                    *wall = wall.translated((self.place(middle) - middle).trunc());
                }
            }
        }
    }

    fn move_velocity(&self, dial: &Dial, playground: &mut Playground) {
        let velocity = playground.ground_velocity();
        let top_speed = playground.scene.setup.blend.top_speed();
        let speed = match self.movement {
            Move::To(tip) => round_to(dial.speed_at(tip), if top_speed < 100.0 { 2 } else { 0 }),
            Move::Steps(steps) => (velocity.length()
                - f64::from(steps.y) * top_speed / if self.coarse { 6.0 } else { 60.0 })
            .max(0.0),
        };
        // Snapping counts from the base, so that the direction is what comes out round.
        let yaw = self.yaw(dial.centre, Angle::of(velocity).unwrap_or(dial.base), dial.base);
        playground.set_ground_velocity(yaw.unit() * speed);
    }

    fn yaw(&self, pivot: Pos2, now: Angle, zero: Angle) -> Angle {
        let degrees = match self.movement {
            Move::To(tip) => (Angle::of(in_world(tip - pivot)).unwrap_or(now) - zero).degrees(),
            Move::Steps(steps) if steps.x == 0.0 => return now,
            Move::Steps(steps) => {
                (now - zero).degrees() + f64::from(steps.x) * if self.coarse { SNAP_DEGREES } else { 1.0 }
            }
        };
        let rounded =
            if self.coarse { (degrees / SNAP_DEGREES).round() * SNAP_DEGREES } else { round_to(degrees, 1) };
        Angle::from_degrees(round_to((zero + Angle::from_degrees(rounded)).degrees(), 6))
    }

    fn place(&self, now: DVec2) -> DVec2 {
        let place = match self.movement {
            Move::To(pointer) => self.view.to_world(pointer),
            Move::Steps(steps) => now + in_world(steps) * STEP_CM * if self.coarse { 10.0 } else { 1.0 },
        };
        place.map(|value| round_to(value, 0))
    }
}

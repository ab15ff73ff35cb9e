//! Endless questions, each made from a seed and its number.

use glam::dvec2;

use crate::math::Angle;
use crate::scene::Scene;
use crate::sim::enemy::Placed;
use crate::text::{Quantity, Units};

/// How near a dragged arrow must be, in degrees.
const DRAG_TOLERANCE: f64 = 10.0;
const SPEED: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    GuessTheAngle,
    DragToTheAngle,
    WhichWay,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub kind: Kind,
    /// The base's yaw, or the enemy's.
    yaw: Angle,
    pub truth: Angle,
    /// The answers on offer. For [`Kind::WhichWay`], only their signs count.
    pub choices: Vec<Angle>,
}

impl Question {
    pub fn new(seed: u32, number: u32) -> Self {
        let mut random = fastrand::Rng::with_seed((u64::from(seed) << 32) | u64::from(number)).fork();
        let yaw = Angle::from_degrees(15.0 * f64::from(random.u8(..24)));
        // Never near 0 or 180, where the side would be a matter of luck.
        let size = 15.0 * f64::from(random.u8(2..=10));
        let truth = Angle::from_degrees(if random.bool() { size } else { -size });
        let kind = [Kind::GuessTheAngle, Kind::DragToTheAngle, Kind::WhichWay][number as usize % 3];
        let mut choices: Vec<Angle> = Vec::new();
        match kind {
            Kind::GuessTheAngle => {
                // The wrong answers are those that real mistakes give, kept far enough apart to judge by eye.
                let offsets =
                    [180.0, 90.0, -90.0, 135.0, -135.0].map(|offset| truth + Angle::from_degrees(offset));
                for choice in [truth, -truth, truth + yaw].into_iter().chain(offsets) {
                    if choices.len() < 4
                        && choices.iter().all(|&other| (other - choice).degrees().abs() >= 45.0)
                    {
                        choices.push(choice);
                    }
                }
                choices.sort_by(|a, b| a.degrees().total_cmp(&b.degrees()));
            }
            Kind::WhichWay => choices.extend([-90.0, 90.0].map(Angle::from_degrees)),
            Kind::DragToTheAngle => {}
        }
        Self { kind, yaw, truth, choices }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        scene.view.readout_hidden = true;
        let (setup, toward) = (&mut scene.setup, (self.yaw + self.truth).unit());
        if self.kind == Kind::WhichWay {
            let position = dvec2(0.0, 900.0);
            setup.enemies.placed.push(Placed { position, yaw: self.yaw, ..Placed::default() });
            setup.target.start = Some((position + toward * 300.0).round());
            (setup.enemies.turning.speed, scene.view.paused) = (0.8, true);
        } else {
            let heading = if self.kind == Kind::GuessTheAngle { toward } else { self.yaw.unit() };
            (setup.character.yaw, setup.character.velocity) = (self.yaw, (heading * SPEED).extend(0.0));
        }
        scene
    }

    pub fn prompt(&self, units: Units) -> String {
        match self.kind {
            Kind::GuessTheAngle => "What is the angle from the base to the velocity?".to_owned(),
            Kind::DragToTheAngle => {
                format!("Drag the velocity until Direction would read {}.", rounded_turn(units, self.truth))
            }
            Kind::WhichWay => "Which way will the enemy turn to face the target?".to_owned(),
        }
    }

    pub fn choice_label(&self, choice: Angle, units: Units) -> String {
        match self.kind {
            Kind::WhichWay => format!("To its {}", side(choice)),
            _ => rounded_turn(units, choice),
        }
    }

    pub fn accepts(&self, answer: Angle) -> bool {
        match self.kind {
            Kind::WhichWay => side(answer) == side(self.truth),
            _ => is_near(answer, self.truth),
        }
    }

    pub fn explain(&self, answer: Angle, units: Units) -> String {
        let (truth, side) = (rounded_turn(units, self.truth), side(self.truth));
        if self.kind == Kind::WhichWay {
            return format!(
                "Seen along the enemy's own heading, the target is on its {side}: {truth}. It takes that short way."
            );
        }
        let sign = units.sign_word(self.truth.degrees());
        let feedback = if self.accepts(answer) {
            String::new()
        } else if is_near(answer, -self.truth) {
            "The size is good, but that is the other side. ".to_owned()
        } else if is_near(
            answer,
            if self.kind == Kind::GuessTheAngle { self.truth + self.yaw } else { self.truth - self.yaw },
        ) {
            "That is measured from the top of the screen, not from the base. ".to_owned()
        } else {
            format!("That is {} off. ", units.text(Quantity::Arc, (answer - self.truth).degrees().abs(), 0))
        };
        format!("{feedback}{truth} is on the {side} of the base, where angles are {sign}.")
    }
}

fn is_near(a: Angle, b: Angle) -> bool {
    (a - b).degrees().abs() <= DRAG_TOLERANCE
}

fn side(angle: Angle) -> &'static str {
    if angle.degrees() < 0.0 { "left" } else { "right" }
}

fn rounded_turn(units: Units, angle: Angle) -> String {
    units.text(Quantity::Turn, angle.degrees(), 0)
}

//! One of a teacher's questions: a scene, what is asked about it, and their own words.

use std::ops::RangeInclusive;

use crate::learn::answer::Answer;
use crate::learn::question::{Kind, Question};
use crate::math::Angle;
use crate::named::Named as _;
use crate::scene::value::{Codec as _, choice, quoted};
use crate::scene::{Scene, View};
use crate::sim::World;
use crate::sim::enemy::Placed;
use crate::sim::rotation::{SPEEDS, Turning};
use crate::sim::tuning::TurnResponse;
use crate::text::Units;
use crate::text::laws::why_no_speed;

pub const MAX_PROMPT_LETTERS: usize = 500;
pub const GOAL_SECONDS: RangeInclusive<f64> = 0.02..=600.0;
/// With the target nearer than this to straight ahead or straight back, the side is a matter of luck.
const CLEAR_SIDE_DEGREES: f64 = 5.0;
/// For a drag in a scene whose character stands still.
const DRAG_SPEED: f64 = 500.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    /// As the teacher set it up. The question's own scene is made from it.
    scene_text: String,
    prompt: String,
    question: Question,
}

impl Exercise {
    /// A drag or a time has a `goal`. Without one, it is what the scene shows. The error says what the scene lacks.
    pub fn new(kind: Kind, scene_text: &str, goal: Option<Answer>, prompt: &str) -> Result<Self, String> {
        let scene = still(Scene::parse(scene_text)?.scene);
        let question = match kind {
            Kind::GuessTheAngle => say_the_angle(without_enemies(scene))?,
            Kind::DragToTheAngle => drag_to_an_angle(without_enemies(scene), goal)?,
            Kind::WhichWay => which_way(with_one_enemy(scene)?)?,
            Kind::HalfTurnTime => half_turn_time(with_one_enemy(scene)?, goal)?,
        };
        let question = Question { is_a_teachers: true, ..question };
        let mut exercise = Self { scene_text: scene_text.to_owned(), prompt: String::new(), question };
        exercise.set_prompt(prompt);
        Ok(exercise)
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn scene_text(&self) -> &str {
        &self.scene_text
    }

    pub fn prompt(&self) -> &str {
        &self.prompt
    }

    /// A blank one brings back the usual words.
    pub fn set_prompt(&mut self, prompt: &str) {
        self.prompt = one_line(prompt, MAX_PROMPT_LETTERS);
        self.question.own_prompt = Some(self.prompt.trim().to_owned()).filter(|prompt| !prompt.is_empty());
    }

    pub fn goal(&self) -> Option<Answer> {
        self.question.choices.is_empty().then_some(self.question.truth)
    }

    /// `kind;goal;scene;prompt`. A scene's text has no semicolon, and a prompt may.
    pub fn to_text(&self) -> String {
        let goal = self.goal().map(Answer::to_text).unwrap_or_default();
        [self.question.kind.key(), &goal, &self.scene_text, &self.prompt].join(";")
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let [kind, goal, scene, prompt] = text.splitn(4, ';').collect::<Vec<_>>()[..] else {
            return Err(format!("{} is not kind;goal;scene;prompt", quoted(text)));
        };
        let goal = (!goal.is_empty()).then(|| Answer::parse(goal)).transpose()?;
        Self::new(choice().read(kind)?, scene, goal, prompt)
    }
}

pub fn one_line(text: &str, most_letters: usize) -> String {
    text.chars().take(most_letters).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

/// Paused at its start, with nothing drawn that gives an answer away.
fn still(scene: Scene) -> Scene {
    let view = View {
        paused: true,
        aim_arrow: scene.view.aim_arrow,
        pinned_fps: scene.view.pinned_fps,
        ..View::default()
    };
    let mut setup = scene.setup;
    (setup.character.driven, setup.enemies.crowd) = (false, 0);
    Scene { setup, view, ..Scene::default() }
}

fn without_enemies(mut scene: Scene) -> Scene {
    (scene.setup.enemies, scene.setup.target) = Default::default();
    scene
}

/// Keeps the first enemy, so that there is no doubt which is meant.
fn with_one_enemy(mut scene: Scene) -> Result<Scene, String> {
    let enemies = &mut scene.setup.enemies;
    let first = enemies.placed.first().cloned().ok_or("the scene has no enemy; spawn one first")?;
    enemies.turning = enemies.turning_of(&first);
    enemies.placed = vec![Placed { speed: None, law: None, smooth: None, ..first }];
    Ok(scene)
}

fn say_the_angle(scene: Scene) -> Result<Question, String> {
    let direction = World::new(&scene.setup).direction;
    let truth = direction.true_direction().ok_or("the character stands still; drag its velocity first")?;
    Ok(Question::new(Kind::GuessTheAngle, direction.base.yaw, Answer::Angle(truth).rounded(), scene))
}

fn drag_to_an_angle(mut scene: Scene, goal: Option<Answer>) -> Result<Question, String> {
    let direction = World::new(&scene.setup).direction;
    let shown = direction.true_direction();
    let goal = match goal {
        Some(Answer::Angle(goal)) => goal,
        Some(Answer::Seconds(_) | Answer::Skipped) => return Err("the goal of a drag is an angle".to_owned()),
        None => Angle::from_degrees(shown.map_or(90.0, |angle| angle.degrees().round())),
    };
    let is_far = |start: &Angle| (*start - goal).degrees().abs() > 30.0;
    // The velocity must not start at the answer.
    if !shown.as_ref().is_some_and(is_far) {
        let start = Some(Angle::ZERO).filter(is_far).unwrap_or(Angle::from_degrees(120.0));
        let speed = if shown.is_some() { direction.ground_speed } else { DRAG_SPEED };
        scene.setup.character.velocity = ((direction.base.yaw + start).unit() * speed).extend(0.0);
    }
    if World::new(&scene.setup).direction.true_direction().is_none() {
        return Err("the character reports no velocity, so a drag would change nothing".to_owned());
    }
    Ok(Question::new(Kind::DragToTheAngle, direction.base.yaw, Answer::Angle(goal).rounded(), scene))
}

fn which_way(scene: Scene) -> Result<Question, String> {
    let world = World::new(&scene.setup);
    let agent = &world.enemies[0].agent;
    let step = world.next_turn(&scene.setup, 0, 1.0 / scene.fps()).map_or(0.0, |(turn, _)| turn.step_degrees);
    let to_go = agent
        .to_go
        .filter(|_| step != 0.0)
        .ok_or("the enemy does not turn; put a target where it sees it")?;
    if !(CLEAR_SIDE_DEGREES..=180.0 - CLEAR_SIDE_DEGREES).contains(&to_go.degrees().abs()) {
        return Err(
            "the enemy starts with the target straight ahead or behind; drag one of them aside".to_owned()
        );
    }
    let turns_the_long_way = step * to_go.degrees() < 0.0;
    let truth = Answer::Angle(if turns_the_long_way { -to_go } else { to_go });
    Ok(Question { turns_the_long_way, ..Question::new(Kind::WhichWay, agent.heading(), truth, scene) })
}

fn half_turn_time(mut scene: Scene, goal: Option<Answer>) -> Result<Question, String> {
    let (turning, fps) = (scene.setup.enemies.turning, scene.fps());
    let response = TurnResponse { turning, fps };
    let goal = match goal {
        Some(Answer::Seconds(goal)) => goal,
        Some(Answer::Angle(_) | Answer::Skipped) => {
            return Err("the goal of a half turn is a time".to_owned());
        }
        None => (response.half_turn_seconds() * 100.0).round() / 100.0,
    };
    let goal = goal.clamp(*GOAL_SECONDS.start(), *GOAL_SECONDS.end());
    let best = response
        .speed_for(goal)
        .map_err(|reason| why_no_speed(reason, response, Units(scene.view.engine)))?;
    scene.view.paused = false;
    let mut question = Question::new(Kind::HalfTurnTime, Angle::ZERO, Answer::Seconds(goal).rounded(), scene);
    let solves = |speed: f64| {
        let response = TurnResponse { turning: Turning { speed, ..turning }, fps };
        question.accepts(Answer::Seconds(response.half_turn_seconds()).rounded())
    };
    // Some laws take a whole number of frames, and so miss a short goal.
    if !solves(best) {
        return Err("no speed comes near that time at this frame rate".to_owned());
    }
    // The speed must not start at the answer.
    let starts = [turning.speed, turning.speed / 2.0, turning.speed * 2.0, 0.1];
    let start = starts.into_iter().find(|&speed| SPEEDS.contains(&speed) && !solves(speed));
    question.scene.setup.enemies.turning.speed = start.unwrap_or(turning.speed);
    Ok(question)
}

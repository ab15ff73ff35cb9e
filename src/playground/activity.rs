//! What the user is doing. A lesson, the quiz and Diagnose borrow the arena, and give the user's scene back.

use super::Playground;
use super::history::History;
use crate::diagnose::frame::{Fields, Form};
use crate::learn::lessons::Lesson;
use crate::learn::quiz::{Kind, Question};
use crate::math::{Angle, Engine};
use crate::named::named;
use crate::scene::Scene;

named! {
    pub enum Tab {
        Play = "play", "Play";
        Learn = "learn", "Learn";
        Diagnose = "diagnose", "Diagnose";
    }
}

#[derive(Default)]
pub enum Activity {
    #[default]
    Play,
    LessonList,
    Lesson {
        lesson: &'static Lesson,
        solved: bool,
    },
    Quiz {
        question: Question,
        answer: Option<Angle>,
    },
    Diagnose,
}

/// What may be moved in the arena.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hands {
    Everything,
    VelocityOnly,
    /// The picture belongs to a question or to pasted numbers.
    Nothing,
}

impl Activity {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Play => Tab::Play,
            Self::LessonList | Self::Lesson { .. } | Self::Quiz { .. } => Tab::Learn,
            Self::Diagnose => Tab::Diagnose,
        }
    }

    /// Differs for each page of the panel, so that each starts at its top.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::LessonList => "lesson list",
            Self::Lesson { lesson, .. } => lesson.id,
            Self::Quiz { .. } => "quiz",
            Self::Diagnose => "diagnose",
        }
    }

    /// The lessons' words are in Unreal's convention, so their numbers stay in it.
    pub fn follows_engine(&self) -> bool {
        !matches!(self, Self::Lesson { .. })
    }

    pub fn hands(&self) -> Hands {
        match self {
            Self::Quiz { question, answer: None } if question.kind == Kind::DragToTheAngle => {
                Hands::VelocityOnly
            }
            Self::Quiz { .. } | Self::Diagnose => Hands::Nothing,
            _ => Hands::Everything,
        }
    }
}

/// The user's scene while something else is in the arena.
pub struct Parked {
    pub scene: Scene,
    pub history: History,
}

#[derive(Clone, Copy, Default)]
pub struct QuizScore {
    pub seed: u32,
    pub answered: u32,
    pub right: u32,
}

impl Playground {
    /// The user's own scene, with the lesson or the quiz that is open over it.
    pub fn own_scene(&self) -> Scene {
        let mut own = self.parked.as_ref().map_or(&self.scene, |parked| &parked.scene).clone();
        (own.view.presenter, own.view.embed) = (self.scene.view.presenter, self.scene.view.embed);
        match self.activity {
            Activity::Lesson { lesson, .. } => own.lesson = Some(lesson.id.to_owned()),
            _ => own.view.engine = self.scene.view.engine,
        }
        own.quiz = matches!(self.activity, Activity::Quiz { .. }).then_some(self.score.seed);
        own
    }

    /// A lesson or a question about enemies has the arena to itself.
    pub fn shows_character(&self) -> bool {
        match &self.activity {
            Activity::Lesson { lesson, .. } => !lesson.is_about_enemies(),
            Activity::Quiz { question, .. } => question.kind != Kind::WhichWay,
            _ => true,
        }
    }

    pub fn open_tab(&mut self, tab: Tab) {
        self.come_home();
        match tab {
            Tab::Play => {}
            Tab::Learn => self.activity = Activity::LessonList,
            Tab::Diagnose => {
                self.borrow_arena(Activity::Diagnose, Scene::default());
                self.draw_form();
            }
        }
    }

    pub fn open_lesson(&mut self, lesson: &'static Lesson) {
        let scene =
            lesson.exercise.as_ref().map_or_else(Scene::default, |exercise| Scene::built_in(exercise.scene));
        self.borrow_arena(Activity::Lesson { lesson, solved: false }, scene);
    }

    /// An explanation has no check, so its reader says when it is done.
    pub fn finish_lesson(&mut self) {
        if let Activity::Lesson { lesson, solved } = &mut self.activity {
            *solved = true;
            self.saved.done.insert(lesson.id.to_owned());
        }
    }

    pub(super) fn check_lesson(&mut self) {
        if let Activity::Lesson { lesson: Lesson { exercise: Some(exercise), .. }, solved: false } =
            self.activity
            && (exercise.is_solved)(&self.scene.setup, &self.world)
        {
            self.finish_lesson();
        }
    }

    pub fn start_quiz(&mut self, seed: u32) {
        self.score = QuizScore { seed, ..QuizScore::default() };
        self.next_question();
    }

    pub fn next_question(&mut self) {
        let question = Question::new(self.score.seed, self.score.answered);
        let scene = question.scene();
        self.borrow_arena(Activity::Quiz { question, answer: None }, scene);
    }

    /// Takes the answer, and lets the picture explain.
    pub fn answer(&mut self, given: Angle) {
        if let Activity::Quiz { question, answer: answer @ None } = &mut self.activity {
            *answer = Some(given);
            self.score.answered += 1;
            self.score.right += u32::from(question.accepts(given));
            (self.scene.view.readout_hidden, self.scene.view.paused) = (false, false);
        }
    }

    /// The Diagnose form as it reads. While it is blank, an example stands in.
    pub fn form_fields(&self) -> Fields {
        let engine = self.scene.view.engine;
        if self.form.is_blank() { Form::example(engine).read(engine) } else { self.form.read(engine) }
    }

    /// Puts what can be read of the Diagnose form in the arena.
    pub fn draw_form(&mut self) {
        let fields = self.form_fields();
        let (character, rotation) = (&mut self.scene.setup.character, fields.rotation.unwrap_or_default());
        let aim = fields.aim.ok().flatten().map(|aim| aim.yaw);
        (character.velocity, character.aim) = (fields.velocity.unwrap_or_default(), aim.unwrap_or_default());
        (character.pitch, character.yaw, character.roll) = (rotation.pitch, rotation.yaw, rotation.roll);
        self.scene.view.aim_arrow = aim.is_some();
        self.sync();
    }

    /// Makes what is in the arena the user's own scene. Undo brings the old one back.
    pub fn keep_as_own(&mut self) {
        let scene = self.scene.clone();
        self.come_home();
        self.stage(scene);
    }

    /// Another angle from the base to draw beside the true one, in degrees, with its name.
    pub fn rival_angle(&self) -> Option<(f64, &'static str)> {
        match &self.activity {
            Activity::Quiz { question, answer: Some(answer) } if !question.accepts(*answer) => {
                match question.kind {
                    Kind::GuessTheAngle => Some((answer.degrees(), "your answer")),
                    Kind::DragToTheAngle => Some((question.truth.degrees(), "asked for")),
                    Kind::WhichWay => None,
                }
            }
            Activity::Diagnose => Some((self.form_fields().observed.ok()?.degrees(), "your game")),
            _ => None,
        }
    }

    /// Returns to Play and to the user's own scene.
    pub(super) fn come_home(&mut self) {
        let own = Scene { lesson: None, quiz: None, ..self.own_scene() };
        self.activity = Activity::Play;
        if let Some(parked) = self.parked.take() {
            self.history = parked.history;
            self.stage(own);
        }
    }

    fn borrow_arena(&mut self, activity: Activity, mut scene: Scene) {
        self.come_home();
        self.commit();
        let own = &self.scene.view;
        (scene.view.embed, scene.view.presenter) = (own.embed, own.presenter);
        scene.view.engine = if activity.follows_engine() { own.engine } else { Engine::Unreal };
        let history = std::mem::replace(&mut self.history, History::new(&scene));
        (self.parked, self.activity) = (Some(Parked { scene: self.scene.clone(), history }), activity);
        self.stage(scene);
    }
}

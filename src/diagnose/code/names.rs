//! Guesses what each name holds, from its words and from how it is used. A doubtful name stays unknown.

use super::functions::call::Builtin;
use super::meaning::{Choices, Meaning};
use super::syntax::{Script, Statement};
use super::value::SELF;

const OWN: &str = "m my own self this actor character char body pawn owner owning player current cur world global \
    base get hero";
const OWN_PARTS: &str = "rb rb2d rigidbody controller agent transform parent root gun turret weapon muzzle pivot \
    head model mesh sprite arm barrel";
const TARGETS: &str = "target enemy mouse cursor destination goal waypoint";
const AIMS: &str = "camera cam aim control view";
const POSITIONS: &str = "pos position location loc point";
const ROTATIONS: &str = "rotation rot rotator basis orientation quat";
const RATES: &str = "max jump speed rate scale multiplier factor smooth smoothing damp damping weight acceleration \
    accel sensitivity time";
const MOTIONS: &str = "move movement motion moving wish travel";
const VECTORS: &str = "dir direction vector vec";

#[derive(Clone, Copy, Debug, Default)]
pub struct Binding {
    pub meaning: Meaning,
    /// The user chose it.
    pub is_chosen: bool,
    /// Named for motion and not for velocity, so it may be the stick.
    pub may_be_stick: bool,
    /// The physics body's own velocity, which is the truth whatever the code sets it to.
    pub is_body_velocity: bool,
}

/// The lower-case words of `camelCase`, `snake_case` or a path.
pub struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let (mut spaced, mut last) = (String::new(), ' ');
        for letter in name.chars() {
            if letter.is_ascii_uppercase() && last.is_ascii_lowercase() {
                spaced.push(' ');
            }
            spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' });
            last = letter;
        }
        Self(spaced.split_whitespace().map(str::to_owned).collect())
    }

    pub fn has(&self, list: &str) -> bool {
        self.0.iter().any(|word| list.split(' ').any(|listed| listed == word))
    }

    /// Whether every word is in one of the lists, or only says whose it is.
    fn are_all(&self, lists: &[&str]) -> bool {
        self.0
            .iter()
            .all(|word| lists.iter().chain(&[OWN]).any(|list| list.split(' ').any(|listed| listed == word)))
    }

    fn is(&self, list: &str) -> bool {
        self.has(list) && self.are_all(&[list, VECTORS])
    }
}

#[derive(Clone, Copy, Default)]
struct Usage {
    is_object: bool,
    is_turned: bool,
    is_divisor: bool,
}

/// What the whole script mentions.
#[derive(Clone, Copy)]
struct Context {
    has_velocity: bool,
    has_target: bool,
    turns: bool,
}

/// One for each of the script's names.
pub fn bindings(script: &Script, choices: &Choices, is_gdscript: bool) -> Vec<Binding> {
    let usages = usages(script);
    let mut context =
        Context { has_velocity: false, has_target: false, turns: usages.iter().any(|usage| usage.is_turned) };
    script.visit_terms(&mut |term| {
        let words = Words::of(&script.names[term.name]);
        let is_given = !script.declared.contains(&term.name) || usages[term.name].is_object;
        context.has_velocity |= words.has("vel velocity") && is_given || words.has("inverse");
        context.has_target |= words.has(TARGETS)
            // Of an enemy and a player, either could be the one that looks.
            && !words.has("enemy")
            && !words.has(RATES)
            && !usages[term.name].is_turned
            && (usages[term.name].is_object || words.has("mouse"));
    });
    let bind = |(index, name): (usize, &String)| {
        let (owner, member) = name.rsplit_once('.').unwrap_or(("", name));
        let guessed = match index {
            SELF => Meaning::Character,
            _ if name == "Camera.main" => Meaning::Aim,
            _ if name.starts_with(['"', '\'', '“']) || owner == "Input" => Meaning::Unknown,
            _ if Words::of(owner).has(TARGETS) => Meaning::Unknown,
            _ => guess(&Words::of(member), usages[index], context),
        };
        let chosen = choices.bindings.get(name).copied();
        let meaning = chosen.unwrap_or(guessed);
        let is_velocity = matches!(meaning, Meaning::Velocity | Meaning::LocalVelocity);
        Binding {
            meaning,
            is_chosen: chosen.is_some(),
            may_be_stick: is_velocity && chosen.is_none() && !Words::of(member).has("vel velocity"),
            is_body_velocity: meaning == Meaning::Velocity
                && (is_gdscript || !owner.is_empty())
                && matches!(member, "velocity" | "Velocity" | "linear_velocity" | "linearVelocity"),
        }
    };
    script.names.iter().enumerate().map(bind).collect()
}

fn usages(script: &Script) -> Vec<Usage> {
    let mut usages = vec![Usage::default(); script.names.len()];
    script.visit_terms(&mut |term| {
        let name = &script.names[term.name];
        let needs_object =
            matches!(term.builtin, Some(Builtin::Reads(_) | Builtin::Property(..) | Builtin::Turns(_)));
        if let Some(object) = term.object() {
            usages[object.name].is_object |= needs_object || name.starts_with("InverseTransform");
        }
        if let Some(divisor) = term.arguments.get(1).and_then(|divisor| divisor.term()) {
            usages[divisor.name].is_divisor |= name == "/";
        }
    });
    script.visit(&mut |statement| {
        if let Statement::Assign { place, .. } | Statement::Call(place) = statement {
            usages[place.root().name].is_turned |= place.turns();
        }
    });
    usages
}

fn guess(words: &Words, usage: Usage, context: Context) -> Meaning {
    let is_target = words.has(TARGETS)
        || words.has("player") && !context.has_target && (context.turns || !context.has_velocity);
    let velocity = if words.has("local relative") { Meaning::LocalVelocity } else { Meaning::Velocity };
    let is_flag =
        words.0.first().is_none_or(|first| matches!(&**first, "b" | "is" | "has" | "can" | "should" | "use"));
    match () {
        () if is_flag || words.has("last prev previous old angular initial start input offset") => {
            Meaning::Unknown
        }
        () if usage.is_turned => Meaning::Character,
        () if words.has("delta dt") && words.are_all(&["delta dt time seconds fixed unscaled"]) => {
            Meaning::FrameTime
        }
        () if words.has("threshold epsilon eps deadzone dead tolerance") => Meaning::Small,
        () if words.has("min") && words.has("speed vel velocity distance dist") => Meaning::Small,
        () if words.has(RATES) && !usage.is_object => Meaning::Positive,
        () if words.has("vel velocity") => {
            if words.has("target enemy vertical x y z") {
                Meaning::Unknown
            } else {
                velocity
            }
        }
        () if is_target && words.has(POSITIONS) => Meaning::TargetPosition,
        () if is_target && (words.has(VECTORS) || words.has("to")) => Meaning::ToTarget,
        () if is_target
            && (usage.is_object || words.are_all(&[TARGETS, "transform node object look at"])) =>
        {
            Meaning::Target
        }
        () if words.has(AIMS) && words.has("yaw") => Meaning::AimYaw,
        () if words.has(AIMS) && words.has(ROTATIONS) => Meaning::AimRotation,
        () if words.has(AIMS) && usage.is_object => Meaning::Aim,
        () if words.is(ROTATIONS) => Meaning::Rotation,
        () if words.has("yaw") && words.are_all(&["yaw facing"]) => Meaning::Yaw,
        () if words.is("forward fwd facing") => Meaning::Forward,
        () if words.is("right") => Meaning::Right,
        () if words.is("pos position location") => Meaning::Position,
        () if usage.is_object && !words.has(ROTATIONS) => {
            let is_own = context.has_velocity || context.has_target || words.has(OWN) || words.has(OWN_PARTS);
            if is_own { Meaning::Character } else { Meaning::Target }
        }
        () if words.has(MOTIONS) && words.are_all(&[MOTIONS, VECTORS, "local desired"]) => velocity,
        () if words.is(VECTORS) && !context.has_velocity => velocity,
        () if usage.is_divisor => Meaning::Positive,
        () => Meaning::Unknown,
    }
}

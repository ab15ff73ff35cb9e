use super::lesson::Control::{Model, TurnCode, TurnLaw, TurnSpeed};
use super::lesson::{Exercise, Lesson};
use crate::sim::rotation::TurnBug::{
    BehindStall, ClampBeforeWrap, LongWay, Overshoot, PerFrame, RelativeAsAbsolute, ThroughTheLimit, Tilt,
    ZeroDistance,
};
use crate::sim::tuning::TurnResponse;
use crate::sim::{Setup, World};

const PICK_THE_LINE: &str = "Pick the line of code that fixes it.";

fn code_is_fixed(setup: &Setup, _: &World) -> bool {
    setup.enemies.turning.bug.is_none()
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "long-way",
        title: "It spins the long way round",
        text: "Each time the target passes straight up the screen, the enemy whirls nearly a full turn to the left.",
        ending: "From 330° to 0° is +30°, but plain subtraction says −330°. Wrap the error to ±180.",
        exercise: Some(Exercise {
            scene: "enemy=0,900,-70&target=90,660&motion=orbit&centre=0,900&orbit=90&turn=4&turn-bug=long-way",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(LongWay), None, Some(Overshoot)])],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "overshoot",
        title: "It shakes around the target",
        text: "The enemy never settles. Pause and step to see it pass the target in every frame.",
        ending: "A fixed step is larger than a small error. Limit the step to the error.",
        exercise: Some(Exercise {
            scene: "enemy=-200,850,7&target=300,850&turn=15&law=rate&fps=30&turn-bug=overshoot",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(Overshoot), Some(PerFrame), None])],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "per-frame",
        title: "It turns faster on a faster machine",
        text: "The four copies are one enemy at 30, 60, 144 and 240 frames a second. After each hop they fan out.",
        ending: "The same share in every frame means more turn with more frames. Use a law that has dt in it.",
        exercise: Some(Exercise {
            scene: "enemy=0,700,120&target=-280,900&motion=hop&turn=2&compare=1&turn-bug=per-frame",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(PerFrame), None, Some(Overshoot)])],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "saturated",
        title: "The speed setting does nothing",
        text: "Try Tank, Default and Drone. The enemy snaps to the target with all three.",
        ending: "At 60 fps, speed × dt × 60 is just the speed, so anything from 1 up is the whole turn. Drop the × 60, or use Ease out.",
        exercise: Some(Exercise {
            scene: "enemy=0,700,120&target=-280,900&motion=hop&turn=4&law=node",
            task: "Make the enemy turn smoothly.",
            controls: &[TurnLaw, TurnSpeed],
            is_solved: |setup, _| {
                setup.enemies.turning.smooth
                    && TurnResponse { turning: setup.enemies.turning, fps: 60.0 }.saturation().is_none()
            },
        }),
    },
    Lesson {
        id: "forward-axis",
        title: "It faces away, or sideways",
        text: "The thin heading line finds the target, but the enemy's model points the other way.",
        ending: "The code aims the object's forward axis, and this model was made to face the other way. Turn the mesh inside the object, or add an offset.",
        exercise: Some(Exercise {
            scene: "enemy=0,700,120,,,,y&target=-280,900&motion=hop",
            task: "Make the model look at the target.",
            controls: &[Model],
            is_solved: |setup, _| {
                setup.enemies.placed.first().is_some_and(|enemy| enemy.model_facing().degrees().abs() < 5.0)
            },
        }),
    },
    Lesson {
        id: "tilt",
        title: "It leans toward a higher target",
        text: "The target is on a ledge. In the side view the enemy tips backward to look at it.",
        ending: "The direction to the target had height in it. Flatten it, and turn about the up axis only.",
        exercise: Some(Exercise {
            scene: "enemy=-200,850,0&target=200,850&height=400&turn-bug=tilt",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(Tilt), Some(Overshoot), None])],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "zero-distance",
        title: "It jumps when the target is on top of it",
        text: "Whenever the target lands exactly on the enemy, the enemy swings to face up the screen.",
        ending: "At zero distance there is no direction, and atan2(0, 0) answers 0 all the same. Hold the heading.",
        exercise: Some(Exercise {
            scene: "enemy=280,850,180&target=-280,850&motion=hop&turn=15&turn-bug=zero-distance",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(ZeroDistance), None, Some(Overshoot)])],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "behind-stall",
        title: "It never turns to a target exactly behind",
        text: "The target is straight behind, and the enemy has a half turn to go. It never starts.",
        ending: "Blending toward the opposite vector only shortens the forward vector, and normalising undoes that. Blend the angle.",
        exercise: Some(Exercise {
            scene: "enemy=200,850,0&target=-250,850&turn=4&turn-bug=behind-stall",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(BehindStall), Some(Overshoot), None])],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "relative-as-absolute",
        title: "Its aim flickers between two headings",
        text: "The target is still, yet the enemy points one way and then another. Frames are slowed here, so that you can see each.",
        ending: "The angle to the target is measured from where the enemy faces now. It is a turn to add, not a yaw to assign.",
        exercise: Some(Exercise {
            scene: "enemy=-100,850,-20&target=50,1110&fps=3&turn-bug=relative-as-absolute",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(RelativeAsAbsolute), Some(Overshoot), None])],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "clamp-before-wrap",
        title: "A turret jumps from one limit to the other",
        text: "The target stays just past the gun's right limit. Whenever it passes straight down the screen, the gun swings to the left limit.",
        ending: "A yaw jumps from +180° to −180° there, so aim − hull jumps from +60° to −300°. Wrap it first, then clamp.",
        exercise: Some(Exercise {
            scene: "enemy=100,850,120&enemy-shape=0,turret&arc=0,-45,45,45&target=-250,920&motion=orbit&centre=-250,850&orbit=90&turn-bug=clamp-before-wrap",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(ClampBeforeWrap), None, Some(Overshoot)])],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "through-the-limit",
        title: "A turret stalls at a limit",
        text: "The target is inside the arc, but the gun presses against its left limit and stays there.",
        ending: "From −140° to +140°, the short way is −80°, through the blocked part. The gun must go +280°, so do not wrap a gun's error.",
        exercise: Some(Exercise {
            scene: "enemy=0,850,0&enemy-shape=0,turret&arc=0,-150,150,-140&target=-268,1075&turn=3&turn-bug=through-the-limit",
            task: PICK_THE_LINE,
            controls: &[TurnCode(&[Some(ThroughTheLimit), Some(Overshoot), None])],
            is_solved: code_is_fixed,
        }),
    },
];

//! Lessons in which the line of code that works out the direction is wrong.
//! Their scenes are mirrored in an engine where right is negative, so a side is named by its sign.

use super::lesson::Control::{CodeOrSamples, DirectionCode, Readout, Weights};
use super::lesson::Verdict::{NotYet, Solved, Waiting};
use super::lesson::{Challenge, Engines, Lesson, Verdict};
use super::picture::Picture;
use crate::math::Engine;
use crate::sim::Setup;
use crate::sim::mistake::Mistake::{
    self, Atan2Swapped, LocalVelocity, QuaternionPart, Radians, SignFlipped, Unsigned, Unwrapped,
    WorldVelocity, WrongWayRotation,
};

const PICK_THE_LINE: &str = "Pick the line of code that makes the feet follow the velocity.";

/// Each lesson offers its own mistake, the right line, and a `decoy`.
fn by_line(setup: &Setup, decoy: Mistake, why_not: &'static str) -> Verdict {
    match setup.character.bug {
        None => Solved,
        Some(bug) if bug == decoy => NotYet(why_not),
        Some(_) => Waiting,
    }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "local-velocity",
        title: "It is correct only at yaw 0",
        engines: Engines::All,
        text: "This character goes exactly where it faces, yet it steps to the {side -}. Turn the base, and the error turns with it.",
        ending: "The velocity was already local, so the rotation was removed twice. Give {angle-function} both inputs in world space.",
        challenge: Some(Challenge {
            scene: "yaw=90&vel=0,300,0&bug=local-velocity&ghost=1",
            task: PICK_THE_LINE,
            picture: Picture::RING_AND_WALKERS,
            controls: &[DirectionCode(&[Some(LocalVelocity), Some(WorldVelocity), None]), Readout, Weights],
            check: |setup, _| {
                by_line(
                    setup,
                    WorldVelocity,
                    "Now the rotation is not removed at all. It must be removed exactly once.",
                )
            },
        }),
    },
    Lesson {
        id: "world-velocity",
        title: "Sides trade places after turning round",
        engines: Engines::All,
        text: "The character has turned round and moves to its own {side -}, yet it steps to the {side +}. Turning the base changes nothing.",
        ending: "The base was ignored, so the angle was measured from the world's forward. Pass the character's {if-unreal rotation; own forward}.",
        challenge: Some(Challenge {
            scene: "yaw=180&vel=0,300,0&bug=world-velocity&ghost=1",
            task: PICK_THE_LINE,
            picture: Picture::RING_AND_WALKERS,
            controls: &[DirectionCode(&[Some(WorldVelocity), None, Some(LocalVelocity)]), Readout, Weights],
            check: |setup, _| {
                by_line(
                    setup,
                    LocalVelocity,
                    "A local velocity has had the rotation removed already, and this line removes it again.",
                )
            },
        }),
    },
    Lesson {
        id: "sign-flipped",
        title: "It steps to the wrong side",
        engines: Engines::All,
        text: "It moves {side -} and the legs walk {side +}. The fault can be in the code or in the samples.",
        ending: "Code with another engine's sign and mirrored samples look the same. In {engine}, the left clips go at {turn -90}.\
            {if-unreal  In Blueprint it is usually the samples.; }",
        challenge: Some(Challenge {
            scene: "vel=0,-300,0&bug=sign-flipped&ghost=1",
            task: "Mend either fault.",
            picture: Picture::RING_AND_WALKERS,
            controls: &[CodeOrSamples(&[Some(SignFlipped), Some(Unsigned), None]), Readout, Weights],
            check: |setup, _| {
                if setup.blend.is_mirrored(0) {
                    return Waiting;
                }
                by_line(setup, Unsigned, "This line has no sign at all, so both sides read as the {side +}.")
            },
        }),
    },
    Lesson {
        id: "unsigned",
        title: "The angle is never negative",
        engines: Engines::All,
        text: "Drag the velocity all the way round. The {side -} half reads the same as the {side +} half.",
        ending: "That line is an acos, which gives a size and no side. Use {angle-function}, or atan2.",
        challenge: Some(Challenge {
            scene: "vel=0,-300,0&bug=unsigned&ghost=1",
            task: PICK_THE_LINE,
            picture: Picture::RING_AND_WALKERS,
            controls: &[DirectionCode(&[Some(Unsigned), None, Some(SignFlipped)]), Readout, Weights],
            check: |setup, _| {
                by_line(
                    setup,
                    SignFlipped,
                    "This line has a sign, but the minus reverses it. Now both sides are wrong.",
                )
            },
        }),
    },
    Lesson {
        id: "unwrapped",
        title: "The angle goes beyond ±{if-radians 3.14; 180}",
        engines: Engines::All,
        text: "The velocity is on the {side -}, but the arc goes the long way round to it. The blend space ends at {arc 180}, so the legs walk back.",
        ending: "Two yaws can differ by up to {arc 360}. Wrap the difference to {turn 180}, as {angle-function} does.",
        challenge: Some(Challenge {
            scene: "vel=-150,259.808,0&yaw=-150&bug=unwrapped&ghost=1",
            task: PICK_THE_LINE,
            picture: Picture::RING_AND_WALKERS,
            controls: &[DirectionCode(&[Some(Unwrapped), Some(Unsigned), None]), Readout, Weights],
            check: |setup, _| {
                by_line(
                    setup,
                    Unsigned,
                    "The number is in range now, but it has lost its sign, so the legs step to the wrong side.",
                )
            },
        }),
    },
    Lesson {
        id: "radians",
        title: "{if-radians The angle is always tiny; The angle never passes ±3.14}",
        engines: Engines::All,
        text: "The character moves straight to the {side +}, and Direction is only {arc 1.57}. Whichever way it goes, the legs walk forward.",
        ending: "{if-radians The angle was in radians already, and was converted a second time. Feeding radians to a blend space in degrees looks the same.; \
            atan2 gives radians, and the blend space wants degrees. Convert them, or use {angle-function}.}",
        challenge: Some(Challenge {
            scene: "vel=0,300,0&bug=radians&ghost=1",
            task: PICK_THE_LINE,
            picture: Picture::RING_AND_WALKERS,
            controls: &[DirectionCode(&[Some(Radians), None, Some(Unsigned)]), Readout, Weights],
            check: |setup, _| {
                by_line(
                    setup,
                    Unsigned,
                    "This line looks fine on the {side +}, but it has no sign. Drag the velocity to the {side -} to see it fail.",
                )
            },
        }),
    },
    Lesson {
        id: "atan2-swapped",
        title: "Forward and {side +} trade places",
        engines: Engines::All,
        text: "The character walks straight ahead and the legs step {side +}. Drag the velocity round: only one diagonal is correct.",
        ending: "Swapping atan2's arguments mirrors the angle about a diagonal. The sideways part goes first: atan2({side +}, forward).",
        challenge: Some(Challenge {
            scene: "vel=300,0,0&bug=atan2-swapped&ghost=1",
            task: PICK_THE_LINE,
            picture: Picture::RING_AND_WALKERS,
            controls: &[DirectionCode(&[Some(Atan2Swapped), Some(Radians), None]), Readout, Weights],
            check: |setup, _| {
                by_line(
                    setup,
                    Radians,
                    "This line looks fine straight ahead, but it mixes up radians and degrees. Drag the velocity to a side: the legs still walk forward.",
                )
            },
        }),
    },
    Lesson {
        id: "quaternion-part",
        title: "Turning the body {if-radians changes it too little; barely changes it}",
        engines: Engines::AllBut(Engine::Godot2d),
        text: "The character goes where it faces, yet it steps to the {side +}. Turn the base, and Direction moves {if-radians much less than it should; by only a degree or two}.",
        ending: "A quaternion's parts are not angles: at a yaw of {arc 90} this one is 0.707. Read the yaw from the Euler angles, or use {angle-function}.",
        challenge: Some(Challenge {
            scene: "yaw=90&vel=0,300,0&bug=quaternion-part&ghost=1",
            task: PICK_THE_LINE,
            picture: Picture::RING_AND_WALKERS,
            controls: &[DirectionCode(&[Some(QuaternionPart), None, Some(WorldVelocity)]), Readout, Weights],
            check: |setup, _| {
                by_line(
                    setup,
                    WorldVelocity,
                    "This line leaves the body's rotation out, so turning the base now changes nothing at all.",
                )
            },
        }),
    },
    Lesson {
        id: "wrong-way-rotation",
        title: "It is correct only at yaw 0 and {if-radians 3.14; 180}",
        engines: Engines::All,
        text: "The character goes where it faces, yet the legs walk backward. Turn the base, and the error grows twice as fast.",
        ending: "Rotating by the facing adds the yaw, where it should be taken away. Use the inverse rotation to go from world to local, or use {angle-function}.",
        challenge: Some(Challenge {
            scene: "yaw=90&vel=0,300,0&bug=wrong-way-rotation&ghost=1",
            task: PICK_THE_LINE,
            picture: Picture::WALKERS_FROM_THE_SIDE,
            controls: &[
                DirectionCode(&[Some(WrongWayRotation), Some(LocalVelocity), None]),
                Readout,
                Weights,
            ],
            check: |setup, _| {
                by_line(
                    setup,
                    LocalVelocity,
                    "This line takes the yaw away twice: once to make the velocity local, and again to measure the angle.",
                )
            },
        }),
    },
];

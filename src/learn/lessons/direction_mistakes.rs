use super::lesson::Control::{
    BaseChoice, BlendPlot, Body, DirectionCode, GroundPattern, IdleRow, Readout, Seam, VelocitySource,
    Weights,
};
use super::lesson::{Exercise, Lesson};
use crate::sim::character::{self, Base};
use crate::sim::mistake::Mistake::{
    Atan2Swapped, LocalVelocity, QuaternionPart, Radians, SignFlipped, Unsigned, Unwrapped, WorldVelocity,
    WrongWayRotation,
};
use crate::sim::{Setup, World};

/// An idle row would hide these mistakes, because a speed of 0 plays Idle whatever the direction.
macro_rules! on_direction_alone {
    ($scene:literal) => {
        concat!(
            $scene,
            "&ghost=1&sample=Walk back,-180,300&sample=Walk left,-90,300&sample=Walk forward,0,300",
            "&sample=Walk right,90,300&sample=Walk back,180,300"
        )
    };
}

const PICK_THE_LINE: &str = "Pick the line of code that makes the feet follow the velocity.";

fn code_is_fixed(setup: &Setup, _: &World) -> bool {
    setup.character.bug.is_none()
}

fn base_is_the_actor(setup: &Setup, _: &World) -> bool {
    setup.character.base == Base::Actor
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "local-velocity",
        title: "It is correct only at yaw 0",
        text: "This character goes exactly where it faces, yet it steps to the left. Turn the base, and the error turns with it.",
        ending: "The velocity was already local, so the rotation was removed twice. Give Calculate Direction both inputs in world space.",
        exercise: Some(Exercise {
            scene: "yaw=90&vel=0,300,0&bug=local-velocity&ghost=1",
            task: PICK_THE_LINE,
            controls: &[DirectionCode(&[Some(LocalVelocity), Some(WorldVelocity), None]), Readout, Weights],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "world-velocity",
        title: "Sides trade places after turning round",
        text: "The character has turned round and moves to its own left, yet it steps to the right. Turning the base changes nothing.",
        ending: "The base was ignored, so the angle was measured from the world's forward. Pass the character's rotation.",
        exercise: Some(Exercise {
            scene: "yaw=180&vel=0,300,0&bug=world-velocity&ghost=1",
            task: PICK_THE_LINE,
            controls: &[DirectionCode(&[Some(WorldVelocity), None, Some(LocalVelocity)]), Readout, Weights],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "sign-flipped",
        title: "It steps to the wrong side",
        text: "Forward and back look fine. But the velocity points left and the legs walk right.",
        ending: "The sign was another engine's. Mirrored samples look the same: in Unreal, the left clips go at −90.",
        exercise: Some(Exercise {
            scene: "vel=0,-300,0&bug=sign-flipped&ghost=1",
            task: PICK_THE_LINE,
            controls: &[DirectionCode(&[Some(SignFlipped), Some(Unsigned), None]), Readout, Weights],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "mesh-offset",
        title: "It is always a quarter or half turn out",
        text: "The body moves to its left and the legs walk forward. Compare the base arrow with the way the figure faces.",
        ending: "The mesh's own rotation got into the base. Choose actor space or mesh space, and apply the offset once.",
        exercise: Some(Exercise {
            scene: "vel=0,-300,0&base=mesh&mesh=-90&aim=50&ghost=1",
            task: "Pick the base that agrees with the body.",
            controls: &[BaseChoice, Readout, Weights],
            is_solved: base_is_the_actor,
        }),
    },
    Lesson {
        id: "control-rotation",
        title: "The legs follow the camera",
        text: "The body walks straight ahead, but the legs strafe. Drag the base, which is the aim here, and they change with it.",
        ending: "The aim was the base where the body was meant. Use the actor's yaw.",
        exercise: Some(Exercise {
            scene: "vel=300,0,0&aim=60&base=aim&mesh=-90&ghost=1",
            task: "Pick the base that makes the legs walk where the body goes.",
            controls: &[BaseChoice, Readout, Weights],
            is_solved: base_is_the_actor,
        }),
    },
    Lesson {
        id: "pitch-left-in",
        title: "It veers when aiming high or low",
        text: "The velocity is only 11° to the right, yet Direction says 32°. The side view shows a base that looks up.",
        ending: "Pitch shortens the forward axis as seen from above, and Calculate Direction takes that for an angle. Use a yaw-only base.",
        exercise: Some(Exercise {
            scene: "vel=500,100,0&pitch=30&flat-base=0&ghost=1",
            task: "Find the switch that brings the arc back to the velocity.",
            controls: &[GroundPattern, Readout, Weights],
            is_solved: |setup, _| setup.character.ground.flatten_base,
        }),
    },
    Lesson {
        id: "vertical-velocity",
        title: "A jump or a fall strafes right",
        text: "The character falls straight down and strafes to the right. This blend space has no idle row to hide it.",
        ending: "With only z, both dot products are 0, and acos 0 is 90°. Zero z, and gate on ground speed. \
            The walk that remains needs an idle or a falling pose.",
        exercise: Some(Exercise {
            scene: on_direction_alone!("vel=0,0,-500&flat-vel=0&gate=0"),
            task: "Keep the fall out of the velocity, and stop asking Calculate Direction while there is no ground speed.",
            controls: &[GroundPattern, Readout, Weights],
            is_solved: |setup, _| setup.character.ground.flatten_velocity && setup.character.ground.gate,
        }),
    },
    Lesson {
        id: "idle-jitter",
        title: "It twitches at rest",
        text: "Physics leaves a velocity of a few hundredths of a centimetre a second. Calculate Direction ignores speed, so it gives that a full direction.",
        ending: "A tiny velocity still has a direction. An idle threshold stops the twitch. The steady walk that remains needs an idle pose.",
        exercise: Some(Exercise {
            scene: on_direction_alone!("jitter=1&gate=0"),
            task: "Find the switch that stops the twitching.",
            controls: &[GroundPattern, Readout, Weights],
            is_solved: |setup, _| setup.character.ground.gate,
        }),
    },
    Lesson {
        id: "unsigned",
        title: "The angle is never negative",
        text: "Drag the velocity all the way round. The left half reads the same as the right half.",
        ending: "acos gives a size and no side. Add the test against the sideways axis, or use atan2.",
        exercise: Some(Exercise {
            scene: "vel=300,-300,0&bug=unsigned&ghost=1",
            task: PICK_THE_LINE,
            controls: &[DirectionCode(&[Some(Unsigned), None, Some(SignFlipped)]), Readout, Weights],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "unwrapped",
        title: "The angle goes beyond ±180",
        text: "The velocity is on the left, but the arc goes the long way round to it. The blend space ends at 180, so the legs walk back.",
        ending: "Two yaws can differ by up to 360. Wrap the difference to ±180.",
        exercise: Some(Exercise {
            scene: "vel=-150,259.808,0&yaw=-150&bug=unwrapped&ghost=1",
            task: PICK_THE_LINE,
            controls: &[DirectionCode(&[Some(Unwrapped), Some(Unsigned), None]), Readout, Weights],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "radians",
        title: "The angle never passes ±3.14",
        text: "The character moves straight to the right, and Direction is under 2°. Whichever way it goes, the legs walk forward.",
        ending: "atan2 gives radians, and the blend space wants degrees. Convert them.",
        exercise: Some(Exercise {
            scene: "vel=0,300,0&bug=radians&ghost=1",
            task: PICK_THE_LINE,
            controls: &[DirectionCode(&[Some(Radians), None, Some(Unsigned)]), Readout, Weights],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "orient-to-movement",
        title: "It never strafes",
        text: "Drag the velocity anywhere. The base chases it, and Direction drains to 0.",
        ending: "The 0 was true: the body turned to follow. Turn Orient Rotation to Movement off, or measure from the aim.",
        exercise: Some(Exercise {
            scene: "vel=0,300,0&body=movement",
            task: "Make the character strafe and keep strafing.",
            controls: &[Body, Readout, Weights],
            is_solved: |setup, world| {
                setup.character.body != character::Body::OrientToMovement
                    && world.direction.degrees.abs() > 20.0
            },
        }),
    },
    Lesson {
        id: "idle-zero",
        title: "It walks forward at rest",
        text: "The velocity is zero and the legs keep walking. This blend space looks at Direction alone.",
        ending: "A Direction of 0 means forward, and it also means no direction. Only the speed can choose idle.",
        exercise: Some(Exercise {
            scene: on_direction_alone!("vel=0,0,0"),
            task: "Give the blend space something to play at speed 0.",
            controls: &[IdleRow, Readout, BlendPlot],
            is_solved: |_, world| {
                world.direction.idle && world.animator.pose_velocity().is_some_and(|pose| pose.length() < 5.0)
            },
        }),
    },
    Lesson {
        id: "seam",
        title: "Backing up flicks, or plays forward",
        text: "Backing up wobbles between +179° and −179°. The smoothing takes that for a trip of 358°, through forward.",
        ending: "±180 was smoothed as a plain number. Wrap Input takes the short way, and both ends need the same clip.",
        exercise: Some(Exercise {
            scene: "vel=-300,0,0&wobble=1&dir-smooth=0.4&ghost=1",
            task: "Make the smoothed line stay at the back.",
            controls: &[Seam, BlendPlot],
            is_solved: |setup, _| setup.blend.wrap,
        }),
    },
    Lesson {
        id: "atan2-swapped",
        title: "Forward and right trade places",
        text: "The character walks straight ahead and the legs step right. Drag the velocity round: only one diagonal is correct.",
        ending: "Swapping atan2's arguments mirrors the angle about a diagonal. The sideways part goes first: atan2(right, forward).",
        exercise: Some(Exercise {
            scene: "vel=300,0,0&bug=atan2-swapped&ghost=1",
            task: PICK_THE_LINE,
            controls: &[DirectionCode(&[Some(Atan2Swapped), Some(Radians), None]), Readout, Weights],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "quaternion-part",
        title: "Turning the body barely changes it",
        text: "The character goes where it faces, yet it steps to the right. Turn the base all the way round, and Direction moves by only a degree or two.",
        ending: "A quaternion's parts are not angles: at yaw 90 this one is 0.707. Read the yaw from the Euler angles.",
        exercise: Some(Exercise {
            scene: "yaw=90&vel=0,300,0&bug=quaternion-part&ghost=1",
            task: PICK_THE_LINE,
            controls: &[DirectionCode(&[Some(QuaternionPart), None, Some(WorldVelocity)]), Readout, Weights],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "wrong-way-rotation",
        title: "It is correct only at yaw 0 and 180",
        text: "The character goes where it faces, yet the legs walk backward. Turn the base, and the error grows twice as fast.",
        ending: "Rotating by the facing adds the yaw, where it should be taken away. Use the inverse rotation to go from world to local.",
        exercise: Some(Exercise {
            scene: "yaw=90&vel=0,300,0&bug=wrong-way-rotation&ghost=1",
            task: PICK_THE_LINE,
            controls: &[
                DirectionCode(&[Some(WrongWayRotation), Some(LocalVelocity), None]),
                Readout,
                Weights,
            ],
            is_solved: code_is_fixed,
        }),
    },
    Lesson {
        id: "velocity-source",
        title: "It glides in the idle pose",
        text: "The floor goes by and the feet drag. The character moves, but the velocity that it reports is zero.",
        ending: "A teleport, a set transform, a child component or a custom pawn reports no motion. \
            Read the velocity from whatever does the moving. Under root motion, leave the pose to the montage.",
        exercise: Some(Exercise {
            scene: "vel=300,0,0&no-velocity=1",
            task: "Let the animation hear about the motion.",
            controls: &[VelocitySource, Readout, Weights],
            is_solved: |setup, _| !setup.character.reports_no_velocity,
        }),
    },
    Lesson {
        id: "remote-aim",
        title: "Only other players strafe wrongly",
        text: "A client has a controller for its own player alone. Code that asks for the player's control rotation \
            gets your own aim, and uses it as everyone's base.",
        ending: "Replicate each player's aim yaw, and use that as the base.",
        exercise: None,
    },
    Lesson {
        id: "thread-safety",
        title: "A thread-safe function will not compile",
        text: "Calculate Direction is safe on worker threads. The calls that fetch the velocity and the rotation from the pawn are not.",
        ending: "Copy the inputs first, with Property Access or in the game-thread update, and give Calculate Direction the copies.",
        exercise: None,
    },
    Lesson {
        id: "missing-instance",
        title: "The value never changes",
        text: "In Blueprint Calculate Direction is called on an Anim Instance. If that reference is None it does not run, \
            and the variable keeps its old value.",
        ending: "Check the reference, and look for “Accessed None” in the log.",
        exercise: None,
    },
];

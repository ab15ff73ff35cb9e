use super::lesson::Control::{BlendPlot, Readout, TurnSpeed};
use super::lesson::{Exercise, Lesson};
use crate::sim::World;
use crate::sim::tuning::TurnResponse;

/// Whether the character moves, with a direction this near to `degrees`.
fn direction_is(world: &World, degrees: f64, tolerance: f64) -> bool {
    !world.direction.idle && (world.direction.degrees - degrees).abs() <= tolerance
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "forward",
        title: "Forward is 0",
        text: "The base arrow is where the character faces, and the velocity arrow is where it goes. \
            Direction is the angle from the first to the second.",
        ending: "When the character goes where it faces, Direction is 0.",
        exercise: Some(Exercise {
            scene: "vel=-200,400,0",
            task: "Drag the velocity arrow until it lies along the base.",
            controls: &[Readout],
            is_solved: |_, world| direction_is(world, 0.0, 5.0),
        }),
    },
    Lesson {
        id: "right-is-positive",
        title: "Right is positive",
        text: "The angle has a sign. It is positive on the character's right and negative on its left.",
        ending: "A step to the right is +90 and a step to the left is −90. Godot, Bevy and Blender count the other way.",
        exercise: Some(Exercise {
            scene: "vel=350,-350,0",
            task: "Drag the velocity until Direction reads +90°.",
            controls: &[Readout],
            is_solved: |_, world| direction_is(world, 90.0, 5.0),
        }),
    },
    Lesson {
        id: "relative",
        title: "It is relative to the base",
        text: "Direction is not a compass bearing. It is measured from the base, so the whole ring turns with the character.",
        ending: "The same velocity was on the right, and now it is on the left. Only the base changed.",
        exercise: Some(Exercise {
            scene: "vel=0,500,0",
            task: "Leave the velocity alone, and turn the base until Direction reads −90°.",
            controls: &[Readout],
            is_solved: |_, world| {
                direction_is(world, -90.0, 6.0) && world.direction.base.yaw.degrees().abs() > 90.0
            },
        }),
    },
    Lesson {
        id: "straight-back",
        title: "±180 is one direction",
        text: "The right half of the ring and the left half meet behind the character. That join is the seam.",
        ending: "The arrow moved a little and the number leapt by almost 360. Both +180 and −180 mean straight back.",
        exercise: Some(Exercise {
            scene: "vel=-433,250,0",
            task: "Drag the velocity just past straight back, and watch the sign.",
            controls: &[Readout],
            is_solved: |_, world| direction_is(world, -165.0, 15.0),
        }),
    },
    Lesson {
        id: "speed",
        title: "Speed is separate",
        text: "Direction says which way, and nothing about how fast. The length of the velocity is a second number.",
        ending: "A walk and a run have one Direction. At rest there is none, so idle is told by the speed.",
        exercise: Some(Exercise {
            scene: "vel=400,400,0",
            task: "Shorten the velocity to under 250 cm/s, and keep Direction near +45°.",
            controls: &[Readout],
            is_solved: |_, world| direction_is(world, 45.0, 12.0) && world.direction.ground_speed < 250.0,
        }),
    },
    Lesson {
        id: "weights",
        title: "From angle to weights",
        text: "Direction and speed make a point in the blend space. The clips at the corners around it play, \
            and the nearest plays most.",
        ending: "No clip runs at +45°, so two share it. The weights always add up to 100%.",
        exercise: Some(Exercise {
            scene: "vel=100,-280,0",
            task: "Drag the velocity, or the point in the plot, until Run forward and Run right each play about half.",
            controls: &[BlendPlot, Readout],
            is_solved: |_, world| {
                let weight = |clip: &str| world.animator.space.clip_weight(&world.animator.weights, clip);
                weight("Run forward").min(weight("Run right")) >= 0.38
            },
        }),
    },
    Lesson {
        id: "enemy-angle",
        title: "Enemies turn by the same angle",
        text: "An enemy measures the same signed angle, from its heading to the target. \
            It turns right when that is positive and left when it is negative. Time is paused here.",
        ending: "The sign picks the side, so the enemy always takes the short way. Press Resume to watch it turn.",
        exercise: Some(Exercise {
            scene: "enemy=-100,850,0&target=200,1050&turn=2&paused=1",
            task: "Drag the target to where the enemy must turn left.",
            controls: &[],
            is_solved: |_, world| {
                world
                    .enemies
                    .iter()
                    .any(|enemy| enemy.agent.to_go.is_some_and(|to_go| to_go.degrees() < -10.0))
            },
        }),
    },
    Lesson {
        id: "tank-and-drone",
        title: "Tank and drone",
        text: "Each frame an enemy turns a share of the angle that remains, and Rotation speed sets the share. \
            These enemies are tanks.",
        ending: "One number sets the response: a half turn takes 1.30 s at speed 4 and 0.35 s at 15.",
        exercise: Some(Exercise {
            scene: "target=-280,800&motion=hop&enemy=0,640,-60&enemy=0,980,100&turn=4",
            task: "Watch a hop or two, then make a smooth half turn take under 0.4 s.",
            controls: &[TurnSpeed],
            is_solved: |setup, _| {
                let turning = setup.enemies.turning;
                turning.smooth && TurnResponse { turning, fps: 60.0 }.half_turn_seconds() < 0.4
            },
        }),
    },
];

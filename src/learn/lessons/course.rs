//! The course: eight steps from the signed angle to a turning enemy.

use super::lesson::Control::{BlendPlot, Readout, TurnSpeed};
use super::lesson::Verdict::{NotYet, Solved, Waiting};
use super::lesson::{Challenge, Engines, Lesson, Verdict};
use super::picture::Picture;
use crate::math::Angle;
use crate::sim::World;
use crate::sim::tuning::TurnResponse;

/// Judges the direction, in degrees to the right, if there is one.
fn by_direction(world: &World, judge: impl Fn(f64) -> Verdict) -> Verdict {
    if world.direction.idle {
        NotYet("The arrow is too short to have a direction. Drag it outward.")
    } else {
        judge(world.direction.degrees)
    }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "forward",
        title: "Forward is 0",
        engines: Engines::All,
        text: "The base arrow is where the character faces, and the velocity arrow is where it goes. \
            Direction is the angle from the first to the second.",
        ending: "When the character goes where it faces, Direction is 0.",
        challenge: Some(Challenge {
            scene: "vel=-200,400,0",
            task: "Drag the velocity arrow until it lies along the base.",
            picture: Picture::WHOLE_ARENA,
            controls: &[Readout],
            check: |_, world| {
                by_direction(world, |degrees| match degrees {
                    -5.0..=5.0 => Solved,
                    ..0.0 => {
                        NotYet("You went past the base, and the velocity is now on its left. Come back.")
                    }
                    ..90.0 => NotYet("The velocity is still on the right of the base. Keep going."),
                    _ => Waiting,
                })
            },
        }),
    },
    Lesson {
        id: "right-is-positive",
        title: "Right is {sign 90}",
        engines: Engines::All,
        text: "The angle has a sign. In {engine} it is {sign 90} on the character's right and {sign -90} on its left.",
        ending: "A step to the right is {turn 90} and a step to the left is {turn -90}. Engines disagree about this, so check the sign of any code that you copy.",
        challenge: Some(Challenge {
            scene: "vel=350,-350,0",
            task: "Drag the velocity until Direction reads {turn 90}.",
            picture: Picture::WHOLE_ARENA,
            controls: &[Readout],
            check: |_, world| {
                by_direction(world, |degrees| match degrees {
                    85.0..=95.0 => Solved,
                    95.0.. => NotYet("You went past {turn 90}. Come back toward the front."),
                    0.0.. => NotYet("That is the correct side. Keep going, to a quarter turn from the base."),
                    ..-50.0 => {
                        NotYet("That is the left, which is {sign -90} in {engine}. Try the other side.")
                    }
                    _ => Waiting,
                })
            },
        }),
    },
    Lesson {
        id: "relative",
        title: "It is relative to the base",
        engines: Engines::All,
        text: "Direction is not a compass bearing. It is measured from the base, so the whole ring turns with the character.",
        ending: "The same velocity was on the right, and now it is on the left. Only the base changed.",
        challenge: Some(Challenge {
            scene: "vel=0,500,0",
            task: "Leave the velocity alone, and turn the base until Direction reads {turn -90}.",
            picture: Picture::WHOLE_ARENA,
            controls: &[Readout],
            check: |_, world| {
                by_direction(world, |degrees| match degrees {
                    -96.0..=-84.0 if world.direction.base.yaw.degrees().abs() > 90.0 => Solved,
                    _ if (world.character.heading.degrees() - 90.0).abs() > 10.0 => NotYet(
                        "You moved the velocity. Point it to the right of the screen again, and drag the base arrow.",
                    ),
                    ..0.0 => NotYet(
                        "The velocity is on the left now, but not straight out to the side. Point the base down the screen.",
                    ),
                    85.0..=95.0 => Waiting,
                    _ => NotYet("The velocity is still on the character's right. Keep turning the base."),
                })
            },
        }),
    },
    Lesson {
        id: "straight-back",
        title: "±{if-radians 3.14; 180} is one direction",
        engines: Engines::All,
        text: "The right half of the ring and the left half meet behind the character. That join is the seam.",
        ending: "The arrow moved a little and the number leapt by almost {arc 360}. Both +{arc 180} and −{arc 180} mean straight back.",
        challenge: Some(Challenge {
            scene: "vel=-433,250,0",
            task: "Drag the velocity just past straight back, and watch the sign.",
            picture: Picture::WHOLE_ARENA,
            controls: &[Readout],
            check: |_, world| {
                by_direction(world, |degrees| match degrees {
                    ..=-150.0 => Solved,
                    ..0.0 => {
                        NotYet("You went well past the seam. Come back to within {arc 30} of straight back.")
                    }
                    155.0.. => NotYet("The sign has not changed yet. Go a little further."),
                    ..145.0 => NotYet("That is toward the front. The seam is behind the character."),
                    _ => Waiting,
                })
            },
        }),
    },
    Lesson {
        id: "speed",
        title: "Speed is separate",
        engines: Engines::All,
        text: "Direction says which way, and nothing about how fast. The length of the velocity is a second number.",
        ending: "A walk and a run have one Direction. At rest there is none, so idle is told by the speed.",
        challenge: Some(Challenge {
            scene: "vel=400,400,0",
            task: "Shorten the velocity to under {speed 250}, and keep Direction near {turn 45}.",
            picture: Picture::WHOLE_ARENA,
            controls: &[Readout],
            check: |_, world| {
                by_direction(world, |degrees| match (degrees, world.direction.ground_speed) {
                    (33.0..=57.0, ..250.0) => Solved,
                    (33.0..=57.0, ..550.0) => NotYet("The direction is good. Make the arrow shorter still."),
                    (33.0..=57.0, _) => Waiting,
                    _ => NotYet("The arrow turned as well. Bring Direction back to {turn 45}."),
                })
            },
        }),
    },
    Lesson {
        id: "weights",
        title: "From angle to weights",
        engines: Engines::All,
        text: "Direction and speed make a point in the blend space. The clips at the corners around it play, \
            and the nearest plays most.",
        ending: "No clip runs at {turn 45}, so two share it. The weights always add up to 100%.",
        challenge: Some(Challenge {
            scene: "vel=100,-280,0",
            task: "Drag the velocity, or the point in the plot, until Run forward and Run right each play about half.",
            picture: Picture::WHOLE_ARENA,
            controls: &[BlendPlot, Readout],
            check: |_, world| {
                let weight = |clip: &str| world.animator.space.clip_weight(&world.animator.weights, clip);
                by_direction(world, |degrees| match degrees {
                    _ if weight("Run forward").min(weight("Run right")) >= 0.38 => Solved,
                    55.0.. => NotYet("You went past the halfway point. Come back toward forward."),
                    35.0.. => NotYet(
                        "The direction is good, but slower clips play too. Go faster, up to {speed 600}.",
                    ),
                    0.0.. => NotYet("Forward plays most. Go further to the right."),
                    _ => Waiting,
                })
            },
        }),
    },
    Lesson {
        id: "enemy-angle",
        title: "Enemies turn by the same angle",
        engines: Engines::All,
        text: "An enemy measures the same signed angle, from its heading to the target. \
            It turns right when that is {sign 90} and left when it is {sign -90}. Time is paused here.",
        ending: "The sign picks the side, so the enemy always takes the short way. Press Resume to watch it turn.",
        challenge: Some(Challenge {
            scene: "enemy=-100,850,0&target=200,1050&turn=2&paused=1",
            task: "Drag the target to where the enemy must turn left.",
            picture: Picture::WHOLE_ARENA,
            controls: &[],
            check: |_, world| match world
                .enemies
                .first()
                .and_then(|enemy| enemy.agent.to_go)
                .map(Angle::degrees)
            {
                Some(..-10.0) => Solved,
                // Once time has run, it is the enemy that has turned to face the target.
                Some(..10.0) if world.time == 0.0 => NotYet(
                    "The target is almost straight ahead of the enemy. Take it further to the enemy's left.",
                ),
                Some(45.0..) => {
                    NotYet("The angle is still {sign 90}, so the enemy would turn right. Try its other side.")
                }
                _ => Waiting,
            },
        }),
    },
    Lesson {
        id: "tank-and-drone",
        title: "Tank and drone",
        engines: Engines::All,
        text: "Each frame an enemy turns a share of the angle that remains, and Rotation speed sets the share. \
            The tank keeps a speed of 4. The drone has yours, and so far it is just as slow.",
        ending: "One number sets the response: a half turn takes 1.30 s at speed 4 and 0.35 s at 15.",
        challenge: Some(Challenge {
            scene: "target=-280,800&motion=hop&enemy=0,640,-60,4&enemy=0,980,100&enemy-shape=0,tank&enemy-shape=1,drone&turn=4",
            task: "Watch a hop or two, then make the drone's smooth half turn take under 0.4 s.",
            picture: Picture::WHOLE_ARENA,
            controls: &[TurnSpeed],
            check: |setup, _| {
                let turning = setup.enemies.turning;
                match (TurnResponse { turning, fps: 60.0 }).half_turn_seconds() {
                    _ if !turning.smooth => NotYet(
                        "With Smooth off it snaps, which is no turn at all. Switch it on, and raise the speed.",
                    ),
                    ..0.4 => Solved,
                    _ if turning.speed < 4.0 => {
                        NotYet("That is slower. A higher speed turns a larger share in each frame.")
                    }
                    _ if turning.speed > 4.0 => {
                        NotYet("That is faster, but a half turn still takes over 0.4 s.")
                    }
                    _ => Waiting,
                }
            },
        }),
    },
];

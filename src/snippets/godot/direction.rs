//! The `AnimationTree` script that feeds the exported blend space.

use super::script::{file, lines, number, only_if, suffix_and_yaw};
use super::sprites::held_sprite;
use crate::blend::space::BlendSpace;
use crate::formats::export::{EngineSpace, Feed, Parameter, Source};
use crate::math::{Engine, GroundPattern};
use crate::sim::Setup;
use crate::sim::character::{AtIdle, Base};
use crate::snippets::feeding::feeds_screen_velocity;
use crate::text::{Quantity, Units};

const SPRING: &str = include_str!("spring.gd");

pub fn direction(setup: &Setup, engine: Engine) -> String {
    let page = BlendSpace::new(setup.blend.clone());
    let exported = EngineSpace::new(&page, engine);
    let blend = &setup.blend;
    let script = Script {
        setup,
        engine,
        smooths: exported.feed != Feed::Free
            && (blend.direction_smoothing > 0.0 || blend.speed_smoothing > 0.0),
        holds_sprite: page.picks_sprites() && blend.sprite_margin > 0.0 && exported.feed != Feed::Speed,
        exported: &exported,
    };
    script.text()
}

struct Script<'a> {
    setup: &'a Setup,
    engine: Engine,
    exported: &'a EngineSpace,
    smooths: bool,
    holds_sprite: bool,
}

impl Script<'_> {
    fn text(&self) -> String {
        let sign = if self.engine.right_sign() > 0.0 { "positive" } else { "negative" };
        let state = lines(&[
            only_if(self.smooths_direction(), "var _direction_spring := Spring.new()"),
            only_if(self.smooths, "var _speed_spring := Spring.new()"),
            only_if(self.holds_sprite, "var _sprite := -1"),
        ]);
        let start = "func _ready() -> void:
    # The springs start where the body is, and not at zero.
    _physics_process(0.0)";
        let process = lines(&[
            &format!("func _physics_process({}delta: float) -> void:", only_if(!self.smooths, "_")),
            &self.local_velocity(),
            &self.measure(),
            &self.ease(),
            &self.feed(),
        ]);
        file(
            &[
                "extends AnimationTree\n## Feeds this tree's blend space from how the body moves.",
                &self.exports(),
                &format!("## Radians; right is {sign}.\nvar direction := 0.0"),
                &state,
            ],
            &[
                only_if(self.smooths, start),
                &process,
                only_if(self.holds_sprite, &held_sprite(self.exported.feed)),
                only_if(self.smooths, SPRING),
            ],
        )
    }

    fn shown(&self, quantity: Quantity, value: f64) -> String {
        number(Units(self.engine).shown(quantity, value))
    }

    fn exports(&self) -> String {
        let ((suffix, _), blend) = (suffix_and_yaw(self.engine), &self.setup.blend);
        let aim = format!("## What the direction is measured from.\n@export var aim: Node{suffix}");
        let smoothing = |name: &str, seconds: f64| {
            format!(
                "## Seconds; 0 is off.
@export var {name}_smoothing := {}",
                number(seconds)
            )
        };
        let margin = format!(
            "## How far past its border the last sprite is kept.
@export_range(0, 45, 0.1, \"radians_as_degrees\")
var sprite_margin := {}",
            number(blend.sprite_margin.to_radians())
        );
        let free = self.exported.parameters.iter().zip(["x", "y"]).filter_map(|(parameter, axis)| {
            let Source::Free(value) = parameter.source else { return None };
            Some(format!("## Your game sets this.\n@export var blend_{axis} := {}\n", number(value)))
        });
        lines(&[
            &format!("@export var body: CharacterBody{suffix}"),
            only_if(self.setup.character.base == Base::Aim, &aim),
            "## At this speed or less, it is idle.",
            &format!(
                "@export var idle_speed := {}",
                self.shown(Quantity::Speed, self.setup.character.ground.idle_threshold)
            ),
            only_if(self.smooths_direction(), &smoothing("direction", blend.direction_smoothing)),
            only_if(self.smooths, &smoothing("speed", blend.speed_smoothing)),
            only_if(self.holds_sprite, &margin),
            &free.collect::<String>(),
        ])
    }

    /// Declares `right` and `forward`.
    fn local_velocity(&self) -> String {
        if feeds_screen_velocity(&self.setup.character, self.exported) {
            return "    # The body never rotates: forward is up the screen.
    var right := body.velocity.x
    var forward := -body.velocity.y"
                .to_owned();
        }
        let ((_, yaw), character) = (suffix_and_yaw(self.engine), &self.setup.character);
        let offset = Units(self.engine).shown(Quantity::Turn, character.mesh_offset.degrees());
        let base = match character.base {
            Base::Aim => format!("aim.{yaw}"),
            Base::Mesh if offset != 0.0 => {
                format!("body.{yaw} {} {}", if offset < 0.0 { '-' } else { '+' }, number(offset.abs()))
            }
            Base::Actor | Base::Mesh => format!("body.{yaw}"),
        };
        let (turn, right, forward) = if self.engine.is_2d() {
            ("-yaw", "local.y", "local.x")
        } else {
            ("Vector3.UP, -yaw", "local.x", "-local.z")
        };
        format!(
            "    var yaw := {base}
    var local := body.velocity.rotated({turn})
    var right := {right}
    var forward := {forward}"
        )
    }

    /// Sets `direction` and declares `speed`.
    fn measure(&self) -> String {
        lines(&[
            "    var speed := Vector2(right, forward).length()",
            "    if speed > idle_speed:",
            &format!("        direction = atan2({}right, forward)", self.right_sign()),
            only_if(self.setup.character.at_idle == AtIdle::Zero, "    else:\n        direction = 0.0"),
        ])
    }

    fn right_sign(&self) -> &'static str {
        only_if(self.engine.right_sign() < 0.0, "-")
    }

    /// A line of speeds has no use for it, and Godot warns of a variable that is not used.
    fn smooths_direction(&self) -> bool {
        self.smooths && self.exported.feed != Feed::Speed
    }

    /// The variable that holds the direction once it is smoothed.
    fn angle(&self) -> &'static str {
        if self.smooths { "angle" } else { "direction" }
    }

    /// Applies what comes between the measurement and the blend space.
    fn ease(&self) -> String {
        let (blend, angle) = (&self.setup.blend, self.angle());
        let smoothing = format!(
            "    var angle := _direction_spring.{}(direction, direction_smoothing, delta)",
            if blend.wrap { "follow_angle" } else { "follow" }
        );
        let fixed_speed = format!(
            "    # It blends on direction alone.\n    speed = {}",
            self.shown(Quantity::Speed, blend.top_speed() / 2.0)
        );
        // Under the usual threshold the pair is too short to show that it was not gated.
        let is_gated = self.setup.character.ground.idle_threshold > GroundPattern::default().idle_threshold;
        let is_pair = matches!(self.exported.feed, Feed::LocalPair | Feed::ScreenPair);
        let pair = format!(
            "    right = {}sin({angle}) * speed\n    forward = cos({angle}) * speed",
            self.right_sign()
        );
        lines(&[
            only_if(self.smooths_direction(), &smoothing),
            only_if(self.smooths, "    speed = _speed_spring.follow(speed, speed_smoothing, delta)"),
            only_if(!blend.uses_speed, &fixed_speed),
            only_if(is_pair && (self.smooths || is_gated || !blend.uses_speed), &pair),
        ])
    }

    fn feed(&self) -> String {
        let inputs = self.exported.parameters.iter().zip(["blend_x", "blend_y"]);
        let inputs: Vec<String> = inputs.map(|(parameter, free)| self.input(parameter, free)).collect();
        let point =
            if inputs.len() == 1 { inputs.concat() } else { format!("Vector2({})", inputs.join(", ")) };
        lines(&[
            &format!("    var point := {point}"),
            only_if(self.holds_sprite, "    point = _held_sprite(point)"),
            "    # In a blend tree, it is parameters/NAME/blend_position.",
            "    set(\"parameters/blend_position\", point)",
        ])
    }

    fn input(&self, parameter: &Parameter, free: &str) -> String {
        let source = match parameter.source {
            Source::Right => "right",
            Source::Forward => "forward",
            Source::Direction => self.angle(),
            Source::Speed => "speed",
            Source::Free(_) => free,
        };
        let (sign, unit) = (only_if(parameter.unit < 0.0, "-"), number(parameter.unit.abs()));
        let scaled =
            if unit == "1.0" { format!("{sign}{source}") } else { format!("{sign}{source} / {unit}") };
        match parameter.limits {
            Some([least, most]) => format!("clampf({scaled}, {}, {})", number(least), number(most)),
            None => scaled,
        }
    }
}

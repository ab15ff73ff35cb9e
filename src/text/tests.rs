use glam::DVec3;

use super::{Quantity, Subtraction, Units, laws, percent, percents};
use crate::math::{Angle, Engine};
use crate::named::Named as _;
use crate::playground::CharacterEdit;
use crate::testing::playground;

#[test]
fn turns_carry_sign_and_unit_and_never_read_minus_zero() {
    let unreal = Units(Engine::Unreal);
    let texts = [60.0, -60.0, -0.01, 0.0, 180.0, -179.99, 193.0].map(|degrees| unreal.turn(degrees));
    assert_eq!(texts, ["+60.0°", "−60.0°", "0.0°", "0.0°", "±180.0°", "±180.0°", "+193.0°"]);
    assert_eq!(
        [90.0, 0.0, 180.0].map(|degrees| Units(Engine::Godot).turn(degrees)),
        ["−1.571 rad", "0.000 rad", "±3.142 rad"]
    );
}

#[test]
fn each_engine_has_its_own_axes_units_and_yaw() {
    for (engine, up_the_screen, right, speed, yaw) in [
        (Engine::Unreal, "+X", "+Y", "500 cm/s", "30°"),
        (Engine::Unity, "+Z", "+X", "5.00 m/s", "30°"),
        (Engine::Godot, "−Z", "+X", "5.00 m/s", "−0.52 rad"),
        (Engine::Bevy, "−Z", "+X", "5.00 m/s", "−0.52 rad"),
        (Engine::Godot2d, "−Y", "+X", "500 px/s", "−1.05 rad"),
        (Engine::Unity2d, "+Y", "+X", "5.00 m/s", "60°"),
        (Engine::Blender, "+Y", "+X", "5.00 m/s", "2.62 rad"),
    ] {
        let units = Units(engine);
        let shown = [
            units.axis_name(DVec3::X),
            units.axis_name(DVec3::Y),
            units.speed(500.0),
            units.text(Quantity::Yaw, 30.0, 0),
        ];
        assert_eq!(shown, [up_the_screen, right, speed, yaw]);
        assert!((units.world(Quantity::Yaw, units.shown(Quantity::Yaw, 30.0)) - 30.0).abs() < 1e-9);
    }
}

#[test]
fn the_label_names_the_direction_and_explains_its_sign() {
    for (text, number, name, why) in [
        ("", "+60.0°", "forward-right", "to the right of the base, so it is positive"),
        ("vel=-200,-200,0", "−135.0°", "back-left", "to the left of the base, so it is negative"),
        ("vel=0,300,0&engine=godot", "−1.571 rad", "right", "to the right of the base, so it is negative"),
        ("vel=-300,0,0", "±180.0°", "back", "straight back"),
        ("vel=0,0,0", "idle", "no direction", "Too slow"),
        ("vel=0,0,0&gate=0", "0.0°", "idle", "no gate"),
        ("vel=100,20,0&pitch=30&flat-base=0", "+31.9°", "forward-right", "+11.3°"),
    ] {
        let label = playground(text).direction_label();
        assert_eq!((&*label.number, label.name), (number, name));
        assert!(label.why.contains(why), "{}", label.why);
    }
}

#[test]
fn a_saturated_node_says_why_it_snaps() {
    let why = laws::why_it_snaps(playground("law=node").turn_response()).unwrap();
    assert!(why.contains("8 × dt × 60 is 8") && why.contains("below 1 are smooth"), "{why}");
}

#[test]
fn percentages_do_not_round_a_clip_away() {
    assert_eq!([0.001, 1.0 / 3.0, 0.999, 1.0].map(percent), ["<1%", "33%", ">99%", "100%"]);
}

#[test]
fn typed_numbers_may_have_a_unit_a_real_minus_or_a_decimal_comma() {
    for (text, expected) in
        [("−12,5°", -12.5), ("+90", 90.0), ("1E+2", 100.0), ("0,125", 0.125), ("±180°", 180.0)]
    {
        assert_eq!(Units(Engine::Unreal).typed(Quantity::Turn, text), Ok(expected));
    }
    for (text, cause) in [
        ("1,500", "could mean 1.500 or 1500"),
        ("fast", "not a number"),
        ("NaN", "not a finite"),
        ("", "missing"),
    ] {
        assert!(Units(Engine::Unreal).typed(Quantity::Turn, text).unwrap_err().contains(cause));
    }
}

#[test]
fn a_number_typed_in_another_unit_is_converted() {
    for (engine, quantity, text, expected) in [
        (Engine::Godot, Quantity::Yaw, "90°", std::f64::consts::FRAC_PI_2),
        (Engine::Godot, Quantity::ArcRate, "180 deg/s", std::f64::consts::PI),
        (Engine::Godot, Quantity::Speed, "300 cm/s", 3.0),
        (Engine::Unreal, Quantity::Turn, "-1 rad", -57.295_779_513),
        (Engine::Unreal, Quantity::Length, "2,5 m", 250.0),
        (Engine::Unity, Quantity::Seconds, "250ms", 0.25),
    ] {
        assert!((Units(engine).typed(quantity, text).unwrap() - expected).abs() < 1e-8, "{text}");
    }
    assert!(Units(Engine::Unreal).typed(Quantity::Speed, "90°").is_err());
}

#[test]
fn percentages_add_up_to_a_hundred() {
    assert_eq!(percents([0.795, 0.205]), ["80%", "20%"]);
    assert_eq!(percents([1.0 / 3.0; 3]), ["33%"; 3]);
    assert_eq!(percents([0.124, 0.0, 0.438, 0.438]), ["12%", "0%", "44%", "44%"]);
    assert_eq!(percents([0.999, 0.001]), [">99%", "<1%"]);
    assert_eq!(percents([1.0]), ["100%"]);
    assert_eq!(playground("").summary().matches("33%").count(), 3);
}

fn subtraction(link: &str) -> Subtraction {
    let playground = playground(link);
    Subtraction::of(&playground.world().direction, playground.units()).unwrap()
}

#[test]
fn the_subtraction_is_in_the_engines_own_yaws_and_shows_the_wrap() {
    for (link, written) in [
        ("", "velocity 40° − base (−20°) = +60°"),
        ("vel=-300,300,0&yaw=-90", "velocity 135° − base (−90°) − 360° = −135°"),
        ("vel=0,-300,0&yaw=120.5&engine=unity", "velocity −90.0° − base 120.5° + 360° = +149.5°"),
        ("vel=0,-300,0&yaw=90", "velocity −90° − base 90° = −180°"),
        ("vel=0,300,0&engine=godot", "velocity −1.571 − base 0.000 = −1.571 rad"),
        ("vel=0,300,0&engine=godot-2d", "velocity 0.000 − base (−1.571) = +1.571 rad"),
        ("vel=0,300,0&engine=unity-2d", "velocity 0° − base 90° = −90°"),
        ("vel=0,300,0&yaw=-45&engine=blender", "velocity 1.571 − base (−2.356) − 6.283 = −2.356 rad"),
    ] {
        assert_eq!(subtraction(link).to_string(), written, "{link}");
    }
}

#[test]
fn the_written_numbers_subtract_to_the_readout_in_every_engine() {
    let thousandths = |text: &str| {
        let digits = text.replace('−', "-").replace(|letter: char| !"-.0123456789".contains(letter), "");
        (digits.parse::<f64>().unwrap() * 1000.0).round()
    };
    let mut playground = playground("vel=300,0,0");
    for (heading, base) in (0..97)
        .flat_map(|heading| (0..11).map(move |base| (f64::from(heading) * 3.75, f64::from(base) * 33.777)))
    {
        playground.edit(CharacterEdit::BaseYaw(Angle::from_degrees(base)));
        playground.edit(CharacterEdit::GroundVelocity(Angle::from_degrees(heading).unit() * 300.0));
        let sample = playground.world().direction;
        for units in Engine::ALL.iter().copied().map(Units) {
            let sum = Subtraction::of(&sample, units).unwrap();
            let wrap = sum.wrap.as_ref().map_or(0.0, |(sign, turn)| thousandths(&format!("{sign}{turn}")));
            let result = thousandths(&sum.direction);
            assert_eq!(thousandths(&sum.velocity) - thousandths(&sum.base) + wrap, result, "{sum}");
            let readout = units.turn(sample.degrees);
            assert_eq!(
                if readout.starts_with('±') { result.abs() } else { result },
                thousandths(&readout),
                "{sum}"
            );
            let last_digit = if units.0.uses_radians() { 1.0 } else { 100.0 };
            for (text, yaw) in [(&sum.velocity, heading), (&sum.base, base)] {
                let turn = 1000.0 * units.shown(Quantity::Arc, 360.0);
                let off = (thousandths(text) - 1000.0 * units.shown(Quantity::Yaw, yaw)).rem_euclid(turn);
                assert!(off.min(turn - off) <= last_digit, "{sum}");
            }
        }
    }
}

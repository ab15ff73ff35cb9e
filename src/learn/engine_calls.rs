//! The names by which a lesson's text asks for a call of the engine's profile.

use crate::math::Engine;
use crate::profile::{Profile, profile};

pub fn call(name: &str, arguments: &[&str], engine: Engine) -> Option<String> {
    let Profile { numbers, vectors, .. } = profile(engine);
    let form = match name {
        "dt" => numbers.dt,
        "signum" => numbers.signum,
        "exp" => numbers.exp,
        "clamp" => numbers.clamp,
        "atan2" => numbers.atan2,
        "as-angle" => numbers.as_angle,
        "to-radians" => numbers.to_radians,
        "short-way" => numbers.short_way,
        "when" => numbers.when,
        "signed-angle" => vectors.signed_angle,
        "unsigned-angle" => vectors.unsigned_angle,
        "unrotated" => vectors.unrotated,
        "rotated" => vectors.rotated,
        "inverse" => vectors.inverse,
        "angle-function" => vectors.angle_function,
        _ => return None,
    };
    let numbered = ["$1", "$2", "$3"].into_iter().zip(arguments);
    Some(numbered.fold(form.to_owned(), |text, (slot, argument)| text.replace(slot, argument)))
}

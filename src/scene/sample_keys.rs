//! The keys that add something to one sample, as `sample,value`. Samples are numbered from 0.

use super::Scene;
use super::value::{Codec, Count, Read, quoted};
use crate::blend::space::{MAX_SAMPLES, Sample};

pub fn read<C: Codec>(
    scene: &mut Scene,
    codec: &C,
    slot: fn(&mut Sample) -> &mut C::Value,
    text: &str,
) -> Read<()> {
    let Some((number, value)) = text.split_once(',') else {
        return Err(format!("{} is not a sample's number, a comma and a value", quoted(text)));
    };
    let samples = scene.setup.blend.edit_samples();
    let (index, count) = (Count(MAX_SAMPLES).read(number)?, samples.len());
    let missing = || format!("there is no sample {index}; the {count} samples count from 0");
    *slot(samples.get_mut(index).ok_or_else(missing)?) = codec.read(value)?;
    Ok(())
}

/// One value for each sample that is not at the default.
pub fn write<C: Codec<Value: PartialEq>>(
    scene: &Scene,
    codec: &C,
    field: fn(&Sample) -> &C::Value,
) -> Vec<String> {
    let default = Sample::new("", glam::DVec2::ZERO);
    let values = scene.setup.blend.samples.iter().flatten().map(field).enumerate();
    values
        .filter(|(_, value)| *value != field(&default))
        .map(|(index, value)| format!("{index},{}", codec.write(value)))
        .collect()
}

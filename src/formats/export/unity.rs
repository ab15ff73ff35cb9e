//! A Unity `.asset` that holds one blend tree.

use super::engine_space::EngineSpace;
use super::written::{Export, in_quotes};
use crate::blend::Method;
use crate::blend::space::Sample;
use crate::formats::unity::{Motion, NAME_PREFIX};

pub fn write(exported: &EngineSpace) -> Export {
    let space = &exported.space;
    let (settings, is_1d) = (&space.settings, space.settings.axes.is_1d);
    let mut samples: Vec<&Sample> = space.samples.iter().collect();
    if is_1d {
        // Unity expects thresholds to rise.
        samples.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
    }
    let children: String = samples.iter().copied().map(child).collect();
    let blend_type = match settings.method {
        _ if is_1d => 0,
        Method::SimpleDirectional => 1,
        Method::PolarBands => 2,
        _ => 3,
    };
    let [across, up] = [0, settings.axes.count() - 1].map(|axis| in_quotes(&exported.parameters[axis].name));
    let (min, max) = (settings.range().min.x, settings.range().max.x);
    let text = format!(
        "%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!206 &20600000
BlendTree:
  m_ObjectHideFlags: 0
  m_Name: BlendSpace
  m_Childs:
{children}  m_BlendParameter: {across}
  m_BlendParameterY: {up}
  m_MinThreshold: {min}
  m_MaxThreshold: {max}
  m_UseAutomaticThresholds: 0
  m_NormalizedBlendValues: 0
  m_BlendType: {blend_type}
"
    );
    let mut limits = Vec::new();
    if !is_1d && settings.method != exported.page.settings.method {
        limits.push("Unity does not have this method, so the tree is Freeform Cartesian.".to_owned());
    }
    let empty = samples.iter().filter(|sample| motion(sample).is_none()).count();
    if empty > 0 {
        limits.push(format!(
            "No Unity clip is known for {empty} of the {} samples. Fill their Motion fields in the Inspector.",
            samples.len()
        ));
    }
    Export { engine: Some(exported.engine), text, limits }
}

fn motion(sample: &Sample) -> Option<Motion<'_>> {
    Motion::parse(sample.source.as_deref()?)
}

fn child(sample: &Sample) -> String {
    let motion = motion(sample);
    let reference = motion.as_ref().map_or("{fileID: 0}".to_owned(), Motion::reference);
    let mirror = u8::from(motion.is_some_and(|motion| motion.is_mirrored));
    let (x, y, rate) = (sample.position.x, sample.position.y, sample.play_rate);
    let name = in_quotes(&format!("{NAME_PREFIX}{}", sample.clip));
    format!(
        "  - serializedVersion: 2
    m_Motion: {reference}
    m_Threshold: {x}
    m_Position: {{x: {x}, y: {y}}}
    m_TimeScale: {rate}
    m_CycleOffset: 0
    m_DirectBlendParameter: {name}
    m_Mirror: {mirror}
"
    )
}

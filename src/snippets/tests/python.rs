use std::fmt::Write as _;
use std::process::Command;

use super::cases::{Case, cases, check_angles, folder, only_if, run};
use crate::math::Engine;

/// Real objects, in each rotation mode in turn, under a scaled parent.
const BLENDER: &str = "
import bpy, itertools
from mathutils import Euler, Matrix, Vector
modes = itertools.cycle(['XYZ', 'QUATERNION', 'AXIS_ANGLE', 'ZXY', 'YXZ', 'XZY', 'ZYX'])

def child(position, parent_yaw, yaw):
    parent, obj = (bpy.data.objects.new('it', None) for _ in range(2))
    for each in parent, obj:
        bpy.context.scene.collection.objects.link(each)
    parent.location, parent.rotation_euler.z, parent.scale = position, parent_yaw, (2, 2, 2)
    obj.parent, obj.rotation_mode = parent, next(modes)
    obj.matrix_basis = Matrix.LocRotScale(None, Euler((0, 0, yaw)), (1, 3, 2))
    return obj

def world_yaw(obj):
    bpy.context.view_layer.update()
    assert (obj.scale - Vector((1, 3, 2))).length < 1e-3 and obj.location.length < 1e-3
    return obj.matrix_world.to_euler().z
";

/// A mock with a game object's properties and three of its attributes, and nothing of Blender's objects.
const RANGE: &str = "
import bpy
from mathutils import Matrix, Vector

class GameObject(dict):
    __slots__ = 'worldPosition', 'worldOrientation', 'parent'

def child(position, parent_yaw, yaw):
    obj = GameObject()
    obj.parent = GameObject()
    obj.parent.worldOrientation = Matrix.Rotation(parent_yaw, 3, 'Z')
    obj.worldOrientation = Matrix.Rotation(parent_yaw + yaw, 3, 'Z')
    obj.worldPosition = Vector(position)
    return obj

def world_yaw(obj):
    return obj.worldOrientation.to_euler().z
";

fn check(engine: Engine, objects: &str) {
    let (cases, mut script) = (cases(engine), objects.to_owned());
    for case in &cases {
        let Case { code, velocity, position, parent_yaw, base_yaw, enemy_yaw, .. } = case;
        let (last, dt, targets) = (only_if(case.holds, ", 0.0"), case.dt_argument(), case.target_list(""));
        // Each snippet has a namespace of its own, so that a missing import fails.
        write!(
            script,
            "
snippet = {{}}
exec('''{code}''', snippet)
base = child(({position}), {parent_yaw}, {base_yaw})
angles = [snippet['direction'](base, Vector(({velocity})){last})]
obj = child(({position}), {parent_yaw}, {enemy_yaw})
for point in [{targets}]:
    snippet['face'](obj, Vector(point){dt})
    angles.append(world_yaw(obj))
print('angles', *angles, flush=True)
"
        )
        .unwrap();
    }
    let path = folder("python").join(format!("check_{engine:?}.py"));
    std::fs::write(&path, script).unwrap();
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned());
    check_angles(&cases, &run(Command::new(python).arg(path)));
}

#[test]
#[ignore = "needs a Python with bpy: python3 on PATH, or PYTHON"]
fn blender_python_gives_the_playgrounds_numbers() {
    check(Engine::Blender, BLENDER);
}

#[test]
#[ignore = "needs a Python with bpy: python3 on PATH, or PYTHON"]
fn range_python_gives_the_playgrounds_numbers_on_a_mock_object() {
    check(Engine::Range, RANGE);
}

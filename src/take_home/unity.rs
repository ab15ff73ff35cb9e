//! Whole C# scripts, and the blend tree that one of them drives.

use super::file::File;
use super::readme::{blend_space_file, listed, readme};
use super::scripts::{TurningScript, indented, turning_scripts};
use crate::formats::export::Format;
use crate::math::Engine;
use crate::profile::profile;
use crate::sim::Setup;
use crate::snippets::names::in_comment;
use crate::snippets::{Settings, unity};

pub fn files(setup: &Setup, engine: Engine) -> Vec<File> {
    let settings = Settings::new(setup, engine, None);
    let names = settings
        .feeding()
        .parameters
        .into_iter()
        .map(|parameter| format!("\"{}\"", in_comment(&parameter.name)));
    let steps = [
        "Copy this folder into Assets.".to_owned(),
        format!(
            "In your Animator Controller, add a Float parameter for each axis: {}. Drag {} onto a state's Motion.",
            listed(names),
            Format::Unity.file_name()
        ),
        "Add MovementBlend to the character, and set its Animator.".to_owned(),
        "Add a Turning script to each enemy, or a Gun script to a gun whose parent is its hull, and set its Target. \
         The top of each script lists its enemies' values."
            .to_owned(),
    ];
    let mut files = vec![readme(setup, engine, &steps), movement(&settings)];
    files.extend(blend_space_file(setup, engine));
    files.extend(turning_scripts(setup, engine).iter().map(turning));
    files
}

fn script(engine: Engine, class: &str, comment: &str, members: &str) -> File {
    let (checked, members) = (profile(engine).how_checked, indented(members));
    let text = format!(
        "using UnityEngine;\n\n// {checked}\n{comment}\npublic class {class} : MonoBehaviour\n{{\n{members}\n}}\n"
    );
    File::new(format!("{class}.cs"), text)
}

fn turning(shared: &TurningScript) -> File {
    let settings = &shared.settings;
    script(settings.engine, &shared.class, &shared.comment("Inspector"), &unity::turning(settings))
}

fn movement(settings: &Settings) -> File {
    let (body, controller) = if settings.engine.is_2d() {
        ("Rigidbody2D", "")
    } else {
        (
            "Rigidbody",
            "    if (TryGetComponent(out CharacterController controller))
    {
        UpdateDirection(controller.velocity);
        return;
    }
",
        )
    };
    let members = format!(
        "{}

// If something else moves the character, call UpdateDirection in each frame yourself.
void Update()
{{
{controller}    if (!TryGetComponent(out {body} body)) return;
#if UNITY_6000_0_OR_NEWER
    UpdateDirection(body.linearVelocity);
#else
    UpdateDirection(body.velocity);
#endif
}}",
        unity::direction(settings)
    );
    script(
        settings.engine,
        "MovementBlend",
        "// Sets the blend tree's parameters from the character's velocity.",
        &members,
    )
}

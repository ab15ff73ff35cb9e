//! C# for 3D and 2D: members to paste into a `MonoBehaviour`.

use super::settings::{Limits, Settings};
use crate::math::TurnLaw;

/// The axis that a yaw turns about: Y in 3D, Z in 2D.
fn yaw_axis(settings: &Settings) -> char {
    if settings.engine.is_2d() { 'z' } else { 'y' }
}

fn rotation(settings: &Settings, yaw: &str) -> String {
    if settings.engine.is_2d() {
        format!("Quaternion.Euler(0f, 0f, {yaw})")
    } else {
        format!("Quaternion.Euler(0f, {yaw}, 0f)")
    }
}

/// A user's text as a C# string, which no quote or line break in it can end.
fn quoted(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => {
            format!("\\u{:04x}", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

pub fn direction(settings: &Settings) -> String {
    let Settings { idle, offset, pair, .. } = settings;
    let ([x, y], scaled) = (pair.inputs, &pair.scaled);
    let [x_name, y_name] = pair.names.each_ref().map(|name| quoted(name));
    let (base, aim) = if settings.from_aim { ("aim", "public Transform aim;\n") } else { ("transform", "") };
    let (sign, vector, right, forward, angle) = if settings.engine.is_2d() {
        ("negative", "Vector2", "-local.y", "local.x", "-right, forward")
    } else {
        ("positive", "Vector3", "local.x", "local.z", "right, forward")
    };
    let (axis, to_local) = (yaw_axis(settings), rotation(settings, "-yaw"));
    let at_idle = if settings.holds { "" } else { "\n    else\n        direction = 0f;" };
    let unrotated = if settings.engine.is_2d() {
        "\n    // A body that never rotates sets\n    // velocity.x and velocity.y here."
    } else {
        ""
    };
    format!(
        "public Animator animator;
{aim}// Degrees; right is {sign}.
float direction;

void UpdateDirection({vector} velocity)
{{
    float yaw = {base}.eulerAngles.{axis}{offset};
    Vector3 local =
        {to_local} * velocity;
    float right = {right};
    float forward = {forward};
    if (new Vector2(right, forward).magnitude > {idle})
        direction = Mathf.Atan2({angle})
            * Mathf.Rad2Deg;{at_idle}

    // The blend tree's two parameters.{unrotated}
    animator.SetFloat({x_name}, {x}{scaled});
    animator.SetFloat({y_name}, {y}{scaled});
}}"
    )
}

pub fn turning(settings: &Settings) -> String {
    let unit = if settings.law == Some(TurnLaw::Rate) { " // rad/s" } else { "" };
    let speed = settings.if_smooth(format!("public float turnSpeed = {};{unit}\n", settings.speed));
    let art = settings.art_lines("//", |offset| format!("public float artOffset = {offset};"));
    let limits = settings.arc.as_ref().map_or_else(String::new, |Limits { min, max, start }| {
        format!(
            "// For a gun whose parent is the hull.
// Degrees from the hull's forward.
public float arcMin = {min};
public float arcMax = {max};
float gunAngle = {start};
"
        )
    });
    let spin = settings.if_spring("float spin;\n");
    let (ahead, bearing) =
        if settings.engine.is_2d() { ("to.y", "to.y, to.x") } else { ("to.z", "to.x, to.z") };
    let turn = if settings.arc.is_some() { gun(settings) } else { body(settings) };
    format!(
        "public Transform target;
{speed}{art}{limits}{spin}
void Update()
{{
    if (target == null) return;
    Vector3 to =
        target.position - transform.position;
    if (to.x * to.x + {ahead} * {ahead} < 1e-8f)
        return;
    float goal =
        Mathf.Atan2({bearing}) * Mathf.Rad2Deg;
    {turn}
}}"
    )
}

fn body(settings: &Settings) -> String {
    let art = settings.if_art("goal += artOffset;\n    ");
    let from_yaw = |step: &str| {
        let (axis, rotation) = (yaw_axis(settings), rotation(settings, "yaw"));
        format!(
            "float yaw = transform.eulerAngles.{axis};\n    {step}\n    transform.rotation =\n        {rotation};"
        )
    };
    let goal = rotation(settings, "goal");
    let turn = match settings.law {
        None => format!("transform.rotation =\n        {goal};"),
        Some(TurnLaw::Rate) => format!(
            "transform.rotation = Quaternion.RotateTowards(
        transform.rotation,
        {goal},
        turnSpeed * Mathf.Rad2Deg * Time.deltaTime);"
        ),
        Some(TurnLaw::Spring) => {
            from_yaw("yaw = Mathf.SmoothDampAngle(\n        yaw, goal, ref spin, 1f / turnSpeed);")
        }
        Some(law) => from_yaw(&format!("yaw = Mathf.LerpAngle(yaw, goal,\n        {});", weight(law))),
    };
    format!("{art}{turn}")
}

fn gun(settings: &Settings) -> String {
    let turn = match settings.law {
        None => "gunAngle = goal;".to_owned(),
        Some(TurnLaw::Rate) => "gunAngle = Mathf.MoveTowards(gunAngle, goal,
        turnSpeed * Mathf.Rad2Deg * Time.deltaTime);"
            .to_owned(),
        Some(TurnLaw::Spring) => "gunAngle = Mathf.SmoothDamp(
        gunAngle, goal, ref spin, 1f / turnSpeed);
    if (gunAngle < arcMin || gunAngle > arcMax)
        spin = 0f;
    gunAngle = Mathf.Clamp(gunAngle, arcMin, arcMax);"
            .to_owned(),
        Some(law) => format!("gunAngle = Mathf.Lerp(gunAngle, goal,\n        {});", weight(law)),
    };
    let unwrapped = settings.if_smooth("// No wrap: it must stay inside the arc.\n    ");
    let axis = yaw_axis(settings);
    let local = rotation(settings, &format!("gunAngle{}", settings.if_art(" + artOffset")));
    format!(
        "goal -= transform.parent.eulerAngles.{axis};
    // Wrapped about the arc's middle, the
    // goal is clamped to the nearer limit.
    float mid = (arcMin + arcMax) / 2f;
    goal = mid + Mathf.DeltaAngle(mid, goal);
    goal = Mathf.Clamp(goal, arcMin, arcMax);
    {unwrapped}{turn}
    transform.localRotation =
        {local};"
    )
}

/// For the laws that turn a share of the error. Unity's lerps limit it to 1 themselves.
fn weight(law: TurnLaw) -> &'static str {
    match law {
        TurnLaw::Node => "turnSpeed * Time.deltaTime * 60f",
        TurnLaw::Linear => "turnSpeed * Time.deltaTime",
        _ => "1f - Mathf.Exp(-turnSpeed * Time.deltaTime)",
    }
}

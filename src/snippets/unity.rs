use super::settings::Settings;
use crate::math::TurnLaw;

pub fn direction(settings: &Settings) -> String {
    let Settings { idle, offset, .. } = settings;
    let base = if settings.from_aim { "aim" } else { "transform" };
    let at_idle = if settings.holds { "direction" } else { "0f" };
    format!(
        "// Degrees; right is positive. SignedAngle does not flatten, so do it here.
Vector3 ground = new Vector3(velocity.x, 0f, velocity.z);
Vector3 forward = Quaternion.Euler(0f, {base}.eulerAngles.y{offset}, 0f) * Vector3.forward;
direction = ground.magnitude > {idle}
    ? Vector3.SignedAngle(forward, ground, Vector3.up)
    : {at_idle};"
    )
}

pub fn turning(settings: &Settings) -> String {
    let yaw = match settings.law {
        None => "goal",
        Some(TurnLaw::Exponential) => "Mathf.LerpAngle(now, goal, 1f - Mathf.Exp(-speed * Time.deltaTime))",
        Some(TurnLaw::Node) => "Mathf.LerpAngle(now, goal, speed * Time.deltaTime * 60f)",
        Some(TurnLaw::Linear) => "Mathf.LerpAngle(now, goal, speed * Time.deltaTime)",
        Some(TurnLaw::Rate) => "Mathf.MoveTowardsAngle(now, goal, speed * Mathf.Rad2Deg * Time.deltaTime)",
        Some(TurnLaw::Spring) => "Mathf.SmoothDampAngle(now, goal, ref spin, 1f / speed)",
    };
    let fields = settings.if_smooth(format!(
        "public float speed = {};\n{}\n",
        settings.speed,
        settings.if_spring("float spin;\n")
    ));
    let now = settings.if_smooth("    float now = transform.eulerAngles.y;\n".to_owned());
    format!(
        "{fields}void Update()
{{
    if (target == null) return;
    Vector3 to = target.position - transform.position;
    if (to.x * to.x + to.z * to.z < 1e-8f) return;
    float goal = Mathf.Atan2(to.x, to.z) * Mathf.Rad2Deg;
{now}    float yaw = {yaw};
    transform.rotation = Quaternion.Euler(0f, yaw, 0f);
}}"
    )
}

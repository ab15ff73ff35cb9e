//! The functions that give a choice of sprites its margin.

use crate::formats::export::Feed;

pub fn held_sprite(feed: Feed) -> String {
    let (point, space, distance) = match feed {
        Feed::Direction => ("float", "1D", "absf(_place_of(index) - point)"),
        _ => ("Vector2", "2D", "_place_of(index).distance_to(point)"),
    };
    let (moves, turn, turned) = match feed {
        Feed::Direction => ("", "angle_difference(point, last)", "point + back"),
        Feed::DirectionAndSpeed => {
            ("last.y != 0.0 and ", "angle_difference(point.x, last.x)", "point + Vector2(back, 0.0)")
        }
        _ => ("last != Vector2.ZERO and ", "point.angle_to(last)", "point.rotated(back)"),
    };
    format!(
        "## Keeps the last sprite until the direction is past its border by the margin.
func _held_sprite(point: {point}) -> {point}:
    if _sprite >= 0:
        var last := _place_of(_sprite)
        var back := clampf({turn}, -sprite_margin, sprite_margin)
        if {moves}_nearest_sprite({turned}) == _sprite:
            return last
    _sprite = _nearest_sprite(point)
    return _place_of(_sprite)


func _nearest_sprite(point: {point}) -> int:
    var nearest := 0
    var least := INF
    for index in (tree_root as AnimationNodeBlendSpace{space}).get_blend_point_count():
        var distance := {distance}
        if distance < least:
            nearest = index
            least = distance
    return nearest


func _place_of(sprite: int) -> {point}:
    return (tree_root as AnimationNodeBlendSpace{space}).get_blend_point_position(sprite)"
    )
}

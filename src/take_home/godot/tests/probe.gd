extends Node
## An autoload for a generated project. After each frame it prints what the page is compared with.

## Each clip gets a track that holds 1 in a property of its own here, so the mixed value is its real weight.
var _weights := {}
var _clips: PackedStringArray
var _frames := 0

@onready var _main := get_tree().root.get_node("Main")


func _ready() -> void:
	process_priority = 100
	var player: AnimationPlayer = _main.get_node_or_null("Character/AnimationPlayer")
	if player:
		_clips = player.get_animation_list()
	for index in _clips.size():
		var property := "weight_%d" % index
		_weights[property] = 0.0
		var clip := player.get_animation(_clips[index])
		var track := clip.add_track(Animation.TYPE_VALUE)
		clip.track_set_path(track, "%s:%s" % [get_path(), property])
		clip.track_insert_key(track, 0.0, 1.0)


func _get(property: StringName) -> Variant:
	return _weights.get(String(property))


func _set(property: StringName, value: Variant) -> bool:
	if not _weights.has(String(property)):
		return false
	_weights[String(property)] = value
	return true


func _physics_process(_delta: float) -> void:
	_frames += 1


func _process(_delta: float) -> void:
	var weights := {}
	for index in _clips.size():
		weights[_clips[index]] = _weights["weight_%d" % index]
	var enemies := _main.get_node("Enemies").get_children().map(_enemy)
	var character := _yaw(_main.get_node("Character"))
	print("frame ", JSON.stringify({"frames": _frames, "character": character, "enemies": enemies, "weights": weights}))


func _enemy(body: Node) -> Dictionary:
	var aimer := body.get_node("Gun") if body.has_node("Gun") else body
	var at: Variant = body.get("global_position")
	return {
		"name": body.name,
		"body": _yaw(body),
		"heading": _yaw(aimer),
		"art": _yaw(aimer.get_node("Model")),
		"position": [at.x, at.y, at.z if at is Vector3 else 0.0],
	}


func _yaw(node: Node) -> float:
	return node.global_rotation.y if node is Node3D else node.global_rotation

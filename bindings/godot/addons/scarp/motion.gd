class_name ScarpMotion
extends Node
## Moves its parent as a kinematic object moves in Scarp. It is that object's child "Motion".

## Set it to start an object that waits for a switch.
var running := true
## How long it has run.
var seconds := 0.0

var _ground: ScarpGround
var _object: Dictionary


func _init(ground: ScarpGround = null, object := {}) -> void:
	name = "Motion"
	_ground = ground
	_object = object
	running = object and object.motion.running


func _physics_process(delta: float) -> void:
	if running:
		seconds += delta
		var body: Node2D = get_parent()
		var angle: float = _object.rotation + _object.motion.spin * seconds
		var center := _ground.center_at(_object.index, seconds)
		body.transform = Transform2D(angle, body.scale, 0.0, center)

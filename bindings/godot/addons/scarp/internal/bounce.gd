extends Node
## Godot adds the bounces of two bodies, where Box2D takes the greater. So this takes the bounce of
## the ground that its parent is about to touch away from the parent's own.

var _terrain: ScarpTerrain
var _object: Dictionary
var _bounces: Dictionary[String, float] = {}


func _init(terrain: ScarpTerrain = null, object := {}) -> void:
	name = "Bounce"
	_terrain = terrain
	_object = object
	for material: Dictionary in terrain.info.materials if terrain else []:
		_bounces[material.id] = material.restitution


func _physics_process(delta: float) -> void:
	var body: RigidBody2D = get_parent()
	# One that has fallen for ever is beyond what the ground can be asked about.
	if not body.sleeping and _terrain.info and body.position.length() < 500000.0:
		var reach: float = _object.size.length() / 2.0 + body.linear_velocity.length() * delta * 2.0
		var material: String = _terrain.nearest(body.global_position, reach).get("material", "")
		var bounce := maxf(_object.restitution - _bounces.get(material, 0.0), 0.0)
		PhysicsServer2D.body_set_param(body.get_rid(), PhysicsServer2D.BODY_PARAM_BOUNCE, bounce)

@tool
extends RefCounted
## Makes a node for each of a level's objects and paths.

const Bounce := preload("bounce.gd")
const Fields := preload("fields.gd")
const StandIns := preload("stand_ins.gd")

var paths: Array[Path2D] = []
var stand_ins: StandIns

## Of the nodes' instances, since a game may free any of them.
var _ids: Dictionary[String, int] = {}


## The objects' nodes, in their order. They are not in the tree yet, so that each has its fields
## by the time that it is ready.
func make(terrain: ScarpTerrain) -> Array[Node2D]:
	var info := terrain.info
	stand_ins = StandIns.new(info)
	var nodes: Array[Node2D] = []
	for path: Dictionary in info.paths:
		paths.append(_make_path(path))
	for object: Dictionary in info.objects:
		var node := _instantiate(terrain.scenes.get(object.type, terrain.scenes.get(object.kind)))
		if not node:
			node = stand_ins.make(object)
			if node is RigidBody2D and object.restitution > 0.0 and not Engine.is_editor_hint():
				node.add_child(Bounce.new(terrain, object))
		_place(node, object, terrain)
		nodes.append(node)
	if not Engine.is_editor_hint():
		var fields := Fields.new(nodes, paths, terrain.global_transform)
		for object: Dictionary in info.objects:
			fields.apply(object)
	return nodes


func find(id: String) -> Node2D:
	return instance_from_id(_ids.get(id, 0))


func _instantiate(scene: PackedScene) -> Node2D:
	var node := scene.instantiate() if scene else null
	if node and node is not Node2D:
		push_error("%s: the scene for an object needs a Node2D as its root" % scene.resource_path)
		node.free()
		return null
	return node


func _place(node: Node2D, object: Dictionary, terrain: ScarpTerrain) -> void:
	_name(node, object)
	node.position = object.position
	node.rotation = object.rotation
	node.visible = node.visible and object.visible
	if object.layer >= 0:
		node.modulate.a *= terrain.info.layers[object.layer].opacity
	if object.group:
		node.add_to_group(object.group)
	if node is RigidBody2D and object.velocity:
		(node as RigidBody2D).linear_velocity = object.velocity
	var moves: bool = object.motion and (object.motion.path >= 0 or object.motion.spin != 0.0)
	if moves and not Engine.is_editor_hint():
		node.add_child(ScarpMotion.new(terrain.ground, object))


func _name(node: Node, facts: Dictionary) -> void:
	node.name = facts.id
	node.set_meta("scarp", facts)
	_ids[facts.id] = node.get_instance_id()


func _make_path(path: Dictionary) -> Path2D:
	var node := Path2D.new()
	node.curve = Curve2D.new()
	for point: Vector2 in path.line:
		node.curve.add_point(point)
	_name(node, path)
	return node

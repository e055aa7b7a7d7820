extends RefCounted
## The ground's static bodies: one for each layer and material in each chunk. They are the physics
## server's own, since nodes would cost more than the carve does.

var _ground: ScarpGround
var _info: Dictionary
var _owner_id: int
var _space: RID
var _transform: Transform2D
## By chunk, and then by layer and material.
var _chunks: Dictionary[int, Dictionary] = {}
var _bodies: Dictionary[RID, Body] = {}


class Body:
	var rid := PhysicsServer2D.body_create()
	var material_id: String
	var _outline := PhysicsServer2D.concave_polygon_shape_create()
	var _segments: PackedVector2Array
	var _polygons: Array[RID] = []

	func _init() -> void:
		PhysicsServer2D.body_set_mode(rid, PhysicsServer2D.BODY_MODE_STATIC)
		PhysicsServer2D.shape_set_data(_outline, PackedVector2Array())
		PhysicsServer2D.body_add_shape(rid, _outline)

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			for each: RID in [rid, _outline] + _polygons:
				PhysicsServer2D.free_rid(each)

	func set_shapes(segments: PackedVector2Array, solid: Array, one_way: Array) -> void:
		if segments == _segments and not (solid or one_way or _polygons):
			return  # only ghost vertices have changed, which Godot has no use for
		_segments = segments
		# This wakes what touches the body, so it comes before any shape is taken away.
		PhysicsServer2D.shape_set_data(_outline, segments)
		while _polygons:
			PhysicsServer2D.free_rid(_polygons.pop_back())
		for points: PackedVector2Array in solid:
			_add_polygon(points)
		for points: PackedVector2Array in one_way:
			_add_polygon(points)
			PhysicsServer2D.body_set_shape_as_one_way_collision(rid, _polygons.size(), true, 1.0)

	func _add_polygon(points: PackedVector2Array) -> void:
		var shape := PhysicsServer2D.convex_polygon_shape_create()
		PhysicsServer2D.shape_set_data(shape, points)
		PhysicsServer2D.body_add_shape(rid, shape)
		_polygons.append(shape)


## Collisions name the object with [param owner_id] as their collider.
func _init(ground: ScarpGround, info: Dictionary, owner_id: int) -> void:
	_ground = ground
	_info = info
	_owner_id = owner_id
	var boxes: Array[PackedVector2Array] = []
	for wall: Rect2 in info.walls:
		var corners := PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN])
		boxes.append(Transform2D(0.0, wall.size, 0.0, wall.position) * corners)
	_add_body(0xffff).set_shapes([], boxes, [])


## Godot's layer 1 has the ground that stops ordinary bodies, whatever its category. Ground of
## category 1 that lets them through is on layer 17.
static func collision_layer_of(layer: Dictionary) -> int:
	var stops: bool = layer.category != 0 and layer.mask & 1 != 0
	return layer.category & ~1 | (1 if stops else (layer.category & 1) << 16)


func place(space: RID, transform: Transform2D) -> void:
	_space = space
	_transform = transform
	for rid in _bodies:
		_place_body(rid)


func material_of(rid: RID) -> String:
	return _bodies[rid].material_id if rid in _bodies else ""


## Returns whether anything has changed.
func update() -> bool:
	var changed := _ground.take_changed_colliders()
	for chunk: int in changed:
		var bodies: Dictionary = _chunks.get_or_add(chunk, {})
		var wanted: Dictionary = changed[chunk]
		for substance: int in wanted:
			var body: Body = bodies.get(substance)
			if not body:
				body = _add_ground(substance >> 16, substance & 0xffff)
				bodies[substance] = body
			var shapes: Array = wanted[substance]
			body.set_shapes(shapes[0], shapes[1], shapes[2])
		if bodies.size() > wanted.size():
			_remove_others(bodies, wanted)
	return not changed.is_empty()


func _remove_others(bodies: Dictionary, wanted: Dictionary) -> void:
	for substance: int in bodies.keys():
		if substance not in wanted:
			var body: Body = bodies[substance]
			body.set_shapes([], [], [])
			bodies.erase(substance)
			_bodies.erase(body.rid)


func _add_ground(layer: int, material: int) -> Body:
	var facts: Dictionary = _info.materials[material]
	var body := _add_body(collision_layer_of(_info.layers[layer]))
	var bounce := float(facts.restitution)
	body.material_id = facts.id
	PhysicsServer2D.body_set_param(body.rid, PhysicsServer2D.BODY_PARAM_FRICTION, facts.friction)
	PhysicsServer2D.body_set_param(body.rid, PhysicsServer2D.BODY_PARAM_BOUNCE, bounce)
	return body


func _add_body(collision_layer: int) -> Body:
	var body := Body.new()
	PhysicsServer2D.body_attach_object_instance_id(body.rid, _owner_id)
	PhysicsServer2D.body_set_collision_layer(body.rid, collision_layer)
	PhysicsServer2D.body_set_collision_mask(body.rid, 0)
	_place_body(body.rid)
	_bodies[body.rid] = body
	return body


func _place_body(rid: RID) -> void:
	PhysicsServer2D.body_set_state(rid, PhysicsServer2D.BODY_STATE_TRANSFORM, _transform)
	if PhysicsServer2D.body_get_space(rid) != _space:
		PhysicsServer2D.body_set_space(rid, _space)

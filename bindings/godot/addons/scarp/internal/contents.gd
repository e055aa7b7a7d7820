@tool
extends Node2D
## All the nodes that a terrain makes for one level, back to front.

signal started
signal piece_entered(piece: ScarpPiece)
signal object_entered(node: Node2D, object: Dictionary)

const Joints := preload("joints.gd")
const LayerArt := preload("layer_art.gd")
const Objects := preload("objects.gd")
const Parts := preload("parts.gd")

## Pixels round the level within which it has its gravity, and keeps its loose pieces.
const MARGIN := 4096.0
## Along one line through loose pieces.
const MOST_BLASTS := 1024
const WATER_OPACITY := 0.5

var objects := Objects.new()
var joints := Joints.new()

var _terrain: ScarpTerrain
var _info: Dictionary
var _nodes: Array[Node2D]
var _layers: Array[LayerArt] = []
var _front := Node2D.new()
var _pieces: Array[ScarpPiece] = []
## Whether the node of each object that has lost its ground was visible, by its id.
var _uprooted: Dictionary[String, bool] = {}


func _init(terrain: ScarpTerrain = null) -> void:
	if not terrain:  # Godot makes one so, to learn its defaults
		_front.free()
		joints.free()
		return
	name = "Contents"
	use_parent_material = true
	_terrain = terrain
	_info = terrain.info
	for layer: Dictionary in _info.layers:
		var art := LayerArt.new(terrain.ground, layer, _info.area)
		art.name = layer.id
		art.visible = layer.visible
		_layers.append(art)
		add_child(art, true)
	_front.name = "Objects"
	_front.use_parent_material = true
	add_child(_front, true)
	add_child(joints)
	_add_objects()
	if _info.water_line != null:
		_add_water()
	if terrain.use_level_gravity and not Engine.is_editor_hint():
		# The game's own areas come first, and then a level before its neighbour's margin.
		_add_gravity(_info.area, -1)
		_add_gravity(Rect2(_info.area).grow(MARGIN), -2)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for piece in _live_pieces():
			if not piece.get_parent():
				piece.free()


func _physics_process(_delta: float) -> void:
	var bounds := Rect2(_info.area).grow(MARGIN)
	for piece in _live_pieces():
		if not bounds.has_point(_frame_of(piece).origin):
			piece.queue_free()


## Call it once it is in the tree.
func start() -> void:
	if not Engine.is_editor_hint():
		joints.join(_terrain.ground, _info, _nodes)
		_announce.call_deferred()  # once the terrain's parent is ready, and has connected


## Frees it, at a time when physics allows that.
func retire() -> void:
	hide()
	name = "Retired"
	set_physics_process(false)
	clear_pieces()
	queue_free()
	if is_inside_tree() and not Engine.is_in_physics_frame():
		get_parent().remove_child(self)


func update_picture() -> void:
	if not is_inside_tree():
		return
	var to_screen := get_viewport().global_canvas_transform * get_global_transform_with_canvas()
	var view := to_screen.affine_inverse() * get_viewport_rect()
	var changes := _terrain.ground.take_changed_pixels()
	for layer in _layers:
		layer.update(view, changes)
	if changes:
		_hide_uprooted()


## [param whole] is the piece that they have broken off, if they are not from the ground.
func add_pieces(sources: Array, whole: ScarpPiece = null) -> void:
	var frame := _frame_of(whole) if whole else Transform2D.IDENTITY
	for source: ScarpLoosePiece in sources:
		var piece := ScarpPiece.create(source, frame, _info)
		if not piece:
			continue
		if whole:
			var arm := piece.transform * piece.center_of_mass - frame * whole.center_of_mass
			piece.angular_velocity = whole.angular_velocity
			piece.linear_velocity = whole.linear_velocity - arm.orthogonal() * whole.angular_velocity
		_pieces.append(piece)
		_enter_piece.call_deferred(piece.get_instance_id())


## Blasts circles along a line of global positions. Returns whether that took anything.
func carve_pieces(from: Vector2, to: Vector2, radius: float) -> bool:
	if _pieces.is_empty() or not radius > 0.0 or not (to - from).is_finite():
		return false
	var has_hit := false
	var steps := mini(ceili(from.distance_to(to) / radius * 2.0), MOST_BLASTS)
	for step in steps + 1:
		var center := _terrain.to_local(from.lerp(to, step / maxf(steps, 1.0)))
		for piece: ScarpPiece in _live_pieces().duplicate():
			var local := _frame_of(piece).affine_inverse() * center
			var rest: Variant = piece.carved(local, radius, _terrain.scorch)
			if rest != null:
				has_hit = true
				add_pieces(rest, piece)
				_remove_piece(piece)
	return has_hit


func clear_pieces() -> void:
	for piece in _live_pieces():
		_remove_piece(piece)


## They come back with their ground, as when a saved game is loaded.
func _hide_uprooted() -> void:
	var before := _uprooted
	_uprooted = {}
	for index: int in _terrain.ground.get_uprooted():
		var id: String = _info.objects[index].id
		var node := objects.find(id)
		if node:
			_uprooted[id] = before.get(id, node.visible)
			node.hide()
	for id in before:
		var node := objects.find(id)
		if node and not _uprooted.has(id):
			node.visible = before[id]


## In the level. A game may have given it another parent.
func _frame_of(piece: ScarpPiece) -> Transform2D:
	if not piece.is_inside_tree():
		return piece.transform
	return _terrain.global_transform.affine_inverse() * piece.global_transform


## A game may have freed some.
func _live_pieces() -> Array[ScarpPiece]:
	for i in range(_pieces.size() - 1, -1, -1):
		if not is_instance_valid(_pieces[i]) or _pieces[i].is_queued_for_deletion():
			_pieces.remove_at(i)
	return _pieces


func _remove_piece(piece: ScarpPiece) -> void:
	piece.collision_layer = 0  # or until it is freed, it would push away what is left of it
	piece.collision_mask = 0
	piece.queue_free()


func _add_objects() -> void:
	_nodes = objects.make(_terrain)
	for path in objects.paths:
		_front.add_child(path, true)
	for i in _nodes.size():
		var layer: int = _info.objects[i].layer
		var parent := _layers[layer] if layer >= 0 else _front
		parent.add_child(_nodes[i], true)


func _announce() -> void:
	for object: Dictionary in _info.objects:
		var node := objects.find(object.id)
		if node and not is_queued_for_deletion():
			object_entered.emit(node, object)
	if not is_queued_for_deletion():
		started.emit()


func _enter_piece(id: int) -> void:
	var piece: ScarpPiece = instance_from_id(id)
	if piece and not piece.is_queued_for_deletion():
		_front.add_child(piece)
		piece_entered.emit(piece)


func _add_water() -> void:
	var water := ColorRect.new()
	water.name = "Water"
	water.mouse_filter = Control.MOUSE_FILTER_IGNORE
	water.color = Color(_info.water_color, WATER_OPACITY)
	water.position = Vector2(0, _info.water_line)
	water.size = Vector2(_info.area.size) - water.position
	add_child(water, true)


func _add_gravity(area: Rect2, priority: int) -> void:
	var field := Area2D.new()
	var box := RectangleShape2D.new()
	box.size = area.size
	field.name = "Gravity"
	field.position = area.get_center()
	field.collision_layer = 0
	field.collision_mask = 0xffffffff
	field.priority = priority
	field.monitoring = false
	field.monitorable = false
	field.input_pickable = false
	field.gravity_space_override = Area2D.SPACE_OVERRIDE_REPLACE
	field.gravity = _info.gravity.length()
	field.gravity_direction = _info.gravity.normalized().rotated(_terrain.global_rotation)
	Parts.add_shape(field, box)
	add_child(field, true)

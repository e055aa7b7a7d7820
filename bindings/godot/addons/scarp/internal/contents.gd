@tool
extends Node2D
## All the nodes that a terrain makes for one level, back to front.

signal piece_entered(piece: ScarpPiece)
signal object_entered(node: Node2D, object: Dictionary)

const Joints := preload("joints.gd")
const LayerArt := preload("layer_art.gd")
const Objects := preload("objects.gd")
const Parts := preload("parts.gd")

## Pixels round the level within which it has its gravity, and keeps its loose pieces.
const MARGIN := 4096.0
const WATER_OPACITY := 0.5

var objects := Objects.new()
var joints := Joints.new()

var _terrain: ScarpTerrain
var _layers: Array[LayerArt] = []
var _front := Node2D.new()
var _pieces: Array[ScarpPiece] = []


func _init(terrain: ScarpTerrain = null) -> void:
	name = "Contents"
	_terrain = terrain
	for layer: Dictionary in terrain.info.layers if terrain else []:
		var art := LayerArt.new(terrain.ground, layer, terrain.info.area)
		art.name = layer.id
		art.visible = layer.visible
		_layers.append(art)
		add_child(art, true)
	_front.name = "Objects"
	add_child(_front, true)
	add_child(joints)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for piece in _live_pieces():
			if not piece.get_parent():
				piece.free()


func _physics_process(_delta: float) -> void:
	var bounds := Rect2(_terrain.info.area).grow(MARGIN)
	for piece in _live_pieces():
		if not bounds.has_point(piece.position):
			piece.queue_free()


## Adds the objects and all else that needs the tree.
func populate() -> void:
	var info := _terrain.info
	if info.water_line != null:
		_add_water(info)
	if _terrain.use_level_gravity and not Engine.is_editor_hint():
		_add_gravity(info)
	var nodes := objects.make(_terrain)
	for path in objects.paths:
		_front.add_child(path, true)
	for i in nodes.size():
		var layer: int = info.objects[i].layer
		var parent := _layers[layer] if layer >= 0 else _front
		parent.add_child(nodes[i], true)
	if Engine.is_editor_hint():
		return
	joints.join(_terrain.ground, info, nodes)
	_announce_objects.call_deferred()  # once the terrain's parent is ready, and has connected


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


## [param whole] is the piece that they have broken off, if they are not from the ground.
func add_pieces(sources: Array, whole: ScarpPiece = null) -> void:
	for source: ScarpLoosePiece in sources:
		var frame := whole.transform if whole else Transform2D.IDENTITY
		var piece := ScarpPiece.create(source, frame, _terrain.info)
		if not piece:
			continue
		if whole:
			var arm := piece.transform * piece.center_of_mass - frame * whole.center_of_mass
			piece.angular_velocity = whole.angular_velocity
			piece.linear_velocity = whole.linear_velocity - arm.orthogonal() * whole.angular_velocity
		_pieces.append(piece)
		_enter_piece.call_deferred(piece.get_instance_id())


## Returns whether it took anything.
func carve_pieces(center: Vector2, radius: float) -> bool:
	var has_hit := false
	for piece in _live_pieces().duplicate() as Array[ScarpPiece]:
		var rest: Variant = piece.carved(_terrain.to_local(center), radius, _terrain.scorch)
		if rest != null:
			has_hit = true
			add_pieces(rest, piece)
			_remove_piece(piece)
	return has_hit


func clear_pieces() -> void:
	for piece in _live_pieces():
		_remove_piece(piece)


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


func _announce_objects() -> void:
	for object: Dictionary in _terrain.info.objects:
		var node := objects.find(object.id)
		if node and not is_queued_for_deletion():
			object_entered.emit(node, object)


func _enter_piece(id: int) -> void:
	var piece: ScarpPiece = instance_from_id(id)
	if piece and not piece.is_queued_for_deletion():
		_front.add_child(piece)
		piece_entered.emit(piece)


func _add_water(info: Dictionary) -> void:
	var water := ColorRect.new()
	water.name = "Water"
	water.mouse_filter = Control.MOUSE_FILTER_IGNORE
	water.color = Color(info.water_color, WATER_OPACITY)
	water.position = Vector2(0, info.water_line)
	water.size = Vector2(info.area.size) - water.position
	add_child(water, true)


func _add_gravity(info: Dictionary) -> void:
	var field := Area2D.new()
	var box := RectangleShape2D.new()
	box.size = Rect2(info.area).grow(MARGIN).size
	field.name = "Gravity"
	field.position = info.area.size / 2.0
	field.collision_layer = 0
	field.collision_mask = 0xffffffff
	field.priority = -1  # so that the game's own areas come first
	field.monitoring = false
	field.monitorable = false
	field.input_pickable = false
	field.gravity_space_override = Area2D.SPACE_OVERRIDE_REPLACE
	field.gravity = info.gravity.length()
	field.gravity_direction = info.gravity.normalized()
	Parts.add_shape(field, box)
	add_child(field, true)

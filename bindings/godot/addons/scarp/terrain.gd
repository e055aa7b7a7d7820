@tool
class_name ScarpTerrain
extends Node2D
## A level whose ground can be destroyed: its picture, its collision and its objects.
##
## Its methods take and give global positions. An edit returns whether anything changed, and
## collision follows before the next step of physics. An id of "" is the first material, or the
## first solid layer.

## A level's objects and collision are in the tree.
signal started
## Ground has lost its hold, or has broken off another piece. The piece is in the tree.
signal piece_loosened(piece: ScarpPiece)
## The node of one of the level's objects is in the tree. [param object] is from [member info].
signal object_spawned(node: Node2D, object: Dictionary)

const Colliders := preload("internal/colliders.gd")
const Contents := preload("internal/contents.gd")

@export var level: ScarpLevel:
	set(value):
		if level:
			level.changed.disconnect(restart)
		level = value
		if level:
			level.changed.connect(restart)
		restart()
## Your scene for each of the level's types, by its id, or for a kind such as "spawn". An object's
## fields set the script's variables of those names. Other objects get plain bodies and sprites.
@export var scenes: Dictionary[String, PackedScene]
## Whether ground that an edit cuts loose falls, as a [ScarpPiece].
@export var loose_pieces := true
## Pixels of a crater's rim to darken.
@export_range(0.0, 32.0) var scorch := 0.0
## Whether bodies in the level have its gravity, and not the project's.
@export var use_level_gravity := true
@export var show_sky := true:
	set(value):
		show_sky = value
		queue_redraw()

## The ground itself, in the level's own pixels. The node follows whatever you do to it.
var ground := ScarpGround.new()
## The level's settings, materials, layers, objects, paths and joints.
var info: Dictionary

var _colliders: Colliders
var _contents: Contents
var _seconds := 0.0
var _level_count := 0


func _init() -> void:
	texture_filter = TEXTURE_FILTER_NEAREST
	process_physics_priority = -1000


# Notifications, and not _ready, _process and so on, which a script that extends this would replace.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			set_notify_transform(true)
			set_process_internal(true)
			set_physics_process_internal(true)
			_build()
		NOTIFICATION_INTERNAL_PROCESS:
			_update_picture()
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			update_collision()
		NOTIFICATION_DRAW:
			if info and show_sky:
				draw_rect(info.area, info.sky_color)
		NOTIFICATION_ENTER_CANVAS, NOTIFICATION_TRANSFORM_CHANGED:
			_place_colliders()
		NOTIFICATION_EXIT_CANVAS:
			if _colliders:
				_colliders.place(RID(), Transform2D.IDENTITY)
		NOTIFICATION_PREDELETE:
			if is_instance_valid(_contents) and not _contents.get_parent():
				_contents.free()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if level else ["Drag a .scarp file to its Level."]


## Starts [member level] again, with its objects.
func restart() -> void:
	_play(level.instantiate() if level else null)
	update_configuration_warnings()


## Plays a copy of a ground that you have made or parsed yourself, in place of [member level].
func start(new_ground: ScarpGround) -> void:
	var copy := ScarpGround.new()
	if new_ground:
		copy.assign(new_ground)
	_play(copy)


## Blasts a crater, in loose pieces too. Hard ground loses less.
func carve(center: Vector2, radius: float) -> bool:
	var hit_piece := _contents != null and _contents.carve_pieces(center, center, radius)
	return _edited(ground.dig(_local([center]), radius, scorch)) or hit_piece


func carve_line(from: Vector2, to: Vector2, radius: float) -> bool:
	var hit_piece := _contents != null and _contents.carve_pieces(from, to, radius)
	return _edited(ground.dig(_local([from, to]), radius, scorch)) or hit_piece


## It spares loose pieces.
func carve_polygon(polygon: PackedVector2Array) -> bool:
	return _edited(ground.dig(_local(polygon), 0.0, scorch))


func fill(center: Vector2, radius: float, material_id := "", layer_id := "") -> bool:
	return _edited(ground.build(_local([center]), radius, material_id, layer_id))


func fill_polygon(polygon: PackedVector2Array, material_id := "", layer_id := "") -> bool:
	return _edited(ground.build(_local(polygon), 0.0, material_id, layer_id))


## Builds an image's opaque pixels in their own colours, from its top left corner.
func stamp(image: Image, corner: Vector2, material_id := "", layer_id := "") -> bool:
	var plain: Image = image.duplicate()
	if plain.is_compressed():
		plain.decompress()
	plain.clear_mipmaps()
	plain.convert(Image.FORMAT_RGBA8)
	var pixels := plain.get_data()
	return _edited(ground.stamp(pixels, plain.get_width(), to_local(corner), material_id, layer_id))


## The id of the solid ground's material, or "" for air.
func material_at(point: Vector2) -> String:
	return ground.at(to_local(point)).get("material", "")


## Exact to the pixel. Empty, or the hit's position, normal, fraction, material and layer.
func raycast(from: Vector2, to: Vector2) -> Dictionary:
	return _global_hit(ground.raycast(to_local(from), to_local(to)))


## As [method raycast], for a circle.
func sweep_circle(from: Vector2, to: Vector2, radius: float) -> Dictionary:
	return _global_hit(ground.sweep(_local([from]), radius, to_local(to) - to_local(from)))


## Empty, or the position, normal, distance, material and layer of the nearest ground.
func nearest(point: Vector2, reach: float) -> Dictionary:
	return _global_hit(ground.nearest(to_local(point), reach))


## The pixels of ground in a circle, by the id of their material.
func count_materials(center: Vector2, radius: float) -> Dictionary:
	return ground.count_materials(_local([center]), radius)


## The id of the material of one of the ground's bodies, as a collision names it, or "".
func material_of_body(body: RID) -> String:
	return _colliders.material_of(body) if _colliders else ""


## The node of the object or the path with this id, or null.
func find_object(id: String) -> Node2D:
	return _contents.objects.find(id) if _contents else null


## The sprite that an object has in the level, for a scene of your own to show. Null if it has none.
func make_sprite(object: Dictionary) -> AnimatedSprite2D:
	return _contents.objects.stand_ins.make_sprite(object.sprite) if _contents and object.sprite else null


## Writes a .scarp level with every edit so far. Its objects are where the designer put them.
func save_file(path: String) -> Error:
	var data := ground.save()
	if data.is_empty():
		return ERR_UNCONFIGURED
	var draft := path + ".part"
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if not file:
		return FileAccess.get_open_error()
	var is_written := file.store_buffer(data)
	file.flush()
	is_written = is_written and file.get_error() == OK
	file.close()
	var error := DirAccess.rename_absolute(draft, path) if is_written else ERR_FILE_CANT_WRITE
	if error != OK:
		DirAccess.remove_absolute(draft)
	return error


## Brings back saved ground. Loose pieces go, and objects stay unless the file is another level.
func load_file(path: String) -> Error:
	var data := FileAccess.get_file_as_bytes(path)
	if FileAccess.get_open_error() != OK:
		return FileAccess.get_open_error()
	var saved := ScarpGround.new()
	if saved.parse(data) != OK:
		push_error("%s: %s" % [path, saved.get_error_message()])
		return ERR_FILE_CORRUPT
	ground.assign(saved)
	if _contents:
		_contents.clear_pieces()
	_follow_level()
	update_collision.call_deferred()
	return OK


## Brings collision up to date at once. Godot forbids that in a signal from physics.
func update_collision() -> void:
	_follow_level()
	if _colliders and _colliders.update():
		_contents.joints.release_unheld()


## Lets fall what has lost its hold. The node's own edits do so, but not those of [member ground].
func drop_loose_pieces() -> void:
	var pieces := ground.take_loose_pieces()
	if _contents:
		_contents.add_pieces(pieces)


func _play(own_ground: ScarpGround) -> void:
	ground = own_ground if own_ground else ScarpGround.new()
	_level_count = ground.get_level_count()
	info = ground.describe() if _level_count > 0 else {}
	if is_node_ready():
		_build()


func _edited(changed: bool) -> bool:
	if changed:
		if loose_pieces:  # now, so that the ground never depends on the frame rate
			drop_loose_pieces()
		update_collision.call_deferred()
	return changed


## Starts again if the ground has been turned into another level.
func _follow_level() -> void:
	if ground.get_level_count() != _level_count:
		_level_count = ground.get_level_count()
		var described: Dictionary = ground.describe()
		if described != info:
			ground.restart_changes()
			info = described
			_build()


func _update_picture() -> void:
	_follow_level()
	if _contents:
		_seconds += 0.0 if Engine.is_editor_hint() else get_process_delta_time()
		ground.set_time(_seconds)
		_contents.update_picture()


func _place_colliders() -> void:
	if _colliders and is_inside_tree():
		_colliders.place(get_world_2d().space, global_transform)


func _local(points: PackedVector2Array) -> PackedVector2Array:
	return global_transform.affine_inverse() * points


func _global_hit(hit: Dictionary) -> Dictionary:
	if hit:
		hit.position = to_global(hit.position)
		hit.normal = global_transform.basis_xform(hit.normal).normalized()
	return hit


func _build() -> void:
	if _contents:
		_contents.retire()
	_contents = null
	_colliders = null
	_seconds = 0.0
	queue_redraw()
	if not info:
		return
	_contents = Contents.new(self)
	_contents.piece_entered.connect(piece_loosened.emit)
	_contents.object_entered.connect(object_spawned.emit)
	_contents.started.connect(started.emit)
	if not Engine.is_editor_hint():
		_colliders = Colliders.new(ground, info, get_instance_id())
		_place_colliders()
	if Engine.is_in_physics_frame():  # perhaps in a signal from physics, where no body can be added
		_enter_contents.call_deferred()
	else:
		_enter_contents()


func _enter_contents() -> void:
	if _contents and not _contents.get_parent():
		add_child(_contents, false, INTERNAL_MODE_FRONT)
		_contents.start()
		update_collision()

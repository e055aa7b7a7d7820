extends SceneTree
## The usual way to destroy ground in Godot, for the benchmark: polygons in square chunks, clipped
## with Geometry2D. After "--" it takes LEVEL, EDITS that only carve, and "solids" or "segments".

const Edits := preload("edits.gd")

const CHUNK := 64
const CORNERS := 24

var _chunks: Dictionary[Vector2i, StaticBody2D] = {}
var _mode := CollisionPolygon2D.BUILD_SOLIDS


func _initialize() -> void:
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	if arguments[2] == "segments":
		_mode = CollisionPolygon2D.BUILD_SEGMENTS
	_trace((load(arguments[0]) as ScarpLevel).instantiate())
	var edits := Edits.read(arguments[1])
	var circle := PackedVector2Array()
	for i in CORNERS:
		circle.append(Vector2.from_angle(TAU * i / CORNERS))
	var start := Time.get_ticks_usec()
	for edit in edits:
		var size: Vector2 = Vector2.ONE * edit[1][2]
		var center: Vector2 = edit[2][0]
		_carve(Transform2D(0.0, size, 0.0, center) * circle, Rect2(center - size, size * 2.0))
	print("replayed 0 ", float(Time.get_ticks_usec() - start) / edits.size())
	quit()


func _trace(ground: ScarpGround) -> void:
	var area: Rect2i = ground.describe().area
	for y in range(0, area.size.y, CHUNK):
		for x in range(0, area.size.x, CHUNK):
			var pixels := ground.read_pixels(Rect2i(x, y, CHUNK, CHUNK), "terrain")
			var bits := BitMap.new()
			bits.create_from_image_alpha(Image.create_from_data(CHUNK, CHUNK, false, Image.FORMAT_RGBA8, pixels))
			var body := StaticBody2D.new()
			root.add_child(body)
			_chunks[Vector2i(Vector2(x, y) / CHUNK)] = body
			for polygon in bits.opaque_to_polygons(Rect2i(0, 0, CHUNK, CHUNK), 1.0):
				_add(body, Transform2D(0.0, Vector2(x, y)) * polygon)


func _add(body: StaticBody2D, polygon: PackedVector2Array) -> void:
	var node := CollisionPolygon2D.new()
	node.build_mode = _mode
	node.polygon = polygon
	body.add_child(node)


func _carve(crater: PackedVector2Array, box: Rect2) -> void:
	for y in range(floori(box.position.y / CHUNK), ceili(box.end.y / CHUNK)):
		for x in range(floori(box.position.x / CHUNK), ceili(box.end.x / CHUNK)):
			if Vector2i(x, y) in _chunks:
				_clip(_chunks[Vector2i(x, y)], crater)


## A hole inside one polygon is dropped, which saves it work.
func _clip(body: StaticBody2D, crater: PackedVector2Array) -> void:
	for node: CollisionPolygon2D in body.get_children():
		var parts := Geometry2D.clip_polygons(node.polygon, crater)
		if parts.is_empty():
			node.free()
			continue
		node.polygon = parts[0]
		for i in range(1, parts.size()):
			if not Geometry2D.is_polygon_clockwise(parts[i]):
				_add(body, parts[i])

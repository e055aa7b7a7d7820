extends SceneTree
## As replay.cpp. After "--" it takes LEVEL and EDITS.

const Edits := preload("edits.gd")

var _terrain := ScarpTerrain.new()


func _initialize() -> void:
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	_terrain.loose_pieces = false
	_terrain.level = load(arguments[0])
	root.add_child(_terrain)
	var edits := Edits.read(arguments[1])
	var start := Time.get_ticks_usec()
	for edit in edits:
		_make(edit[0], edit[1], edit[2])
		_terrain.update_collision()
	var micros := float(Time.get_ticks_usec() - start) / edits.size()
	print("replayed ", String.num_uint64(_terrain.ground.checksum()), " ", micros)
	quit()


func _make(name: String, numbers: PackedFloat64Array, points: PackedVector2Array) -> void:
	match name:
		"carve":
			_terrain.carve(points[0], numbers[2])
		"fill":
			_terrain.fill(points[0], numbers[2], _terrain.info.materials[int(numbers[3])].id)
		"tunnel":
			_terrain.carve_line(points[0], points[1], numbers[4])
		"cut":
			_terrain.carve_polygon(points)
		"wall":
			_terrain.fill_polygon(points)
		"stamp":
			_terrain.stamp(_pattern(int(numbers[2])), points[0])
		_:
			_terrain.ground.take_loose_pieces()


func _pattern(side: int) -> Image:
	var rgba := PackedByteArray()
	for i in 4 * side * side:
		rgba.append(0 if (i >> 2) % 7 == 0 else 255)
	return Image.create_from_data(side, side, false, Image.FORMAT_RGBA8, rgba)

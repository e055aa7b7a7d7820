extends "stage.gd"
## The add-on on res://level.scarp, moved away from the origin. Positions are given in the level.

const OFFSET := Vector2(1000, -500)

var _terrain := ScarpTerrain.new()


func drop() -> Array[float]:
	_start(Vector2.ZERO)
	return await _watch_bodies(_terrain)


func dig_under_a_sleeping_ball() -> Array:
	_start()
	await _steps(300)
	var ball: RigidBody2D = _terrain.find_object("ball")
	var seen := [ball.sleeping, ball.position.y]
	_terrain.carve(OFFSET + Vector2(320, 250), 40)
	await _steps(200)
	seen.append(ball.position.y)
	_terrain.ground.dig([Vector2(320, 300)], 200, 0, "terrain", true)
	await _steps(60)
	return seen + [ball.position.y]


func ask() -> Dictionary:
	_start()
	await _steps(2)
	var above := OFFSET + Vector2(100, 0)
	var below := OFFSET + Vector2(100, 300)
	var query := PhysicsRayQueryParameters2D.create(above, below)
	var body := root.world_2d.direct_space_state.intersect_ray(query)
	return {
		"materials": [_terrain.material_at(above), _terrain.material_at(below - Vector2(0, 25))],
		"ray": _xy(_terrain.raycast(above, below).position - OFFSET),
		"miss": _terrain.raycast(above, above + Vector2.RIGHT),
		"sweep": _terrain.sweep_circle(above, below, 30).fraction,
		"nearest": _terrain.nearest(above, 500).distance,
		"counts": _terrain.count_materials(OFFSET + Vector2(100, 276), 8).keys(),
		"body": [body.collider == _terrain, _terrain.material_of_body(body.rid)],
		"bodyAt": _xy(body.position - OFFSET),
	}


func break_off_a_ledge() -> Dictionary:
	var pieces: Array[ScarpPiece] = []
	_terrain.piece_loosened.connect(pieces.append)
	_start()
	_terrain.fill_polygon(_box(Rect2(0, 100, 160, 20)), "rock")
	_terrain.carve_polygon(_box(Rect2(20, 40, 60, 140)))
	await _steps(240)
	var piece := pieces[0]
	var center := piece.to_global(piece.center_of_mass)
	var seen := {"count": pieces.size(), "material": piece.material_id, "y": center.y - OFFSET.y}
	seen.left_behind = _terrain.material_at(OFFSET + Vector2(140, 110))
	piece.reparent(root)
	_terrain.carve_line(center + Vector2.UP * 30, center + Vector2.DOWN * 5, 12)
	await _steps(2)
	seen.parts = pieces.size() - 1
	seen.whole_is_gone = not is_instance_valid(piece)
	return seen


func blast_from_a_signal_of_physics() -> String:
	_start()
	var ball: RigidBody2D = _terrain.find_object("ball")
	ball.contact_monitor = true
	ball.max_contacts_reported = 1
	ball.body_entered.connect(_blast_and_restart, CONNECT_ONE_SHOT)
	await _steps(90)
	return "restarted" if not is_instance_valid(ball) and _terrain.find_object("ball") else ""


func spawn() -> Dictionary:
	var scene := PackedScene.new()
	var model: Node2D = preload("guard.gd").new()
	scene.pack(model)
	model.free()
	var spawned: Array[String] = []
	_terrain.scenes = {"guard": scene}
	_terrain.object_spawned.connect(func(node: Node, _object: Dictionary) -> void: spawned.append(node.name))
	_start()
	await _steps(60)
	var guard := _terrain.find_object("tom")
	return {
		"spawned": spawned,
		"at": _xy(guard.global_position - OFFSET),
		"plain": [guard.hp_when_ready, guard.max_speed, guard.flying, guard.title, guard.mood, guard.drops],
		"moods": guard.moods,
		"tint": guard.tint.to_html(false),
		"home": _xy(guard.home - OFFSET),
		"links": [guard.friend.name, guard.route.curve.get_baked_length()],
		"lift": _xy(_terrain.find_object("lift").position),
	}


func cut_a_pin_loose() -> Array[float]:
	_start()
	await _steps(120)
	var sign_board := _terrain.find_object("sign")
	var held := sign_board.position.y
	_terrain.carve(OFFSET + Vector2(100, 20), 24)
	await _steps(200)
	return [held, sign_board.position.y]


func change_levels() -> Dictionary:
	var seen := {"unsaved": _terrain.save_file("res://none.scarp") != OK}
	_start()
	await _steps(1)
	_terrain.level = load("res://demo/hills.scarp")
	seen.door = _xy(_terrain.find_object("toMine").position)
	await _terrain.started
	seen.door_in_the_tree = _xy(_terrain.find_object("toMine").global_position - OFFSET)
	_terrain.ground.assign(load("res://level.scarp").instantiate())
	await _steps(300)
	var ball := _terrain.find_object("ball")
	seen.ball = roundi(ball.position.y)
	_terrain.ground.assign(load("res://level.scarp").instantiate())
	await _steps(2)
	seen.rollback_keeps_objects = is_instance_valid(ball)
	_terrain.restart()
	_terrain.level = null
	await _steps(2)
	_terrain.level = load("res://level.scarp")
	_terrain.free()
	await _steps(2)
	return seen


## How high a body of the game's own, which has no bounce, comes back from rubber.
func bounce_a_shell() -> float:
	_start(Vector2.ZERO)
	var shell: RigidBody2D = _terrain.find_object("ball").duplicate(0)
	shell.physics_material_override = null
	shell.position.x = 100
	root.add_child(shell)
	await _steps(105)
	return shell.position.y


func save_and_load() -> Dictionary:
	_start()
	var ball := _terrain.find_object("ball")
	var base := _terrain.level.instantiate()
	_terrain.carve(OFFSET + Vector2(100, 240), 20)
	var checksum := _terrain.ground.checksum()
	var errors := [_terrain.save_file("res://saved.scarp"), base.apply(_terrain.ground.diff(base))]
	_terrain.carve(OFFSET + Vector2(320, 240), 30)
	errors.append(_terrain.load_file("res://saved.scarp"))
	await _steps(300)
	return {
		"errors": errors,
		"same": [_terrain.ground.checksum() == checksum, base.checksum() == checksum],
		"resource_is_whole": _terrain.level.instantiate().checksum() != checksum,
		"ball": ball.position.y,
	}


func make_mistakes() -> Array:
	_start()
	var checksum := _terrain.ground.checksum()
	return [
		_terrain.carve(Vector2(NAN, 0), 5),
		_terrain.fill(OFFSET, 5, "cheese"),
		_terrain.fill(OFFSET, 5, "", "attic"),
		_terrain.carve_polygon([]),
		_terrain.stamp(Image.new(), OFFSET),
		ScarpGround.new().checksum() != 0,
		_terrain.ground.diff(null).size() > 0,
		_terrain.ground.apply([1, 2, 3]) == OK,
		_terrain.load_file("res://project.godot") == OK,
		_terrain.save_file("res://no/such/folder.scarp") == OK,
		_terrain.ground.checksum() != checksum,
	]


func photograph() -> bool:
	_terrain.show_sky = false
	_terrain.loose_pieces = false
	root.transparent_bg = true
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	_start(Vector2.ZERO)
	_terrain.find_object("ball").hide()
	await RenderingServer.frame_post_draw
	_terrain.carve(Vector2(256, 250), 30)
	_terrain.fill(Vector2(520, 60), 40, "brick")
	await process_frame
	await RenderingServer.frame_post_draw
	_terrain.save_file("res://saved.scarp")
	return root.get_texture().get_image().save_png("res://shot.png") == OK


func click_on_the_manuals_script() -> Array[String]:
	_terrain.free()
	_terrain = load("res://tests/manual.gd").new()
	_start(Vector2.ZERO)
	await _steps(2)
	_terrain.position = _terrain.get_global_mouse_position() - Vector2(100, 250)
	var before := _terrain.material_at(_terrain.get_global_mouse_position())
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	root.push_input(click)
	var after := _terrain.material_at(_terrain.get_global_mouse_position())
	_terrain.position = Vector2.ZERO
	await process_frame
	await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	return [before, after, "drawn" if picture.get_pixel(9, 300) != picture.get_pixel(9, 9) else ""]


func play_the_demo() -> Dictionary:
	_terrain.free()
	var demo: Node = load("res://demo/demo.tscn").instantiate()
	root.add_child(demo)
	await _steps(10)
	var hero: CharacterBody2D = demo.get_node("Terrain").find_object("start")
	var seen := {"start": _xy(hero.position)}
	for i in 900:
		if hero.position.x < 326.0:
			Input.action_press("ui_right")
			await _hold("ui_accept" if hero.is_on_wall() else "ui_right", 1)
	Input.action_release("ui_right")
	await _steps(90)
	seen.under_platform = _xy(hero.position)
	await _hold("ui_accept", 2)
	await _steps(120)
	seen.on_platform = _xy(hero.position)
	var key := InputEventKey.new()
	key.physical_keycode = KEY_X
	key.pressed = true
	Input.parse_input_event(key)
	await _hold("ui_down", 100)
	seen.dug = _xy(hero.position)
	seen.score = demo.get_node("Overlay/Score").text
	return seen


func _start(offset := OFFSET) -> void:
	_terrain.position = offset
	_terrain.level = load("res://level.scarp")
	root.add_child(_terrain)


func _box(box: Rect2) -> PackedVector2Array:
	var corners := PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN])
	return Transform2D(0.0, box.size, 0.0, OFFSET + box.position) * corners


func _blast_and_restart(_body: Node) -> void:
	_terrain.fill_polygon(_box(Rect2(0, 100, 160, 20)))
	_terrain.carve(OFFSET + Vector2(40, 110), 30)
	_terrain.restart()

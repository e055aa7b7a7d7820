extends "stage.gd"
## The scene that `scarp export` makes, in a project without the add-on.


func drop() -> Array[float]:
	var level: Node2D = load("res://level.tscn").instantiate()
	var gravity: Vector2 = level.get_meta("scarp").gravity
	PhysicsServer2D.area_set_param(root.world_2d.space, PhysicsServer2D.AREA_PARAM_GRAVITY, gravity.y)
	root.add_child(level)
	return await _watch_bodies(level)


func photograph() -> bool:
	var level: Node2D = load("res://level.tscn").instantiate()
	level.position.y = -540
	level.scale = Vector2(3, 3)
	level.get_node("Objects").hide()
	root.transparent_bg = true
	root.add_child(level)
	await RenderingServer.frame_post_draw
	return root.get_texture().get_image().save_png("res://shot.png") == OK

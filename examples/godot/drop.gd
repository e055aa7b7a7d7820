extends SceneTree

var level
var steps = 0

func _initialize():
	level = load("res://level.tscn").instance()
	root.add_child(level)
	# Gravity is a setting of the project, so the scene only says what the level's was.
	var gravity = level.get_meta("scarp")["gravity"]
	Physics2DServer.area_set_param(root.world_2d.space, Physics2DServer.AREA_PARAM_GRAVITY, gravity.y)

func _iteration(_seconds):
	steps += 1
	if steps == 300:
		for node in level.get_node("Objects").get_children():
			if node is RigidBody2D:
				print("%s rests at %.1f" % [node.name, node.position.y])
		quit()

# As godot/exported.gd, for Godot 3. With a window it takes the picture.
extends SceneTree

var level
var steps = 0
var textures = []
var heights = []


func _initialize():
	var folder = Directory.new()
	folder.open("res://")
	folder.list_dir_begin()
	var file = folder.get_next()
	while file:
		if file.ends_with(".png"):
			_import("res://" + file)
		file = folder.get_next()
	level = load("res://level.tscn").instance()
	var gravity = level.get_meta("scarp")["gravity"]
	Physics2DServer.area_set_param(root.world_2d.space, Physics2DServer.AREA_PARAM_GRAVITY, gravity.y)
	if OS.can_draw():
		level.position.y = -540
		level.scale = Vector2(3, 3)
		level.get_node("Objects").hide()
	root.add_child(level)


# With the filter that the editor's import would give it.
func _import(path):
	var image = Image.new()
	image.load(ProjectSettings.globalize_path(path))
	var texture = ImageTexture.new()
	texture.create_from_image(image, Texture.FLAG_FILTER)
	texture.take_over_path(path)
	textures.append(texture)


func _iteration(_seconds):
	steps += 1
	if OS.can_draw() and steps == 5:
		var image = root.get_texture().get_data()
		image.flip_y()
		image.save_png("res://shot.png")
		quit()
	if steps > 600:
		for body in level.get_node("Objects").get_children():
			heights.append(body.position.y)
	if steps == 660:
		print("seen ", JSON.print(heights))
		quit()

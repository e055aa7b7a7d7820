# Lets the scene run for a while, and writes what its objects and paths are like to nodes.json.
extends SceneTree

var level
var nodes = {}
var steps = 0

func plain(value):
	match typeof(value):
		TYPE_VECTOR2: return {"Vector2": [value.x, value.y]}
		TYPE_COLOR: return {"Color": value.to_html(false)}
		TYPE_INT: return {"int": value}
		TYPE_ARRAY, TYPE_DICTIONARY:
			var copy = value.duplicate()
			for key in range(value.size()) if value is Array else value.keys():
				copy[key] = plain(value[key])
			return copy
	return value

# The top left and bottom right of its picture, in the level.
func corners_of(sprite):
	var size = sprite.region_rect.size if sprite is Sprite else sprite.frames.get_frame("default", 0).get_size()
	return [plain(sprite.to_global(sprite.offset)), plain(sprite.to_global(sprite.offset + size))]

func describe(node):
	for child in node.get_children():
		describe(child)
	if not node.has_meta("scarp"):
		return
	var found = {"class": node.get_class(), "parent": node.get_parent().name, "meta": plain(node.get_meta("scarp")),
		"z": node.z_index, "visible": node.visible}
	if node.has_node("sprite"):
		var sprite = node.get_node("sprite")
		found["corners"] = corners_of(sprite)
		if sprite is AnimatedSprite:
			found["seconds"] = sprite.frames.get_frame_count("default") / sprite.frames.get_animation_speed("default")
	if node is Path2D:
		found["length"] = node.curve.get_baked_length()
	nodes[node.get_meta("scarp").get("id", node.name)] = found

func _initialize():
	level = load("res://level.tscn").instance()
	root.add_child(level)

func _iteration(_seconds):
	steps += 1
	if steps == 1:
		describe(level)
	if steps == 200:
		nodes["b1"]["cornersAtRest"] = corners_of(level.get_node("Objects/b1/sprite"))
		nodes["b1"]["playing"] = level.get_node("Objects/b1/sprite").playing
		var file = File.new()
		file.open("res://nodes.json", File.WRITE)
		file.store_string(JSON.print(nodes))
		file.close()
		quit()

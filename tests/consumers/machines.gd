# Lets the scene run for a second and a half, and writes where its bodies are to nodes.json.
extends SceneTree

var level
var steps = 0

func _initialize():
	level = load("res://level.tscn").instance()
	root.add_child(level)

func _iteration(_seconds):
	steps += 1
	if steps <= 90:
		return
	var nodes = {}
	for node in level.get_node("Objects").get_children() + level.get_node("Joints").get_children():
		if node.has_meta("scarp"):
			var parts = []
			for child in node.get_children():
				parts.append(child.get_class())
			nodes[node.name] = {"at": [node.position.x, node.position.y], "angle": node.rotation_degrees,
				"parts": parts, "meta": node.get_meta("scarp")}
	var file = File.new()
	file.open("res://nodes.json", File.WRITE)
	file.store_string(JSON.print(nodes))
	file.close()
	quit()

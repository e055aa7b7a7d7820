# Writes what the scene holds to nodes.json.
extends SceneTree
func _initialize():
	var level = load("res://level.tscn").instance()
	var nodes = {}
	for group in level.get_children():
		for node in group.get_children():
			var meta = node.get_meta("scarp") if node.has_meta("scarp") else {}
			var surface = node.get("physics_material_override")
			nodes[meta.get("id", meta.get("material", node.name))] = {
				"class": node.get_class(), "meta": meta, "at": [node.position.x, node.position.y],
				"friction": surface.friction if surface else null, "textured": node.get("texture") != null,
				"oneWay": node.get_child_count() > 0 and node.get_child(0).one_way_collision}
	var file = File.new()
	file.open("res://nodes.json", File.WRITE)
	file.store_string(JSON.print(nodes))
	file.close()
	level.free()
	quit()

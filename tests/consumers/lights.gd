# Loads the scene in Godot 3, and writes what it makes of the lights and occluders to lights.json.
extends SceneTree

func _initialize():
	var level = load("res://level.tscn").instance()
	var lamp = level.get_node("Objects/torch/light")
	var occluders = 0
	for node in level.get_node("Lighting").get_children() + level.get_node("Objects/crate").get_children():
		if node is LightOccluder2D and node.occluder.polygon.size() > 2:
			occluders += 1
	var file = File.new()
	file.open("res://lights.json", File.WRITE)
	file.store_string(JSON.print({"ambient": level.get_node("Lighting/ambient").color.to_html(false),
		"range": lamp.texture.get_width() * lamp.texture_scale / 2, "energy": lamp.energy,
		"shadows": lamp.shadow_enabled, "sun": level.get_node("Lighting/sun").position.y, "occluders": occluders}))
	file.close()
	level.free()
	quit()

extends Node2D

const Coin := preload("coin.gd")
const Hero := preload("hero.gd")
const SAVED := "user://saved.scarp"

var _score := 0

@onready var _terrain: ScarpTerrain = $Terrain
@onready var _label: Label = $Overlay/Score


func _ready() -> void:
	_terrain.object_spawned.connect(_on_object_spawned)
	_add_score(0)


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	if event is InputEventMouseButton:
		match event.button_index:
			MOUSE_BUTTON_LEFT:
				_terrain.carve(get_global_mouse_position(), 24.0)
			MOUSE_BUTTON_RIGHT:
				_terrain.fill(get_global_mouse_position(), 10.0, "brick")
	elif event is InputEventKey:
		match event.keycode:
			KEY_F5:
				_report("Saving", _terrain.save_file(SAVED))
			KEY_F9:
				_report("Loading", _terrain.load_file(SAVED))


func _on_object_spawned(node: Node2D, object: Dictionary) -> void:
	if node is Hero:
		node.enter(_terrain)
	elif node is Coin:
		node.add_child(_terrain.make_sprite(object))
		node.collected.connect(_add_score)


func _add_score(worth: int) -> void:
	_score += worth
	_label.text = "Coins: %d" % _score


func _report(action: String, error: Error) -> void:
	_label.text = "%s: %s" % [action, error_string(error)]

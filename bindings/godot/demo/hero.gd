extends CharacterBody2D
## Runs and jumps as the level's spawn point says, and digs.

const DIG_REACH := 14.0
const DIG_RADIUS := 15.0
const SECONDS_PER_DIG := 0.2

var _terrain: ScarpTerrain
var _sprite: AnimatedSprite2D
var _rest := 0.0

@onready var _start := position
@onready var _settings: Dictionary = get_meta("scarp").character
@onready var _look: Node2D = $Look
@onready var _camera: Camera2D = $Camera


func _physics_process(delta: float) -> void:
	var run := Input.get_axis("ui_left", "ui_right")
	velocity.x = run * _settings.run_speed
	velocity += get_gravity() * delta
	if is_on_floor() and Input.is_action_pressed("ui_accept"):
		velocity.y = -sqrt(2.0 * get_gravity().y * _settings.jump_height)
	move_and_slide()
	if run:
		_look.scale.x = signf(run)
	if _sprite:
		_sprite.speed_scale = absf(run)
	_rest -= delta
	if _terrain and _rest <= 0.0 and Input.is_physical_key_pressed(KEY_X):
		_dig()
	if position.y > _camera.limit_bottom + 100.0:
		position = _start
		velocity = Vector2.ZERO


func enter(terrain: ScarpTerrain) -> void:
	_terrain = terrain
	_sprite = terrain.make_sprite(get_meta("scarp"))
	if _sprite:
		$Look/Shape.hide()
		_look.add_child(_sprite)
	_camera.limit_left = 0
	_camera.limit_top = 0
	_camera.limit_right = terrain.info.area.size.x
	_camera.limit_bottom = terrain.info.area.size.y


## Towards the arrows that are held, or else ahead.
func _dig() -> void:
	var aim := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	_terrain.carve(global_position + (aim if aim else Vector2(_look.scale.x, 0)) * DIG_REACH, DIG_RADIUS)
	_rest = SECONDS_PER_DIG

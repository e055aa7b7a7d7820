@tool
extends RefCounted
## Plain bodies and sprites, for objects that the game has no scene for.

const Parts := preload("parts.gd")

const CIRCLE_CORNERS := 32

var _info: Dictionary
## Of the dynamic objects. Fixed ones give up as much, since Godot adds the bounces of two bodies.
var _greatest_bounce := 0.0
var _textures: Dictionary[int, Texture2D] = {}


func _init(info: Dictionary) -> void:
	_info = info
	for object: Dictionary in info.objects:
		if object.body == "dynamic" and (object.radius > 0.0 or object.polygons):
			_greatest_bounce = maxf(_greatest_bounce, object.restitution)


func make(object: Dictionary) -> Node2D:
	var has_body: bool = object.radius > 0.0 or not object.polygons.is_empty()
	var node := _make_body(object) if has_body else Node2D.new()
	if object.sprite:
		node.add_child(make_sprite(object.sprite))
	elif object.kind in ["shape", "prop"]:
		for outline: PackedVector2Array in _outlines_of(object):
			var look := Polygon2D.new()
			look.polygon = outline
			look.color = object.color
			node.add_child(look)
	return node


func _make_body(object: Dictionary) -> Node2D:
	var body: CollisionObject2D
	if object.body == "sensor":
		body = Area2D.new()
	elif object.body == "dynamic":
		body = _make_rigid_body(object)
	else:
		var fixed := AnimatableBody2D.new() if object.body == "kinematic" else StaticBody2D.new()
		var bounce := maxf(object.restitution - _greatest_bounce, 0.0)
		fixed.physics_material_override = Parts.surface(object.friction, bounce)
		body = fixed
	Parts.add_polygons(body, object.polygons)
	if object.radius > 0.0:
		var circle := CircleShape2D.new()
		circle.radius = object.radius
		Parts.add_shape(body, circle)
	return body


func _make_rigid_body(object: Dictionary) -> RigidBody2D:
	var area: float = PI * object.radius * object.radius
	for polygon: PackedVector2Array in object.polygons:
		for i in polygon.size():
			area += polygon[i - 1].cross(polygon[i]) / 2.0
	var body := RigidBody2D.new()
	body.mass = maxf(object.density * area / pow(_info.pixels_per_meter, 2.0), Parts.LIGHTEST)
	body.physics_material_override = Parts.surface(object.friction, object.restitution)
	body.lock_rotation = object.fixed_rotation
	body.continuous_cd = RigidBody2D.CCD_MODE_CAST_RAY
	return body


func _outlines_of(object: Dictionary) -> Array:
	if object.radius == 0.0:
		return object.polygons
	var circle := PackedVector2Array()
	for i in CIRCLE_CORNERS:
		circle.append(Vector2.from_angle(TAU * i / CIRCLE_CORNERS) * object.radius)
	return [circle]


func make_sprite(sprite: Dictionary) -> AnimatedSprite2D:
	if sprite.image not in _textures:
		_textures[sprite.image] = Parts.texture(_info.images[sprite.image])
	var frames := SpriteFrames.new()
	frames.set_animation_speed(&"default", 1000.0)
	for frame: Dictionary in sprite.frames:
		var region := AtlasTexture.new()
		region.atlas = _textures[sprite.image]
		region.region = frame.area
		frames.add_frame(&"default", region, maxf(frame.millis, 1.0))
	var node := AnimatedSprite2D.new()
	node.name = "Sprite"
	node.sprite_frames = frames
	node.centered = false
	node.offset = -sprite.pivot * Vector2(sprite.frames[0].area.size)
	node.scale = sprite.scale
	node.modulate.a = sprite.opacity
	if sprite.frames.size() > 1:
		node.autoplay = "default"
	return node

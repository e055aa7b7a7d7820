@tool
extends RefCounted
## Godot's resources, from the values that ScarpGround gives.

## Kilograms. Godot refuses a body with no mass.
const LIGHTEST := 0.01


static func texture(picture: Dictionary) -> ImageTexture:
	return ImageTexture.create_from_image(image(picture.data, picture.width, picture.height))


static func image(data: PackedByteArray, width: int, height: int) -> Image:
	return Image.create_from_data(width, height, false, Image.FORMAT_RGBA8, data)


static func surface(friction: float, bounce: float) -> PhysicsMaterial:
	var result := PhysicsMaterial.new()
	result.friction = friction
	result.bounce = bounce
	return result


static func add_shape(body: CollisionObject2D, shape: Shape2D) -> void:
	var node := CollisionShape2D.new()
	node.shape = shape
	body.add_child(node)


static func add_polygons(body: CollisionObject2D, polygons: Array) -> void:
	for points: PackedVector2Array in polygons:
		var shape := ConvexPolygonShape2D.new()
		shape.points = points
		add_shape(body, shape)

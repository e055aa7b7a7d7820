# Drops characters from ten heights, and prints where their feet come to rest.
extends SceneTree

class Character extends KinematicBody2D:
	var velocity = Vector2()
	func _physics_process(seconds):
		velocity = move_and_slide(velocity + Vector2(0, 900 * seconds), Vector2.UP)

var characters = []
var steps = 0

func _initialize():
	root.add_child(load("res://level.tscn").instance())
	for height in range(0, 140, 14):
		var body = Character.new()
		var box = CollisionShape2D.new()
		box.shape = RectangleShape2D.new()
		box.shape.extents = Vector2(8, 14)
		body.add_child(box)
		body.collision_layer = 0
		body.position = Vector2(110, height)
		root.add_child(body)
		characters.append(body)

func _iteration(_seconds):
	steps += 1
	if steps == 200:
		for body in characters:
			print("rests at %.1f" % (body.position.y + 14))
		quit()

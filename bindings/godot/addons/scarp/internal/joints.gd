@tool
extends StaticBody2D
## A level's joints, as far as Godot has them. This body has no shape: it stands for the ground.

## Pixels between two joints that leave a body no way to turn.
const APART := 16.0
const ENDLESS := 4096.0
## Hertz. Godot's springs fly apart at not much more.
const STIFFEST := 8.0
## Pixels from a joint within which ground holds it.
const GRIP := 4.0

var _ground: ScarpGround
## For each joint that the ground holds: its nodes, its place, and its layer's id.
var _held: Array[Dictionary] = []


class Link:
	var body: PhysicsBody2D
	var holder: PhysicsBody2D
	var part: Dictionary
	var nodes: Array[Joint2D] = []

	func get_mass() -> float:
		var first: float = body.mass if body is RigidBody2D else 0.0
		var second: float = holder.mass if holder is RigidBody2D else 0.0
		return first * second / (first + second) if first and second else first + second


func _init() -> void:
	name = "Joints"
	collision_layer = 0
	collision_mask = 0


func join(ground: ScarpGround, info: Dictionary, objects: Array[Node2D]) -> void:
	_ground = ground
	for joint: Dictionary in info.joints:
		var link := Link.new()
		link.body = objects[joint.a] as PhysicsBody2D
		link.holder = (objects[joint.b] as PhysicsBody2D) if joint.b >= 0 else self
		if not link.body or not link.holder or not joint.parts or link.get_mass() == 0.0:
			continue
		link.part = joint.parts[0]
		var turn: float = info.objects[joint.b].rotation if joint.b >= 0 else 0.0
		_add_joints(link, joint, link.part.axis.rotated(turn))
		for node in link.nodes:
			node.name = joint.id
			node.disable_collision = not link.part.collide
			add_child(node, true)
			node.node_a = node.get_path_to(link.holder)
			node.node_b = node.get_path_to(link.body)
		if joint.b < 0 and joint.layer >= 0:
			_held.append({"nodes": link.nodes, "at": joint.at, "layer": info.layers[joint.layer].id})
	release_unheld()


## Frees the joints whose ground has gone.
func release_unheld() -> void:
	for i in range(_held.size() - 1, -1, -1):
		if _ground.nearest(_held[i].at, GRIP, _held[i].layer):
			continue
		for node: Variant in _held.pop_at(i).nodes:
			if is_instance_valid(node):
				var body := node.get_node_or_null(node.node_b) as RigidBody2D
				node.free()
				if body:
					body.sleeping = false


func _add_joints(link: Link, joint: Dictionary, axis: Vector2) -> void:
	var from: Vector2 = joint.from
	match joint.type:
		"revolute":
			_add_hinge(link, from)
		"weld":
			_add_pin(link, from + Vector2.UP * APART)
			_add_pin(link, from + Vector2.DOWN * APART)
		"prismatic":
			_add_groove(link, from + axis.orthogonal() * APART, axis)
			_add_groove(link, from - axis.orthogonal() * APART, axis)
		"wheel":
			_add_groove(link, from, axis)
		"distance":
			_add_spring(link, joint.at, from, link.part.length, link.part)
	var spring: Dictionary = joint.parts[-1]
	if joint.type in ["prismatic", "wheel"] and spring.frequency > 0.0:
		_add_spring(link, from + axis * 1024.0, from, 1024.0, spring)


func _add_pin(link: Link, at: Vector2) -> PinJoint2D:
	var pin := PinJoint2D.new()
	pin.position = at
	link.nodes.append(pin)
	return pin


func _add_hinge(link: Link, at: Vector2) -> void:
	var pin := _add_pin(link, at)
	pin.angular_limit_enabled = link.part.limit
	pin.angular_limit_lower = link.part.lower
	pin.angular_limit_upper = link.part.upper
	pin.motor_enabled = link.part.motor
	pin.motor_target_velocity = link.part.speed


## Grooves and springs run down their own y axis.
func _add_groove(link: Link, at: Vector2, axis: Vector2) -> void:
	var lower: float = link.part.lower if link.part.limit else -ENDLESS
	var upper: float = link.part.upper if link.part.limit else ENDLESS
	var groove := GrooveJoint2D.new()
	groove.position = at + axis * lower
	groove.rotation = Vector2.DOWN.angle_to(axis)
	groove.length = maxf(upper - lower, 0.01)
	groove.initial_offset = -lower
	link.nodes.append(groove)


func _add_spring(link: Link, from: Vector2, to: Vector2, rest: float, part: Dictionary) -> void:
	var is_rod: bool = part.frequency == 0.0
	var omega := TAU * (STIFFEST if is_rod else minf(part.frequency, STIFFEST))
	var spring := DampedSpringJoint2D.new()
	spring.position = from
	spring.rotation = Vector2.DOWN.angle_to(to - from)
	spring.length = from.distance_to(to)
	spring.rest_length = rest
	spring.stiffness = link.get_mass() * omega * omega
	# Godot damps 8 times a step, in every other pass of its solver.
	spring.damping = 2.0 * link.get_mass() * omega * (1.0 if is_rod else part.damping) / 8.0
	link.nodes.append(spring)

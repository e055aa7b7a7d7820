extends SceneTree
## Runs the method that is named after "--", and prints what that has seen as JSON.


func _initialize() -> void:
	await process_frame
	var seen: Variant = await call(OS.get_cmdline_user_args()[0])
	print("seen ", JSON.stringify(seen))
	quit()


func _steps(count: int) -> void:
	for i in count:
		await physics_frame


func _hold(action: String, steps: int) -> void:
	Input.action_press(action)
	await _steps(steps)
	Input.action_release(action)


func _xy(point: Vector2) -> Array[float]:
	return [point.x, point.y]


## The heights of the rigid bodies in each step of the eleventh second.
func _watch_bodies(level: Node) -> Array[float]:
	await _steps(600)
	var heights: Array[float] = []
	for i in 60:
		await physics_frame
		for body: RigidBody2D in level.find_children("", "RigidBody2D", true, false):
			heights.append(body.global_position.y)
	return heights

extends RefCounted


## Each is its name, its numbers, and those in pairs.
static func read(path: String) -> Array[Array]:
	var edits: Array[Array] = []
	for line in FileAccess.get_file_as_string(path).split("\n", false):
		var name := line.get_slice(" ", 0)
		var numbers := line.trim_prefix(name).split_floats(" ", false)
		var points := PackedVector2Array()
		for i in range(1, numbers.size(), 2):
			points.append(Vector2(numbers[i - 1], numbers[i]))
		edits.append([name, numbers, points])
	return edits

@tool
class_name ScarpLevel
extends Resource
## A .scarp file. Give it to a [ScarpTerrain], which never changes it.

## The file's contents.
@export_storage var data: PackedByteArray:
	set(value):
		data = value
		_ground = ScarpGround.new()
		_error = "" if _ground.parse(data) == OK else _ground.get_error_message()
		emit_changed()

var _ground: ScarpGround
var _error := "it has no data"


## Why [member data] is not a level, or "" if it is.
func get_error_message() -> String:
	return _error


## A cheap copy of its ground, or null if it is not a level.
func instantiate() -> ScarpGround:
	if _error:
		return null
	var copy := ScarpGround.new()
	copy.assign(_ground)
	return copy

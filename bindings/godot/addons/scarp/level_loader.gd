@tool
class_name ScarpLevelLoader
extends ResourceFormatLoader
## Makes every .scarp file a [ScarpLevel]. Godot finds it by itself.


func _get_recognized_extensions() -> PackedStringArray:
	return ["scarp"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"ScarpLevel"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension().to_lower() == "scarp" else ""


func _get_resource_script_class(path: String) -> String:
	return "ScarpLevel" if _get_resource_type(path) else ""


func _load(path: String, _original_path: String, _use_threads: bool, _cache_mode: int) -> Variant:
	var data := FileAccess.get_file_as_bytes(path)
	if FileAccess.get_open_error() != OK:
		return FileAccess.get_open_error()
	var level := ScarpLevel.new()
	level.data = data
	if level.get_error_message():
		push_error("%s: %s" % [path, level.get_error_message()])
		return ERR_FILE_CORRUPT
	return level

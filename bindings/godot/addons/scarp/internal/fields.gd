@tool
extends RefCounted
## Sets the variables of an object's script from its fields.

var _objects: Array[Node2D]
var _paths: Array[Path2D]
var _to_global: Transform2D


func _init(objects: Array[Node2D], paths: Array[Path2D], to_global: Transform2D) -> void:
	_objects = objects
	_paths = paths
	_to_global = to_global


## A field "maxSpeed" goes to a variable of that name, or else to "max_speed".
func apply(object: Dictionary) -> void:
	var node := _objects[object.index]
	if not node.get_script():
		return
	var variables: Dictionary[String, Dictionary] = {}
	for property in node.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			variables[property.name] = property
	for field: String in object.fields:
		for spelling: String in [field, field.to_snake_case(), field.to_pascal_case()]:
			if spelling in variables:
				if not _set_variable(node, variables[spelling], object.fields[field]):
					var words := [object.id, field, var_to_str(object.fields[field]), spelling]
					push_warning('%s: its field "%s" is %s, which does not fit the variable %s' % words)
				break


func _set_variable(node: Node, variable: Dictionary, field: Variant) -> bool:
	if field is Array:
		return _set_list(node, variable, field)
	if field == null:  # an empty reference
		return true
	var options: String = variable.hint_string if variable.hint == PROPERTY_HINT_ENUM else ""
	var value: Variant = _converted(field, variable.type, options)
	if value == null:
		return false
	node.set(variable.name, value)
	return value is not Object or node.get(variable.name) != null


func _set_list(node: Node, variable: Dictionary, field: Array) -> bool:
	var old: Variant = node.get(variable.name)
	var list: Array = old.duplicate() if old is Array else []
	list.clear()
	var enum_prefix := "%d/%d:" % [TYPE_INT, PROPERTY_HINT_ENUM]
	var hint: String = variable.hint_string
	var options := hint.trim_prefix(enum_prefix) if hint.begins_with(enum_prefix) else ""
	for item: Variant in field:
		var value: Variant = _converted(item, list.get_typed_builtin(), options)
		if value == null and item != null:
			return false
		list.append(value)
	var is_packed: bool = variable.type > TYPE_ARRAY
	if not is_packed and variable.type != TYPE_ARRAY and variable.type != TYPE_NIL:
		return false
	node.set(variable.name, type_convert(list, variable.type) if is_packed else list)
	return true


## Null if it does not fit. TYPE_NIL takes anything. [param options] are those of an enum.
func _converted(field: Variant, type: int, options: String) -> Variant:
	var value: Variant = field
	if field is String and type == TYPE_INT and options:
		value = _enum_value(options, field)
	elif field is Vector2:
		value = _to_global * field
	elif field is Dictionary and type in [TYPE_STRING, TYPE_STRING_NAME]:
		value = field.level.path_join(field.id) if field.id else field.level + "/"
	elif field is Dictionary and type != TYPE_DICTIONARY and not field.level:
		value = _target_of(field)
	if type == TYPE_NIL or type == typeof(value):
		return value
	var is_near: bool = (
		(value is int and type == TYPE_FLOAT)
		or (value is float and type == TYPE_INT and value == roundf(value))
		or (value is String and type == TYPE_STRING_NAME)
		or (value is Vector2 and type == TYPE_VECTOR2I)
	)
	return type_convert(value, type) if is_near else null


func _target_of(link: Dictionary) -> Node2D:
	if link.get("path", -1) >= 0:
		return _paths[link.path]
	return _objects[link.object] if link.get("object", -1) >= 0 else null


## By its name, in a hint such as "Fire:0,Black Ice:1". Null if it is not there.
func _enum_value(hint: String, choice: String) -> Variant:
	var value := -1
	for option in hint.split(","):
		value = option.get_slice(":", 1).to_int() if ":" in option else value + 1
		if option.get_slice(":", 0).to_snake_case() == choice.to_snake_case():
			return value
	return null

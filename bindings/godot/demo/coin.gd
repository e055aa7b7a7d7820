extends Area2D

signal collected(worth: int)

## The field of this name in the level sets it.
@export var worth := 0


func _ready() -> void:
	body_entered.connect(_on_body_entered)


func _on_body_entered(body: Node2D) -> void:
	if body is CharacterBody2D:
		collected.emit(worth)
		queue_free()

extends Node2D
## A game's own scene for an object, with a variable for each kind of field.

enum Mood { CALM, VERY_ANGRY = 5 }

@export var mood := Mood.CALM
@export var moods: Array[Mood]

var hp := 0
var max_speed := 0.0
var flying := false
var title := ""
var tint := Color.BLACK
var home := Vector2.ZERO
var friend: Node2D
var route: Path2D
var drops: Array[String] = []
var hp_when_ready := -1


func _ready() -> void:
	hp_when_ready = hp

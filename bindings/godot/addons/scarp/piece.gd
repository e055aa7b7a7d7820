class_name ScarpPiece
extends RigidBody2D
## Ground that has come loose. [method ScarpTerrain.carve] breaks it up further.

const Parts := preload("internal/parts.gd")

## With fewer pixels than this, a piece is dropped.
const SPECK := 24

## The ids of the layer that it came from, and of one of its materials.
var layer_id: String
var material_id: String
var pixel_count: int

var _source: ScarpLoosePiece
var _bounds: Rect2


## Null for a speck, or for a piece that is too ragged for a body. [param frame] is that of the
## level, or of the piece that it broke off.
static func create(source: ScarpLoosePiece, frame: Transform2D, info: Dictionary) -> ScarpPiece:
	var facts := source.describe()
	if facts.pixels < SPECK or not facts.polygons:
		return null
	var substance: Dictionary = info.materials[facts.material]
	var piece := ScarpPiece.new()
	piece._source = source
	piece._bounds = Rect2(0, 0, facts.picture.width, facts.picture.height)
	piece.layer_id = info.layers[facts.layer].id
	piece.material_id = substance.id
	piece.pixel_count = facts.pixels
	piece.transform = frame.translated_local(facts.corner)
	piece.mass = maxf(facts.mass, Parts.LIGHTEST)
	piece.inertia = facts.inertia * info.pixels_per_meter * info.pixels_per_meter
	piece.center_of_mass_mode = CENTER_OF_MASS_MODE_CUSTOM
	piece.center_of_mass = facts.center_of_mass
	piece.continuous_cd = CCD_MODE_CAST_RAY
	piece.physics_material_override = Parts.surface(substance.friction, 0.0)
	Parts.add_polygons(piece, facts.polygons)
	var sprite := Sprite2D.new()
	sprite.texture = Parts.texture(facts.picture)
	sprite.centered = false
	sprite.use_parent_material = true
	piece.use_parent_material = true
	piece.add_child(sprite)
	return piece


## An array of the ScarpLoosePieces that a blast leaves, or null if it takes nothing. The centre
## is in the piece's own coordinates.
func carved(center: Vector2, radius: float, scorch: float) -> Variant:
	return _source.carved(center, radius, scorch) if _bounds.grow(radius).has_point(center) else null

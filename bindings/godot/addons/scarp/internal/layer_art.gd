@tool
extends Node2D
## One layer's picture, as square pages. Its children are the objects that belong to the layer.

const Parts := preload("parts.gd")

const PAGE := 256
## A level of up to this many pages has them all. A larger one has those in and near the view.
const MOST_PAGES := 256
## If the view has more pages than a square of this many a side, only that square's are made.
const WIDEST := 32

var _ground: ScarpGround
var _layer: Dictionary
var _area: Rect2i
var _pages: Dictionary[Vector2i, Page] = {}
var _wanted: Rect2i


## It has neither image nor texture until it shows something.
class Page:
	var image: Image
	var texture: ImageTexture


func _init(ground: ScarpGround = null, layer := {}, area := Rect2i()) -> void:
	_ground = ground
	_layer = layer
	_area = area
	use_parent_material = true
	texture_repeat = TEXTURE_REPEAT_DISABLED


func _draw() -> void:
	for place in _pages:
		if _pages[place].texture:
			draw_texture(_pages[place].texture, place * PAGE)


## [param view] is what the screen shows of the level, and [param changes] where any layer changed.
func update(view: Rect2, changes: Array) -> void:
	if not _layer.solid and not Engine.is_editor_hint():
		position = (view.get_center() - _area.size / 2.0) * (Vector2.ONE - _layer.parallax)
	var touched: Dictionary[Page, bool] = {}
	for change: Rect2i in changes:
		var places := _pages_under(change).intersection(_wanted)
		for y in range(places.position.y, places.end.y):
			for x in range(places.position.x, places.end.x):
				if _read(Vector2i(x, y), change):
					touched[_pages[Vector2i(x, y)]] = true
	for page in touched:
		page.texture.update(page.image)
	view.position -= position
	_keep_pages(_pages_for(view) if visible else Rect2i())


func _pages_under(area: Rect2) -> Rect2i:
	var inside := area.intersection(_area)
	var first := Vector2i((inside.position / PAGE).floor())
	return Rect2i(first, Vector2i((inside.end / PAGE).ceil()) - first)


func _pages_for(view: Rect2) -> Rect2i:
	var all := _pages_under(_area)
	if all.get_area() <= MOST_PAGES:
		return all
	var near := _pages_under(view.grow(PAGE))
	if near.get_area() <= WIDEST * WIDEST:
		return near
	var middle := Rect2(view.get_center(), Vector2.ZERO).grow(WIDEST * PAGE / 2.0)
	return near.intersection(_pages_under(middle))


func _keep_pages(wanted: Rect2i) -> void:
	if wanted == _wanted:
		return
	_wanted = wanted
	for place: Vector2i in _pages.keys():
		if not wanted.has_point(place):
			_pages.erase(place)
	for y in range(wanted.position.y, wanted.end.y):
		for x in range(wanted.position.x, wanted.end.x):
			if Vector2i(x, y) not in _pages:
				_pages[Vector2i(x, y)] = Page.new()
				_read(Vector2i(x, y), _area)
	queue_redraw()


## Reads a page's share of an area. Returns whether its texture is now out of date.
func _read(place: Vector2i, area: Rect2i) -> bool:
	var page := _pages[place]
	var whole := Rect2i(place * PAGE, Vector2i(PAGE, PAGE))
	var part := whole.intersection(area)
	var pixels := _ground.read_pixels(part, _layer.id)
	var patch := Parts.image(pixels, part.size.x, part.size.y)
	part.position -= whole.position
	var is_new := page.image == null
	if patch.is_invisible() if is_new else pixels == page.image.get_region(part).get_data():
		return false
	if is_new:
		page.image = Image.create_empty(PAGE, PAGE, false, Image.FORMAT_RGBA8)
	page.image.blit_rect(patch, Rect2i(Vector2i.ZERO, part.size), part.position)
	if is_new:
		page.texture = ImageTexture.create_from_image(page.image)
		queue_redraw()
	return not is_new

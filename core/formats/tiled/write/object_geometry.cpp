#include "core/formats/tiled/write/object_geometry.h"

#include "core/formats/tiled/write/tiled_values.h"
#include "core/level/definitions/sprite_art.h"

namespace scarp {

std::optional<Point> pointOfMarker(const Object& object) {
    const Rectangle box = boxOf(object.shape);
    if (object.sprite) {
        return std::nullopt;
    }
    if (object.kind == ObjectKind::Spawn && box.size() == boxOf(newObject(ObjectKind::Spawn).shape).size()) {
        return box.center() + Point{0, box.height / 2};
    }
    return object.shape == ObjectShape(Circle{box.center(), 4}) ? std::optional(box.center()) : std::nullopt;
}

Point addGeometry(const Level& level, const Object& object, const TiledNumbers* tiles, Json::Object& fields) {
    if (const std::uint32_t gid = tiles != nullptr ? tiles->gidOf(object) : 0; gid != 0) {
        const Point size = framesOf(level, *object.sprite).front().size();
        const SpritePlace place = placeOfSprite(object, size);
        const Point box = {length(place.across), length(place.down)};
        const Point offset = toPoint(tiles->offsetOf(object.sprite->tileset));
        fields.insert(fields.end(), {{"gid", gid}, {"width", box.x}, {"height", box.y}});
        if (object.sprite->opacity != 1) {
            fields.push_back({"opacity", object.sprite->opacity});
        }
        return place.at({0.5, 0.5}) +
               rotated({-box.x / 2 - offset.x * box.x / size.x, box.y / 2 - offset.y * box.y / size.y},
                       object.angle);
    }
    const Rectangle box = boxOf(object.shape);
    if (std::holds_alternative<Circle>(object.shape) || std::holds_alternative<Rectangle>(object.shape)) {
        fields.insert(fields.end(), {{"width", box.width},
                                     {"height", box.height},
                                     {"ellipse", std::holds_alternative<Circle>(object.shape)}});
    } else {
        fields.push_back({"polygon", offsetsFrom(box.corner, outlineOf(object.shape, 0))});
    }
    return box.center() + rotated(box.size() / -2, object.angle);
}

} // namespace scarp

#include "core/formats/tiled/read/tiled_objects.h"

#include "core/formats/common/field_names.h"
#include "core/formats/tiled/read/scarp_fields.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

using Form = TiledShape::Form;

void readOverrides(const JsonReader& reader, LevelDraft& draft, TiledObject& object) {
    object.name = textOr(reader["name"], object.name);
    const std::string type = textOr(reader["class"], textOr(reader["type"]));
    if (!type.empty()) {
        object.type = type;
    }
    object.visible = flagOr(reader["visible"], object.visible);
    object.opacity = numberOr(reader["opacity"], object.opacity, {0, 1});
    object.shape.read(reader);
    if (isGiven(reader["text"])) {
        object.text = textOr(reader["text"]["text"]);
        draft.addOmission("the look of text objects, whose words are in the property \"text\"");
    }
    readTiledProperties(reader, draft, object.properties);
}

/// Sets an enum if `name` is one of its names.
template <class Enum>
bool setByName(std::string_view name, Enum& value) {
    const auto names = namesOf(value);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        return false;
    }
    value = static_cast<Enum>(found - names.begin());
    return true;
}

} // namespace

Placement TiledObject::tilePlacement(const Placement& layer) const {
    const Placement aligned = {{-tile->anchor.x * shape.size.x, -tile->anchor.y * shape.size.y}};
    return layer.after(Placement::rotatedAbout(shape.at, shape.rotation))
        .after(aligned)
        .after(tile->fitted(gid, shape.size));
}

bool TiledObject::isFromScarp() const {
    return findFieldText(properties, "scarpId") != nullptr;
}

bool TiledObject::suitsSprite() const {
    const Point scale = {shape.size.x / tile->size().x, shape.size.y / tile->size().y};
    const Image& image = tile->picture.texture->image;
    return !gid.swapsAxes() && std::min(shape.size.x, shape.size.y) >= 1 &&
           std::min(scale.x, scale.y) >= 1 / limits::scale &&
           std::max({scale.x, scale.y, shape.size.x, shape.size.y}) <= limits::scale &&
           std::max(image.width, image.height) <= limits::sheet;
}

void TiledObject::addSprite(Sprite sprite, Point offset, bool byHitbox, Object& object) const {
    const Placement fitted = tile->fitted(gid, shape.size);
    sprite.scale = {std::abs(fitted.xAxis.x), std::abs(fitted.yAxis.y)};
    sprite.flipX = gid.flipsX();
    sprite.flipY = gid.flipsY();
    sprite.opacity = opacity;
    Polygon corners;
    for (const TiledShape& each : byHitbox ? std::span(tile->shapes) : std::span<const TiledShape>()) {
        std::ranges::copy(each.corners({}), std::back_inserter(corners.points));
    }
    if (const Rectangle box = corners.points.empty() ? Rectangle() : boxOf(corners);
        std::min(box.width, box.height) >= 1 && length(box.center()) < 4 * length(tile->size())) {
        const Point size = {box.width * sprite.scale.x, box.height * sprite.scale.y};
        object.shape = Rectangle{tilePlacement({offset}).apply(box.center()) - size / 2, size.x, size.y};
        sprite.pivot = {box.center().x / tile->size().x, box.center().y / tile->size().y};
    }
    object.sprite = std::move(sprite);
}

void TiledObject::placeLight(Point offset, LevelDraft& draft, Object& light) const {
    const Point pivot = takeLightPivot(light, draft);
    const Point at = tilePlacement({offset}).apply({pivot.x * tile->size().x, pivot.y * tile->size().y});
    light.shape = movedBy(light.shape, at - light.center());
    light.sprite->pivot = pivot;
}

LevelPath TiledObject::toPath(Point offset, LevelDraft& draft) const {
    LevelPath path = {number != 0 ? tiledObjectId(number) : "path", name.empty() ? type : name,
                      shape.corners({offset})};
    path.name = path.name.empty() ? path.id : path.name;
    path.visible = visible;
    path.properties = properties;
    if (path.points.size() > 3 && path.points.front() == path.points.back()) {
        path.loop = true;
        path.points.pop_back();
    }
    if (!type.empty()) {
        draft.addField(path.properties, "class", type);
    }
    return path;
}

Object TiledObject::toObject(Point offset, bool isOnScenery, LevelDraft& draft) const {
    const bool isScenery =
        tile != nullptr && (name.empty() || isOnScenery) && type.empty() && properties.empty();
    ObjectKind kind = isScenery ? ObjectKind::Decoration : ObjectKind::Zone;
    kind = spawnScore() > 0 ? ObjectKind::Spawn : kind;
    const std::string* kindOfInstance = findFieldText(properties, "kind"); // whose class is its type
    const bool fromScarp =
        isFromScarp() &&
        ((kindOfInstance != nullptr && setByName(*kindOfInstance, kind)) || setByName(type, kind));
    Object object = newObject(kind);
    object.id = tiledObjectId(number);
    object.name = name.empty() && !fromScarp ? type : name;
    object.properties = properties;
    object.type = fromScarp && type == nameOf(kind) ? "" : (templateName.empty() ? type : templateName);
    if (const std::string* body = findFieldText(properties, "body"); fromScarp && body != nullptr) {
        setByName(*body, object.body);
        if (!type.empty() && type != nameOf(kind)) {
            draft.addField(object.properties, "class", type);
        }
    } else if (!type.empty()) {
        draft.addField(object.properties, "class", type);
    }
    if (fromScarp) {
        takeScarpFields(object, draft);
    }
    if (text) {
        draft.addField(object.properties, "text", *text);
    }

    const Placement layer = {offset};
    const Point size = {std::abs(shape.size.x), std::abs(shape.size.y)};
    const Point center =
        tile != nullptr
            ? tilePlacement(layer).apply(tile->size() / 2)
            : layer.after(Placement::rotatedAbout(shape.at, shape.rotation)).apply(shape.size / 2);
    const std::vector<Point> corners = shape.corners(layer);
    if (shape.form == Form::Polyline && !corners.empty()) {
        const Rectangle box = boxOf(Polygon{corners});
        object.shape = Rectangle{box.corner, std::max(box.width, 1.0), std::max(box.height, 1.0)};
    } else if (shape.form == Form::Point || corners.empty() ||
               (shape.form != Form::Polygon && size == Point())) {
        // A character stands on its point.
        object.shape = kind == ObjectKind::Spawn
                           ? movedBy(object.shape, center - Point{0, boxOf(object.shape).height / 2})
                           : Circle{center, 4};
    } else if (shape.form == Form::Polygon || (shape.form == Form::Ellipse && size.x != size.y)) {
        object.shape = Polygon{corners};
    } else {
        object.angle = shape.rotation;
        object.shape = Rectangle{center - size / 2, size.x, size.y};
        if (shape.form == Form::Ellipse) {
            object.shape = Circle{center, size.x / 2};
        } else if (shape.form == Form::Capsule) {
            object.shape = ParametricShape{ParametricShape::Form::Capsule, center - size / 2, size};
        }
    }
    return object;
}

Result<TiledObject> readTiledObject(const JsonReader& reader, const Path& folder,
                                    const TiledLibrary::Numbering& numbering, TiledLibrary& library,
                                    LevelDraft& draft) {
    const std::string name = textOr(reader["template"]);
    const Result<const TiledLibrary::Template*> found =
        name.empty() ? nullptr : library.findTemplate(folder, name);
    SCARP_TRY(found);
    const TiledLibrary::Template* base = *found;

    TiledObject object;
    object.templateName = base != nullptr ? Path(base->file).stem().string() : "";
    object.number = integerOr(reader["id"], 0, 0, INT32_MAX);
    const bool inheritsTile = base != nullptr && !isGiven(reader["gid"]);
    object.gid = readGid((inheritsTile ? base->object : reader)["gid"]);
    if (object.gid.number() != 0) {
        const Result<const TiledTile*> tile =
            library.find(inheritsTile ? base->numbering : numbering, object.gid);
        SCARP_TRY(tile);
        object.tile = *tile;
    }
    if (object.tile != nullptr) {
        object.type = object.tile->type;
        object.properties = object.tile->properties;
    }
    if (base != nullptr) {
        readOverrides(base->object, draft, object);
        SCARP_TRY(within(base->file, base->object.status()));
    }
    readOverrides(reader, draft, object);
    SCARP_TRY(reader.status());
    if (object.tile != nullptr && (object.shape.size.x == 0 || object.shape.size.y == 0)) {
        object.shape.size = object.tile->size();
    }
    return object;
}

} // namespace scarp

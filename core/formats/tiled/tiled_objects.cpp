#include "core/formats/tiled/tiled_objects.h"

#include "core/formats/common/field_names.h"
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

Object TiledObject::toObject(Point offset, LevelDraft& draft) const {
    ObjectKind kind = isSpawnName(name) || isSpawnName(type) ? ObjectKind::Spawn : ObjectKind::Zone;
    const std::string* kindOfInstance = findFieldText(properties, "kind"); // whose class is its type
    const bool fromScarp =
        findFieldText(properties, "scarpId") != nullptr &&
        ((kindOfInstance != nullptr && setByName(*kindOfInstance, kind)) || setByName(type, kind));
    Object object = newObject(kind);
    object.id = tiledObjectId(number);
    object.name = name.empty() && !fromScarp ? type : name;
    object.properties = properties;
    if (const std::string* body = findFieldText(properties, "body"); fromScarp && body != nullptr) {
        setByName(*body, object.body);
        if (!type.empty() && type != nameOf(kind)) {
            draft.addField(object.properties, "class", type);
        }
    } else if (!type.empty()) {
        draft.addField(object.properties, "class", type);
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
        draft.addField(object.properties, "points", formatLine(toJsonList(corners)));
        draft.addOmission("the shape of polylines, which are boxes with the property \"points\"");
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

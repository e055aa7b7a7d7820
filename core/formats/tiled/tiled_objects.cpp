#include "core/formats/tiled/tiled_objects.h"

#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

using Form = TiledShape::Form;

void readOver(const JsonReader& reader, LevelDraft& draft, TiledObject& object) {
    object.name = textOr(reader["name"], object.name);
    const std::string type = textOr(reader["class"], textOr(reader["type"]));
    object.type = type.empty() ? object.type : type;
    object.visible = flagOr(reader["visible"], object.visible);
    object.shape.read(reader);
    if (isGiven(reader["text"])) {
        draft.setProperty(object.properties, {"text", PropertyType::Text, textOr(reader["text"]["text"])});
        draft.omit("the look of text objects, whose words are in the property \"text\"");
    }
    readTiledProperties(reader, draft, object.properties);
}

/// Sets an enum if `name` is one of its names.
template <class Enum>
bool take(std::string_view name, Enum& value) {
    const auto names = namesOf(value);
    const auto found = std::ranges::find(names, name);
    value = found != names.end() ? static_cast<Enum>(found - names.begin()) : value;
    return found != names.end();
}

} // namespace

Placement TiledObject::tilePlacement(const Placement& layer) const {
    const Placement aligned = {{-tile->anchor.x * shape.size.x, -tile->anchor.y * shape.size.y}};
    return layer.after(Placement::turnedAbout(shape.at, shape.rotation))
        .after(aligned)
        .after(tile->fitted(gid, shape.size));
}

Object TiledObject::toObject(Point offset, LevelDraft& draft) const {
    ObjectKind kind = namesASpawn(name) || namesASpawn(type) ? ObjectKind::Spawn : ObjectKind::Zone;
    const bool ours = propertyOf<std::string>(properties, "scarpId") != nullptr && take(type, kind);
    Object object = newObject(kind);
    object.id = tiledObjectId(number);
    object.name = name.empty() && !ours ? type : name;
    object.properties = properties;
    if (const auto* body = propertyOf<std::string>(properties, "body"); ours && body != nullptr) {
        take(*body, object.body);
    } else if (!type.empty() && std::ranges::count(properties, "class", &Property::name) == 0) {
        draft.setProperty(object.properties, {"class", PropertyType::Text, type});
    }

    const Placement layer = {offset};
    const Point size = {std::abs(shape.size.x), std::abs(shape.size.y)};
    const Point center =
        tile != nullptr ? tilePlacement(layer).apply(tile->size() / 2)
                        : layer.after(Placement::turnedAbout(shape.at, shape.rotation)).apply(shape.size / 2);
    const std::vector<Point> corners = shape.corners(layer);
    if (shape.form == Form::Open && !corners.empty()) {
        const Rectangle box = boxOf(Polygon{corners});
        object.shape = Rectangle{box.corner, std::max(box.width, 1.0), std::max(box.height, 1.0)};
        draft.setProperty(object.properties, {"points", PropertyType::Text, formatLine(toJsonList(corners))});
        draft.omit("the shape of polylines, which are boxes with the property \"points\"");
    } else if (shape.form == Form::Dot || corners.empty() ||
               (shape.form != Form::Closed && size == Point())) {
        // A character stands on its point.
        object.shape = kind == ObjectKind::Spawn
                           ? movedBy(object.shape, center - Point{0, boxOf(object.shape).height / 2})
                           : Circle{center, 4};
    } else if (shape.form == Form::Closed || (shape.form == Form::Oval && size.x != size.y)) {
        object.shape = Polygon{corners};
    } else {
        object.angle = shape.rotation;
        object.shape = Rectangle{center - size / 2, size.x, size.y};
        if (shape.form == Form::Oval) {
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
    const TiledLibrary::Template* model = *found;

    TiledObject object;
    object.number = integerOr(reader["id"], 0, 0, INT32_MAX);
    const bool inheritsTile = model != nullptr && !isGiven(reader["gid"]);
    object.gid = readGid((inheritsTile ? model->object : reader)["gid"]);
    if (object.gid.number() != 0) {
        const Result<const TiledTile*> tile =
            library.find(inheritsTile ? model->numbering : numbering, object.gid);
        SCARP_TRY(tile);
        object.tile = *tile;
    }
    if (object.tile != nullptr) {
        object.type = object.tile->type;
        object.properties = object.tile->properties;
    }
    if (model != nullptr) {
        readOver(model->object, draft, object);
        SCARP_TRY(within(model->file, model->object.status()));
    }
    readOver(reader, draft, object);
    SCARP_TRY(reader.status());
    if (object.tile != nullptr && (object.shape.size.x == 0 || object.shape.size.y == 0)) {
        object.shape.size = object.tile->size();
    }
    return object;
}

} // namespace scarp

#include "core/io/export/object_lists.h"

#include "core/io/export/joint_list.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/object_definitions_json.h"
#include "core/io/level_file/objects_json.h"
#include "core/io/level_file/source_json.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/sdf/hull.h"

namespace scarp {
namespace {

/// Whether the field is a name that may be empty, for which the export has null.
bool isOptionalName(std::string_view field) {
    return field == "type" || field == "layer" || field == "group" || field == "path" ||
           field == "triggeredBy";
}

Json::Array fixtureList(const ExportTransform& transform, const Hull& hull) {
    Json::Array fixtures;
    if (hull.radius > 0) {
        fixtures.emplace_back(Json::Object{{"type", "circle"}, {"radius", transform.length(hull.radius)}});
    }
    for (const std::vector<Point>& polygon : hull.polygons) {
        fixtures.emplace_back(
            Json::Object{{"type", "polygon"}, {"points", transform.local().polygon(polygon)}});
    }
    return fixtures;
}

/// As in the level file with its defaults, and then what a game needs to draw it.
Json::Object describeSprite(const Level& level, const ExportTransform& transform, const Object& object) {
    const Sprite& sprite = *object.sprite;
    Json::Object members = {{"image", sprite.image}};
    if (sprite.image.empty()) {
        members = {{"tileset", sprite.tileset}, {"tile", sprite.tile}};
    }
    members.push_back({"region", sprite.region ? toJson(*sprite.region) : Json()});
    writeAllFields(sprite, members);

    const std::vector<SpriteFrame> frames = framesOf(level, sprite);
    Json::Array rectangles;
    Json::Array durations;
    for (const SpriteFrame& frame : frames) {
        rectangles.push_back(toJson(frame.area));
        durations.emplace_back(frame.millis);
    }
    const Point scale = drawnScaleOf(object);
    const Point size = frames.front().size();
    members.push_back(
        {"size", toJson(Point{transform.length(size.x * scale.x), transform.length(size.y * scale.y)})});
    members.push_back({"rects", std::move(rectangles)});
    members.push_back({"durations", std::move(durations)});
    return members;
}

/// Of an object, a type or a path, in the level's pixels.
template <class T>
Json::Object describeForGames(const T& source) {
    Json::Object fields = {{"id", source.id}};
    T::fields(source, [&](std::string_view name, const auto& field, const FieldInfo& info = {}) {
        if (name != "locked" && (info.applies || std::ranges::count(machineFieldNames(), name) == 0)) {
            fields.push_back({std::string(name), toJson(field)});
        }
    });
    for (Json::Member& field : fields) {
        if (isOptionalName(field.key) && field.value.as<std::string>()->empty()) {
            field.value = Json();
        }
    }
    return fields;
}

void completeSprite(const Level& level, const ExportTransform& transform, const Object& object,
                    Json::Object& fields) {
    if (object.sprite) {
        std::ranges::find(fields, "sprite", &Json::Member::key)->value =
            describeSprite(level, transform, object);
    }
}

Json::Array imageList(const Level& level, const ImageNames* images) {
    Json::Array list;
    for (const SpriteImage& image : exportedImages(level)) {
        const Image& pixels = image.texture->image;
        Json::Object fields = {{"id", image.id}, {"width", pixels.width}, {"height", pixels.height}};
        if (images != nullptr) {
            fields.push_back({"image", images->sprites.at(image.id)});
        }
        fields.push_back({"png", *writeTexture({pixels, {}}, {}).find("png")});
        list.emplace_back(std::move(fields));
    }
    return list;
}

Json::Array typeList(const Level& level, const ExportTransform& transform) {
    Json::Array lines;
    for (const ObjectType& type : typesOf(level)) {
        Json::Object fields = describeForGames(type);
        completeSprite(level, transform, type.defaults, fields);
        transform.local().convertObject(fields);
        fields.push_back({"fixtures", fixtureList(transform, hullOf(type.defaults))});
        lines.emplace_back(Json::Line{formatLine(std::move(fields))});
    }
    return lines;
}

Json::Array objectList(const Level& level, const ExportTransform& transform) {
    const std::vector<Hull> hulls = hullsOf(level.objects);
    Json::Array lines;
    for (const Object& object : level.objects) {
        Json::Object fields = describeForGames(object);
        completeSprite(level, transform, object, fields);
        transform.convertObject(fields);
        const Point center = transform.position(object.center());
        fields.insert(fields.begin() + 3, {{"x", center.x}, {"y", center.y}});
        fields.push_back({"fixtures", fixtureList(transform, hulls[lines.size()])});
        lines.emplace_back(Json::Line{formatLine(std::move(fields))});
    }
    return lines;
}

Json::Array pathList(const Level& level, const ExportTransform& transform) {
    Json::Array lines;
    for (const LevelPath& path : level.paths) {
        Json::Object fields = describeForGames(path);
        fields.push_back({"line", toJson(lineOf(path))});
        transform.convertObject(fields);
        lines.emplace_back(Json::Line{formatLine(std::move(fields))});
    }
    return lines;
}

/// One of the lists as a level file would have it.
Json::Array asInLevelFile(const JsonReader& list, const ExportTransform& toPixels) {
    Json::Array converted;
    for (const JsonReader& item : list.items()) {
        Json::Object fields = item.keys().empty() ? Json::Object() : *item.value()->as<Json::Object>();
        std::erase_if(fields, [](const Json::Member& field) {
            constexpr std::array<std::string_view, 7> added = {"x",     "y",      "fixtures", "line",
                                                               "width", "height", "image"};
            return std::ranges::count(added, field.key) > 0 ||
                   (isOptionalName(field.key) && field.value.isNull());
        });
        toPixels.convertObject(fields);
        converted.emplace_back(std::move(fields));
    }
    return converted;
}

} // namespace

void writeObjectLists(const Level& level, const ExportTransform& transform, const ImageNames* images,
                      Json::Object& file) {
    file.push_back({"images", imageList(level, images)});
    file.push_back({"enums", describeAll(enumsOf(level))});
    file.push_back({"types", typeList(level, transform)});
    file.push_back({"objects", objectList(level, transform)});
    file.push_back({"paths", pathList(level, transform)});
    file.push_back({"joints", jointList(level, transform)});
}

Result<> readObjectLists(const JsonReader& file, const ExportTransform& toPixels, Level& level) {
    Json::Object lists = {{"objects", asInLevelFile(file["objects"], toPixels)}};
    for (const std::string_view name : {"images", "enums", "types", "paths"}) {
        if (file[name].present()) {
            lists.push_back({std::string(name),
                             asInLevelFile(file[name], name == "types" ? toPixels.local() : toPixels)});
        }
    }
    if (file["joints"].present()) {
        lists.push_back({"joints", jointsAsInLevelFile(file["joints"], toPixels)});
    }
    SCARP_TRY(file.status());

    const Json json = std::move(lists);
    const JsonReader reader = JsonReader(json).ofFile();
    UnknownFields unknown(level.layout, nullptr);
    readObjectDefinitions(reader, {}, unknown, level);
    SCARP_TRY(reader.status());
    const ObjectSet contents = readObjects(reader, level, unknown);
    SCARP_TRY(reader.status());
    for (const Object& object : contents.objects) {
        if (!object.layer.empty()) {
            SCARP_TRY(within(fmt::format("object \"{}\"", object.id), findLayer(level, object.layer)));
        }
    }
    level.objects = SharedList(contents.objects);
    level.paths = SharedList(contents.paths);
    level.joints = SharedList(contents.joints);
    return {};
}

} // namespace scarp

#include "core/io/json/tile_json.h"

#include "core/base/sort_unique.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

constexpr int longestFrame = 3'600'000; // milliseconds

void readCollision(const JsonReader& reader, TileSettings& settings) {
    constexpr std::size_t mostShapes = 16;
    settings.shapes.clear();
    if (reader.value()->as<std::string>() != nullptr) {
        readField(reader, settings.collision);
        return;
    }
    const std::vector<JsonReader> shapes =
        reader.value()->as<Json::Array>() != nullptr ? reader.items() : std::vector{reader};
    if (shapes.size() > mostShapes) {
        reader.refuse(fmt::format("a tile can have at most {} shapes", mostShapes));
        return;
    }
    for (const JsonReader& shape : shapes) {
        readField(shape, settings.shapes.emplace_back());
    }
    settings.collision = shapes.empty() ? TileCollision::None : TileCollision::Shapes;
}

/// Each is a tile, or [tile, milliseconds].
std::vector<TileFrame> readFrames(const JsonReader& list) {
    std::vector<TileFrame> frames;
    for (const JsonReader& item : list.itemsIfAny()) {
        if (item.value()->as<Json::Array>() != nullptr) {
            const std::vector<JsonReader> pair = item.tuple(2, "[tile, milliseconds]");
            frames.push_back({pair[0].integer(0, INT32_MAX), pair[1].integer(1, longestFrame)});
        } else {
            frames.push_back({item.integer(0, INT32_MAX)});
        }
    }
    if (frames.size() > limits::frames) {
        list.refuse(fmt::format("a tile can have at most {} frames", limits::frames));
    }
    return frames;
}

/// A name, one shape, or a list of shapes.
Json writeCollision(const TileSettings& settings) {
    if (settings.collision != TileCollision::Shapes) {
        return toJson(settings.collision);
    }
    return settings.shapes.size() == 1 ? toJson(settings.shapes[0]) : toJsonList(settings.shapes);
}

} // namespace

std::vector<std::string_view> tileSettingNames(std::vector<std::string_view> names) {
    names.insert(names.end(), {"collision", "material", "frames"});
    return fieldNames<TileSettings>(std::move(names));
}

Json::Object writeTileSettings(const TileSettings& settings, const Level& level) {
    Json::Array frames;
    for (const TileFrame& frame : settings.frames) {
        frames.emplace_back(Json::Array{frame.tile, frame.millis});
    }
    Json::Object object = {
        {"collision", writeCollision(settings)},
        {"material", settings.material ? Json((*level.materials)[*settings.material].id) : Json()},
        {"frames", std::move(frames)}};
    writeFields(settings, object);
    return object;
}

void readTileSettings(const JsonReader& object, const Level& level, TileSettings& settings) {
    readFields(object, settings);
    if (const JsonReader collision = object["collision"]; collision.present()) {
        readCollision(collision, settings);
    } else if (object["behaviour"].present() && settings.behaviour == TileBehaviour::Ladder &&
               settings.collision == TileCollision::Full) {
        settings.collision = TileCollision::None; // or it would be a wall
    }
    if (const JsonReader id = object["material"]; id.present()) {
        settings.material =
            id.value()->isNull() ? std::nullopt : std::optional(id.accept(findMaterial(level, id.text())));
    }
    if (const JsonReader frames = object["frames"]; frames.present()) {
        settings.frames = readFrames(frames);
    }
    const auto has = [&](PropertyType type) {
        return std::ranges::count(settings.properties, type, &Property::valueType) > 0;
    };
    if (has(PropertyType::SharedEnum)) {
        object["properties"].refuse("a tile cannot have an enum; give it a choice");
    }
    if (has(PropertyType::Reference) || has(PropertyType::PathReference)) {
        object["properties"].refuse(
            "a tile cannot refer to an object, since its tileset goes from level to level");
    }
}

std::vector<int> readTileNumbers(const JsonReader& reader) {
    const bool isOne = reader.present() && reader.value()->as<double>() != nullptr;
    std::vector<int> numbers;
    for (const JsonReader& item : isOne ? std::vector{reader} : reader.items()) {
        numbers.push_back(item.integer(-INT32_MAX, INT32_MAX));
    }
    return numbers;
}

std::vector<std::string_view> ruleFieldNames(std::vector<std::string_view> names) {
    names.insert(names.end(), {"pattern", "values", "tiles", "gaps"});
    return fieldNames<TileRule>(std::move(names));
}

Json::Object writeRule(const TileRule& rule) {
    Json::Object object = {{"pattern", toJsonList(rule.pattern)}, {"tiles", toJsonList(rule.tiles)}};
    if (!rule.values.empty()) {
        object.push_back({"values", toJsonList(rule.values)});
    }
    if (!rule.gaps.empty()) {
        object.push_back({"gaps", toJsonList(rule.gaps)});
    }
    Json::Object own;
    Json::Object defaults;
    writeFields(rule, own);
    writeFields(TileRule(), defaults);
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (formatLine(own[i].value) != formatLine(defaults[i].value)) {
            object.push_back(std::move(own[i]));
        }
    }
    return object;
}

void readRule(const JsonReader& object, TileRule& rule) {
    readFields(object, rule);
    if (object["pattern"].present()) {
        rule.pattern = readTexts(object["pattern"]);
    }
    if (object["values"].present()) {
        rule.values = readTexts(object["values"]);
    }
    if (object["tiles"].present()) {
        rule.tiles = readTileNumbers(object["tiles"]);
    }
    if (const JsonReader gaps = object["gaps"]; gaps.present()) {
        rule.gaps.clear();
        for (const JsonReader& gap : gaps.items()) {
            rule.gaps.push_back(gap.integer(0, INT32_MAX));
        }
        sortUnique(rule.gaps);
    }
}

} // namespace scarp

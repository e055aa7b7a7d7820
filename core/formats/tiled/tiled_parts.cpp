#include "core/formats/tiled/tiled_parts.h"

#include "core/level/objects/object_shape.h"

namespace scarp {
namespace {

void addValue(const std::string& name, const std::string& type, const JsonReader& value, LevelDraft& draft,
              Properties& properties);

/// A list of {"name", "type", "value"}, or an object of bare values, as classes and old files have.
void addAll(const std::string& prefix, const JsonReader& list, LevelDraft& draft, Properties& properties) {
    if (isGiven(list) && list.value()->as<Json::Object>() != nullptr) {
        const std::vector<std::string_view> keys = list.keys();
        for (std::size_t i = 0; i < std::min<std::size_t>(keys.size(), limits::properties + 1); ++i) {
            addValue(prefix + std::string(keys[i]), "", list[keys[i]], draft, properties);
        }
        return;
    }
    for (const JsonReader& item : list.itemsIfAny()) {
        addValue(prefix + item["name"].text(), textOr(item["type"]), item["value"], draft, properties);
    }
}

void addValue(const std::string& name, const std::string& type, const JsonReader& value, LevelDraft& draft,
              Properties& properties) {
    const Json none;
    const Json& json = value.present() ? *value.value() : none;
    Property property = {name, PropertyType::Text, std::string()};
    const double* number = json.as<double>();
    if (type == "class" || json.as<Json::Object>() != nullptr) {
        addAll(name + ".", value, draft, properties);
        return;
    }
    if (type == "object") {
        property = {name, PropertyType::Reference, tiledObjectId(integerOr(value, 0, 0, INT32_MAX))};
    } else if (const std::optional<Color> color = type == "color" ? readTiledColor(value) : std::nullopt) {
        property = {name, PropertyType::Rgb, withAlpha(*color, 255)};
        if (color->a != 255) {
            draft.omit(fmt::format("the alpha of the colour property \"{}\"", name));
        }
    } else if (number != nullptr && std::abs(*number) <= 1e300) {
        const bool whole = type == "int" && std::abs(*number) <= INT32_MAX && *number == std::floor(*number);
        property = {name, whole ? PropertyType::Integer : PropertyType::Number, *number};
    } else if (const bool* flag = json.as<bool>()) {
        property = {name, PropertyType::Bool, *flag};
    } else if (!json.isNull()) {
        property.value = json.as<std::string>() != nullptr ? *json.as<std::string>() : formatLine(json);
    }
    draft.setProperty(properties, std::move(property));
}

} // namespace

std::optional<Color> readTiledColor(const JsonReader& reader) {
    std::string digits = textOr(reader);
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    if (digits.empty()) {
        return std::nullopt;
    }
    const bool hasAlpha = digits.size() == 8;
    const Color color = reader.accept(parseColor(fmt::format("#{}", digits.substr(hasAlpha ? 2 : 0))));
    return hasAlpha ? withAlpha(color, reader.accept(parseColor(fmt::format("#{}", digits.substr(0, 6)))).r)
                    : color;
}

void readTiledProperties(const JsonReader& owner, LevelDraft& draft, Properties& properties) {
    addAll("", owner["properties"], draft, properties);
}

std::string tiledObjectId(int number) {
    return number == 0 ? "" : fmt::format("object{}", number);
}

void TiledShape::read(const JsonReader& object) {
    at = {numberOr(object["x"], at.x), numberOr(object["y"], at.y)};
    size = {numberOr(object["width"], size.x), numberOr(object["height"], size.y)};
    rotation = numberOr(object["rotation"], rotation);
    for (const auto& [key, meaning] : {std::pair("ellipse", Form::Oval), std::pair("capsule", Form::Capsule),
                                       std::pair("point", Form::Dot)}) {
        form = flagOr(object[key], false) ? meaning : form;
    }
    form = isGiven(object["text"]) ? Form::Text : form;
    for (const auto& [key, meaning] :
         {std::pair("polygon", Form::Closed), std::pair("polyline", Form::Open)}) {
        if (isGiven(object[key])) {
            form = meaning;
            points.clear();
            for (const JsonReader& point : object[key].items()) {
                points.push_back({numberOr(point["x"], 0), numberOr(point["y"], 0)});
            }
        }
    }
}

std::vector<Point> TiledShape::corners(const Placement& parent) const {
    std::vector<Point> own = points;
    if (form == Form::Oval) {
        constexpr int sides = 64;
        own.resize(sides);
        for (int i = 0; i < sides; ++i) {
            const Point unit = rotated({1, 0}, 360.0 * i / sides);
            own[i] = Point{(1 + unit.x) * size.x, (1 + unit.y) * size.y} / 2;
        }
    } else if (form == Form::Capsule && std::min(size.x, size.y) >= 1) {
        own = outlineOf(ParametricShape{ParametricShape::Form::Capsule, {}, size}, 0);
    } else if (form != Form::Closed && form != Form::Open) {
        own =
            form == Form::Dot ? std::vector<Point>() : std::vector<Point>{{}, {size.x, 0}, size, {0, size.y}};
    }
    const Placement placement = parent.after(Placement::turnedAbout(at, rotation));
    for (Point& point : own) {
        // Far enough out that nothing in the level changes, and near enough for any arithmetic.
        point = placement.apply(point);
        point = {std::clamp(point.x, -1e8, 1e8), std::clamp(point.y, -1e8, 1e8)};
    }
    return own;
}

std::optional<Shape> TiledShape::solid(const Placement& parent) const {
    std::vector<Point> outline = corners(parent);
    if (outline.empty() || form == Form::Text) {
        return std::nullopt;
    }
    return form == Form::Open ? Shape(Stroke{std::move(outline), 1, true}) : Polygon{std::move(outline)};
}

} // namespace scarp

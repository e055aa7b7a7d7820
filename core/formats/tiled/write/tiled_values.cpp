#include "core/formats/tiled/write/tiled_values.h"
#include "core/io/json/property_json.h"

namespace scarp {
namespace {

/// Tiled's type for it, and its value. What Tiled has no type for is text, which is JSON unless it was
/// text already.
std::pair<const char*, Json> typeAndValueOf(const Property& property, const ObjectNumbers& numbers) {
    const auto* text = std::get_if<std::string>(&property.value);
    switch (property.type) {
    case PropertyType::Bool: return {"bool", valueToJson(property)};
    case PropertyType::Integer: return {"int", valueToJson(property)};
    case PropertyType::Number: return {"float", valueToJson(property)};
    case PropertyType::Rgb: return {"color", valueToJson(property)};
    case PropertyType::File: return {"file", *text};
    case PropertyType::Reference:
    case PropertyType::PathReference:
        if (text != nullptr) {
            return {"object", numbers.contains(*text) ? numbers.at(*text) : 0}; // none is 0
        }
        break;
    default: break;
    }
    return {"string", text != nullptr && !property.isList() ? *text : formatLine(valueToJson(property))};
}

} // namespace

Json tiledProperty(std::string_view name, Json value) {
    const char* type = "string";
    if (value.as<Json::Array>() != nullptr || value.as<Json::Object>() != nullptr) {
        value = formatLine(value);
    } else if (value.as<bool>() != nullptr) {
        type = "bool";
    } else if (value.as<double>() != nullptr) {
        type = "float";
    }
    return Json::Object{{"name", name}, {"type", type}, {"value", std::move(value)}};
}

Json::Array tiledProperties(const Properties& properties, const ObjectNumbers& numbers) {
    Json::Array list;
    for (const Property& property : properties) {
        const auto [type, value] = typeAndValueOf(property, numbers);
        list.emplace_back(Json::Object{{"name", property.name}, {"type", type}, {"value", value}});
    }
    return list;
}

std::string takeClass(Properties& properties) {
    const std::string name = propertyNamed(properties, "scarp.class") != nullptr ? "scarp.class" : "class";
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end() || found->type != PropertyType::Text) {
        return "";
    }
    std::string text = formatValue(found->value);
    properties.erase(found);
    return text;
}

Json::Array offsetsFrom(Point origin, const std::vector<Point>& points) {
    Json::Array list;
    for (const Point point : points) {
        list.emplace_back(Json::Object{{"x", point.x - origin.x}, {"y", point.y - origin.y}});
    }
    return list;
}

} // namespace scarp

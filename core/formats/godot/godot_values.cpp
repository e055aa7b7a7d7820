#include "core/formats/godot/godot_values.h"

#include "core/formats/godot/tscn.h"

#include <fmt/format.h>

namespace scarp {
namespace {

std::string godotValue(const PropertyValue& value, PropertyType type) {
    if (const auto* number = std::get_if<double>(&value)) {
        return type == PropertyType::Integer ? fmt::format("{:.0f}", *number) : TscnWriter::real(*number);
    }
    if (const auto* color = std::get_if<Color>(&value)) {
        return TscnWriter::color(*color);
    }
    if (const auto* point = std::get_if<Point>(&value)) {
        return TscnWriter::vector(*point);
    }
    if (const auto* target = std::get_if<ForeignReference>(&value)) {
        return godotDictionary(GodotMembers{{"level", TscnWriter::text(target->level)},
                                            {"object", TscnWriter::text(target->object)}});
    }
    return type == PropertyType::Bool ? formatValue(value) : TscnWriter::text(formatValue(value));
}

} // namespace

std::string godotDictionary(const GodotMembers& members) {
    std::string text;
    for (const auto& [key, value] : members) {
        text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", TscnWriter::text(key), value);
    }
    return fmt::format("{{{}}}", text);
}

std::string godotArray(const std::vector<std::string>& items) {
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string godotDictionary(const Properties& properties) {
    GodotMembers members;
    for (const Property& property : properties) {
        std::vector<std::string> values;
        for (const PropertyValue& value : property.values()) {
            values.push_back(godotValue(value, property.valueType()));
        }
        members.emplace_back(property.name, property.isList() ? godotArray(values) : values.front());
    }
    return godotDictionary(members);
}

std::string godotNameOrNull(std::string_view name) {
    return name.empty() ? "null" : TscnWriter::text(name);
}

std::string godotNodePath(std::string_view path) {
    return fmt::format("NodePath({})", TscnWriter::text(path));
}

std::string GodotFieldWriter::spell(const std::vector<std::string>& texts) {
    std::vector<std::string> items(texts.size());
    std::ranges::transform(texts, items.begin(), TscnWriter::text);
    return godotArray(items);
}

} // namespace scarp

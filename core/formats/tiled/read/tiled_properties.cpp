#include "core/formats/tiled/read/tiled_properties.h"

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

/// Items of several types become text.
Property listProperty(const std::string& name, const JsonReader& items, LevelDraft& draft) {
    Properties values;
    for (std::size_t i = 0; isGiven(items) && i < std::min<std::size_t>(items.size(), limits::listItems);
         ++i) {
        const JsonReader item = items.item(i);
        const std::string type = textOr(item["type"]);
        Properties one;
        addValue(name, type == "list" || type == "class" ? "json" : type, item["value"], draft, one);
        values.insert(values.end(), one.begin(), one.end());
    }
    const bool isMixed =
        std::ranges::any_of(values, [&](const Property& value) { return value.type != values[0].type; });
    Property list = {.name = name,
                     .type = PropertyType::List,
                     .value = {},
                     .itemType = values.empty() || isMixed ? PropertyType::Text : values[0].type};
    for (const Property& value : values) {
        list.items.push_back(isMixed ? PropertyValue(formatValue(value.value)) : value.value);
    }
    return list;
}

void addValue(const std::string& name, const std::string& type, const JsonReader& value, LevelDraft& draft,
              Properties& properties) {
    const Json none;
    const Json& json = value.present() ? *value.value() : none;
    Property property = {name, PropertyType::Text, std::string()};
    const double* number = json.as<double>();
    if (type == "class" || (type != "json" && json.as<Json::Object>() != nullptr)) {
        addAll(name + ".", value, draft, properties);
        return;
    }
    if (type == "list") {
        property = listProperty(name, value, draft);
    } else if (const auto* path = json.as<std::string>(); type == "file" && path != nullptr) {
        property = {name, PropertyType::File, *path};
    } else if (type == "object") {
        property = {name, PropertyType::Reference, tiledObjectId(integerOr(value, 0, 0, INT32_MAX))};
    } else if (const std::optional<Color> color = type == "color" ? readTiledColor(value) : std::nullopt) {
        property = {name, PropertyType::Rgb, withAlpha(*color, 255)};
        if (color->a != 255) {
            draft.addOmission(fmt::format("the alpha of the colour property \"{}\"", name));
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
    if (digits.starts_with('#')) {
        digits.erase(0, 1);
    }
    if (digits.empty()) {
        return std::nullopt;
    }
    if (digits.size() != 8) {
        return reader.accept(parseColor("#" + digits));
    }
    const Color color = reader.accept(parseColor("#" + digits.substr(2)));
    const std::uint8_t alpha = reader.accept(parseColor("#" + digits.substr(0, 6))).r; // the first two digits
    return withAlpha(color, alpha);
}

void readTiledProperties(const JsonReader& owner, LevelDraft& draft, Properties& properties) {
    addAll("", owner["properties"], draft, properties);
}

std::string tiledObjectId(int number) {
    return number == 0 ? "" : fmt::format("object{}", number);
}

} // namespace scarp

#include "core/io/json/property_json.h"

#include "core/base/limits.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

constexpr Between anyNumber = {-1e300, 1e300};

PropertyType typeOf(const Json& value) {
    if (value.as<double>() != nullptr) {
        return PropertyType::Number;
    }
    return value.as<bool>() != nullptr ? PropertyType::Bool : PropertyType::Text;
}

void readValue(const JsonReader& reader, Property& property) {
    const std::vector<std::string_view> choices(property.choices.begin(), property.choices.end());
    switch (property.type) {
    case PropertyType::Bool: property.value = reader.flag(); break;
    case PropertyType::Integer: property.value = 1.0 * reader.integer(-INT32_MAX, INT32_MAX); break;
    case PropertyType::Number: property.value = reader.number(anyNumber); break;
    case PropertyType::Rgb: property.value = reader.color(); break;
    case PropertyType::Choice: property.value = property.choices[reader.choice(choices)]; break;
    default: property.value = reader.value()->isNull() ? "" : reader.text(); break;
    }
}

void readTyped(const JsonReader& reader, Property& property) {
    if (!reader.isOfFile()) {
        reader.allowOnly(propertyFields);
    }
    PropertyType type = property.type;
    readField(reader["type"], type);
    std::vector<std::string> choices;
    if (type == PropertyType::Choice) {
        for (const JsonReader& choice : reader["choices"].items()) {
            if (choice.text().empty() || std::count(choices.begin(), choices.end(), choice.text()) > 0 ||
                choices.size() == limits::properties) {
                choice.refuse(fmt::format("is empty, a repeat, or past the limit of {}", limits::properties));
                return;
            }
            choices.push_back(choice.text());
        }
        if (choices.empty()) {
            reader["choices"].refuse("needs at least one");
            return;
        }
    } else if (reader["choices"].present()) {
        reader["choices"].refuse("only a choice has these");
    }
    property = retyped(property, type, std::move(choices));
    if (reader["value"].present()) {
        readValue(reader["value"], property);
    }
}

} // namespace

Json toJson(const Property& property) {
    const bool noObject =
        property.type == PropertyType::Reference && std::get<std::string>(property.value).empty();
    Json::Object object = {
        {"type", toJson(property.type)},
        {"value",
         noObject ? Json() : std::visit([](const auto& value) { return toJson(value); }, property.value)}};
    if (property.type == PropertyType::Choice) {
        object.push_back({"choices", toJsonList(property.choices)});
    }
    return object;
}

Json toJson(const Properties& properties) {
    Json::Object object;
    for (const Property& property : properties) {
        object.push_back({property.name, toJson(property)});
    }
    return object;
}

void readField(const JsonReader& reader, Properties& field) {
    for (const std::string_view name : reader.keys()) {
        const JsonReader given = reader[name];
        auto property =
            std::find_if(field.begin(), field.end(), [&](const Property& each) { return each.name == name; });
        const bool exists = property != field.end();
        if (given.value()->isNull() && exists) {
            field.erase(property);
        } else if (given.value()->isNull()) {
            given.refuse("there is no such property to remove");
        } else if (name.empty()) {
            reader.refuse("a property needs a name");
        } else if (!exists && field.size() == limits::properties) {
            reader.refuse(fmt::format("there can be at most {}", limits::properties));
        } else {
            if (!exists) {
                property = field.insert(field.end(), Property{std::string(name), typeOf(*given.value()), {}});
            }
            if (given.value()->as<Json::Object>() != nullptr) {
                readTyped(given, *property);
            } else {
                readValue(given, *property);
            }
        }
        if (!reader.status()) {
            return;
        }
    }
}

} // namespace scarp

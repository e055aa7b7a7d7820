#include "core/io/json/property_json.h"

#include "core/base/limits.h"
#include "core/io/json/json_fields.h"
#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

constexpr Between anyNumber = {-1e300, 1e300};

bool isForeignReference(const Json& value) {
    return value.find("level") != nullptr && value.find("type") == nullptr && value.find("value") == nullptr;
}

PropertyType typeOfBare(const Json& value) {
    if (value.as<double>() != nullptr) {
        return PropertyType::Number;
    }
    if (isForeignReference(value)) {
        return PropertyType::Reference;
    }
    return value.as<bool>() != nullptr ? PropertyType::Bool : PropertyType::Text;
}

/// A property of the type that a bare value has.
Property propertyOfBare(std::string_view name, const Json& value) {
    const auto* items = value.as<Json::Array>();
    if (items == nullptr) {
        return {std::string(name), typeOfBare(value), plainestValue(typeOfBare(value), {})};
    }
    Property list = {std::string(name), PropertyType::List, {}};
    if (!items->empty()) {
        list.itemType =
            items->front().as<Json::Array>() != nullptr ? PropertyType::Position : typeOfBare(items->front());
    }
    return list;
}

std::string textOrNothing(const JsonReader& reader) {
    return !reader.present() || reader.value()->isNull() ? "" : reader.text();
}

ForeignReference readForeignReference(const JsonReader& reader) {
    reader.allowOnly(std::array<std::string_view, 2>{"level", "object"});
    if (reader["level"].text().empty()) {
        reader["level"].refuse("must not be empty");
    }
    return {reader["level"].text(), textOrNothing(reader["object"])};
}

PropertyValue readOneValue(const JsonReader& reader, const Property& property) {
    switch (property.valueType()) {
    case PropertyType::Bool: return reader.flag();
    case PropertyType::Integer: return 1.0 * reader.integer(-INT32_MAX, INT32_MAX);
    case PropertyType::Number: return reader.number(anyNumber);
    case PropertyType::Rgb: return reader.color();
    case PropertyType::Position: return reader.point(anywhere);
    case PropertyType::Choice: {
        const std::vector<std::string_view> choices(property.choices.begin(), property.choices.end());
        return property.choices[reader.choice(choices)];
    }
    default: break;
    }
    if (property.valueType() == PropertyType::Reference && reader.value()->as<Json::Object>() != nullptr) {
        return readForeignReference(reader);
    }
    return textOrNothing(reader);
}

void readValue(const JsonReader& reader, Property& property) {
    if (!property.isList()) {
        property.value = readOneValue(reader, property);
    } else if (reader.size() > limits::listItems) {
        reader.refuse(fmt::format("a list can have at most {} items", limits::listItems));
    } else {
        property.items.clear();
        for (const JsonReader& item : reader.items()) {
            property.items.push_back(readOneValue(item, property));
        }
    }
}

std::vector<std::string> readChoices(const JsonReader& list) {
    std::vector<std::string> choices;
    for (const JsonReader& choice : list.items()) {
        if (choice.text().empty() || std::ranges::count(choices, choice.text()) > 0 ||
            choices.size() == limits::properties) {
            choice.refuse(fmt::format("is empty, a repeat, or past the limit of {}", limits::properties));
            break;
        }
        choices.push_back(choice.text());
    }
    if (choices.empty()) {
        list.refuse("needs at least one");
    }
    return choices;
}

void readType(const JsonReader& reader, Property& property) {
    PropertyType type = property.type;
    PropertyType itemType = property.isList() ? property.itemType : property.type;
    if (reader["type"].present()) {
        readField(reader["type"], type);
    }
    if (reader["of"].present()) {
        readField(reader["of"], itemType);
        if (type != PropertyType::List || itemType == PropertyType::List) {
            reader["of"].refuse("only a list has this, and its items cannot be lists");
        }
    }
    const PropertyType valueType = type == PropertyType::List ? itemType : type;

    std::vector<std::string> choices = property.choices;
    if (valueType == PropertyType::Choice && (reader["choices"].present() || choices.empty())) {
        choices = readChoices(reader["choices"]);
    } else if (reader["choices"].present()) {
        reader["choices"].refuse("only a choice has these");
    }
    if (valueType == PropertyType::SharedEnum && (reader["enum"].present() || property.enumId.empty())) {
        property.enumId = reader["enum"].text();
    } else if (reader["enum"].present()) {
        reader["enum"].refuse("only an enum has this");
    }
    if (reader.status()) {
        property = retyped(property, type, std::move(choices), itemType);
    }
}

void readRules(const JsonReader& reader, Property& property) {
    FieldRules& rules = property.rules;
    const bool isWhole = property.valueType() == PropertyType::Integer;
    const bool isNumber = isWhole || property.valueType() == PropertyType::Number;
    const auto readLimit = [&](const JsonReader& given, std::optional<double>& limit) {
        if (given.present() && !given.value()->isNull()) {
            limit = given.number(isWhole ? Between{-INT32_MAX, INT32_MAX} : anyNumber);
            if (!isNumber) {
                given.refuse("only a number has this");
            }
        } else if (given.present() || !isNumber) {
            limit.reset();
        }
    };
    readLimit(reader["min"], rules.min);
    readLimit(reader["max"], rules.max);
    if (isWhole && rules.min) {
        rules.min = std::ceil(std::clamp<double>(*rules.min, -INT32_MAX, INT32_MAX));
    }
    if (isWhole && rules.max) {
        rules.max = std::floor(std::clamp<double>(*rules.max, -INT32_MAX, INT32_MAX));
    }
    if (rules.min && rules.max && *rules.min > *rules.max) {
        reader["min"].refuse("must not be above the max");
    }
    if (reader["required"].present()) {
        rules.required = reader["required"].flag();
    }
    if (reader["help"].present()) {
        rules.help = textOrNothing(reader["help"]);
    }
    if (reader["key"].present()) {
        rules.key = textOrNothing(reader["key"]);
    }
}

void readTyped(const JsonReader& reader, Property& property) {
    if (!reader.isOfFile()) {
        reader.allowOnly(propertyFields);
    }
    readType(reader, property);
    readRules(reader, property);
    if (!reader.status()) {
        return;
    }
    if (reader["value"].present()) {
        readValue(reader["value"], property);
    } else {
        clampToRange(property);
    }
}

} // namespace

Json valueToJson(const Property& property) {
    const PropertyType type = property.valueType();
    const bool mayBeNone = type == PropertyType::Reference || type == PropertyType::PathReference ||
                           type == PropertyType::SharedEnum;
    const auto textOrNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    const auto write = [&]<class T>(const T& value) -> Json {
        if constexpr (std::is_same_v<T, ForeignReference>) {
            return Json::Object{{"level", value.level}, {"object", textOrNull(value.object)}};
        } else if constexpr (std::is_same_v<T, std::string>) {
            return mayBeNone ? textOrNull(value) : Json(value);
        } else {
            return toJson(value);
        }
    };
    if (!property.isList()) {
        return std::visit(write, property.value);
    }
    Json::Array items;
    for (const PropertyValue& item : property.items) {
        items.push_back(std::visit(write, item));
    }
    return items;
}

Json toJson(const Property& property) {
    Json::Object object = {{"type", toJson(property.type)}};
    const auto addIf = [&](bool wanted, const char* name, const auto& value) {
        if (wanted) {
            object.push_back({name, toJson(value)});
        }
    };
    addIf(property.isList(), "of", property.itemType);
    object.push_back({"value", valueToJson(property)});
    addIf(!property.choices.empty(), "choices", property.choices);
    addIf(property.valueType() == PropertyType::SharedEnum, "enum", property.enumId);
    const FieldRules& rules = property.rules;
    addIf(rules.min.has_value(), "min", rules.min.value_or(0));
    addIf(rules.max.has_value(), "max", rules.max.value_or(0));
    addIf(rules.required, "required", true);
    addIf(!rules.help.empty(), "help", rules.help);
    addIf(!rules.key.empty(), "key", rules.key);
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
            const bool isTyped =
                given.value()->as<Json::Object>() != nullptr && !isForeignReference(*given.value());
            const Json* bare = isTyped ? given.value()->find("value") : given.value();
            if (!exists) {
                property = field.insert(field.end(), propertyOfBare(name, bare != nullptr ? *bare : Json()));
                if (bare == nullptr && !given["type"].present()) {
                    given["type"].refuse("missing; a new property needs a type or a value");
                }
            }
            if (isTyped) {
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

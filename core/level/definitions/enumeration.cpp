#include "core/level/definitions/enumeration.h"

#include "core/level/definitions/object_definitions.h"

#include <set>

namespace scarp {

std::span<const std::string> choicesOf(const Level& level, const Property& property) {
    const Enumeration* shared = property.enumId.empty() ? nullptr : enumNamed(level, property.enumId);
    return shared != nullptr ? shared->values : property.choices;
}

Result<> checkEnum(const Enumeration& enumeration) {
    if (enumeration.values.empty() || enumeration.values.size() > limits::enumValues) {
        return fail("an enum must have 1 to {} values, not {}", limits::enumValues,
                    enumeration.values.size());
    }
    std::set<std::string_view> seen;
    for (const std::string& value : enumeration.values) {
        if (value.empty() || !seen.insert(value).second) {
            return fail("the value \"{}\" is empty or a repeat", value);
        }
    }
    return {};
}

void replaceEnum(Level& level, const Enumeration& enumeration) {
    std::map<std::string, std::string> byKey;
    for (const std::string& value : enumeration.values) {
        byKey[enumeration.keyOf(value)] = value;
    }
    std::map<std::string, std::string> renamed;
    if (const Enumeration* old = enumNamed(level, enumeration.id)) {
        for (const std::string& value : old->values) {
            if (const auto found = byKey.find(old->keyOf(value));
                found != byKey.end() && found->second != value) {
                renamed[value] = found->second;
            }
        }
    }
    putInList(level.enums, enumeration);
    if (renamed.empty()) {
        return;
    }
    editProperties(level, [&](Property& property) {
        for (PropertyValue& value :
             property.enumId == enumeration.id ? property.values() : std::span<PropertyValue>()) {
            if (const auto found = renamed.find(std::get<std::string>(value)); found != renamed.end()) {
                value = found->second;
            }
        }
    });
}

void removeEnum(Level& level, const std::string& id) {
    const std::vector<std::string> values = enumNamed(level, id)->values;
    // A choice can be neither blank nor a value that has gone, and has fewer values than an enum may.
    bool fitsChoice = values.size() <= limits::properties;
    editProperties(level, [&](Property& property) {
        for (const PropertyValue& value :
             property.enumId == id ? property.values() : std::span<PropertyValue>()) {
            fitsChoice = fitsChoice && std::ranges::count(values, std::get<std::string>(value)) > 0;
        }
    });
    const PropertyType type = fitsChoice ? PropertyType::Choice : PropertyType::Text;
    editProperties(level, [&](Property& property) {
        if (property.enumId == id) {
            property = retyped(property, property.isList() ? PropertyType::List : type, values, type);
        }
    });
    eraseFromList(level.enums, [&](const Enumeration& each) { return each.id == id; });
}

} // namespace scarp

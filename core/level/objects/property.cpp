#include "core/level/objects/property.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace scarp {

PropertyValue plainestValue(PropertyType type, std::span<const std::string> choices) {
    switch (type) {
    case PropertyType::Bool: return false;
    case PropertyType::Integer:
    case PropertyType::Number: return 0.0;
    case PropertyType::Rgb: return rgb(0xffffff);
    case PropertyType::Position: return Point();
    case PropertyType::Choice: return choices.empty() ? std::string() : choices.front();
    default: return std::string();
    }
}

Property retyped(Property property, PropertyType type, std::vector<std::string> choices,
                 PropertyType itemType) {
    const Property old = property;
    property.type = type;
    property.itemType = property.isList() ? itemType : PropertyType::Text;
    const PropertyType wanted = property.valueType();
    property.choices = wanted == PropertyType::Choice ? std::move(choices) : std::vector<std::string>();
    if (wanted != PropertyType::SharedEnum) {
        property.enumId.clear();
    }

    PropertyValue plainest = plainestValue(wanted, property.choices);
    const auto fitted = [&](const PropertyValue& value) -> PropertyValue {
        if (wanted == PropertyType::Reference || wanted == PropertyType::PathReference) {
            return wanted == old.valueType() ? value : plainest;
        }
        if (value.index() != plainest.index()) {
            return plainest;
        }
        if (wanted == PropertyType::Integer) {
            return std::round(std::clamp<double>(std::get<double>(value), -INT32_MAX, INT32_MAX));
        }
        const bool isNoChoice = wanted == PropertyType::Choice &&
                                std::ranges::count(property.choices, std::get<std::string>(value)) == 0;
        return isNoChoice ? plainest : value;
    };
    property.items.clear();
    if (property.isList()) {
        property.value = std::string();
        std::ranges::transform(old.items, std::back_inserter(property.items), fitted);
    } else {
        property.value = old.values().empty() ? plainest : fitted(old.values().front());
    }
    return property;
}

void clampToRange(Property& property) {
    for (PropertyValue& value : property.values()) {
        if (auto* number = std::get_if<double>(&value)) {
            *number = std::max(*number, property.rules.min.value_or(*number));
            *number = std::min(*number, property.rules.max.value_or(*number));
        }
    }
}

bool haveSameType(const Property& a, const Property& b) {
    return a.type == b.type && a.itemType == b.itemType && a.enumId == b.enumId && a.choices == b.choices;
}

bool isBlank(const Property& property) {
    const auto* text = std::get_if<std::string>(&property.value);
    return property.isList() ? property.items.empty() : text != nullptr && text->empty();
}

std::string formatValue(const PropertyValue& value) {
    return std::visit(
        []<class T>(const T& each) {
            if constexpr (std::is_same_v<T, Color>) {
                return formatColor(each);
            } else if constexpr (std::is_same_v<T, Point>) {
                return fmt::format("{}, {}", each.x, each.y);
            } else if constexpr (std::is_same_v<T, ForeignReference>) {
                return fmt::format("{}/{}", each.level, each.object);
            } else {
                return fmt::format("{}", each);
            }
        },
        value);
}

const Property* propertyNamed(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? &*found : nullptr;
}

Property* propertyNamed(Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? &*found : nullptr;
}

void forgetReferences(Properties& properties, const std::function<bool(const std::string& id)>& isGone) {
    std::set<Property*> changed;
    forEachReference(properties, [&](Property& property, std::string& id) {
        if (isGone(id)) {
            id.clear();
            changed.insert(&property);
        }
    });
    for (Property* property : changed) {
        std::erase(property->items, PropertyValue(std::string()));
    }
}

} // namespace scarp

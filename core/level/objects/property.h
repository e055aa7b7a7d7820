#pragma once

#include "core/base/drawing/color.h"

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace scarp {

enum class PropertyType : std::uint8_t { Bool, Integer, Number, Text, Rgb, Choice, Reference };

[[nodiscard]] constexpr std::array<std::string_view, 7> namesOf(PropertyType /*tag*/) {
    return {"bool", "integer", "number", "text", "color", "choice", "object"};
}

/// A variant that is copied by assignment. In libstdc++ 12, running out of memory in the copy constructor of
/// a variant of just such types is undefined behaviour.
struct PropertyValue : std::variant<std::string, bool, double, Color> {
    using variant::variant;

    PropertyValue() = default;
    PropertyValue(const PropertyValue& other) : PropertyValue() { *this = other; }
    PropertyValue(PropertyValue&&) = default;
    PropertyValue& operator=(const PropertyValue&) = default;
    PropertyValue& operator=(PropertyValue&&) = default;
};

/// A value that a user attaches to an object, a layer or the level. It means nothing here; it is for the
/// game.
struct Property {
    std::string name;
    PropertyType type = PropertyType::Text;

    /// Integers are whole doubles. A choice is one of `choices`, and a reference is an object's id, or empty
    /// for none.
    PropertyValue value;
    std::vector<std::string> choices = {};

    friend bool operator==(const Property&, const Property&) = default;
};

/// With another type or other choices. It keeps its value if that still fits, and else takes the type's
/// plainest.
[[nodiscard]] Property retyped(Property property, PropertyType type, std::vector<std::string> choices);

/// In the order that they were added, each name once.
using Properties = std::vector<Property>;

/// Null unless there is one of that name whose value is a T.
template <class T>
[[nodiscard]] const T* propertyOf(const Properties& properties, std::string_view name) {
    for (const Property& property : properties) {
        if (property.name == name) {
            return std::get_if<T>(&property.value);
        }
    }
    return nullptr;
}

} // namespace scarp

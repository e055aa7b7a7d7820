#pragma once

#include "core/base/drawing/color.h"
#include "core/base/geometry.h"

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace scarp {

enum class PropertyType : std::uint8_t {
    Bool,
    Integer, ///< a whole double
    Number,
    Text,
    Rgb,
    Choice,    ///< one of the property's own choices
    Reference, ///< an object's id, empty for none; or a ForeignReference
    LongText,
    File,          ///< a path from the folder of the project, or else of the level
    Position,      ///< a point of the level
    SharedEnum,    ///< a value of one of the level's enums, or empty for none
    PathReference, ///< a path's id, empty for none
    List,
};

[[nodiscard]] constexpr std::array<std::string_view, 13> namesOf(PropertyType /*tag*/) {
    return {"bool",     "integer", "number", "text", "color", "choice", "object",
            "longText", "file",    "point",  "enum", "path",  "list"};
}

/// An object in another level of the project.
struct ForeignReference {
    std::string level;
    std::string object; ///< empty for the level as a whole

    friend bool operator==(const ForeignReference&, const ForeignReference&) = default;
};

/// A variant that is copied by assignment. In libstdc++ 12, running out of memory in the copy constructor of
/// a variant of just such types is undefined behaviour.
struct PropertyValue : std::variant<std::string, bool, double, Color, Point, ForeignReference> {
    using variant::variant;

    PropertyValue() = default;
    PropertyValue(const PropertyValue& other) : PropertyValue() { *this = other; }
    PropertyValue(PropertyValue&&) = default;
    PropertyValue& operator=(const PropertyValue&) = default;
    PropertyValue& operator=(PropertyValue&&) = default;
};

/// What a field of a type asks of its values.
struct FieldRules {
    std::optional<double> min;
    std::optional<double> max;
    bool required = false; ///< `check` reports an instance that lacks a value
    std::string help;
    std::string key; ///< what it is known by however it is renamed; empty while that is its name

    friend bool operator==(const FieldRules&, const FieldRules&) = default;
};

/// A value that a user attaches to an object, a layer or the level. It means nothing here; it is for the
/// game. Those of an object type are its fields, and their values are the defaults.
struct Property {
    std::string name;
    PropertyType type = PropertyType::Text;
    PropertyValue value; ///< unless it is a list
    std::vector<std::string> choices = {};
    std::string enumId = {};
    PropertyType itemType = PropertyType::Text; ///< of a list; never List itself
    std::vector<PropertyValue> items = {};
    FieldRules rules = {};

    [[nodiscard]] bool isList() const { return type == PropertyType::List; }
    /// The type of each of values().
    [[nodiscard]] PropertyType valueType() const { return isList() ? itemType : type; }
    /// A list's items, or else the one value.
    [[nodiscard]] std::span<PropertyValue> values() {
        return isList() ? std::span(items) : std::span(&value, 1);
    }
    [[nodiscard]] std::span<const PropertyValue> values() const {
        return isList() ? std::span(items) : std::span(&value, 1);
    }

    [[nodiscard]] const std::string& key() const { return rules.key.empty() ? name : rules.key; }

    friend bool operator==(const Property&, const Property&) = default;
};

/// What a new value of that type is: false, 0, nothing, white, or the first choice.
[[nodiscard]] PropertyValue plainestValue(PropertyType type, std::span<const std::string> choices);

/// With another type or other choices. It keeps its value if that still fits, and else takes the type's
/// plainest. `itemType` is for a list.
[[nodiscard]] Property retyped(Property property, PropertyType type, std::vector<std::string> choices,
                               PropertyType itemType = PropertyType::Text);

/// Brings its numbers within the min and max of its rules.
void clampToRange(Property& property);

/// Whether the values of one would do for the other.
[[nodiscard]] bool haveSameType(const Property& a, const Property& b);

/// Whether it is an empty list, or has no text or target.
[[nodiscard]] bool isBlank(const Property& property);

/// As a person would type it: "3", "true", "#ff0000", "10, 20" or "cave/door2".
[[nodiscard]] std::string formatValue(const PropertyValue& value);

/// In the order that they were added, each name once.
using Properties = std::vector<Property>;

/// Null if there is none.
[[nodiscard]] const Property* propertyNamed(const Properties& properties, std::string_view name);
[[nodiscard]] Property* propertyNamed(Properties& properties, std::string_view name);

/// Calls `visit(property, id)` for each object or path of the same level that is referred to.
template <class List, class Visit>
void forEachReference(List& properties, const Visit& visit) {
    for (auto& property : properties) {
        if (property.valueType() != PropertyType::Reference &&
            property.valueType() != PropertyType::PathReference) {
            continue;
        }
        for (auto& value : property.values()) {
            if (auto* id = std::get_if<std::string>(&value); id != nullptr && !id->empty()) {
                visit(property, *id);
            }
        }
    }
}

/// Empties the references for which `isGone(id)`. Those in a list leave it.
void forgetReferences(Properties& properties, const std::function<bool(const std::string& id)>& isGone);

/// Null unless there is one of that name whose value is a T.
template <class T>
[[nodiscard]] const T* propertyOf(const Properties& properties, std::string_view name) {
    for (const Property& property : properties) {
        if (property.name == name && !property.isList()) {
            return std::get_if<T>(&property.value);
        }
    }
    return nullptr;
}

} // namespace scarp

#pragma once

#include "core/level/definitions/definition_list.h"
#include "core/level/level.h"

namespace scarp {

/// What many objects have in common. Each instance takes every value that it does not have for itself.
struct ObjectType {
    std::string id;
    std::string name;
    Object defaults; ///< centred on the origin, with no id or placement. Its properties are the type's fields
    std::string uid = {};     ///< if its id was made up: see core/level/ids.h
    std::string unknown = {}; ///< see Level::unknown

    friend bool operator==(const ObjectType&, const ObjectType&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        Object::fields(self.defaults, [&](const char* field, auto& member, const FieldInfo& info = {}) {
            if (!isPlacement(field)) {
                visit(field, member, info);
            }
        });
    }
};

[[nodiscard]] inline std::span<const ObjectType> typesOf(const Level& level) {
    return spanOf(level.types);
}

/// Null if there is none, as for an empty id.
[[nodiscard]] inline const ObjectType* typeNamed(const Level& level, std::string_view id) {
    return id.empty() ? nullptr : withId(level.types, id);
}

/// Refuses a type or sprite that the level lacks, and a scale of nearly 0.
[[nodiscard]] Result<> checkObject(const Level& level, const Object& object);

/// Refuses a sprite or enum that the level lacks, defaults that are too long, and one that refers to an
/// object or path of one level.
[[nodiscard]] Result<> checkType(const Level& level, const ObjectType& type);

/// Gives a key to each field whose name is the key of another, as a new one's may be.
void makeKeysUnique(Properties& fields);

/// Its centre to a millionth of a pixel, so that placing a type's shape there again and again never drifts.
[[nodiscard]] Point anchorOf(const Object& object);

/// A new instance, with no id yet.
[[nodiscard]] Object instanceOf(const ObjectType& type, Point center);

/// Whether the value is the object's own, as all are if it has no type.
[[nodiscard]] bool hasOwnField(const Object& object, std::string_view name);
[[nodiscard]] bool hasOwnProperty(const Object& object, std::string_view name);

/// Adds a name to one of the lists of Overrides, or takes it out.
void setOverridden(std::vector<std::string>& names, std::string_view name, bool overridden);

/// With its type's values wherever it has none of its own, and the type's fields before its other properties.
/// An own value takes its field's type if nothing is lost by that. Otherwise it stays as it is.
[[nodiscard]] Object resolved(const Level& level, Object object);

/// Puts it in the level, resolved. An index of the objects' count adds it.
void setObject(Level& level, std::size_t index, Object object);

/// Makes it an instance that looks as it did: what differs from the type becomes its own.
[[nodiscard]] Object linkedTo(const Level& level, Object object, const ObjectType& type);

/// What is wrong with an instance's value for a field of its type, if anything: it is required and missing,
/// is of another type or out of range, or is not in its enum. `own` says whether the instance has set it.
[[nodiscard]] Result<> checkFieldValue(const Level& level, const Property& field, const Property& value,
                                       bool own);

/// Only the last two of those, which apply to any property.
[[nodiscard]] Result<> checkValueRules(const Level& level, const FieldRules& rules, const Property& value);

/// Rising indices.
[[nodiscard]] std::vector<std::size_t> instancesOf(const Level& level, std::string_view type);

/// Adds it, or replaces the one with its id. Instances follow, in prefabs too. Their own values go with a
/// field that is renamed, and stay as plain properties if it is removed.
void replaceType(Level& level, const ObjectType& type);

/// Its instances become plain objects, with all the values that they had.
void removeType(Level& level, const std::string& id);

} // namespace scarp

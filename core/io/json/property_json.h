#pragma once

#include "core/io/json/json_reader.h"
#include "core/level/objects/property.h"

namespace scarp {

inline constexpr std::array<std::string_view, 10> propertyFields = {
    "type", "value", "choices", "of", "enum", "min", "max", "required", "help", "key"};

/// A list's items, or else the one value. A reference to nothing is null.
[[nodiscard]] Json valueToJson(const Property& property);

/// {"type": ..., "value": ...}, with whatever else its type and its rules need.
[[nodiscard]] Json toJson(const Property& property);

/// An object of those, by name.
[[nodiscard]] Json toJson(const Properties& properties);

/// Changes the properties that are named and leaves the others; null removes one. A bare value keeps the type
/// that the property has, or gives a new one its own. References and enums are the caller's to check.
void readField(const JsonReader& reader, Properties& field);

} // namespace scarp

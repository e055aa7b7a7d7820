#pragma once

#include "core/level/objects/property.h"

namespace scarp {

/// The value of `property` in the type of `field`, under that one's name and with no rules. None if something
/// would be lost, as 2.5 would in an integer. `enumValues` are those of the field's enum, if it has one.
[[nodiscard]] std::optional<Property> converted(const Property& property, const Property& field,
                                                std::span<const std::string> enumValues);

} // namespace scarp

#pragma once

#include "core/level/objects/property.h"

// Where another format has only properties, a field travels as one, and where Scarp has only properties, so
// do that format's fields. If the user has a property of that name, the field gives way: color becomes
// scarp.color.

namespace scarp {

/// What the field is called beside the user's `properties`.
[[nodiscard]] std::string nameForField(const Properties& properties, std::string name);

/// The property that a field has come along as, or null.
[[nodiscard]] const Property* carrierOf(const Properties& properties, std::string name);

/// `carrier` must be one of them.
void dropCarrier(Properties& properties, const Property* carrier);

/// The text of a field that came along with `properties`, or null.
[[nodiscard]] const std::string* findFieldText(const Properties& properties, std::string name);

} // namespace scarp

#pragma once

#include "ui/widgets/shared_rows.h"

namespace scarp {

/// A property, or a field of a type, as a form shows it. It may stand for those of many objects.
struct PropertyRow {
    Property property;                ///< with the rules of its field
    std::shared_ptr<const Call> call; ///< sets the fields of all that have it. Its first argument names them
    bool isField = false;             ///< of their type
    bool own = false;                 ///< in place of the type's value, in any of them
    Entry entry = Entry::Live;
    std::string problem = {};
    std::size_t holders = 1;
};

[[nodiscard]] inline std::vector<PropertyRow> rowsOf(const Properties& properties, const Call& call) {
    const auto shared = std::make_shared<const Call>(call);
    std::vector<PropertyRow> rows;
    for (const Property& property : properties) {
        rows.push_back({property, shared});
    }
    return rows;
}

/// `call`, with the value of `property` added.
[[nodiscard]] inline Call withValue(const Call& call, Property property) {
    property.rules = {};
    return withArgument(call, "properties", Json::Object{{property.name, toJson(property)}});
}

} // namespace scarp

#pragma once

#include "core/level/definitions/definition_list.h"
#include "core/level/level.h"

#include <map>

namespace scarp {

/// Names that fields of many types can choose from.
struct Enumeration {
    std::string id;
    std::string name;
    std::vector<std::string> values;
    /// What each value that has been renamed is known by, as FieldRules::key is for a field.
    std::map<std::string, std::string> keys = {};
    std::string uid = {};     ///< if its id was made up: see core/level/ids.h
    std::string unknown = {}; ///< see Level::unknown

    [[nodiscard]] const std::string& keyOf(const std::string& value) const {
        const auto found = keys.find(value);
        return found != keys.end() ? found->second : value;
    }

    friend bool operator==(const Enumeration&, const Enumeration&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("values", self.values);
    }
};

[[nodiscard]] inline std::span<const Enumeration> enumsOf(const Level& level) {
    return spanOf(level.enums);
}

/// Null if there is none.
[[nodiscard]] inline const Enumeration* enumNamed(const Level& level, std::string_view id) {
    return withId(level.enums, id);
}

/// What a choice or an enum can be set to. Empty for any other property.
[[nodiscard]] std::span<const std::string> choicesOf(const Level& level, const Property& property);

/// Refuses no values, too many, and those that are empty or come twice.
[[nodiscard]] Result<> checkEnum(const Enumeration& enumeration);

/// Adds it, or replaces the one with its id. Properties follow the values that were renamed, and keep those
/// that have gone, for `check` to report.
void replaceEnum(Level& level, const Enumeration& enumeration);

/// Its properties become choices with its values, or text if one of them has none of those.
void removeEnum(Level& level, const std::string& id);

} // namespace scarp

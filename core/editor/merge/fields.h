#pragma once

#include "core/editor/merge/report.h"
#include "core/io/json/json_fields.h"

// Merges anything that lists its fields, so a new field needs nothing here.

namespace scarp {

/// Member by member, and "properties" by name. Any other value is taken whole.
[[nodiscard]] Json::Object mergeMembers(const Versions<Json::Object>& objects, const std::string& place,
                                        MergeReport& report);

/// Of Level::unknown and its like.
[[nodiscard]] std::string mergeUnknown(const Versions<std::string>& unknown, const std::string& place,
                                       MergeReport& report);

/// Ours, with its listed and unknown fields merged. The base is null if both sides added the thing.
template <class T>
[[nodiscard]] Result<T> mergeFields(const Versions<const T*>& versions, const std::string& place,
                                    MergeReport& report) {
    const auto describeFields = [](const T* version) {
        Json::Object members;
        if (version != nullptr) {
            writeAllFields(*version, members);
        }
        return members;
    };
    const Json members = mergeMembers(versions.map(describeFields), place, report);
    T merged = *versions.ours;
    if constexpr (requires { merged.properties; }) {
        merged.properties.clear();
    }
    if constexpr (requires { merged.unknown; }) {
        const auto unknownOf = [](const T* version) { return version != nullptr ? version->unknown : ""; };
        merged.unknown = mergeUnknown(versions.map(unknownOf), place, report);
    }
    const JsonReader reader(members);
    readFields(reader, merged);
    SCARP_TRY(within(place, reader.status()));
    return merged;
}

} // namespace scarp

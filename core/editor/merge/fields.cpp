#include "core/editor/merge/fields.h"

#include "core/io/level_file/unknown_fields.h"

#include <map>

namespace scarp {
namespace {

/// Null where a version lacks the member.
using MemberVersions = Versions<const Json*>;

/// Ours in their order, and then those that only theirs has.
std::vector<std::pair<std::string_view, MemberVersions>> matchMembers(const Versions<Json::Object>& objects) {
    std::vector<std::pair<std::string_view, MemberVersions>> matched;
    std::map<std::string_view, std::size_t> places;
    const auto add = [&](const Json::Object& members, const Json* MemberVersions::*version) {
        for (const auto& [key, value] : members) {
            const auto [place, isNew] = places.emplace(key, matched.size());
            if (isNew) {
                matched.emplace_back(key, MemberVersions{});
            }
            matched[place->second].second.*version = &value;
        }
    };
    add(objects.ours, &MemberVersions::ours);
    add(objects.theirs, &MemberVersions::theirs);
    add(objects.base, &MemberVersions::base);
    return matched;
}

Json::Object membersIn(const Json* value) {
    return value != nullptr ? *value->as<Json::Object>() : Json::Object();
}

bool isSameJson(const Json* a, const Json* b) {
    return a != nullptr && b != nullptr ? formatLine(*a) == formatLine(*b) : a == b;
}

std::string quoteValue(const Json* value) {
    if (value == nullptr) {
        return "nothing";
    }
    const Json* inner = value->find("value"); // of a property
    const std::string text = formatLine(inner != nullptr ? *inner : *value);
    return text.size() <= 60 ? text : "something long";
}

void mergeMember(std::string_view key, const MemberVersions& values, std::string_view noun,
                 const std::string& place, MergeReport& report, Json::Object& merged) {
    const Json* const* value = changedOne(values, isSameJson);
    if (value == nullptr) {
        report.overrule(place,
                        fmt::format("both sides changed {}{}, ours to {} and theirs to {}", noun,
                                    formatLine(key), quoteValue(values.ours), quoteValue(values.theirs)));
        value = &report.winning(values);
    }
    if (*value != nullptr) {
        merged.push_back({std::string(key), **value});
    }
}

Json::Object mergeByName(const MemberVersions& values, std::string_view noun, const std::string& place,
                         MergeReport& report) {
    const Versions<Json::Object> objects = values.map(membersIn);
    Json::Object merged;
    for (const auto& [key, inner] : matchMembers(objects)) {
        mergeMember(key, inner, noun, place, report, merged);
    }
    return merged;
}

} // namespace

Json::Object mergeMembers(const Versions<Json::Object>& objects, const std::string& place,
                          MergeReport& report) {
    Json::Object merged;
    for (const auto& [key, values] : matchMembers(objects)) {
        if (key == "properties") {
            merged.push_back({std::string(key), mergeByName(values, "the property ", place, report)});
        } else {
            mergeMember(key, values, "", place, report, merged);
        }
    }
    return merged;
}

std::string mergeUnknown(const Versions<std::string>& unknown, const std::string& place,
                         MergeReport& report) {
    const Versions<Json::Object> owners = unknown.map(unpackUnknown);
    Json::Object merged;
    for (const auto& [owner, fields] : matchMembers(owners)) {
        if (Json::Object kept = mergeByName(fields, "", place, report); !kept.empty()) {
            merged.push_back({std::string(owner), std::move(kept)});
        }
    }
    return packUnknown(merged);
}

} // namespace scarp

#include "core/io/level_file/migration.h"
#include "core/io/json/json_fields.h"

#include <algorithm>
#include <span>

namespace scarp {
namespace {

/// The way down to a field. It passes through every item of a list, and a * through every member.
using FieldPath = std::span<const std::string_view>;

bool hasFieldAt(const Json& value, FieldPath path) {
    if (const auto* items = value.as<Json::Array>()) {
        return std::ranges::any_of(*items, [&](const Json& item) { return hasFieldAt(item, path); });
    }
    if (const auto* members = value.as<Json::Object>(); members != nullptr && path.front() == "*") {
        return std::ranges::any_of(
            *members, [&](const Json::Member& each) { return hasFieldAt(each.value, path.subspan(1)); });
    }
    const Json* member = value.find(path.front());
    return member != nullptr && (path.size() == 1 || hasFieldAt(*member, path.subspan(1)));
}

Json withFieldRenamed(const Json& value, FieldPath path) {
    if (const auto* items = value.as<Json::Array>()) {
        Json::Array renamed;
        for (const Json& item : *items) {
            renamed.push_back(withFieldRenamed(item, path));
        }
        return renamed;
    }
    if (!hasFieldAt(value, path)) {
        return value;
    }
    Json::Object members = *value.as<Json::Object>();
    if (path.front() == "*") {
        for (Json::Member& each : members) {
            each.value = withFieldRenamed(each.value, path.subspan(1));
        }
        return members;
    }
    Json::Member& member = *std::ranges::find(members, path.front(), &Json::Member::key);
    if (path.size() > 1) {
        member.value = withFieldRenamed(member.value, path.subspan(1));
    }
    while (path.size() == 1 && value.find(member.key) != nullptr) {
        member.key.insert(0, "format1.");
    }
    return members;
}

} // namespace

std::optional<Json> withNewNamesFreed(const Json& file) {
    // Every field that format 2 adds.
    std::vector<std::vector<std::string_view>> newFields = {{"origin"},
                                                            {"materials", "uid"},
                                                            {"materials", "glow"},
                                                            {"materials", "glowRange"},
                                                            {"materials", "bevel"},
                                                            {"materials", "top"},
                                                            {"materials", "sides"},
                                                            {"materials", "underside"},
                                                            {"layers", "craters"},
                                                            {"objects", "uid"},
                                                            {"layers", "uid"},
                                                            {"tilesets"},
                                                            {"autotiles"},
                                                            {"layers", "damage"},
                                                            {"layers", "follows"},
                                                            {"layers", "autotiles"},
                                                            {"layers", "seed"},
                                                            {"layers", "tileOrder"},
                                                            {"layers", "tint"},
                                                            {"importedFrom"},
                                                            {"layers", "noiseSeed"},
                                                            {"export", "tiles"},
                                                            {"layers", "blocks"},
                                                            {"layers", "holes"},
                                                            {"layers", "chunks", "materials"}};
    for (const std::string_view name : {"images", "enums", "types", "prefabs", "paths", "joints", "buoyancy",
                                        "waterDensity", "shelter", "waves"}) {
        newFields.push_back({name});
    }
    for (const std::string_view name : fieldNames<Lighting>()) {
        newFields.push_back({name});
    }
    for (const std::string_view name : {"sprite", "scale", "type", "layer", "group", "visible", "locked",
                                        "strength", "softness", "cone", "shadows", "rooted"}) {
        newFields.push_back({"objects", name});
    }
    for (const std::string_view name : machineFieldNames()) {
        newFields.push_back({"objects", name});
    }
    for (const std::string_view name : {"of", "enum", "min", "max", "required", "help", "key"}) {
        newFields.insert(newFields.end(), {{"properties", "*", name},
                                           {"layers", "properties", "*", name},
                                           {"objects", "properties", "*", name}});
    }
    std::optional<Json> freed;
    for (const std::vector<std::string_view>& path : newFields) {
        if (hasFieldAt(file, path)) {
            freed = withFieldRenamed(freed ? *freed : file, path);
        }
    }
    return freed;
}

} // namespace scarp

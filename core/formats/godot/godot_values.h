#pragma once

#include "core/formats/godot/tscn.h"
#include "core/level/fields.h"
#include "core/level/objects/property.h"

#include <string>
#include <vector>

namespace scarp {

// Metadata, as a scene file spells it.

/// Keys, each with a value that is spelled already.
using GodotMembers = std::vector<std::pair<std::string_view, std::string>>;

[[nodiscard]] std::string godotDictionary(const GodotMembers& members);
[[nodiscard]] std::string godotArray(const std::vector<std::string>& items);

/// By name. Each value has the Godot type that suits it, and a reference into another level is a dictionary.
[[nodiscard]] std::string godotDictionary(const Properties& properties);

/// Null if it is empty.
[[nodiscard]] std::string godotNameOrNull(std::string_view name);

[[nodiscard]] std::string godotNodePath(std::string_view path);

/// For a `fields()` list: adds those that apply.
struct GodotFieldWriter {
    GodotMembers& members;

    template <class T>
    void operator()(const char* name, const T& field, const FieldInfo& info = {}) const {
        if (info.applies) {
            members.emplace_back(name, spell(field));
        }
    }

private:
    static std::string spell(bool flag) { return flag ? "true" : "false"; }
    static std::string spell(int number) { return TscnWriter::real(number); }
    static std::string spell(double number) { return TscnWriter::real(number); }
    static std::string spell(Point point) { return TscnWriter::vector(point); }
    static std::string spell(Color color) { return TscnWriter::color(color); }
    static std::string spell(const std::string& name) { return godotNameOrNull(name); }
    static std::string spell(const Properties& properties) { return godotDictionary(properties); }
    static std::string spell(const std::vector<std::string>& texts);

    template <class Enum>
    requires std::is_enum_v<Enum>
    static std::string spell(Enum value) { return TscnWriter::text(nameOf(value)); }
};

} // namespace scarp

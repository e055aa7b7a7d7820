#pragma once

#include "bindings/godot/extension/classes/values.h"
#include "bindings/godot/extension/engine/native_class.h"

#include <memory>

namespace scarp::godot {

/// A level's ground, in the level's own pixels. Layers and materials go by their ids.
class Ground {
public:
    static constexpr const char* className = "ScarpGround";

    /// Throws if it has no level yet.
    [[nodiscard]] scarp_terrain* terrain() const;

    /// To take another level is an edit, in which what differs counts as changed.
    void assign(const scarp_terrain* from);

    /// It goes up at each assign() of a level that may be another one, and is 0 until the first.
    [[nodiscard]] std::int64_t levelCount() const { return levelCount_; }

    /// From now on all of it counts as changed, as in a new copy.
    void restartChanges() { terrain_.reset(get<scarp_terrain*>(scarp_copy, terrain())); }

    /// These throw for an id that the level lacks. "" is the first solid layer, or the first material.
    [[nodiscard]] std::int32_t layer(std::string_view id) const;
    [[nodiscard]] std::int32_t material(std::string_view id) const;

    /// Here "" is -1.
    [[nodiscard]] std::int32_t layerOrAll(std::string_view id) const { return id.empty() ? -1 : layer(id); }

    /// With the members "layer" and "material".
    [[nodiscard]] Dictionary describe(scarp_substance substance) const;

    std::string lastError; ///< of a call that returns an Error

private:
    std::unique_ptr<scarp_terrain, decltype(&scarp_free)> terrain_ = {nullptr, scarp_free};
    std::int64_t levelCount_ = 0;
};

void addLoadingMethods();
void addDescriptionMethods();
void addEditMethods();
void addQueryMethods();
void addChangeMethods();

} // namespace scarp::godot

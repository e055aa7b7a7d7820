#pragma once

#include "core/level/material.h"
#include "core/terrain/chunk.h"
#include "core/terrain/layout.h"
#include "core/terrain/paint.h"

namespace scarp {

/// How solid pixels become collision shapes. docs/colliders.md compares them.
enum class ColliderKind : std::uint8_t { Outline, Convex, Merged, Quadtree, Cells };

[[nodiscard]] constexpr std::array<std::string_view, 5> namesOf(ColliderKind /*tag*/) {
    return {"outline", "convex", "merged", "quadtree", "cells"};
}

inline constexpr std::array colliderKinds = {ColliderKind::Outline, ColliderKind::Convex,
                                             ColliderKind::Merged, ColliderKind::Quadtree,
                                             ColliderKind::Cells};

enum class LayerKind : std::uint8_t { Pixels };

[[nodiscard]] constexpr std::array<std::string_view, 1> namesOf(LayerKind /*tag*/) {
    return {"pixels"};
}

struct Settings {
    double pixelsPerMeter = 32;
    Point gravity = {0, 9.8}; ///< m/s², y down
    ColliderKind colliders = ColliderKind::Outline;
    double tolerance = 1; ///< pixels that an outline may stray from the true boundary
    Color sky = rgb(0x2c3d55);

    friend bool operator==(const Settings&, const Settings&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("pixelsPerMeter", self.pixelsPerMeter, Between{1, limits::pixelsPerMeter});
        visit("gravity", self.gravity, Between{-1000, 1000});
        visit("colliders", self.colliders);
        visit("tolerance", self.tolerance, Between{0, limits::tolerance});
        visit("sky", self.sky);
    }
};

struct Layer {
    std::string id; ///< what scripts and exports call it
    std::string name;
    LayerKind kind = LayerKind::Pixels;
    bool visible = true;
    bool solid = true;   ///< false for scenery, which has no colliders
    bool locked = false; ///< against edits of its terrain and paint
    double opacity = 1;
    double brightness = 1;
    std::string
        link; ///< the id of a layer that takes the same edits, whichever of the two gets them; or empty
    ChunkGrid chunks;
    PaintGrid paint;

    friend bool operator==(const Layer&, const Layer&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("kind", self.kind);
        visit("visible", self.visible);
        visit("solid", self.solid);
        visit("locked", self.locked);
        visit("opacity", self.opacity, Between{0, 1});
        visit("brightness", self.brightness, Between{0, 2});
        visit("link", self.link);
    }
};

/// Everything that was authored, and nothing derived from it.
///
/// A cheap value: a copy shares all terrain, and is safe to hand to another thread. Equality compares the
/// terrain and materials by identity, so it answers "has anything been changed?" in constant time.
struct Level {
    Layout layout;
    Settings settings;
    std::shared_ptr<const std::vector<Material>> materials;
    std::vector<Layer> layers; ///< back to front

    friend bool operator==(const Level&, const Level&) = default;
};

/// Refuses sizes outside the limits.
[[nodiscard]] Result<> checkLayout(const Layout& layout);

/// A level with the default materials and one empty, solid layer with the id "terrain".
[[nodiscard]] Result<Level> newLevel(const Layout& layout);

[[nodiscard]] Layer newLayer(const Layout& layout, std::string id, std::string name);

/// A layer's index, or an error that suggests the nearest id.
[[nodiscard]] Result<std::size_t> findLayer(const Level& level, std::string_view id);
[[nodiscard]] Result<MaterialId> findMaterial(const Level& level, std::string_view id);

/// The layer that `layer` links to, or that links to it.
[[nodiscard]] std::optional<std::size_t> findLinked(const Level& level, const Layer& layer);

/// Refuses links to layers that are not there, and any that do not make plain pairs.
[[nodiscard]] Result<> checkLinks(const Level& level);

/// The material of a layer's pixel: none for air, and outside the level.
[[nodiscard]] std::optional<MaterialId> materialAt(const ChunkGrid& chunks, const Layout& layout,
                                                   Pixel pixel);

} // namespace scarp

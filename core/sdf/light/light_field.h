#pragma once

#include "core/sdf/light/glow.h"
#include "core/sdf/shape_set.h"

namespace scarp {

/// What shines in a level, and signed distances to what casts shadows. It counts in cells of step() pixels,
/// so that a view from far away costs no more than a close one, and builds tiles as they are needed.
///
/// Flatland's DistanceField would not do: a soft shadow needs fractions of a pixel, a lit rim needs the depth
/// inside the ground, and shapes are drawn in here once so that no step of a ray has to evaluate them.
class LightField {
public:
    static constexpr int side = Occupancy::side;

    /// Of the lamps that reach a tile, only so many shine on it: the brightest there.
    static constexpr std::size_t maxLamps = 256;

    struct Tile {
        std::shared_ptr<const Occupancy::Distances> ground;
        std::shared_ptr<const Occupancy::Distances> shapes;
        TileGlow glow;
        std::int64_t stamp = 0; ///< which no other tile has had, nor this one before it changed
    };

    /// Cells to the nearest edge. Negative inside.
    struct Room {
        float ground = 0;
        float shapes = 0;
    };

    /// Returns the cells whose distances or glow may have changed, or nothing if that is all of them.
    /// `flashes` are in pixels, and `step` is a power of two.
    std::optional<std::vector<PixelRect>> sync(const Level& level,
                                               const std::shared_ptr<const ShapeSet>& shapes,
                                               std::span<const Lamp> flashes = {}, int step = 1);

    /// Builds these tiles on all cores. Until the next sync(), any thread may then read them.
    void need(std::span<const Pixel> tiles);

    /// Both build what they read, if that has not been done.
    [[nodiscard]] const Tile& tileAt(Pixel tile);
    /// Between the middles of cells, it is interpolated. Outside the level, it is as on the nearest edge.
    [[nodiscard]] Room roomAt(Float2 point);

    /// For each of `tiles`, row by row: the lamps that reach it, or the first cells of the next.
    [[nodiscard]] std::vector<std::vector<Lamp>> lampsOver(PixelRect tiles);

    /// The tiles that roomAt() reads for points in those cells.
    [[nodiscard]] PixelRect tilesOver(PixelRect cells) const;

    [[nodiscard]] int step() const { return step_; }
    [[nodiscard]] PixelRect cells() const { return cells_; }
    [[nodiscard]] const Sun& sun() const { return sun_; }
    [[nodiscard]] LightColor ambient() const { return ambient_; }
    [[nodiscard]] bool glows() const { return !glow_.layers.empty(); }
    [[nodiscard]] std::int64_t tilesBuilt() const { return built_; } ///< ever

private:
    /// Past this many tiles, the next sync() forgets them all.
    static constexpr std::int64_t maxTiles = 4096;

    struct Caster {
        std::size_t digest = 0; // of its shape and its place
        PixelRect cells;
        std::size_t shape = 0; // in `shapes_`
    };

    void syncLamps(const Level& level, bool afresh);
    [[nodiscard]] std::vector<PixelRect> syncShapes(const std::shared_ptr<const ShapeSet>& shapes);
    [[nodiscard]] std::unique_ptr<Tile>& slotOf(Pixel tile) { return tiles_[tile.y * across_ + tile.x]; }
    [[nodiscard]] bool beginBuilding(Pixel tile);
    void build(Pixel at, Tile& tile) const;

    int step_ = 0;
    PixelRect cells_;
    Ground ground_;
    GlowSources glow_;
    std::shared_ptr<const ShapeSet> shapes_;
    std::vector<Caster> casters_; // by their digests

    Level level_;                 // that `lamps_` is right for
    bool hasRootedLamps_ = false; // which go by the ground too
    std::vector<Lamp> lamps_;
    std::vector<Lamp> flashes_;
    Sun sun_;
    LightColor ambient_;

    int across_ = 0;
    std::vector<std::unique_ptr<Tile>> tiles_; // row by row
    std::int64_t held_ = 0;
    std::int64_t built_ = 0;
};

} // namespace scarp

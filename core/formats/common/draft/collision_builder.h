#pragma once

#include "core/formats/common/linked_files.h"
#include "core/level/level.h"
#include "core/terrain/shape.h"

namespace scarp {

/// The collision shapes of one layer. Those that are made of a grid's blocks and 45° slopes become tiles, and
/// the others pixels.
class CollisionBuilder {
public:
    /// A `cell` of 0 means that there is no grid.
    CollisionBuilder(const Layout& layout, int cell, UnpackBudget& budget)
        : grid_{layout, cell}, budget_(budget), pixels_(layout.chunks()) {}

    /// Its numbers must be finite.
    [[nodiscard]] Result<> add(const Shape& shape);

    [[nodiscard]] ChunkGrid tiles() const;
    [[nodiscard]] const ChunkGrid& pixels() const { return pixels_; }

    /// Whether a shape has covered no pixel: it had no area, or lay outside the level.
    [[nodiscard]] bool hasEmptyShapes() const { return hasEmptyShapes_; }

private:
    bool addAsTiles(const Polygon& polygon);

    TileGrid grid_;
    UnpackBudget& budget_;
    std::map<TileCoord, TileForm> forms_;
    ChunkGrid pixels_;
    bool hasEmptyShapes_ = false;
};

} // namespace scarp

#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

struct TileShapes {
    std::vector<Box> boxes;
    std::vector<ConvexPolygon> slopes;

    friend bool operator==(const TileShapes&, const TileShapes&) = default;
};

/// The tiles of a ground, row by row, kept in step with it. Unlike pixels they are merged across chunks,
/// since there are few enough of them.
class TileRows {
public:
    /// Reads the rows that differ from the last ground's, and returns whether there were any.
    bool sync(const Ground& ground);

    /// Adds a triangle for each slope, and covers the blocks with boxes of a kind: `cells` gives each its
    /// own, and `merged` joins them along rows and then across rows where start and end both match. A tile
    /// that another hides in part, and a slope that the level's edge cuts, get boxes for the pixels that are
    /// left.
    void addShapes(ColliderKind kind, TileShapes& shapes) const;

    /// How many shapes `cells` would add.
    [[nodiscard]] std::int64_t countUnmerged() const;

private:
    struct Row {
        std::vector<TileRun> whole; ///< with surfaces for materials
        std::vector<Box> partial;   ///< what is left of tiles that are hidden in part, or cut
    };

    [[nodiscard]] static Row readRow(const Ground& ground, std::size_t part, int row);

    Layout layout_;
    std::vector<Ground::Part> parts_;
    std::vector<std::vector<Row>> rows_; // by part
};

/// The chunk without its tiles.
[[nodiscard]] ChunkPtr withoutTiles(const Ground& ground, const Chunk& chunk);

} // namespace scarp

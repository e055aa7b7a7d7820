#pragma once

#include "core/colliders/active_region.h"
#include "core/colliders/groups.h"

#include <map>

namespace scarp {

/// The boxes and triangles of a level's tiles, by chunk. Tiles are merged across chunks, so each shape is
/// owned by the chunk that its top-left corner is in, and may reach far past it. A chunk's shapes are active
/// while their bounds touch the active region.
class TileColliders {
public:
    void clear() { owners_.clear(); }

    /// Replaces all the shapes. Returns the chunks that had active shapes and now have others, or none. New
    /// shapes are inactive until activate().
    [[nodiscard]] std::vector<ChunkCoord> assign(const TileShapes& shapes, const Layout& layout);

    /// Appends to `stale` the chunks whose shapes have entered `region` or left it.
    void activate(const ActiveRegion& region, const Layout& layout, std::vector<StaleChunk>& stale);

    /// Adds a chunk's shapes to its other colliders, if they are active.
    void addTo(ChunkColliders& colliders, ChunkCoord chunk) const;

    /// Active or not.
    [[nodiscard]] std::int64_t shapesIn(ChunkCoord chunk) const;

    /// The chunks with active shapes that may reach into `area`.
    [[nodiscard]] std::vector<ChunkCoord> chunksReaching(PixelRect area) const;

private:
    struct Owner {
        TileShapes shapes;
        PixelRect bounds;
        bool active = false;
    };

    std::map<ChunkCoord, Owner> owners_;
};

} // namespace scarp

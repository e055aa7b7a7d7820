#pragma once

#include "core/editor/workspace.h"

namespace scarp {

/// Shows what a click would flood or select. It keeps the region for as long as the pointer stays in it.
class FloodPreview {
public:
    /// Levels with more pixels than this get no preview, which could hold up a frame.
    static constexpr std::int64_t maxPixels = std::int64_t{8192} * 8192;

    void draw(const Workspace& workspace, DrawList& drawList);

private:
    struct Inputs {
        ChunkGrid chunks;
        CellGrid cells;
        Layout layout;
        int cell = 0;
        bool anyMaterial = false;
        std::optional<MaterialId> filling;
        std::optional<MaterialId> seed;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    Inputs inputs_;
    Pixel seed_;
    Mask region_;
};

} // namespace scarp

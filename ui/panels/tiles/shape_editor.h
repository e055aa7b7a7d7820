#pragma once

#include "ui/widgets/sheet_view.h"

namespace scarp {

/// A tile, much enlarged, with its collision over it. Shapes are drawn and changed on it with the pointer.
class TileShapeEditor {
public:
    /// Gives the tile's new shapes while they are being changed.
    [[nodiscard]] std::optional<std::vector<ObjectShape>> show(const Tileset& tileset, int number,
                                                               SheetPictures& pictures);

private:
    /// A polygon is cleaned when it is set, so a drag keeps its own corners.
    struct Drag {
        std::vector<ObjectShape> others;
        std::vector<Point> corners;      ///< for a new box, where it began
        std::optional<std::size_t> held; ///< which of them; none for a new box
    };

    /// The corner, or the middle of a side, that is nearest to `at` and within `reach`.
    [[nodiscard]] static std::optional<Drag> gripAt(const std::vector<ObjectShape>& shapes, Point at,
                                                    double reach);

    [[nodiscard]] std::optional<std::vector<ObjectShape>> dragTo(Point at);

    std::optional<Drag> drag_;
};

} // namespace scarp

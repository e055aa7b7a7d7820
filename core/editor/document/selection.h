#pragma once

#include "core/base/drawing/draw_list.h"
#include "core/level/objects/object_set.h"

#include <set>

namespace scarp {

/// Ground apart from any level (see core/level/edit/cutout.h), with its border ready to be drawn.
struct Cutout {
    Level level;
    std::vector<Point> border;            ///< the ends of lines, in pairs
    int pictureStep = 1;                  ///< pixels that one of the picture's stands for
    std::shared_ptr<const Image> picture; ///< a little transparent

    /// Its objects are those that are rooted in this ground, measured from its corner. The rest of it is the
    /// definitions of the level that they are from.
    Level rooted;

    explicit Cutout(Level ground);

    [[nodiscard]] Pixel size() const { return {level.layout.width, level.layout.height}; }
    void draw(Pixel at, Color color, DrawList& drawList) const;
};

/// A cutout that floats over its layers: wherever it is moved, what it covered comes back.
/// It lasts until something else changes the level.
struct GroundSelection {
    std::shared_ptr<const Cutout> cutout;
    Pixel at;
    std::vector<std::size_t> layers;
    Level without; ///< the level with the cutout's ground lifted out
    Level with;    ///< the level as it is
    bool isLifted =
        false; ///< not pasted, so the cutout's rooted objects are those of `without`, and no copies

    [[nodiscard]] PixelRect bounds() const { return cutout->level.layout.bounds().moved(at); }

    /// The nearest place at which tiles stay on their grid.
    [[nodiscard]] Pixel aligned(Pixel place) const;

    /// `without`, with the cutout laid on it `by` further on. A rooted object that gets no ground is left
    /// out.
    [[nodiscard]] Result<Level> placed(Pixel by = {}) const;
};

struct Selection {
    std::optional<GroundSelection> ground;
    std::set<std::string> objects; ///< the ids of objects, paths and joints; some may have gone since

    /// The indices of the objects that are still in `level`, from back to front.
    [[nodiscard]] std::vector<std::size_t> objectsIn(const Level& level) const;
    /// The same with paths.
    [[nodiscard]] ObjectIndices indicesIn(const Level& level) const;
    [[nodiscard]] std::vector<std::string> idsIn(const Level& level) const;
    /// Whether there is any such object or path.
    [[nodiscard]] bool hasObjectsIn(const Level& level) const;
};

} // namespace scarp

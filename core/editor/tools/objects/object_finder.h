#pragma once

#include "core/level/level.h"

#include <functional>
#include <span>

namespace scarp {

/// The upright box round an object's shape and its sprite, as they are turned.
[[nodiscard]] Rectangle visibleBoxOf(const Level& level, const Object& object);

/// The corners of its sprite's first frame, or without a sprite those of its shape.
[[nodiscard]] std::vector<Point> visibleOutlineOf(const Level& level, const Object& object);

/// Finds the visible objects and paths in an area, at a cost that hardly depends on how many lie elsewhere.
/// It sorts them again after each change of them, of their pictures or of the layers' order.
class ObjectFinder {
public:
    struct Found {
        bool isPath = false;
        std::size_t index = 0;
        std::size_t layer = 0; ///< its layer's index, or the count of layers if it is in front of all
        Point offset;          ///< how far parallax moves it
    };

    /// Those whose box touches `area` as it is seen from `eye`, in no order, and at most `most` of them.
    /// Hidden ones, and those on hidden layers, are left out. Without an eye there is no parallax.
    [[nodiscard]] std::vector<Found> find(const Level& level, std::optional<Point> eye, PixelRect area,
                                          std::size_t most = SIZE_MAX);

    /// How many boxes the last find() looked at.
    [[nodiscard]] std::size_t boxesTested() const { return boxesTested_; }

private:
    struct Entry {
        PixelRect box;
        std::size_t layer;
        std::size_t index;
        bool isPath;
    };

    /// Neighbours on one layer.
    struct Run {
        PixelRect box;
        std::size_t begin;
        std::size_t end;
    };

    [[nodiscard]] bool isCurrent(const Level& level) const;
    void rebuild(const Level& level);

    SharedList<Object> objects_;
    SharedList<LevelPath> paths_;
    std::shared_ptr<const std::vector<Tileset>> tilesets_;
    std::vector<std::string> layerIds_;
    std::vector<Entry> entries_;
    std::vector<Run> runs_;
    std::size_t boxesTested_ = 0;
};

} // namespace scarp

#include "core/editor/tools/objects/object_finder.h"

#include "core/level/definitions/sprite_art.h"

#include <algorithm>

namespace scarp {
namespace {

PixelRect finderBoxOf(const Rectangle& box) {
    // A sprite that is scaled up twice over can be wider than an int.
    const auto pixelOf = [](Point point) {
        constexpr double far = 1 << 29;
        return toPixel({std::clamp(point.x, -far, far), std::clamp(point.y, -far, far)});
    };
    return enclosing(rectOf(pixelOf(box.corner)), rectOf(pixelOf(box.corner + box.size())));
}

} // namespace

std::vector<Point> visibleOutlineOf(const Level& level, const Object& object) {
    if (!object.sprite) {
        return outlineOf(object.shape, object.angle);
    }
    const std::array<Point, 4> corners =
        placeOfSprite(object, framesOf(level, *object.sprite).front().size()).corners();
    return {corners.begin(), corners.end()};
}

Rectangle visibleBoxOf(const Level& level, const Object& object) {
    const bool isUpright = object.angle == 0 || std::holds_alternative<Circle>(object.shape);
    const Rectangle box =
        isUpright ? boxOf(object.shape) : boxOf(Polygon{outlineOf(object.shape, object.angle)});
    if (!object.sprite) {
        return box;
    }
    Polygon corners = {visibleOutlineOf(level, object)};
    corners.points.insert(corners.points.end(), {box.corner, box.corner + box.size()});
    return boxOf(corners);
}

bool ObjectFinder::isCurrent(const Level& level) const {
    return objects_ == level.objects && paths_ == level.paths && tilesets_ == level.tilesets &&
           std::ranges::equal(layerIds_, level.layers, {}, {}, &Layer::id);
}

void ObjectFinder::rebuild(const Level& level) {
    objects_ = level.objects;
    paths_ = level.paths;
    tilesets_ = level.tilesets;
    layerIds_.clear();
    std::ranges::transform(level.layers, std::back_inserter(layerIds_), &Layer::id);

    entries_.clear();
    std::size_t index = 0;
    for (const Object& object : level.objects) {
        if (object.visible) {
            const auto layer =
                static_cast<std::size_t>(std::ranges::find(layerIds_, object.layer) - layerIds_.begin());
            entries_.push_back({finderBoxOf(visibleBoxOf(level, object)), layer, index, false});
        }
        ++index;
    }
    index = 0;
    for (const LevelPath& path : level.paths) {
        if (path.visible) {
            entries_.push_back({finderBoxOf(boxOf(Polygon{lineOf(path)})), layerIds_.size(), index, true});
        }
        ++index;
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple(entry.layer, entry.box.left, entry.box.top);
    });

    constexpr std::size_t runLength = 128; // about the square root of the most that a level can have
    runs_.clear();
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (runs_.empty() || i - runs_.back().begin == runLength ||
            entries_[i].layer != entries_[i - 1].layer) {
            runs_.push_back({{}, i, i});
        }
        runs_.back().box = enclosing(runs_.back().box, entries_[i].box);
        runs_.back().end = i + 1;
    }
}

std::vector<ObjectFinder::Found> ObjectFinder::find(const Level& level, std::optional<Point> eye,
                                                    PixelRect area, std::size_t most) {
    if (!isCurrent(level)) {
        rebuild(level);
    }
    std::vector<Found> found;
    boxesTested_ = runs_.size();
    for (const Run& run : runs_) {
        const std::size_t layer = entries_[run.begin].layer;
        const bool isOnLayer = layer < level.layers.size();
        const Point offset = isOnLayer && eye ? parallaxShift(level, level.layers[layer], *eye) : Point();
        const PixelRect place = area.moved(toPixel(Point() - offset)).grown(1);
        if ((isOnLayer && !level.layers[layer].visible) || intersection(run.box, place).empty()) {
            continue;
        }
        for (std::size_t i = run.begin; i < run.end && found.size() < most; ++i) {
            ++boxesTested_;
            if (!intersection(entries_[i].box, place).empty()) {
                found.push_back({entries_[i].isPath, entries_[i].index, layer, offset});
            }
        }
    }
    return found;
}

} // namespace scarp

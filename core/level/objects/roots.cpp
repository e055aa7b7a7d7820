#include "core/level/objects/roots.h"

#include "core/level/definitions/sprite_art.h"
#include "core/level/objects/keys.h"
#include "core/level/objects/object_set.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

bool showsInRow(const SpriteFrame& frame, int row) {
    constexpr int faintest = 32; // so that a halo is not stood on
    for (int x = frame.area.left; x < frame.area.right; ++x) {
        if (frame.picture->at({x, frame.area.top + row}).a >= faintest) {
            return true;
        }
    }
    return false;
}

} // namespace

double footDepthOf(const Level& level, const Object& object) {
    if (!object.sprite || !checkSprite(level, *object.sprite)) {
        return boxOf(object.shape).height / 2;
    }
    const SpriteFrame frame = framesOf(level, *object.sprite).front();
    const int height = frame.area.height();
    const double scale = drawnScaleOf(object).y;
    int margin = 0;
    while (margin < height && !showsInRow(frame, scale > 0 ? height - 1 - margin : margin)) {
        ++margin;
    }
    margin %= height; // a sprite that is faint all over stands on its edge
    return ((scale > 0 ? height - margin : margin) - object.sprite->pivot.y * height) * scale;
}

Pixel rootOf(const Level& level, const Object& object) {
    return toPixel(object.center() + rotated({0, footDepthOf(level, object) + 0.5}, object.angle));
}

bool isUprooted(const Level& level, const Object& object) {
    if (!object.rooted) {
        return false;
    }
    const Pixel root = rootOf(level, object);
    return std::ranges::none_of(level.layers, [&](const Layer& layer) {
        return (object.layer.empty() ? layer.solid : layer.id == object.layer) &&
               materialAt(layer.chunks, level.layout, root);
    });
}

bool haveSameFooting(const Level& a, const Level& b) {
    const auto holdAlike = [](const Layer& one, const Layer& other) {
        return one.chunks == other.chunks && one.solid == other.solid && one.id == other.id;
    };
    return a.layout == b.layout && a.images == b.images && a.tilesets == b.tilesets &&
           std::ranges::equal(a.layers, b.layers, holdAlike);
}

std::vector<std::size_t> findUprooted(const Level& level) {
    std::vector<std::size_t> indices;
    if (!level.objects.hasKey(keyOf(KeyKind::Rooted, ""))) {
        return indices;
    }
    std::size_t index = 0;
    for (const Object& object : level.objects) {
        if (isUprooted(level, object)) {
            indices.push_back(index);
        }
        ++index;
    }
    return indices;
}

std::vector<std::size_t> findNewlyUprooted(const Level& before, const Level& level) {
    const bool resized = before.layout != level.layout;
    if (!resized && std::ranges::equal(before.layers, level.layers, {}, &Layer::chunks, &Layer::chunks)) {
        return {};
    }
    std::vector<std::size_t> indices = findUprooted(level);
    std::erase_if(indices, [&](std::size_t index) {
        const Object& object = level.objects[index];
        if (!resized) {
            return isUprooted(before, object);
        }
        const std::optional<std::size_t> old = indexOfObject(before, object.id);
        return !old || isUprooted(before, before.objects[*old]);
    });
    return indices;
}

void removeUprooted(const Level& before, Level& level) {
    if (std::vector<std::size_t> indices = findNewlyUprooted(before, level); !indices.empty()) {
        removeObjects(level, idsOf(level, {std::move(indices), {}}));
    }
}

} // namespace scarp

#include "core/level/objects/roots.h"

#include "core/level/objects/keys.h"
#include "core/level/objects/object_set.h"
#include "core/level/objects/references.h"

namespace scarp {

Pixel rootOf(const Object& object) {
    const Rectangle box = boxOf(object.shape);
    return toPixel(box.center() + rotated({0, box.height / 2 + 0.5}, object.angle));
}

bool isUprooted(const Level& level, const Object& object) {
    if (!object.rooted) {
        return false;
    }
    const Pixel root = rootOf(object);
    return std::ranges::none_of(level.layers, [&](const Layer& layer) {
        return (object.layer.empty() ? layer.solid : layer.id == object.layer) &&
               materialAt(layer.chunks, level.layout, root);
    });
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
    if (before.layout != level.layout ||
        std::ranges::equal(before.layers, level.layers, {}, &Layer::chunks, &Layer::chunks)) {
        return {};
    }
    std::vector<std::size_t> indices = findUprooted(level);
    std::erase_if(indices, [&](std::size_t index) { return isUprooted(before, level.objects[index]); });
    return indices;
}

void removeUprooted(const Level& before, Level& level) {
    if (std::vector<std::size_t> indices = findNewlyUprooted(before, level); !indices.empty()) {
        removeObjects(level, idsOf(level, {std::move(indices), {}}));
    }
}

} // namespace scarp

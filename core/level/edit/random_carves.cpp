#include "core/level/edit/random_carves.h"

#include "core/base/noise.h"
#include "core/level/edit/edit.h"

namespace scarp {

bool carveAtRandom(Level& level, PixelRect area, double radius, int serial) {
    constexpr int attempts = 2000;
    area = intersection(area, level.layout.bounds());
    if (area.empty()) {
        return false;
    }
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Pixel at = area.origin() + toPixel({area.width() * hashUnit(serial, attempt, 1),
                                                  area.height() * hashUnit(serial, attempt, 2)});
        const auto isGround = [&](const Layer& layer) {
            return layer.solid && materialAt(layer.chunks, level.layout, at);
        };
        if (std::any_of(level.layers.begin(), level.layers.end(), isGround)) {
            for (std::size_t layer = 0; layer < level.layers.size(); ++layer) {
                if (level.layers[layer].solid) {
                    editTerrain(level, layer, Circle{toPoint(at), radius}, Ink::erase());
                }
            }
            return true;
        }
    }
    return false;
}

} // namespace scarp

#include "core/colliders/boxes/boxes.h"

namespace scarp {

std::vector<Box> mergeBoxes(const Chunk& chunk, Pixel origin) {
    std::vector<Box> boxes;
    std::vector<int> latestFrom(chunk.size(), -1); // by row: the last box that began there
    for (int x = 0; x < chunk.size(); ++x) {
        for (const Range& range : chunk.column(x)) {
            const PixelRect rect = PixelRect{x, range.begin, x + 1, range.end}.moved(origin);
            int& latest = latestFrom[range.begin];
            if (latest >= 0 && boxes[latest].rect.right == rect.left &&
                boxes[latest].rect.bottom == rect.bottom && boxes[latest].surface == range.material) {
                boxes[latest].rect.right = rect.right;
            } else {
                latest = static_cast<int>(boxes.size());
                boxes.push_back({rect, range.material});
            }
        }
    }
    return boxes;
}

std::vector<Box> cellBoxes(const Chunk& chunk, Pixel origin) {
    std::vector<Box> boxes;
    boxes.reserve(chunk.solidPixels());
    for (int x = 0; x < chunk.size(); ++x) {
        for (const Range& range : chunk.column(x)) {
            for (int y = range.begin; y < range.end; ++y) {
                boxes.push_back({PixelRect{x, y, x + 1, y + 1}.moved(origin), range.material});
            }
        }
    }
    return boxes;
}

} // namespace scarp

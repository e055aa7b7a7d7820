#include "core/sdf/light/light_path.h"

#include "core/sdf/light/light_march.h"

namespace scarp {

// Each side of the box moves evenly, so each of the four conditions for an overlap holds for one stretch of
// the way.
bool LightPath::crosses(PixelRect cells) const {
    double first = 0;
    double last = 1;
    const auto whilePositive = [&](double atStart, double atEnd) {
        if (atStart < 0 && atEnd < 0) {
            last = -1;
        } else if (atStart < 0) {
            first = std::max(first, atStart / (atStart - atEnd));
        } else if (atEnd < 0) {
            last = std::min(last, atStart / (atStart - atEnd));
        }
    };
    whilePositive(from.right - cells.left, to.right - cells.left);
    whilePositive(cells.right - from.left, cells.right - to.left);
    whilePositive(from.bottom - cells.top, to.bottom - cells.top);
    whilePositive(cells.bottom - from.top, cells.bottom - to.top);
    return first <= last;
}

std::vector<LightPath> lightPathsOf(const LightField& field, Pixel tile, std::span<const Lamp> lamps) {
    // A ray from inside the ground begins where it comes out.
    const PixelRect start =
        Occupancy::cellsOf(tile).grown(static_cast<int>(LightDepths(field.step()).ground) + 5);
    std::vector<LightPath> paths = {{start, start}};
    if (const Sun& sun = field.sun(); sun.shines()) {
        const double reach = 1.0 * Sun::reach / field.step() + LightDepths(field.step()).shapes;
        paths.push_back({start, start.moved(toPixel(Point{sun.toward.x, sun.toward.y} * reach)).grown(2)});
    }
    for (const Lamp& lamp : lamps) {
        if (lamp.castsShadows != 0) {
            paths.push_back({start, rectOf(toPixel({lamp.at.x, lamp.at.y})).grown(2)});
        }
    }
    return paths;
}

std::vector<Pixel> tilesRound(const LightField& field, std::span<const LightPath> paths) {
    PixelRect all;
    for (const LightPath& path : paths) {
        all = enclosing(all, field.tilesOver(enclosing(path.from, path.to)));
    }
    std::vector<std::uint8_t> marks(static_cast<std::size_t>(all.area()));
    const auto markOf = [&](Pixel tile) {
        return &marks[(tile.y - all.top) * all.width() + tile.x - all.left];
    };
    for (const LightPath& path : paths) {
        const PixelRect box = field.tilesOver(enclosing(path.from, path.to));
        for (int y = box.top; y < box.bottom; ++y) {
            std::fill_n(markOf({box.left, y}), box.width(), 1);
        }
    }
    std::vector<Pixel> tiles;
    forEachIn(all, [&](Pixel tile) {
        if (*markOf(tile) != 0) {
            tiles.push_back(tile);
        }
    });
    return tiles;
}

} // namespace scarp

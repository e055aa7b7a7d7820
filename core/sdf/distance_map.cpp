#include "core/sdf/distance_map.h"

namespace scarp {
namespace {

constexpr float far = 1e6F;

/// A number for each cell of a rectangle, column by column.
struct Map {
    PixelRect cells;
    std::vector<float> values = std::vector<float>(cells.area(), far);

    [[nodiscard]] float& at(Pixel cell) {
        return values[static_cast<std::size_t>(cell.x - cells.left) * cells.height() + cell.y - cells.top];
    }
};

/// Zero for a cell with any ground in it, or with its middle in a shape.
Map obstacles(const Ground& ground, const ShapeSet& shapes, PixelRect cells, int step, bool withSensors) {
    Map map = {cells};
    const PixelRect area =
        intersection({cells.left * step, cells.top * step, cells.right * step, cells.bottom * step},
                     ground.layout().bounds());
    const auto mark = [&](int x, Span rows) {
        std::fill_n(&map.at({x, rows.begin}), rows.end - rows.begin, 0.0F);
    };
    for (int x = area.left; x < area.right && !area.empty(); x += std::max(step / 4, 1)) {
        forEachRun(ground.chunks(), ground.layout(), x, {area.top, area.bottom},
                   [&](Span run, std::optional<Surface> surface) {
                       if (surface) {
                           mark(x / step, {run.begin / step, (run.end - 1) / step + 1});
                       }
                   });
    }
    for (const VisibleShape& shape : shapes.shapes()) {
        const Mask mask = withSensors || shape.compound.base.body != BodyType::Sensor
                              ? maskOf(shape.compound, cells, step)
                              : Mask();
        for (int x = mask.bounds().left; x < mask.bounds().right; ++x) {
            for (const Span rows : mask.column(x)) {
                mark(x, rows);
            }
        }
    }
    return map;
}

/// Replaces each value by the distance, in cells, to the nearest zero. First down the columns; then along
/// each row, where every column offers a parabola and the lowest of them is the answer.
void measure(Map& map) {
    const int width = map.cells.width();
    const std::ptrdiff_t height = map.cells.height();
    for (int x = 0; x < width; ++x) {
        float* const column = map.values.data() + x * height;
        for (std::ptrdiff_t y = 1; y < height; ++y) {
            column[y] = std::min(column[y], column[y - 1] + 1);
        }
        for (std::ptrdiff_t y = height - 1; y > 0; --y) {
            column[y - 1] = std::min(column[y - 1], column[y] + 1);
        }
    }
    struct Parabola {
        double x;
        double squared; ///< at x
        double from;    ///< where it becomes the lowest
    };
    std::vector<Parabola> lowest;
    for (std::ptrdiff_t y = 0; y < height; ++y) {
        float* const row = map.values.data() + y;
        lowest.clear();
        for (int x = 0; x < width; ++x) {
            Parabola next = {1.0 * x, 1.0 * row[x * height] * row[x * height], -far};
            for (; !lowest.empty(); lowest.pop_back()) {
                const Parabola& last = lowest.back();
                next.from = (next.squared - last.squared) / (2 * (next.x - last.x)) + (next.x + last.x) / 2;
                if (next.from > last.from) {
                    break;
                }
            }
            lowest.push_back(next);
        }
        auto parabola = lowest.begin();
        for (int x = 0; x < width; ++x) {
            while (parabola + 1 != lowest.end() && parabola[1].from <= x) {
                ++parabola;
            }
            row[x * height] =
                static_cast<float>(std::sqrt((x - parabola->x) * (x - parabola->x) + parabola->squared));
        }
    }
}

} // namespace

Image distancePicture(const Ground& ground, const ShapeSet& shapes, const Patch& patch) {
    constexpr int furthest = 128;
    Map map = obstacles(ground, shapes, patch.cells.grown(furthest / patch.step + 1), patch.step, true);
    measure(map);
    const double spacing = std::max(16, 6 * patch.step);
    Image picture(patch.cells.width(), patch.cells.height());
    forEachIn(patch.cells, [&](Pixel cell) {
        const double distance = (map.at(cell) - 0.5) * patch.step;
        const double nearness = 1 - distance / (furthest + 8);
        if (distance > 0 && distance < furthest + 1) {
            const double line =
                distance < spacing / 2
                    ? 0
                    : std::max(1 - std::abs(std::remainder(distance, spacing)) / patch.step, 0.0);
            const Color tint =
                over(rgb(0xff9f43, static_cast<std::uint8_t>(255 * nearness * nearness)), rgb(0x3fa7ff));
            picture.at(cell - patch.cells.origin()) =
                over(rgb(0xffffff, static_cast<std::uint8_t>(line * (60 + 140 * nearness))),
                     withAlpha(tint, static_cast<int>(130 * nearness)));
        }
    });
    return picture;
}

Image clearancePicture(const Ground& ground, const ShapeSet& shapes, const Patch& patch, double radius) {
    const auto reach = static_cast<float>(radius / patch.step);
    Map room =
        obstacles(ground, shapes, patch.cells.grown(static_cast<int>(2 * reach) + 4), patch.step, false);
    measure(room);
    Map fits = {room.cells};
    std::ranges::transform(room.values, fits.values.begin(),
                           [&](float distance) { return distance >= reach ? 0 : far; });
    measure(fits);
    Image picture(patch.cells.width(), patch.cells.height());
    forEachIn(patch.cells, [&](Pixel cell) {
        // The slack leaves out square corners, which no disc reaches into and nobody would call a gap.
        if (room.at(cell) > 0 && fits.at(cell) > reach * std::numbers::sqrt2 + 0.5) {
            picture.at(cell - patch.cells.origin()) = rgb(0xff3b5c, 190);
        }
    });
    return picture;
}

} // namespace scarp

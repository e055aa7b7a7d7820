#include "tests/support/bitmap.h"

#include "core/level/ground.h"

#include <ostream>

namespace scarp::test {
namespace {

bool contains(const Circle& circle, Point point) {
    return length(point - circle.center) < circle.radius;
}

bool contains(const Ellipse& ellipse, Point point) {
    return length({(point.x - ellipse.center.x) / ellipse.radii.x,
                   (point.y - ellipse.center.y) / ellipse.radii.y}) < 1;
}

bool contains(const Rectangle& rectangle, Point point) {
    const Point offset = point - rectangle.corner;
    return offset.x >= 0 && offset.x < rectangle.width && offset.y >= 0 && offset.y < rectangle.height;
}

bool contains(const Polygon& polygon, Point point) {
    bool inside = false;
    Point a = polygon.points.back();
    for (const Point b : polygon.points) {
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
        a = b;
    }
    return inside;
}

bool contains(const Stroke& stroke, Point point) {
    Point a = stroke.points.front();
    for (const Point b : stroke.points) {
        const Point offset = point - (a + b) / 2;
        const Point half = (b - a) / 2;
        const bool inSweptSquare =
            std::abs(offset.x) < std::abs(half.x) + stroke.radius &&
            std::abs(offset.y) < std::abs(half.y) + stroke.radius &&
            std::abs(cross(half, offset)) <= stroke.radius * (std::abs(half.x) + std::abs(half.y));
        if (stroke.square ? inSweptSquare : distanceToSegment(point, a, b) < stroke.radius) {
            return true;
        }
        a = b;
    }
    return false;
}

} // namespace

std::int64_t Bitmap::solidPixels() const {
    return std::ssize(cells) - std::count(cells.begin(), cells.end(), air);
}

void Bitmap::edit(const Shape& shape, Ink ink) {
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (std::visit([&](const auto& each) { return contains(each, {x + 0.5, y + 0.5}); }, shape)) {
                set({x, y}, ink.material ? *ink.material : air);
            }
        }
    }
}

std::ostream& operator<<(std::ostream& out, const Bitmap& bitmap) {
    for (int y = 0; y < std::min(bitmap.height, 80); ++y) {
        out << '\n';
        for (int x = 0; x < std::min(bitmap.width, 120); ++x) {
            out << (bitmap.solid({x, y}) ? static_cast<char>('0' + bitmap.at({x, y}) % 10) : '.');
        }
    }
    return out;
}

Bitmap parseBitmap(std::string_view rows) {
    const std::size_t width = std::min(rows.find(';'), rows.size());
    Bitmap bitmap(static_cast<int>(width), static_cast<int>((rows.size() + 1) / (width + 1)));
    bitmap.cells.clear();
    for (const char cell : rows) {
        if (cell == '.') {
            bitmap.cells.push_back(Bitmap::air);
        } else if (cell != ';') {
            bitmap.cells.push_back(cell == '#' ? 0 : cell - '0');
        }
    }
    SCARP_CHECK(std::ssize(bitmap.cells) == std::int64_t{bitmap.width} * bitmap.height);
    return bitmap;
}

Bitmap bitmapOf(const ChunkGrid& chunks, const Layout& layout) {
    Bitmap bitmap(layout.width, layout.height);
    chunks.forEach([&](ChunkCoord at, const Chunk& chunk) {
        for (int x = 0; x < chunk.size(); ++x) {
            for (const Range& range : chunk.column(x)) {
                for (int y = range.begin; y < range.end; ++y) {
                    const Pixel pixel = layout.originOf(at) + Pixel{x, y};
                    SCARP_CHECK(layout.bounds().contains(pixel) && !bitmap.solid(pixel));
                    bitmap.set(pixel, range.material);
                }
            }
        }
    });
    return bitmap;
}

Bitmap bitmapOf(const Level& level) {
    return bitmapOf(Ground(level).chunks(), level.layout);
}

Level levelOf(const Bitmap& bitmap, int chunkSize) {
    Level level = newLevel({bitmap.width, bitmap.height, chunkSize}).value();
    ChunkGrid& chunks = level.layers.front().chunks;
    chunks = chunks.updated(level.layout.chunks(), [&](ChunkCoord at, const Chunk*) {
        ChunkBuilder builder(chunkSize);
        for (int x = 0; x < chunkSize; ++x) {
            for (int y = 0; y < chunkSize; ++y) {
                if (const int material = bitmap.at(level.layout.originOf(at) + Pixel{x, y});
                    material != Bitmap::air) {
                    builder.add(y, y + 1, static_cast<MaterialId>(material));
                }
            }
            builder.endColumn();
        }
        return std::optional(std::move(builder).finish());
    });
    return level;
}

} // namespace scarp::test

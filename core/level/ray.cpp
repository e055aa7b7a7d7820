#include "core/level/ray.h"

namespace scarp {
namespace {

/// In pixels. A line that passes this close above a corner goes through it, so that rounding cannot make it
/// meet other pixels on its way back.
constexpr double cornerSlack = 1e-8;

/// The column or row that a line is in just after it has left `start`, at a speed with this sign.
int cellAfter(double start, double speed) {
    return static_cast<int>(speed < 0 ? std::ceil(start) - 1 : std::floor(start));
}

/// Where the line meets the side of `pixel` that faces it.
GroundHit hitOnSide(Point from, Point along, Pixel pixel, Surface surface) {
    const double x = along.x < 0 ? pixel.x + 1 : pixel.x;
    const double fraction = (x - from.x) / along.x;
    const double y = std::clamp<double>(from.y + along.y * fraction, pixel.y, pixel.y + 1);
    return {fraction, {x, y}, pixel, surface};
}

/// The same for its top or bottom.
GroundHit hitOnTopOrBottom(Point from, Point along, Pixel pixel, Surface surface) {
    const double y = along.y < 0 ? pixel.y + 1 : pixel.y;
    const double fraction = (y - from.y) / along.y;
    const double x = std::clamp<double>(from.x + along.x * fraction, pixel.x, pixel.x + 1);
    return {fraction, {x, y}, pixel, surface};
}

/// Looks down columns of the ground, and remembers the chunk that it was in last.
class Probe {
public:
    explicit Probe(const Ground& ground) : ground_(ground) {}

    /// Calls `visit(Span rows, Surface)` for the ground among some rows of a column, from the top or from the
    /// bottom, until that returns true. They may be outside the level.
    template <class Visit>
    void forEachRange(int x, Span rows, bool upwards, const Visit& visit) {
        const Layout& layout = ground_.layout();
        rows = {std::max(rows.begin, 0), x >= 0 && x < layout.width ? std::min(rows.end, layout.height) : 0};
        while (rows.begin < rows.end) {
            moveTo({x, upwards ? rows.end - 1 : rows.begin});
            const Column column = columnOf(chunk_, x - square_.left);
            for (std::size_t i = 0; i < column.size(); ++i) {
                const Range& range = column[upwards ? column.size() - 1 - i : i];
                const Span run = {std::max(square_.top + range.begin, rows.begin),
                                  std::min(square_.top + range.end, rows.end)};
                if (run.begin < run.end && visit(run, range.material)) {
                    return;
                }
            }
            rows = upwards ? Span{rows.begin, square_.top} : Span{square_.bottom, rows.end};
        }
    }

    /// The square of the last chunk, if that has no ground.
    [[nodiscard]] PixelRect air() const { return chunk_ == nullptr ? square_ : PixelRect(); }

private:
    void moveTo(Pixel pixel) {
        if (!square_.contains(pixel)) {
            const ChunkCoord at = ground_.layout().chunkAt(pixel);
            chunk_ = ground_.chunks().at(at);
            square_ = ground_.layout().squareOf(at);
        }
    }

    const Ground& ground_;
    const Chunk* chunk_ = nullptr;
    PixelRect square_;
};

/// The pixels that a line passes, a column at a time.
struct Line {
    Point from;
    Point along;
    Pixel start;
    Pixel end;
    int step = along.x < 0 ? -1 : 1; ///< from one column to the next

    /// The row in which it leaves a column, and enters the next.
    [[nodiscard]] int rowAfter(int x) const {
        if (x == end.x) {
            return end.y;
        }
        const double y = from.y + along.y * (((step > 0 ? x + 1 : x) - from.x) / along.x);
        return std::clamp(static_cast<int>(std::floor(y + cornerSlack)), std::min(start.y, end.y),
                          std::max(start.y, end.y));
    }

    /// A column, from `x` to `last`, that it gets through without leaving `area`, which it is in after `x`.
    [[nodiscard]] int lastColumnIn(PixelRect area, int x, int last) const {
        const auto staysIn = [&](int column) { return area.contains({column, rowAfter(column)}); };
        const int side = step > 0 ? std::min(area.right - 1, last) : std::max(area.left, last);
        if (staysIn(side)) {
            return side;
        }
        const double exit = from.x + along.x * (((along.y < 0 ? area.top : area.bottom) - from.y) / along.y);
        const auto before =
            static_cast<int>(std::clamp<double>(exit - step, std::min(x, side), std::max(x, side)));
        return staysIn(before) ? before : x;
    }
};

} // namespace

std::optional<GroundHit> castRay(const Ground& ground, Point from, Point to) {
    const Point along = to - from;
    const Line line = {from,
                       along,
                       {cellAfter(from.x, along.x), cellAfter(from.y, along.y)},
                       {cellAfter(to.x, -along.x), cellAfter(to.y, -along.y)}};
    const int first = std::clamp(line.start.x, -1, ground.layout().width);
    const int last = std::clamp(line.end.x, -1, ground.layout().width);
    const bool upwards = along.y < 0;
    Probe probe(ground);
    std::optional<GroundHit> hit;
    int enters = first == line.start.x || first == last ? line.start.y : line.rowAfter(first - line.step);
    for (int x = first; x != last + line.step && !hit; x += line.step) {
        int leaves = first == last ? line.end.y : line.rowAfter(x);
        const Span rows = {std::min(enters, leaves), std::max(enters, leaves) + 1};
        probe.forEachRange(x, rows, upwards, [&](Span run, Surface surface) {
            const Pixel pixel = {x, upwards ? run.end - 1 : run.begin};
            if (pixel == line.start) {
                hit = {0, from, pixel, surface};
            } else {
                hit = (pixel.y == enters ? hitOnSide : hitOnTopOrBottom)(from, along, pixel, surface);
            }
            return true;
        });
        if (x != last && probe.air().contains({x, leaves})) {
            x = line.lastColumnIn(probe.air(), x, last);
            leaves = line.rowAfter(x);
        }
        enters = leaves;
    }
    return hit;
}

Point normalAt(const Ground& ground, Point point) {
    Probe probe(ground);
    return normalFrom(point, [&](int x, Span rows, const auto& visit) {
        probe.forEachRange(x, rows, false, [&](Span run, Surface) {
            visit(run);
            return false;
        });
    });
}

} // namespace scarp

#include "core/sim/queries/shape_cast.h"

namespace scarp {

namespace {

/// Ground is taken to be smaller by this many pixels on every side, and a hit is then moved back to where the
/// two really touch. So rounding cannot catch a shape on the seams of a floor that it slides along.
constexpr double clearance = 1e-7;

/// A shape on its way, which keeps its earliest hit among the boxes that it is shown.
class ShapeCaster {
public:
    ShapeCaster(const RoundedPolygon& shape, Point offset, Point move)
        : shape_(shape), offset_(offset), move_(move) {}

    [[nodiscard]] const std::optional<ShapeHit>& hit() const { return hit_; }
    [[nodiscard]] double fraction() const { return hit_ ? hit_->fraction : 1; }

    void meet(PixelRect box, int layer, MaterialId material, bool onlyFromAbove) {
        spot_ = {{}, layer, material};
        onlyTop_ = onlyFromAbove ? std::optional(box.top) : std::nullopt;
        const Point low = toPoint(box.origin()) + Point{clearance, clearance};
        const Point high = Point{box.right - clearance, box.bottom - clearance};
        const std::array corners = {low, Point{high.x, low.y}, high, Point{low.x, high.y}};
        const std::vector<Point>& points = shape_.points;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point vertex = points[i] + offset_;
            for (std::size_t side = 0; side < corners.size(); ++side) {
                meetSide(vertex, corners[side], corners[(side + 1) % 4], outwards[side]);
                if (shape_.radius > 0) {
                    meetCorner(vertex, corners[side]);
                }
            }
            if (const Point next = points[(i + 1) % points.size()] + offset_; next != vertex) {
                meetCornersWithEdge(vertex, next, corners);
            }
        }
    }

private:
    static constexpr std::array<Point, 4> outwards = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

    /// None if a gap does not close within the move, or is closed already.
    [[nodiscard]] std::optional<double> timeToClose(double gap, Point normal) const {
        const double speed = -dot(normal, move_);
        if (speed <= 0 || gap < -clearance || gap > speed) {
            return std::nullopt;
        }
        return std::max(gap, 0.0) / speed;
    }

    static bool isBetween(Point point, Point from, Point to) {
        return dot(point - from, to - from) >= 0 && dot(point - to, from - to) >= 0;
    }

    void meetSide(Point vertex, Point from, Point to, Point normal) {
        const std::optional<double> time = timeToClose(dot(vertex - from, normal) - shape_.radius, normal);
        if (time && isBetween(vertex + move_ * *time, from, to)) {
            keep(*time, vertex + move_ * *time - normal * shape_.radius, normal);
        }
    }

    void meetCorner(Point vertex, Point corner) {
        const Point away = vertex - corner;
        const double closing = -dot(away, move_);
        const double miss = cross(away, move_);
        const double squared = shape_.radius * shape_.radius * dot(move_, move_) - miss * miss;
        if (closing <= 0 || squared <= 0 || length(away) < shape_.radius - clearance) {
            return;
        }
        if (const double time = std::max(closing - std::sqrt(squared), 0.0) / dot(move_, move_); time <= 1) {
            const Point there = away + move_ * time;
            keep(time, corner, there / length(there));
        }
    }

    void meetCornersWithEdge(Point from, Point to, std::span<const Point> corners) {
        const Point inward = Point{from.y - to.y, to.x - from.x} / length(to - from);
        for (const Point corner : corners) {
            const std::optional<double> time =
                timeToClose(dot(from - corner, inward) - shape_.radius, inward);
            if (time && isBetween(corner - move_ * *time, from, to)) {
                keep(*time, corner, inward);
            }
        }
    }

    void keep(double time, Point point, Point normal) {
        const double speed = -dot(normal, move_);
        if (speed <= 0 || (onlyTop_ && (normal.y >= 0 || point.y > *onlyTop_ + 0.5))) {
            return;
        }
        const double touching = std::max(time - clearance / speed, 0.0);
        if (!hit_ || touching < hit_->fraction) {
            hit_ = {touching, {point, spot_.layer, spot_.material}, normal};
        }
    }

    const RoundedPolygon& shape_;
    Point offset_;
    Point move_;
    GroundSpot spot_; // of the box at hand
    std::optional<int> onlyTop_;
    std::optional<ShapeHit> hit_;
};

/// The rows in which a shape is already in one-way ground, with a margin for slopes. A round one that is on
/// its way through would otherwise land on the pixels beside those.
Span rowsBeingPassed(const FilteredGround& ground, const RoundedPolygon& shape, Point offset) {
    Span rows = {INT32_MAX, INT32_MIN};
    if (std::ranges::none_of(ground.parts, &FilteredGround::Part::onlyFromAbove)) {
        return rows;
    }
    const Mask cover = shape.cover(offset, ground.layout.bounds());
    for (int x = cover.bounds().left; x < cover.bounds().right; ++x) {
        for (const Span span : cover.column(x)) {
            ground.forEachRunIn(x, span, [&](const FilteredGround::Part& part, Span run, MaterialId) {
                if (part.onlyFromAbove) {
                    rows = {std::min(rows.begin, run.begin - 2), std::max(rows.end, run.end + 2)};
                }
            });
        }
    }
    return rows;
}

} // namespace

std::optional<ShapeHit> castShape(const FilteredGround& ground, const RoundedPolygon& shape, Point offset,
                                  Point move) {
    ShapeCaster caster(shape, offset, move);
    for (const PixelRect wall : ground.walls) {
        caster.meet(wall, -1, 0, false);
    }

    const Span passed = move.y > 0 ? rowsBeingPassed(ground, shape, offset) : Span();
    const auto isToLandOn = [&](const FilteredGround::Part& part, Pixel top) {
        return move.y > 0 && (top.y < passed.begin || top.y >= passed.end) &&
               !materialAt(*part.chunks, ground.layout, top - Pixel{0, 1});
    };

    const Rectangle box = shape.box();
    const Point low = box.corner + offset;
    const Point high = low + box.size();
    const int left = std::max(toPixel(low + Point{std::min(move.x, 0.0), 0}).x, 0);
    const int right = std::min(toPixel(high + Point{std::max(move.x, 0.0), 0}).x, ground.layout.width - 1);
    for (int step = 0; step <= right - left; ++step) {
        const int x = move.x < 0 ? right - step : left + step;
        // While the shape's box is over the column.
        double enters = 0;
        double leaves = 1;
        if (move.x != 0) {
            const double first = (x - high.x) / move.x;
            const double second = (x + 1 - low.x) / move.x;
            enters = std::clamp(std::min(first, second), 0.0, 1.0);
            leaves = std::clamp(std::max(first, second), 0.0, 1.0);
        }
        if (enters > caster.fraction()) {
            break;
        }
        const double top = low.y + std::min(move.y * enters, move.y * leaves);
        const double bottom = high.y + std::max(move.y * enters, move.y * leaves);
        // A row more on each side, so that the shape cannot meet an end that was only cut off here.
        const Span rows = {toPixel({0, top}).y - 1, toPixel({0, bottom}).y + 2};
        ground.forEachRunIn(x, rows, [&](const FilteredGround::Part& part, Span run, MaterialId material) {
            if (run.begin < bottom && run.end > top &&
                (!part.onlyFromAbove || isToLandOn(part, {x, run.begin}))) {
                caster.meet({x, run.begin, x + 1, run.end}, part.layer, material, part.onlyFromAbove);
            }
        });
    }
    return caster.hit();
}

} // namespace scarp

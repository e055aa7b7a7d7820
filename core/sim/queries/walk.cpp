#include "core/sim/queries/walk.h"

namespace scarp {

namespace {

/// Where a shape got to, and what stopped it.
struct Advance {
    Point to;
    std::optional<ShapeHit> hit;
};

Advance advance(const FilteredGround& ground, const Walk& walk, Point from, Point move) {
    const std::optional<ShapeHit> hit = castShape(ground, walk.shape, from, move);
    return {from + move * (hit ? hit->fraction : 1), hit};
}

void standOn(const FilteredGround& ground, Walk& walk, const std::optional<ShapeHit>& hit) {
    walk.grounded = hit.has_value();
    if (hit) {
        const Point smooth = hit->spot.layer < 0 ? Point() : ground.normalAt(hit->spot.point);
        walk.floor = hit->spot;
        walk.normal = smooth.y < 0 ? smooth : hit->normal;
    }
}

constexpr double rounding = 1e-6; // pixels

/// The whole pixels across in which no slope that is not too steep rises by more than `lift`.
double treadFor(const Walk& walk, double lift) {
    return std::max(std::floor(std::floor(lift + rounding) / walk.steepness + rounding), 1.0);
}

/// In pixels, a steep slope is a stair of low steps. What tells it from a real one is the tread: once the
/// shape has been lifted, it must have room to go on. Returns the highest place where it has, which is lower
/// under a lintel.
std::optional<Point> findFoothold(const FilteredGround& ground, const Walk& walk, double across) {
    const auto hasRoom = [&](Point from, double tread) {
        return !advance(ground, walk, from, {std::copysign(std::max(tread, std::abs(across)), across), 0})
                    .hit;
    };
    const Point top = advance(ground, walk, walk.position, {0, -walk.stepHeight}).to;
    const double headroom = walk.position.y - top.y;
    if (hasRoom(top, treadFor(walk, headroom))) {
        return top;
    }
    // Floors lie at whole rows.
    const Rectangle box = walk.shape.box();
    const double soles = walk.position.y + box.corner.y + box.height;
    for (int row = static_cast<int>(std::ceil(soles - headroom + rounding)); row < soles - rounding; ++row) {
        if (const Point from = walk.position - Point{0, soles - row};
            hasRoom(from, std::ceil((soles - row) / walk.steepness))) {
            return from;
        }
    }
    return std::nullopt;
}

/// The normal is too rough to tell alone, and the tread alone would take a wall beside a floor for a slope.
bool isTooSteep(const FilteredGround& ground, const Walk& walk) {
    return std::abs(walk.normal.x) > -walk.normal.y * walk.steepness &&
           !findFoothold(ground, walk, std::copysign(1.0, -walk.normal.x));
}

void stride(const FilteredGround& ground, Walk& walk, double across) {
    const Point start = walk.position;
    const Point from = findFoothold(ground, walk, across).value_or(start);
    const Advance ahead = advance(ground, walk, from, {across, 0});
    walk.hitWall = ahead.hit.has_value();

    const Advance down = advance(ground, walk, ahead.to, {0, start.y - from.y + walk.stepHeight + 1e-3});
    walk.position = down.hit ? down.to : Point{ahead.to.x, start.y};
    standOn(ground, walk, down.hit);

    // A round shape can roll a little way up what it would then slide off.
    if (walk.grounded && walk.position.y < start.y - rounding && isTooSteep(ground, walk)) {
        walk.position = start;
        walk.hitWall = true;
    }
}

void goAcross(const FilteredGround& ground, Walk& walk, double across) {
    const double longest = treadFor(walk, walk.stepHeight);
    while (across != 0 && walk.grounded && !walk.hitWall) {
        const double part = std::clamp(across, -longest, longest);
        stride(ground, walk, part);
        across -= part;
    }
    if (across != 0 && !walk.hitWall) {
        const Advance ahead = advance(ground, walk, walk.position, {across, 0});
        walk.position = ahead.to;
        walk.hitWall = ahead.hit.has_value();
    }
}

void goDown(const FilteredGround& ground, Walk& walk, double down) {
    const double end = walk.position.y + down;
    for (int slides = 0;; ++slides) {
        const Advance fall = advance(ground, walk, walk.position, {0, end - walk.position.y});
        walk.position = fall.to;
        standOn(ground, walk, fall.hit);
        if (!fall.hit || slides > down || !isTooSteep(ground, walk)) {
            return;
        }
        const Advance aside = advance(ground, walk, walk.position, {std::copysign(1.0, walk.normal.x), 0});
        if (aside.hit) {
            return; // it is wedged
        }
        walk.position = aside.to;
    }
}

} // namespace

void moveOverGround(const FilteredGround& ground, Walk& walk, Point move) {
    constexpr double underfoot = 1e-3;
    walk.hitWall = false;
    walk.hitCeiling = false;
    standOn(ground, walk,
            move.y >= 0 && walk.grounded ? castShape(ground, walk.shape, walk.position, {0, underfoot})
                                         : std::nullopt);
    goAcross(ground, walk, move.x);
    if (move.y < 0) {
        const Advance rise = advance(ground, walk, walk.position, {0, move.y});
        walk.position = rise.to;
        walk.hitCeiling = rise.hit.has_value();
    } else if (move.y > 0) {
        goDown(ground, walk, move.y);
    }
}

} // namespace scarp

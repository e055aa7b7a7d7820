#include "core/editor/document/cutout_pose.h"

#include "core/editor/document/rooted_objects.h"
#include "core/shading/tile_art.h"

namespace scarp {
namespace {

Point mirroredBy(const CutoutPose& pose, Point point) {
    return {pose.flipX ? -point.x : point.x, pose.flipY ? -point.y : point.y};
}

/// For a pose that is only flips and right angles.
std::vector<Turn> turnsOf(const CutoutPose& pose) {
    std::vector<Turn> turns;
    if (pose.flipX) {
        turns.push_back(Turn::FlipAcross);
    }
    if (pose.flipY) {
        turns.push_back(Turn::FlipDown);
    }
    turns.insert(turns.end(), std::lround(pose.angle / 90 + 4) % 4, Turn::Clockwise);
    return turns;
}

} // namespace

Cutout turned(Cutout cutout, std::span<const Turn> turns) {
    if (turns.empty()) {
        return cutout;
    }
    for (const Turn turn : turns) {
        cutout.rooted = turnRooted(cutout, turn);
        cutout.level = turned(cutout.level, turn);
    }
    Cutout result(cutout.level); // which makes its picture and its border, once for all the turns
    result.rooted = cutout.rooted;
    return result;
}

Point CutoutPose::apply(Point point) const {
    return rotated(mirroredBy(*this, point) * scale, angle);
}

Pixel CutoutPose::sizeOf(Pixel size) const {
    const Point across = apply(toPoint({size.x, 0}));
    const Point down = apply(toPoint({0, size.y}));
    const auto side = [](double a, double b) {
        return std::max(static_cast<int>(std::lround(std::abs(a) + std::abs(b))), 1);
    };
    return {side(across.x, down.x), side(across.y, down.y)};
}

Result<Cutout> posed(const Cutout& cutout, const CutoutPose& pose) {
    if (pose.scale == 1 && std::remainder(pose.angle, 90) == 0) {
        return turned(cutout, turnsOf(pose));
    }
    const Pixel size = pose.sizeOf(cutout.size());
    if (std::max(size.x, size.y) > CutoutPose::maxSide) {
        return fail("the stamp would be {} × {} pixels; one that is scaled or at an angle can have {} a side",
                    size.x, size.y, CutoutPose::maxSide);
    }
    Level pixels = cutout.level;
    for (Layer& layer : pixels.layers) {
        if (layer.map) {
            turnIntoPixels(pixels, layer);
        }
    }
    const Point across = mirroredBy(pose, rotated({1 / pose.scale, 0}, -pose.angle));
    const Point down = mirroredBy(pose, rotated({0, 1 / pose.scale}, -pose.angle));
    return Cutout(resampled(pixels, size, [&](Pixel pixel) {
        const Point arm = toPoint(pixel) + Point{0.5, 0.5} - toPoint(size) / 2;
        return toPixel(toPoint(cutout.size()) / 2 + across * arm.x + down * arm.y);
    }));
}

} // namespace scarp

#include "core/editor/overlays/joint_drawing.h"
#include "core/shading/pattern.h"

namespace scarp {
namespace {

constexpr Color jointInk = rgb(0x14171d);

Point sideOf(Point way) {
    return way == Point() ? Point{0, 1} : Point{-way.y, way.x} / length(way);
}

/// `width` is in level pixels.
void drawCord(std::span<const Point> points, double width, Color color, DrawList& drawList) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point side = sideOf(points[i] - points[i - 1]) * (width / 2);
        drawList.fill(
            std::array{points[i - 1] - side, points[i] - side, points[i] + side, points[i - 1] + side},
            color);
    }
}

std::vector<Point> cornersRound(Point center, double radius, int count, double degrees = 0) {
    std::vector<Point> corners(count);
    for (int i = 0; i < count; ++i) {
        corners[i] = center + rotated({radius, 0}, degrees + 360.0 * i / count);
    }
    return corners;
}

void drawPin(Point at, double radius, Color color, DrawList& drawList) {
    drawList.fill(cornersRound(at, radius, 12), brightened(color, 48));
    drawList.fill(cornersRound(at, 0.6 * radius, 12), color);
}

std::vector<Point> springBetween(Point from, Point to, double restLength) {
    const int turns = std::clamp(static_cast<int>(restLength / 5), 5, 41);
    const Point side = sideOf(to - from) * 3.5;
    std::vector<Point> points = {from, from + (to - from) * 0.1};
    for (int i = 0; i < turns; ++i) {
        points.push_back(from + (to - from) * (0.1 + 0.8 * (i + 0.5) / turns) + side * (i % 2 == 0 ? 1 : -1));
    }
    points.insert(points.end(), {from + (to - from) * 0.9, to});
    return points;
}

/// A parabola that is about as long as the rope.
std::vector<Point> ropeBetween(Point from, Point to, double ropeLength) {
    const double span = length(to - from);
    const double slack = std::max(ropeLength - span, 0.0);
    const double sag = std::min(std::sqrt(slack * (3 * span / 8 + slack / 4)), ropeLength / 2);
    const int steps = slack > 0.5 ? 16 : 1;
    std::vector<Point> points;
    for (int i = 0; i <= steps; ++i) {
        const double t = 1.0 * i / steps;
        points.push_back(from + (to - from) * t + Point{0, 4 * sag * t * (1 - t)});
    }
    return points;
}

void drawRail(const JointState& state, double width, DrawList& drawList) {
    const Joint& joint = *state.joint;
    const double travel = dot(state.onA - state.onB, state.axis);
    const double lower = joint.limit ? joint.lower : std::min(travel, 0.0) - 8;
    const double upper = joint.limit ? joint.upper : std::max(travel, 0.0) + 8;
    const std::array ends = {state.onB + state.axis * lower, state.onB + state.axis * upper};
    drawCord(ends, width, withAlpha(joint.color, 150), drawList);
    for (const Point end : joint.limit ? std::span(ends) : std::span<const Point>()) {
        drawCord(std::array{end - sideOf(state.axis) * 3, end + sideOf(state.axis) * 3}, width, joint.color,
                 drawList);
    }
}

} // namespace

const std::vector<JointState>& JointCache::statesIn(const Level& level) {
    if (level.joints != level_.joints || (!level.joints.empty() && level.objects != level_.objects)) {
        level_ = level;
        states_.clear();
        for (const Joint& joint : level_.joints) {
            if (const std::optional<JointEnds> ends = endsOf(level_, joint)) {
                states_.push_back(stateAtStart(joint, *ends));
            }
        }
    }
    return states_;
}

JointState stateAtStart(const Joint& joint, const JointEnds& ends) {
    return {&joint,
            ends.onA,
            ends.onB,
            rotated({1, 0}, joint.axis),
            joint.length > 0 ? joint.length : ends.distance(),
            ends.a->center(),
            length(boxOf(ends.a->shape).size()) / 2};
}

std::vector<Point> lineOf(const JointState& state) {
    if (state.joint->type == JointType::Pulley) {
        return {state.onA, state.joint->pulleyA, state.joint->pulleyB, state.onB};
    }
    return {state.onA, state.onB};
}

bool isInView(const JointState& state, const Camera& camera) {
    const Joint& joint = *state.joint;
    const double travel = hasAxis(joint.type) ? std::max(std::abs(joint.lower), std::abs(joint.upper)) : 0;
    const Rectangle box = boxOf(Polygon{lineOf(state)});
    const PixelRect visible = camera.visible();
    const double margin = travel + state.length / 2 + length(state.onA - state.center) + 8 + 8 / camera.zoom;
    return box.corner.x - margin < visible.right && box.corner.x + box.width + margin > visible.left &&
           box.corner.y - margin < visible.bottom && box.corner.y + box.height + margin > visible.top;
}

void drawJoint(const JointState& state, const Camera& camera, DrawList& drawList) {
    const Joint& joint = *state.joint;
    if (!isInView(state, camera)) {
        return;
    }
    const double width = std::max(1.5, 1 / camera.zoom);
    if (hasAxis(joint.type)) {
        drawRail(state, width, drawList);
    } else if (joint.type == JointType::Rope) {
        drawCord(ropeBetween(state.onB, state.onA, state.length), width, joint.color, drawList);
    } else if (joint.type == JointType::Pulley) {
        drawCord(lineOf(state), width, joint.color, drawList);
        drawPin(joint.pulleyA, 5, joint.color, drawList);
        drawPin(joint.pulleyB, 5, joint.color, drawList);
    } else if (joint.type == JointType::Distance && joint.frequency > 0) {
        drawCord(springBetween(state.onB, state.onA, state.length), width, joint.color, drawList);
    } else if (joint.type == JointType::Distance) {
        drawCord(lineOf(state), 2 * width, joint.color, drawList);
    } else if (length(state.onA - state.center) > state.radius + 2) { // the arm that it swings on
        drawCord(std::array{state.onA, state.center}, 2 * width, joint.color, drawList);
    }
    drawPin(state.onA, 2.5, joint.color, drawList);
    if (!isPin(joint.type)) {
        drawPin(state.onB, 2.5, joint.color, drawList);
    }
}

void drawJointBadges(const JointState& state, Color color, double screenPixel, DrawList& drawList) {
    const Joint& joint = *state.joint;
    const int corners = joint.type == JointType::Weld || joint.type == JointType::Prismatic ? 4 : 12;
    const double turn = joint.type == JointType::Weld ? 45 : joint.axis;
    const auto badge = [&](Point at, double radius, bool isOpen) {
        // No larger than the links of a chain, however far away it is seen from.
        const double size = std::min(radius * screenPixel, std::max(state.radius / 2, 2 * screenPixel));
        drawList.fillOver(cornersRound(at, size + screenPixel, corners, turn), jointInk);
        drawList.fillOver(cornersRound(at, size, corners, turn), color);
        if (isOpen) {
            drawList.fillOver(cornersRound(at, size / 2, corners, turn), jointInk);
        }
    };
    badge(state.onA, isPin(joint.type) ? 5 : 3, joint.type != JointType::Weld);
    if (!isPin(joint.type)) {
        badge(state.onB, 3, false);
    }
}

} // namespace scarp

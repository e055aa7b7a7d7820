#include "core/editor/tools/machines/joint_handles.h"
#include "core/editor/tools/objects/object_marks.h"
#include "core/editor/tools/objects/picking.h"
#include "core/editor/workspace.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

// On the screen.
constexpr double limitRadius = 40;
constexpr double motorRadius = 16;
constexpr double axisLength = 48;
constexpr double limitAside = 12;

double degreesOf(Point way) {
    return angleOf(way);
}

/// What a revolute joint's limits are drawn from: the way to its object's centre.
double restingDirection(const JointEnds& ends) {
    const Point arm = ends.a->center() - ends.onA;
    return length(arm) > 1 ? degreesOf(arm) : ends.a->angle;
}

/// Along which the limits of other joints are counted, from the second anchor.
Point lineOfLimits(const Joint& joint, const JointEnds& ends) {
    return rotated({1, 0}, hasAxis(joint.type) ? joint.axis : degreesOf(ends.onA - ends.onB));
}

Point placeOfLimit(const Joint& joint, const JointEnds& ends, double limit, double screenPixel) {
    if (joint.type == JointType::Revolute) {
        return ends.onA + rotated({limitRadius * screenPixel, 0}, restingDirection(ends) + limit);
    }
    const Point along = lineOfLimits(joint, ends);
    return ends.onB + along * limit + rotated(along, 90) * (limitAside * screenPixel);
}

double limitAt(const Joint& joint, const JointEnds& ends, Point at, double old, bool inSteps) {
    if (joint.type != JointType::Revolute) {
        return std::round(dot(at - ends.onB, lineOfLimits(joint, ends)));
    }
    const double step = inSteps ? 15 : 1;
    const double degrees = old + std::remainder(degreesOf(at - ends.onA) - restingDirection(ends) - old, 360);
    return std::round(degrees / step) * step + 0.0;
}

std::vector<Point> arcRound(Point center, double radius, double from, double to) {
    const int steps = std::clamp(static_cast<int>(std::abs(to - from) / 8), 1, 90);
    std::vector<Point> points;
    for (int i = 0; i <= steps; ++i) {
        points.push_back(center + rotated({radius, 0}, from + (to - from) * i / steps));
    }
    return points;
}

void drawLimits(const Joint& joint, const JointEnds& ends, Color color, double screenPixel,
                DrawList& drawList) {
    const Point lower = placeOfLimit(joint, ends, joint.lower, screenPixel);
    const Point upper = placeOfLimit(joint, ends, joint.upper, screenPixel);
    if (joint.type != JointType::Revolute) {
        const Point back = rotated(lineOfLimits(joint, ends), -90) * (limitAside * screenPixel);
        drawList.loop(std::array{lower, upper, upper + back, lower + back}, color);
        drawList.fill(std::array{lower, upper, upper + back, lower + back}, withAlpha(color, 60));
        return;
    }
    const double start = restingDirection(ends) + joint.lower;
    std::vector<Point> arc = arcRound(ends.onA, limitRadius * screenPixel, start,
                                      start + std::clamp(joint.upper - joint.lower, -360.0, 360.0));
    for (std::size_t i = 1; i < arc.size(); ++i) {
        drawList.fill(std::array{ends.onA, arc[i - 1], arc[i]}, withAlpha(color, 60));
    }
    arc.push_back(ends.onA);
    drawList.loop(arc, color);
}

void drawMotor(const Joint& joint, Point at, Color color, double screenPixel, DrawList& drawList) {
    const double sign = std::copysign(1.0, joint.speed);
    if (joint.type == JointType::Prismatic) {
        const Point along = rotated({sign * screenPixel, 0}, joint.axis);
        const Point from = at - rotated({0, limitAside * screenPixel}, joint.axis);
        drawArrow(from, from + along * 28, color, screenPixel, drawList);
        return;
    }
    const std::vector<Point> arc = arcRound(at, motorRadius * screenPixel, -90 - 110 * sign, -90 + 70 * sign);
    for (std::size_t i = 1; i < arc.size(); ++i) {
        drawList.line(arc[i - 1], arc[i], color, DrawList::Weight::Bold);
    }
    drawArrow(arc.back(), at + rotated({motorRadius * screenPixel, 0}, -90 + 110 * sign), color, screenPixel,
              drawList);
}

} // namespace

std::vector<Handle> handlesOf(const Level& level, const Joint& joint, double screenPixel) {
    const std::optional<JointEnds> ends = endsOf(level, joint);
    std::vector<Handle> handles;
    if (!ends) {
        return handles;
    }
    const auto add = [&](JointPart part, Point at) {
        handles.push_back({{Grip::Kind::Corner, {}, static_cast<std::size_t>(part)}, at});
    };
    add(JointPart::AnchorB, ends->onB);
    if (!isPin(joint.type)) {
        add(JointPart::AnchorA, ends->onA);
    }
    if (joint.type == JointType::Pulley) {
        add(JointPart::PulleyA, joint.pulleyA);
        add(JointPart::PulleyB, joint.pulleyB);
    }
    if (hasAxis(joint.type)) {
        add(JointPart::Axis, ends->onA + rotated({axisLength * screenPixel, 0}, joint.axis));
    }
    if (hasLimits(joint.type) && joint.limit) {
        add(JointPart::Upper, placeOfLimit(joint, *ends, joint.upper, screenPixel));
        add(JointPart::Lower, placeOfLimit(joint, *ends, joint.lower, screenPixel));
    }
    return handles;
}

Point snappedAnchor(const Workspace& workspace, const ActiveTool& options, Point at) {
    for (const Object* body : bodiesUnder(workspace, at)) {
        if (length(body->center() - at) <= 6 * workspace.view().screenPixel()) {
            return body->center();
        }
    }
    return placePoint(options, at);
}

std::optional<Call> dragJointCall(const Workspace& workspace, const Gesture& gesture, const Joint& joint) {
    const std::optional<JointEnds> ends = endsOf(workspace.level(), joint);
    if (!ends || !gesture.moved || gesture.grip->kind != Grip::Kind::Corner) {
        return std::nullopt;
    }
    const Point pointer = gesture.points.back();
    const Point anchor = snappedAnchor(workspace, gesture.options, pointer);
    const bool inSteps = workspace.tools.constrained;
    Call call = {"joint.set", {{"joint", joint.id}}};
    const auto set = [&](const char* field, Json value) {
        call.arguments.push_back({field, std::move(value)});
    };
    switch (static_cast<JointPart>(gesture.grip->corner)) {
    case JointPart::AnchorA: set("from", toJson(anchor)); break;
    case JointPart::AnchorB:
        if (joint.b.empty()) { // it holds on to whatever ground it is dropped on
            const Layer* layer = layerToHold(workspace.level(), anchor);
            set("b", layer != nullptr ? Json(layer->id) : Json());
        }
        set("at", toJson(anchor));
        break;
    case JointPart::PulleyA: set("pulleyA", toJson(placePoint(gesture.options, pointer))); break;
    case JointPart::PulleyB: set("pulleyB", toJson(placePoint(gesture.options, pointer))); break;
    case JointPart::Axis:
        set("axis",
            std::round(degreesOf(pointer - ends->onA) / (inSteps ? 15 : 1)) * (inSteps ? 15 : 1) + 0.0);
        break;
    case JointPart::Lower:
        set("lower", std::min(limitAt(joint, *ends, pointer, joint.lower, inSteps), joint.upper));
        break;
    case JointPart::Upper:
        set("upper", std::max(limitAt(joint, *ends, pointer, joint.upper, inSteps), joint.lower));
        break;
    }
    return call;
}

void drawJointDetails(const Level& level, const Joint& joint, Color color, double screenPixel,
                      DrawList& drawList) {
    const std::optional<JointEnds> ends = endsOf(level, joint);
    if (!ends) {
        return;
    }
    for (const Object* object : {ends->a, ends->b}) {
        if (object != nullptr) {
            drawList.loop(outlineOf(object->shape, object->angle),
                          withAlpha(color, object == ends->a ? 255 : 130));
            drawList.line(object->center(), object == ends->a ? ends->onA : ends->onB, withAlpha(color, 130));
        }
    }
    const JointState state = stateAtStart(joint, *ends);
    const std::vector<Point> line = lineOf(state);
    for (std::size_t i = 1; i < line.size(); ++i) {
        drawList.line(line[i - 1], line[i], color);
    }
    if (hasAxis(joint.type)) {
        drawList.line(ends->onA, ends->onA + state.axis * (axisLength * screenPixel), color,
                      DrawList::Weight::Bold);
    }
    if (hasLimits(joint.type) && joint.limit) {
        drawLimits(joint, *ends, color, screenPixel, drawList);
    }
    if (hasMotor(joint.type) && joint.motor) {
        drawMotor(joint, ends->onA, color, screenPixel, drawList);
    }
    drawJointBadges(state, color, screenPixel, drawList);
}

} // namespace scarp

#include "core/editor/tools/machines/joint_tools.h"
#include "core/editor/command.h"
#include "core/editor/icons.h"
#include "core/editor/tools/machines/joint_handles.h"
#include "core/editor/tools/objects/object_marks.h"
#include "core/editor/tools/objects/picking.h"
#include "core/editor/tools/objects/placing.h"
#include "core/editor/tools/objects/selected_objects.h"
#include "core/editor/tools/options_form.h"
#include "core/editor/tools/preview.h"
#include "core/io/json/json_fields.h"
#include "core/level/machines/chain.h"

#include <utility>

namespace scarp {
namespace {

struct JointSettings {
    JointType type = JointType::Revolute;
};

struct ChainSettings {
    ChainKind kind = ChainKind::Rope;
};

/// The one that a joint should hold: the frontmost that can move, or else the frontmost.
const Object* bodyToHold(const Workspace& workspace, Point at) {
    const std::vector<const Object*> bodies = bodiesUnder(workspace, at);
    const auto dynamic = std::ranges::find(bodies, BodyType::Dynamic, &Object::body);
    if (dynamic != bodies.end()) {
        return *dynamic;
    }
    return bodies.empty() ? nullptr : bodies.front();
}

/// Of the bodies that can move, the one whose centre is nearest, even if the chassis is in front of it.
const Object* wheelAt(const Workspace& workspace, Point at) {
    std::vector<const Object*> bodies = bodiesUnder(workspace, at);
    std::erase_if(bodies, [](const Object* body) { return body->body != BodyType::Dynamic; });
    return bodies.empty() ? bodyToHold(workspace, at) : std::ranges::min(bodies, {}, [&](const Object* body) {
        return length(body->center() - at);
    });
}

/// The argument "b".
Json holderUnder(const Workspace& workspace, Point at, const Object& held) {
    for (const Object* body : bodiesUnder(workspace, at)) {
        if (body != &held) {
            return body->id;
        }
    }
    const Layer* layer = layerToHold(workspace.level(), at);
    return layer != nullptr ? Json(layer->id) : Json();
}

/// The drag is the way that it slides, and for a prismatic joint how far.
void addAxis(Call& call, JointType type, Point way) {
    double degrees = std::round(angleOf(way));
    if (std::abs(std::remainder(degrees, 45)) <= 4) {
        degrees -= std::remainder(degrees, 45);
    }
    call.arguments.push_back({"axis", degrees + 0.0});
    if (type == JointType::Prismatic) {
        call.arguments.push_back({"upper", std::min<double>(std::round(length(way)), limits::levelSide)});
    }
}

void beginDrag(Workspace& workspace, Point at) {
    workspace.selection() = {};
    workspace.tools.gesture = Gesture{activeTool(workspace), {at, at}, workspace.level()};
}

} // namespace

void pressForJoint(Workspace& workspace, Point at, bool secondary) {
    workspace.view().overlays.objects = true;
    workspace.view().overlays.joints = true;
    const bool isOnHandle = soleJoint(workspace, workspace.level()) != nullptr && handleUnder(workspace, at);
    if (secondary || isOnHandle || jointUnder(workspace, at) != nullptr) {
        if (!isOnHandle && !workspace.tools.constrained) {
            workspace.selection() = {};
        }
        pressOnObjects(workspace, at, secondary);
    } else {
        beginDrag(workspace, at);
    }
}

void pressForChain(Workspace& workspace, Point at, bool secondary) {
    workspace.view().overlays.objects = true;
    if (secondary) {
        pressOnObjects(workspace, at, secondary);
    } else {
        beginDrag(workspace, at);
    }
}

void finishMachine(Workspace& workspace, const Gesture& gesture) {
    if (gesture.grip || callOf(workspace, gesture)) {
        finishOnObjects(workspace, gesture);
    } else if (gesture.moved || bodyToHold(workspace, gesture.points.front()) != nullptr) {
        workspace.notify(std::string(gesture.options.hint.substr(0, gesture.options.hint.find("  ·"))));
    }
}

std::optional<Call> jointCall(const Workspace& workspace, const Gesture& gesture) {
    if (gesture.grip) {
        return gripCall(workspace, gesture);
    }
    const JointType type = gesture.options.settings<JointSettings>().type;
    Point from = snappedAnchor(workspace, gesture.options, gesture.points.front());
    Point to = gesture.moved ? snappedAnchor(workspace, gesture.options, gesture.points.back()) : from;
    const Object* held = (type == JointType::Wheel ? wheelAt : bodyToHold)(workspace, from);
    const Object* other = bodyToHold(workspace, to);
    const bool isBackwards =
        other != nullptr &&
        (held == nullptr || (held->body != BodyType::Dynamic && other->body == BodyType::Dynamic));
    if (isBackwards && !hasAxis(type)) {
        std::swap(from, to);
        held = other;
    }
    if (held == nullptr || (!isPin(type) && from == to)) {
        return std::nullopt;
    }

    constexpr std::array names = {"Hinge", "Slider", "Rod", "Rope", "Weld", "Wheel", "Pulley"};
    const Point at = hasAxis(type) ? from : to;
    Call call = {"joint.add",
                 {{"name", freeName(workspace.level().joints, names[static_cast<std::size_t>(type)])},
                  {"type", toJson(type)},
                  {"a", held->id},
                  {"b", holderUnder(workspace, at, *held)},
                  {"at", toJson(at)}}};
    if (!isPin(type)) {
        call.arguments.push_back({"from", toJson(from)});
    } else if (hasAxis(type) && from != to) {
        addAxis(call, type, to - from);
    }
    return call;
}

void jointOptions(const Workspace& /*workspace*/, ToolOptions& options, OptionsForm& form) {
    form.choice("Type", options.settings<JointSettings>().type, 112);
    form.beginGroup();
    form.commandButton("selection.delete", icon::trash);
}

void adaptJoint(ActiveTool& active) {
    constexpr std::array hints = {
        "Click an object where it is to turn, or drag from it to a pivot",
        "Drag from an object along the way that it is to slide",
        "Drag from an object to another, or to the ground  ·  A frequency makes it a spring",
        "Drag from an object to another, or to the ground",
        "Click where an object overlaps another, or the ground",
        "Click a wheel's centre where it overlaps its vehicle  ·  Drag to aim its spring",
        "Drag from one weight to the other  ·  Then drag the pulleys into place"};
    active.hint = hints[static_cast<std::size_t>(std::as_const(active).settings<JointSettings>().type)];
}

std::optional<Call> chainCall(const Workspace& workspace, const Gesture& gesture) {
    if (!gesture.moved) {
        return std::nullopt;
    }
    const Point from = snappedAnchor(workspace, gesture.options, gesture.points.front());
    Point to = snappedAnchor(workspace, gesture.options, gesture.points.back());
    if (workspace.tools.constrained) {
        to = std::abs(to.x - from.x) < std::abs(to.y - from.y) ? Point{from.x, to.y} : Point{to.x, from.y};
    }
    return Call("chain.add", {{"kind", toJson(gesture.options.settings<ChainSettings>().kind)},
                              {"from", toJson(from)},
                              {"to", toJson(to)}});
}

void chainOptions(const Workspace& /*workspace*/, ToolOptions& options, OptionsForm& form) {
    form.choice("Kind", options.settings<ChainSettings>().kind, 96);
    form.beginGroup();
    form.commandButton("selection.delete", icon::trash);
}

void previewHolders(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    if (const Hit hit = hitAt(workspace, cursor.at); hit.joint != nullptr) {
        drawHit(workspace, hit, cursor.color, drawList);
        return;
    }
    const Point at = snappedAnchor(workspace, cursor.options, cursor.at);
    for (const Object* body : bodiesUnder(workspace, at)) {
        drawList.loop(outlineOf(body->shape, body->angle), cursor.color, DrawList::Weight::Bold);
    }
    if (layerToHold(workspace.level(), at) != nullptr) {
        drawList.loop(ellipsePoints(at, Point{8, 8} * workspace.view().screenPixel()), rgb(0x5dffb0),
                      DrawList::Weight::Bold);
    }
    previewStart(workspace, {cursor.options, at, cursor.color}, drawList);
}

} // namespace scarp

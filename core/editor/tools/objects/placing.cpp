#include "core/editor/tools/objects/placing.h"

#include "core/editor/tools/objects/object_gestures.h"
#include "core/editor/tools/objects/picking.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"

namespace scarp {
namespace {

/// As it lies round the origin.
ObjectSet patternOf(const Level& level, const ActiveTool& options) {
    if (options.placing == Placing::Prefab) {
        return prefabNamed(level, options.prefab)->contents;
    }
    if (options.placing == Placing::Type) {
        return {{instanceOf(*typeNamed(level, options.type), {})}, {}};
    }
    Object object = newObject(options.objectKind);
    object.color = options.objectColor.value_or(object.color);
    if (!object.isMarker()) {
        object.shape = presetShape(object.kind, options.placeAs);
    }
    return {{object}, {}};
}

/// Where the pattern's origin goes for a pointer at `at`, which is on the layer.
Point placeOfPattern(const Level& level, const ActiveTool& options, const ObjectSet& pattern, Point at) {
    if (pattern.objects.empty() ||
        (options.placing == Placing::Plain && isRadial(pattern.objects[0].shape))) {
        return placePoint(options, at);
    }
    const Point corner = snappingCornerOf(level, pattern.objects.back());
    return placePoint(options, at + corner) - corner;
}

Point offsetOfNewObjects(const Workspace& workspace, const ActiveTool& options) {
    return options.placeOn == PlaceOn::Layer ? workspace.parallaxOffsetOf(workspace.activeLayer()) : Point();
}

Call addShapeCall(const Workspace& workspace, const Gesture& gesture) {
    const ActiveTool& options = gesture.options;
    const Point offset = offsetOfNewObjects(workspace, options);
    std::vector<Point> points = gesture.points;
    for (Point& point : points) {
        point = placePoint(options, point - offset);
    }
    Object object = objectsToPlace(workspace, options, gesture.points.front()).objects[0];
    const Rectangle box = draggedBox(options, points);
    if (gesture.kind() == GestureKind::Polygon) {
        object.shape = Polygon{points};
    } else if (gesture.moved && std::min(box.width, box.height) >= 1) {
        object.shape = fittedTo(object.shape, box);
    }
    std::string stem(nameOf(object.kind));
    stem[0] = static_cast<char>(stem[0] - 'a' + 'A');
    return {"object.add",
            {{"kind", toJson(object.kind)},
             {"name", freeName(workspace.level().objects, stem)},
             {"color", toJson(object.color)},
             {"shape", toJson(object.shape)}}};
}

/// For a type or a prefab, which follows the pointer until it is let go.
Call addPatternCall(const Workspace& workspace, const Gesture& gesture) {
    const Level& level = workspace.level();
    const ActiveTool& options = gesture.options;
    const Point pointer =
        workspace.tools.pointer.value_or(gesture.points.back()) - offsetOfNewObjects(workspace, options);
    const Json at = toJson(placeOfPattern(level, options, patternOf(level, options), pointer));
    if (options.placing == Placing::Prefab) {
        return {"prefab.place", {{"prefab", options.prefab}, {"at", at}}};
    }
    return {"object.add",
            {{"type", options.type},
             {"name", freeName(level.objects, typeNamed(level, options.type)->name)},
             {"at", at}}};
}

} // namespace

ObjectShape presetShape(ObjectKind kind, PlaceAs form) {
    using Form = ParametricShape::Form;
    const Rectangle box = boxOf(newObject(kind).shape);
    const Point square = {box.height, box.height};
    switch (form) {
    case PlaceAs::Circle: return Circle{{}, box.height / 2};
    case PlaceAs::RoundedBox: return ParametricShape{Form::RoundedBox, box.corner, box.size(), 8};
    case PlaceAs::Capsule:
        return ParametricShape{Form::Capsule, {-box.width / 2, -box.width / 4}, {box.width, box.width / 2}};
    case PlaceAs::Triangle: return ParametricShape{Form::Triangle, box.corner, box.size()};
    case PlaceAs::Regular: return ParametricShape{Form::Regular, {}, square, 0, 6};
    case PlaceAs::Star: return ParametricShape{Form::Star, {}, square, box.height / 4, 5};
    case PlaceAs::Ring: return ParametricShape{Form::Ring, {}, square, box.height / 3};
    default: return box;
    }
}

Point snappingCornerOf(const Level& level, const Object& object) {
    return object.sprite ? boxOf(Polygon{visibleOutlineOf(level, object)}).corner
                         : boxOf(object.shape).corner;
}

ObjectSet objectsToPlace(const Workspace& workspace, const ActiveTool& options, Point at) {
    ObjectSet set = patternOf(workspace.level(), options);
    moveWithPoints(
        set, placeOfPattern(workspace.level(), options, set, at - offsetOfNewObjects(workspace, options)));
    for (Object& object : set.objects) {
        if (options.placeOn == PlaceOn::Layer) {
            object.layer = options.layer;
        }
    }
    return set;
}

std::optional<Call> placeCall(const Workspace& workspace, const Gesture& gesture) {
    const Point pressed = gesture.points.front();
    if (gesture.grip) {
        // A click on a handle still places one: the knob is just where the next crate of a stack goes.
        const bool clicksHandle = gesture.grip->kind != Grip::Kind::Body && !gesture.moved &&
                                  !workspace.selection().objects.contains(hitAt(workspace, pressed).id());
        if (!clicksHandle) {
            return gripCall(workspace, gesture);
        }
        const ActiveTool options = activeTool(workspace);
        return callOf(workspace, {options, std::vector(2, placePoint(options, pressed))});
    }
    Call call = gesture.options.placing == Placing::Plain ? addShapeCall(workspace, gesture)
                                                          : addPatternCall(workspace, gesture);
    if (gesture.options.placeOn == PlaceOn::Layer) {
        call.arguments.insert(call.arguments.begin(), {"layer", gesture.options.layer});
    }
    return call;
}

void placeOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    if (activeTool(workspace).placing != Placing::Plain) {
        form.beginGroup();
        if (form.button("Plain shapes", true)) {
            options.placing = Placing::Plain;
        }
        form.help("Place shapes, props, zones and markers that have no type", "");
    } else {
        if (form.choice("Kind", options.objectKind, 104)) {
            options.objectColor.reset();
        }
        if (!isMarker(options.objectKind)) {
            form.choice("Shape", options.placeAs, 136);
        }
        if (!isMarker(options.objectKind) || options.objectKind == ObjectKind::Light) {
            if (Color color = options.objectColor.value_or(newObject(options.objectKind).color);
                form.color("Colour", color)) {
                options.objectColor = color;
            }
        }
    }
    form.choice("Place", options.placeOn, 124);
    form.help("An object on a layer is hidden by the layers in front of that, and takes its parallax", "");
    objectOptions(workspace, options, form);
}

void adaptPlace(ActiveTool& active) {
    if (active.placing != Placing::Plain) {
        active.gesture = GestureKind::Drop;
        active.hint = "Click to place one  ·  Right opens a menu";
    } else if (!isMarker(active.objectKind) && active.placeAs == PlaceAs::Polygon) {
        active.gesture = GestureKind::Polygon;
        active.hint = "Click each corner  ·  Enter or the first corner ends it";
    }
}

} // namespace scarp

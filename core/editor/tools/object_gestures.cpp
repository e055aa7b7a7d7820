#include "core/editor/tools/object_gestures.h"

#include "core/editor/command.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

std::optional<Grip> gripAt(const Workspace& workspace, Point at) {
    if (const std::vector<std::size_t> selected = workspace.selectedObjects(); selected.size() == 1) {
        for (const Handle& handle :
             handlesOf(workspace.level().objects[selected[0]], workspace.view().screenPixel())) {
            if (length(handle.at - at) <= 7 * workspace.view().screenPixel()) {
                return handle.grip;
            }
        }
    }
    return std::nullopt;
}

/// The point of the object that a handle stands for.
Point heldPoint(const Object& object, const Grip& grip) {
    if (grip.kind == Grip::Kind::Side) {
        const Rectangle box = boxOf(object.shape);
        return box.center() +
               rotated(Point{grip.side.x * box.width, grip.side.y * box.height} / 2, object.angle);
    }
    const std::vector<Point> outline = outlineOf(object.shape, object.angle);
    if (grip.kind == Grip::Kind::NewCorner) {
        return (outline[grip.corner] + outline[(grip.corner + 1) % outline.size()]) / 2;
    }
    return outline[grip.corner];
}

/// How far to drag something that is at `anchor`, so that it lands on the grid or moves by whole pixels.
Point snappedDrag(const Gesture& gesture, Point anchor) {
    const Point drag = gesture.points.back() - gesture.points.front();
    return gesture.options.snap ? placePoint(gesture.options, anchor + drag) - anchor
                                : Point{std::round(drag.x), std::round(drag.y)};
}

/// "Spawn", then "Spawn 2". An id's number counts all objects, and would be a puzzling name.
std::string freeName(const Level& level, ObjectKind kind) {
    std::string stem(nameOf(kind));
    stem[0] = static_cast<char>(stem[0] - 'a' + 'A');
    std::set<std::string_view> taken;
    for (const Object& object : level.objects) {
        if (object.name.starts_with(stem)) {
            taken.insert(object.name);
        }
    }
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

Call addObjectCall(const Level& level, const ActiveTool& options, const ObjectShape& shape) {
    return {"object.add",
            {{"kind", toJson(options.objectKind)},
             {"name", freeName(level, options.objectKind)},
             {"color", toJson(objectToPlace(options, {}).color)},
             {"shape", toJson(shape)}}};
}

bool isSelected(const Workspace& workspace, const Object* object) {
    return object != nullptr && workspace.selection().objects.contains(object->id);
}

/// A corner of the selected polygon, or else a whole object.
void deleteAt(Workspace& workspace, Point at) {
    if (const std::optional<Grip> grip = gripAt(workspace, at); grip && grip->kind == Grip::Kind::Corner) {
        const Object& object = workspace.level().objects[workspace.selectedObjects()[0]];
        runOrNotify(
            workspace,
            {"object.set", {{"object", object.id}, {"shape", toJson(withoutCorner(object, grip->corner))}}});
    } else if (const Object* object = objectUnder(workspace, at)) {
        runOrNotify(workspace, {"object.delete", {{"object", object->id}}});
    }
}

void selectObjectsWithin(Workspace& workspace, const Rectangle& band) {
    for (const Object& object : workspace.level().objects) {
        if (distanceTo(band, 0, object.center()) <= 0) {
            workspace.selection().objects.insert(object.id);
        }
    }
}

} // namespace

void pressOnObjects(Workspace& workspace, Point at, bool secondary) {
    Selection& selection = workspace.selection();
    workspace.view().overlays.objects = true;
    selection.ground.reset();
    if (secondary) {
        deleteAt(workspace, at);
        return;
    }
    Gesture gesture = {activeTool(workspace), {at, at}, workspace.level()};
    const Object* hit = objectUnder(workspace, at);
    const bool onSelected = isSelected(workspace, hit);
    const bool addsToSelection = workspace.tools.constrained;
    if (const std::optional<Grip> handle = gripAt(workspace, at)) {
        gesture.grip = handle;
    } else if (gesture.kind() != GestureKind::Drag && (!onSelected || hit->kind == ObjectKind::Zone)) {
        gesture.points.assign(2, placePoint(gesture.options, at));
        selection.objects.clear();
    } else if (onSelected && addsToSelection) {
        selection.objects.erase(hit->id);
        return;
    } else {
        if (!onSelected && !addsToSelection) {
            selection.objects.clear();
        }
        if (hit != nullptr) {
            selection.objects.insert(hit->id);
            gesture.grip = Grip();
        }
    }
    if (gesture.grip) {
        gesture.options.gesture = GestureKind::Drag;
    }
    workspace.tools.gesture = std::move(gesture);
}

Result<> updateObjectDraft(const Workspace& workspace, Gesture& gesture) {
    // A polygon may well cross itself on the way to where it is going, so a refusal only keeps the last
    // draft.
    const std::optional<Call> call = callOf(workspace, gesture);
    if (Level draft = workspace.level(); !call || applyEdit(draft, *call)) {
        gesture.draft = std::move(draft);
    }
    return {};
}

void finishOnObjects(Workspace& workspace, const Gesture& gesture) {
    const std::size_t count = workspace.level().objects.size();
    if (const std::optional<Call> call = callOf(workspace, gesture)) {
        // A drag that ends where it began is no step; one that is refused says why.
        if (Level result = workspace.level(); !applyEdit(result, *call) || result != workspace.level()) {
            runOrNotify(workspace, *call);
        }
    } else if (gesture.kind() == GestureKind::Drag && !gesture.grip && gesture.moved) {
        selectObjectsWithin(workspace, draggedBox(gesture.options, gesture.points));
    }
    if (workspace.level().objects.size() > count) {
        selectObjectsFrom(workspace, count);
    }
}

std::optional<Call> gripCall(const Workspace& workspace, const Gesture& gesture) {
    const std::vector<std::size_t> selected = workspace.selectedObjects();
    if (!gesture.grip || !gesture.moved || selected.empty()) {
        return std::nullopt;
    }
    const Object& object = workspace.level().objects[selected.back()];
    const Rectangle box = boxOf(object.shape);
    const Grip& grip = *gesture.grip;
    if (grip.kind == Grip::Kind::Body) {
        Point by = snappedDrag(gesture, box.corner);
        if (workspace.tools.constrained) {
            by = std::abs(by.x) < std::abs(by.y) ? Point{0, by.y} : Point{by.x, 0};
        }
        return Call("object.move", {{"object", selectedIds(workspace)}, {"by", toJson(by)}});
    }
    if (grip.kind == Grip::Kind::Knob) {
        const double angle = dragged(object, grip, gesture.points.back(), workspace.tools.constrained).angle;
        return Call("object.set", {{"object", object.id}, {"angle", angle}});
    }
    const Point held = heldPoint(object, grip);
    const Object changed = dragged(object, grip, snappedDrag(gesture, held), workspace.tools.constrained);
    return Call("object.set", {{"object", object.id}, {"shape", toJson(changed.shape)}});
}

std::optional<Call> placeCall(const Workspace& workspace, const Gesture& gesture) {
    const Point pressed = gesture.points.front();
    if (gesture.grip) {
        // A click on a handle still places one: the knob is just where the next crate of a stack goes.
        const bool clicksHandle = gesture.grip->kind != Grip::Kind::Body && !gesture.moved &&
                                  !isSelected(workspace, objectUnder(workspace, pressed));
        if (!clicksHandle) {
            return gripCall(workspace, gesture);
        }
        const ActiveTool options = activeTool(workspace);
        return callOf(workspace, {options, std::vector(2, placePoint(options, pressed))});
    }
    ObjectShape shape = objectToPlace(gesture.options, pressed).shape;
    const Rectangle box = draggedBox(gesture.options, gesture.points);
    if (gesture.kind() == GestureKind::Polygon) {
        shape = Polygon{gesture.points};
    } else if (gesture.moved && std::min(box.width, box.height) >= 1) {
        shape = fittedTo(shape, box);
    }
    return addObjectCall(workspace.level(), gesture.options, shape);
}

Object objectToPlace(const ActiveTool& options, Point at) {
    using Form = ParametricShape::Form;
    Object object = newObject(options.objectKind);
    object.color = options.objectColor.value_or(object.color);
    const Rectangle box = boxOf(object.shape);
    const Point corner = placePoint(options, at + box.corner);
    const Point center = placePoint(options, at);
    PlaceAs form = options.placeAs;
    if (object.isMarker()) {
        form = isRadial(object.shape) ? PlaceAs::Circle : PlaceAs::Box;
    }
    const Point square = {box.height, box.height};
    switch (form) {
    case PlaceAs::Circle: object.shape = Circle{center, box.height / 2}; break;
    case PlaceAs::RoundedBox: object.shape = ParametricShape{Form::RoundedBox, corner, box.size(), 8}; break;
    case PlaceAs::Capsule:
        object.shape = ParametricShape{
            Form::Capsule, center - Point{box.width / 2, box.width / 4}, {box.width, box.width / 2}};
        break;
    case PlaceAs::Triangle: object.shape = ParametricShape{Form::Triangle, corner, box.size()}; break;
    case PlaceAs::Regular: object.shape = ParametricShape{Form::Regular, center, square, 0, 6}; break;
    case PlaceAs::Star: object.shape = ParametricShape{Form::Star, center, square, box.height / 4, 5}; break;
    case PlaceAs::Ring: object.shape = ParametricShape{Form::Ring, center, square, box.height / 3}; break;
    default: object.shape = Rectangle{corner, box.width, box.height};
    }
    return object;
}

const Object* objectUnder(const Workspace& workspace, Point at) {
    const Level& level = workspace.level();
    const std::optional<std::size_t> index = objectAt(level, at, 3 * workspace.view().screenPixel());
    return index ? &level.objects[*index] : nullptr;
}

Json selectedIds(const Workspace& workspace) {
    Json::Array ids;
    for (const std::size_t index : workspace.selectedObjects()) {
        ids.emplace_back(workspace.level().objects[index].id);
    }
    return ids;
}

void selectObjectsFrom(Workspace& workspace, std::size_t first) {
    workspace.selection().objects.clear();
    for (std::size_t i = first; i < workspace.level().objects.size(); ++i) {
        workspace.selection().objects.insert(workspace.level().objects[i].id);
    }
}

} // namespace scarp

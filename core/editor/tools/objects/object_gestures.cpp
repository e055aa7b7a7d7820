#include "core/editor/tools/objects/object_gestures.h"

#include "core/editor/command.h"
#include "core/editor/icons.h"
#include "core/editor/tools/machines/joint_handles.h"
#include "core/editor/tools/objects/picking.h"
#include "core/editor/tools/objects/placing.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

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

/// What a click on `id` stands for: its whole group, unless it is singled out.
std::vector<std::string> idsClicked(const Workspace& workspace, const std::string& id) {
    return workspace.tools.singlesOut ? std::vector{id} : withItsGroup(workspace.level(), id);
}

Call setPointsCall(const LevelPath& path, const std::vector<Point>& points) {
    return {"path.set", {{"path", path.id}, {"points", toJsonList(points)}}};
}

/// For a corner of the selected polygon, or a point of the selected path.
std::optional<Call> deletePointCall(const Workspace& workspace, const Grip& grip) {
    if (grip.kind != Grip::Kind::Corner) {
        return std::nullopt;
    }
    if (const Object* object = soleObject(workspace, workspace.level())) {
        return Call("object.set",
                    {{"object", object->id}, {"shape", toJson(withoutCorner(*object, grip.corner))}});
    }
    const LevelPath* path = solePath(workspace, workspace.level());
    if (path == nullptr) {
        return std::nullopt;
    }
    std::vector<Point> points = path->points;
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(grip.corner));
    return points.size() < 2 ? Call("path.delete", {{"path", path->id}}) : setPointsCall(*path, points);
}

/// The menu is for the selection. A click on anything else selects that instead.
void askForMenu(Workspace& workspace, Point at) {
    if (const std::optional<Handle> handle = handleUnder(workspace, at)) {
        workspace.tools.menu = {at, deletePointCall(workspace, handle->grip)};
        return;
    }
    std::set<std::string>& selected = workspace.selection().objects;
    if (const std::string id = hitAt(workspace, at).id(); id.empty()) {
        selected.clear();
    } else if (!selected.contains(id)) {
        const std::vector<std::string> ids = idsClicked(workspace, id);
        selected = {ids.begin(), ids.end()};
    }
    workspace.tools.menu = {at};
}

/// A click or a drag with the tool that takes hold of anything. Returns whether it has something to drag.
bool selectClicked(Workspace& workspace, const std::string& id) {
    std::set<std::string>& selected = workspace.selection().objects;
    const bool wasSelected = selected.contains(id);
    const bool toggles = workspace.tools.constrained;
    if (!toggles && wasSelected && !workspace.tools.singlesOut) {
        return true;
    }
    if (!toggles) {
        selected.clear();
    }
    if (id.empty()) {
        return false;
    }
    for (const std::string& each : idsClicked(workspace, id)) {
        if (toggles && wasSelected) {
            selected.erase(each);
        } else {
            selected.insert(each);
        }
    }
    return selected.contains(id);
}

void selectWithin(Workspace& workspace, const Rectangle& box) {
    std::set<std::string> found;
    for (const std::string& id : idsWithin(workspace, box)) {
        if (!found.contains(id)) {
            std::ranges::copy(idsClicked(workspace, id), std::inserter(found, found.end()));
        }
    }
    workspace.selection().objects.merge(found);
}

Call moveCall(const Workspace& workspace, const Gesture& gesture, const ObjectIndices& selected) {
    const Level& level = workspace.level();
    Point by = snappedDrag(gesture, selected.objects.empty()
                                        ? level.paths[selected.paths.back()].points[0]
                                        : snappingCornerOf(level, level.objects[selected.objects.back()]));
    if (workspace.tools.constrained) {
        by = std::abs(by.x) < std::abs(by.y) ? Point{0, by.y} : Point{by.x, 0};
    }
    return {"object.move", {{"object", selectedIds(workspace)}, {"by", toJson(by)}}};
}

Call reshapeCall(const Workspace& workspace, const Gesture& gesture, const Object& object) {
    const Grip& grip = *gesture.grip;
    const auto aimed = [&] {
        const Point pointer = gesture.points.back() - parallaxOffsetOf(workspace, object);
        return dragged(object, grip, pointer, workspace.tools.constrained);
    };
    switch (grip.kind) {
    case Grip::Kind::Knob: return {"object.set", {{"object", object.id}, {"angle", aimed().angle}}};
    case Grip::Kind::Range: return {"object.set", {{"object", object.id}, {"range", aimed().light.range}}};
    case Grip::Kind::Cone: return {"object.set", {{"object", object.id}, {"cone", aimed().light.cone}}};
    default: break;
    }
    const Object changed =
        dragged(object, grip, snappedDrag(gesture, heldPoint(object, grip)), workspace.tools.constrained);
    return {"object.set", {{"object", object.id}, {"shape", toJson(changed.shape)}}};
}

Call movePointCall(const Gesture& gesture, const LevelPath& path) {
    const Grip& grip = *gesture.grip;
    std::vector<Point> points = path.points;
    if (grip.kind == Grip::Kind::NewCorner) {
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(grip.corner),
                      placePoint(gesture.options, gesture.points.back()));
    } else {
        points[grip.corner] = points[grip.corner] + snappedDrag(gesture, points[grip.corner]);
    }
    return setPointsCall(path, points);
}

} // namespace

std::vector<Handle> selectionHandles(const Workspace& workspace, const Level& level) {
    const double screenPixel = workspace.view().screenPixel();
    if (const LevelPath* path = solePath(workspace, level);
        path != nullptr && path->visible && !path->locked) {
        return handlesOf(*path, screenPixel);
    }
    if (const Joint* joint = soleJoint(workspace, level)) {
        return handlesOf(level, *joint, screenPixel);
    }
    const Object* object = soleObject(workspace, level);
    if (object == nullptr || !object->visible || object->locked) {
        return {};
    }
    const auto layer = std::ranges::find(level.layers, object->layer, &Layer::id);
    if (layer != level.layers.end() && (!layer->visible || layer->locked)) {
        return {};
    }
    std::vector<Handle> handles = handlesOf(*object, screenPixel);
    for (Handle& handle : handles) {
        handle.at = handle.at + parallaxOffsetOf(workspace, *object);
    }
    return handles;
}

std::optional<Handle> handleUnder(const Workspace& workspace, Point at) {
    for (const Handle& handle : selectionHandles(workspace, workspace.level())) {
        if (length(handle.at - at) <= 7 * workspace.view().screenPixel()) {
            return handle;
        }
    }
    return std::nullopt;
}

void pressOnObjects(Workspace& workspace, Point at, bool secondary) {
    Selection& selection = workspace.selection();
    workspace.view().overlays.objects = true;
    selection.ground.reset();
    if (secondary) {
        askForMenu(workspace, at);
        return;
    }
    Gesture gesture = {activeTool(workspace), {at, at}, workspace.level()};
    const Hit hit = hitAt(workspace, at);
    // A zone has room in it for more, and a path starts where the object stands that will walk it.
    const bool isRoomy =
        hit.object != nullptr &&
        (gesture.options.drawsLine || (hit.object->kind == ObjectKind::Zone && !hit.object->sprite));
    const std::optional<Handle> handle = handleUnder(workspace, at);
    if (handle && (!gesture.options.drawsLine || solePath(workspace, workspace.level()) != nullptr)) {
        gesture.grip = handle->grip;
    } else if (gesture.kind() != GestureKind::Drag && (isRoomy || !selection.objects.contains(hit.id()))) {
        gesture.points.assign(2, placePoint(gesture.options, at));
        selection.objects.clear();
    } else if (selectClicked(workspace, hit.id())) {
        // A joint has nothing else to be dragged by than its handles, which it has now that it is selected.
        const std::optional<Handle> own = hit.joint != nullptr ? handleUnder(workspace, at) : std::nullopt;
        gesture.grip = own ? own->grip : Grip();
    } else if (!hit.id().empty()) {
        return;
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
    const Level before = workspace.level();
    if (const std::optional<Call> call = callOf(workspace, gesture)) {
        // A drag that ends where it began is no step; one that is refused says why.
        if (Level result = before; !applyEdit(result, *call) || result != before) {
            runOrNotify(workspace, *call);
        }
    } else if (gesture.kind() == GestureKind::Drag && !gesture.grip && gesture.moved) {
        selectWithin(workspace, draggedBox(gesture.options, gesture.points));
    }
    selectAdded(workspace, before);
}

std::optional<Call> gripCall(const Workspace& workspace, const Gesture& gesture) {
    if (const Joint* joint = soleJoint(workspace, workspace.level()); joint != nullptr && gesture.grip) {
        return dragJointCall(workspace, gesture, *joint);
    }
    const auto selected = selectedOf(workspace);
    if (!gesture.grip || selected->empty()) {
        return std::nullopt;
    }
    const Grip::Kind kind = gesture.grip->kind;
    const LevelPath* path = solePath(workspace, workspace.level());
    if (path != nullptr && (kind == Grip::Kind::NewCorner || (kind == Grip::Kind::Corner && gesture.moved))) {
        return movePointCall(gesture, *path);
    }
    if (!gesture.moved) {
        return std::nullopt;
    }
    if (kind == Grip::Kind::Body) {
        return moveCall(workspace, gesture, *selected);
    }
    const Object* object = soleObject(workspace, workspace.level());
    return object != nullptr ? std::optional(reshapeCall(workspace, gesture, *object)) : std::nullopt;
}

void objectOptions(const Workspace& workspace, ToolOptions& /*options*/, OptionsForm& form) {
    form.beginGroup();
    form.commandButton("selection.duplicate", icon::copy);
    form.commandButton("selection.delete", icon::trash);

    const Layer& layer = workspace.activeLayer();
    const Material& material = workspace.activeMaterial();
    const auto selected = selectedOf(workspace);
    const auto objectIds = [&] { return toJsonList(idsOf(workspace.level(), {selected->objects, {}})); };
    form.beginGroup();
    if (form.button("Stamp", !selected->objects.empty())) {
        form.run({"object.stamp", {{"object", objectIds()}, {"layer", layer.id}, {"material", material.id}}});
    }
    form.help(fmt::format("Turn the selected objects into {} on {}", material.name, layer.name), "");
    if (form.button("Carve", !selected->objects.empty())) {
        form.run({"object.carve", {{"object", objectIds()}, {"layer", layer.id}}});
    }
    form.help("Cut the selected objects out of " + layer.name, "");
}

void arrangeOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    objectOptions(workspace, options, form);
    form.beginGroup();
    form.commandButton("selection.group", icon::group);
    form.commandButton("selection.ungroup", icon::ungroup);
    form.beginGroup();
    form.commandButton("selection.alignLeft", icon::alignLeft);
    form.commandButton("selection.alignCenterX", icon::alignCenter);
    form.commandButton("selection.alignRight", icon::alignRight);
    form.commandButton("selection.distributeX", icon::distributeX);
    form.commandButton("selection.distributeY", icon::distributeY);
}

} // namespace scarp

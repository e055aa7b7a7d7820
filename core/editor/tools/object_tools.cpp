#include "core/editor/tools/object_tools.h"

#include "core/editor/command.h"
#include "core/editor/tools/gesture.h"
#include "core/editor/tools/handles.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

std::optional<Grip> gripAt(const Editor& editor, Point at) {
    if (const std::vector<std::size_t> selected = editor.selectedObjects(); selected.size() == 1) {
        for (const Handle& handle : handlesOf(editor.level().objects[selected[0]], editor.screenPixel())) {
            if (length(handle.at - at) <= 7 * editor.screenPixel()) {
                return handle.grip;
            }
        }
    }
    return std::nullopt;
}

/// How far to drag something that is at `anchor`, so that it lands on the grid or moves by whole pixels.
Point snappedDrag(const Gesture& gesture, Point anchor) {
    const Point drag = gesture.points.back() - gesture.points.front();
    return gesture.options.snap ? placePoint(gesture.options, anchor + drag) - anchor
                                : Point{std::round(drag.x), std::round(drag.y)};
}

std::optional<Call> gripCall(const Editor& editor, const Gesture& gesture) {
    const std::vector<std::size_t> selected = editor.selectedObjects();
    if (!gesture.moved || selected.empty()) {
        return std::nullopt;
    }
    const Object& object = editor.level().objects[selected.back()];
    const Rectangle box = boxOf(object.shape);
    const Grip& grip = *gesture.grip;
    if (grip.kind == Grip::Kind::Body) {
        Point by = snappedDrag(gesture, box.corner);
        if (editor.tools.constrained) {
            (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
        }
        return Call("object.move", {{"object", selectedIds(editor)}, {"by", toJson(by)}});
    }
    if (grip.kind == Grip::Kind::Knob) {
        const double angle = dragged(object, grip, gesture.points.back(), editor.tools.constrained).angle;
        return Call("object.set", {{"object", object.id}, {"angle", angle}});
    }
    Point held =
        box.center() + rotated(Point{grip.side.x * box.width, grip.side.y * box.height} / 2, object.angle);
    if (const std::vector<Point> outline = outlineOf(object.shape, object.angle);
        grip.kind != Grip::Kind::Side) {
        held = (outline[grip.corner] +
                outline[(grip.corner + (grip.kind == Grip::Kind::NewCorner ? 1 : 0)) % outline.size()]) /
               2;
    }
    const Object changed = dragged(object, grip, snappedDrag(gesture, held), editor.tools.constrained);
    return Call("object.set", {{"object", object.id}, {"shape", toJson(changed.shape)}});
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

std::optional<Call> placeCall(const Level& level, const Gesture& gesture) {
    const ToolOptions& options = gesture.options;
    const Rectangle box = draggedBox(options, gesture.points);
    ObjectShape shape = objectToPlace(options, gesture.points.front()).shape;
    if (shapeToolOf(options) == Tool::Polygon) {
        if (gesture.points.size() < 3) {
            return std::nullopt;
        }
        shape = Polygon{gesture.points};
    } else if (gesture.moved && std::min(box.width, box.height) >= 1) {
        shape = fittedTo(shape, box);
    }
    return Call("object.add", {{"kind", toJson(options.objectKind)},
                               {"name", freeName(level, options.objectKind)},
                               {"color", toJson(objectToPlace(options, {}).color)},
                               {"shape", toJson(shape)}});
}

bool isOnSelected(const Editor& editor, Point at) {
    const std::optional<std::size_t> hit = objectAt(editor.level(), at, 3 * editor.screenPixel());
    return hit && editor.tools.objects.contains(editor.level().objects[*hit].id);
}

void selectObjectsWithin(Editor& editor, const Rectangle& band) {
    for (const Object& object : editor.level().objects) {
        if (distanceTo(band, 0, object.center()) <= 0) {
            editor.tools.objects.insert(object.id);
        }
    }
}

} // namespace

void pressOnObjects(Editor& editor, Point at, bool secondary) {
    ToolState& tools = editor.tools;
    editor.overlays.objects = true;
    editor.selection.reset();
    const std::optional<std::size_t> hit = objectAt(editor.level(), at, 3 * editor.screenPixel());
    const std::string id = hit ? editor.level().objects[*hit].id : "";
    if (secondary) {
        if (const std::optional<Grip> grip = gripAt(editor, at); grip && grip->kind == Grip::Kind::Corner) {
            const Object& object = editor.level().objects[editor.selectedObjects()[0]];
            runOrNotify(editor,
                        {"object.set",
                         {{"object", object.id}, {"shape", toJson(withoutCorner(object, grip->corner))}}});
        } else if (hit) {
            runOrNotify(editor, {"object.delete", {{"object", id}}});
        }
        return;
    }
    Gesture gesture = {editor.toolOptions(), {at, at}, editor.level()};
    gesture.grip = gripAt(editor, at);
    const bool onSelected = hit && tools.objects.contains(id);
    if (gesture.grip) {
        // The choice stays as it is.
    } else if (tools.tool == Tool::Place &&
               (!onSelected || editor.level().objects[*hit].kind == ObjectKind::Zone)) {
        gesture.points.assign(2, placePoint(gesture.options, at));
        tools.objects.clear();
    } else if (onSelected && tools.constrained) {
        tools.objects.erase(id);
        return;
    } else {
        if (!onSelected && !tools.constrained) {
            tools.objects.clear();
        }
        if (hit) {
            tools.objects.insert(id);
            gesture.grip = Grip();
        }
    }
    if (gesture.grip) {
        gesture.options.tool = Tool::Arrange;
    }
    tools.gesture = std::move(gesture);
}

std::optional<Call> objectCallOf(const Editor& editor, const Gesture& gesture) {
    if (gesture.grip && gesture.grip->kind != Grip::Kind::Body && !gesture.moved &&
        editor.tools.tool == Tool::Place && !isOnSelected(editor, gesture.points.front())) {
        Gesture click = gesture; // the knob is just where the next crate of a stack goes
        click.options.tool = Tool::Place;
        click.points.assign(2, placePoint(click.options, gesture.points.front()));
        return placeCall(editor.level(), click);
    }
    if (gesture.grip) {
        return gripCall(editor, gesture);
    }
    return gesture.options.tool == Tool::Place ? placeCall(editor.level(), gesture) : std::nullopt;
}

void finishObjectGesture(Editor& editor, const Gesture& gesture) {
    const std::size_t count = editor.level().objects.size();
    if (const std::optional<Call> call = objectCallOf(editor, gesture)) {
        // A drag that ends where it began is no step; one that is refused says why.
        if (Level result = editor.level(); !applyEdit(result, *call) || result != editor.level()) {
            runOrNotify(editor, *call);
        }
    } else if (gesture.options.tool == Tool::Arrange && !gesture.grip && gesture.moved) {
        selectObjectsWithin(editor, draggedBox(gesture.options, gesture.points));
    }
    if (editor.level().objects.size() > count) {
        selectObjectsFrom(editor, count);
    }
}

Object objectToPlace(const ToolOptions& options, Point at) {
    Object object = newObject(options.objectKind);
    object.color = options.objectColor.value_or(object.color);
    const Rectangle box = boxOf(object.shape);
    const Point corner = placePoint(options, at + box.corner);
    const Point center = placePoint(options, at);
    const PlaceAs form =
        object.isMarker() ? (isRadial(object.shape) ? PlaceAs::Round : PlaceAs::Box) : options.placeAs;
    const Point square = {box.height, box.height};
    switch (form) {
    case PlaceAs::Round: object.shape = Circle{center, box.height / 2}; break;
    case PlaceAs::RoundedBox:
        object.shape = ParametricShape{ParametricShape::Form::RoundedBox, corner, box.size(), 8};
        break;
    case PlaceAs::Capsule:
        object.shape = ParametricShape{ParametricShape::Form::Capsule,
                                       center - Point{box.width / 2, box.width / 4},
                                       {box.width, box.width / 2}};
        break;
    case PlaceAs::Triangle:
        object.shape = ParametricShape{ParametricShape::Form::Triangle, corner, box.size()};
        break;
    case PlaceAs::Regular:
        object.shape = ParametricShape{ParametricShape::Form::Regular, center, square, 0, 6};
        break;
    case PlaceAs::Star:
        object.shape = ParametricShape{ParametricShape::Form::Star, center, square, box.height / 4, 5};
        break;
    case PlaceAs::Ring:
        object.shape = ParametricShape{ParametricShape::Form::Ring, center, square, box.height / 3};
        break;
    default: object.shape = Rectangle{corner, box.width, box.height};
    }
    return object;
}

Json selectedIds(const Editor& editor) {
    Json::Array ids;
    for (const std::size_t index : editor.selectedObjects()) {
        ids.emplace_back(editor.level().objects[index].id);
    }
    return ids;
}

void selectObjectsFrom(Editor& editor, std::size_t first) {
    editor.tools.objects.clear();
    for (std::size_t i = first; i < editor.level().objects.size(); ++i) {
        editor.tools.objects.insert(editor.level().objects[i].id);
    }
}

} // namespace scarp

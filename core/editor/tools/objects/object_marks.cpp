#include "core/editor/tools/objects/object_marks.h"

#include "core/editor/overlays/level_drawing.h"
#include "core/editor/tools/machines/joint_handles.h"
#include "core/editor/tools/objects/object_gestures.h"
#include "core/editor/tools/objects/placing.h"
#include "core/level/definitions/object_type.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

constexpr Color arrowColor = rgb(0xff4fa3); // which shows against both sky and ground

void drawOpenLine(std::span<const Point> points, Color color, DrawList& drawList) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        drawList.line(points[i - 1], points[i], color, DrawList::Weight::Bold);
    }
}

std::vector<Point> shifted(std::vector<Point> points, Point offset) {
    for (Point& point : points) {
        point = point + offset;
    }
    return points;
}

/// The edge of what a light can reach.
std::vector<Point> reachOf(const Object& object) {
    constexpr int sides = 96;
    std::vector<Point> points;
    if (object.light.isSpot()) {
        points.push_back(object.center());
    }
    for (int i = 0; i <= sides; ++i) {
        const double degrees = object.angle + object.light.cone * (1.0 * i / sides - 0.5);
        points.push_back(object.center() + rotated({object.light.range, 0}, degrees));
    }
    return points;
}

/// With a sprite, its frame is bold and its collider thin.
void drawOutline(const Level& level, const Object& object, Point offset, Color color, DrawList& drawList) {
    drawList.loop(shifted(visibleOutlineOf(level, object), offset), color, DrawList::Weight::Bold);
    if (object.kind == ObjectKind::Light) {
        drawList.loop(shifted(reachOf(object), offset), withAlpha(color, 130));
    }
    if (object.sprite && object.hasBody()) {
        drawList.loop(shifted(outlineOf(object.shape, object.angle), offset), withAlpha(color, 200));
    }
}

/// Calls `visit(property)` for each that may have arrows. A type's own point would have one from every
/// instance.
template <class Item, class Visit>
void forEachPointing(const Item& item, const Visit& visit) {
    for (const Property& property : item.properties) {
        const PropertyType type = property.valueType();
        bool points = type == PropertyType::Reference || type == PropertyType::PathReference ||
                      type == PropertyType::Position;
        if constexpr (std::same_as<Item, Object>) {
            points = points && hasOwnProperty(item, property.name);
        }
        if (points && item.visible && !isBlank(property)) {
            visit(property);
        }
    }
    if constexpr (std::same_as<Item, Object>) {
        forEachLink(item, [&](const std::string& id) {
            if (item.visible) {
                visit(Property{"", PropertyType::Reference, id});
            }
        });
    }
}

/// Where an arrow for a value ends: on the rim of an object, at a path's first point, or at a point. None if
/// it is not in this level.
std::optional<Point> arrowTipOf(const Workspace& workspace, const PropertyValue& value, Point from) {
    const Level& level = workspace.shownLevel();
    if (const auto* point = std::get_if<Point>(&value)) {
        return *point;
    }
    const auto* id = std::get_if<std::string>(&value);
    if (const std::optional<std::size_t> path = id != nullptr ? indexOfPath(level, *id) : std::nullopt) {
        return level.paths[*path].points[0];
    }
    if (const std::optional<std::size_t> joint = id != nullptr ? indexOfJoint(level, *id) : std::nullopt) {
        const std::optional<JointEnds> ends = endsOf(level, level.joints[*joint]);
        return ends ? std::optional((ends->onA + ends->onB) / 2) : std::nullopt;
    }
    const std::optional<std::size_t> index = id != nullptr ? indexOfObject(level, *id) : std::nullopt;
    if (!index) {
        return std::nullopt;
    }
    const Object& target = level.objects[*index];
    const Point center = target.center() + parallaxOffsetOf(workspace, target);
    const Rectangle box = boxOf(target.shape);
    const double rim = std::min(box.width, box.height) / 2;
    const double distance = length(from - center);
    return distance > 2 * rim ? center + (from - center) * (rim / distance) : center;
}

/// The points of a list are joined one to the next, as a route is.
template <class Item>
void drawArrowsOf(const Workspace& workspace, const Item& item, Point start, Color color,
                  DrawList& drawList) {
    const double screenPixel = workspace.view().screenPixel();
    forEachPointing(item, [&](const Property& property) {
        Point from = start;
        for (const PropertyValue& value : property.values()) {
            const std::optional<Point> tip = arrowTipOf(workspace, value, from);
            if (tip) {
                drawArrow(from, *tip, color, screenPixel, drawList);
            }
            if (tip && property.valueType() == PropertyType::Position) {
                drawList.loop(
                    outlineOf(Rectangle{*tip - Point{3, 3} * screenPixel, 6 * screenPixel, 6 * screenPixel},
                              45),
                    color);
                from = *tip;
            }
        }
    });
}

void drawArrowsOf(const Workspace& workspace, const Hit& source, Color color, DrawList& drawList) {
    if (const Object* object = source.object) {
        const std::vector<Layer>& layers = workspace.level().layers;
        if (const auto layer = std::ranges::find(layers, object->layer, &Layer::id);
            layer == layers.end() || layer->visible) {
            drawArrowsOf(workspace, *object, object->center() + parallaxOffsetOf(workspace, *object), color,
                         drawList);
        }
    } else if (source.path != nullptr) {
        drawArrowsOf(workspace, *source.path, source.path->points[0], color, drawList);
    }
}

void drawArrowsOfEach(const Workspace& workspace, const ObjectIndices& sources, Color color,
                      DrawList& drawList) {
    const Level& level = workspace.shownLevel();
    for (const std::size_t index : sources.objects) {
        drawArrowsOf(workspace, {.object = &level.objects[index]}, color, drawList);
    }
    for (const std::size_t index : sources.paths) {
        drawArrowsOf(workspace, {.path = &level.paths[index]}, color, drawList);
    }
}

/// The indices of those that have arrows. It gives up once it has more than `most`.
template <class List>
std::vector<std::size_t> arrowSourcesIn(const List& items, std::size_t most) {
    std::vector<std::size_t> sources;
    std::size_t index = 0;
    for (auto item = items.begin(); item != items.end() && sources.size() <= most; ++item, ++index) {
        bool any = false;
        forEachPointing(*item, [&](const Property&) { any = true; });
        if (any) {
            sources.push_back(index);
        }
    }
    return sources;
}

/// Badges while a tool for objects is active, and more for those that are selected.
void drawJointMarks(const Workspace& workspace, const SelectedObjects& selected, DrawList& drawList) {
    const View& view = workspace.view();
    const Level& level = workspace.shownLevel();
    if (!view.overlays.objects || !view.overlays.joints) {
        return;
    }
    const bool isDraft =
        level.objects != workspace.level().objects || level.joints != workspace.level().joints;
    if (workspace.tools.tool->worksOnObjects() && !isDraft) {
        for (const JointState& state : workspace.tools.joints.statesIn(workspace.level())) {
            if (isInView(state, view.camera)) {
                drawJointBadges(state, rgb(0x7ee0ff), view.screenPixel(), drawList);
            }
        }
    }
    for (const std::size_t index :
         std::span(selected.joints).first(std::min(selected.joints.size(), ObjectMarks::maxSources))) {
        drawJointDetails(level, level.joints[index], selectionColor, view.screenPixel(), drawList);
    }
    if (level.joints.size() == workspace.level().joints.size() + 1) { // the one that is being placed
        drawJointDetails(level, level.joints[level.joints.size() - 1], selectionColor, view.screenPixel(),
                         drawList);
    }
}

} // namespace

void drawArrow(Point from, Point to, Color color, double screenPixel, DrawList& drawList) {
    const double distance = length(to - from);
    if (distance < 4 * screenPixel) {
        return;
    }
    const Point back = (from - to) * (std::min(11 * screenPixel, distance) / distance);
    drawList.line(from, to + back * 0.8, color, DrawList::Weight::Bold);
    drawList.fillOver(std::array{to, to + rotated(back, 22), to + rotated(back, -22)}, color);
}

void drawHit(const Workspace& workspace, const Hit& hit, Color color, DrawList& drawList) {
    if (hit.object != nullptr) {
        drawOutline(workspace.shownLevel(), *hit.object, parallaxOffsetOf(workspace, *hit.object), color,
                    drawList);
    } else if (hit.path != nullptr) {
        drawOpenLine(lineOf(*hit.path), color, drawList);
    } else if (hit.joint != nullptr) {
        drawJointDetails(workspace.shownLevel(), *hit.joint, color, workspace.view().screenPixel(), drawList);
    }
}

void drawSelectionHandles(const Workspace& workspace, DrawList& drawList) {
    const double screenPixel = workspace.view().screenPixel();
    const Object* object = soleObject(workspace, workspace.shownLevel());
    for (const Handle& handle : selectionHandles(workspace, workspace.shownLevel())) {
        const bool isSide = handle.grip.kind == Grip::Kind::Side;
        const auto mark = [&](double radius, Color color) {
            const Point half = Point{radius, radius} * screenPixel;
            drawList.fillOver(isSide ? outlineOf(Rectangle{handle.at - half, 2 * half.x, 2 * half.y}, 0)
                                     : ellipsePoints(handle.at, half),
                              color);
        };
        if (handle.grip.kind == Grip::Kind::Knob && object != nullptr) {
            const Point arm = object->center() + parallaxOffsetOf(workspace, *object) - handle.at;
            drawList.line(handle.at, handle.at + arm * (22 * screenPixel / length(arm)), selectionColor);
        }
        const double radius = handle.grip.kind == Grip::Kind::NewCorner ? 2 : 3.5;
        mark(radius + 1, rgb(0x101216));
        mark(radius, isSide ? rgb(0xffffff) : selectionColor);
    }
}

void previewNewObjects(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    if (workspace.selection().objects.contains(hitAt(workspace, cursor.at).id()) ||
        cursor.options.gesture == GestureKind::Polygon) {
        return;
    }
    ObjectSet next = objectsToPlace(workspace, cursor.options, cursor.at);
    for (Object& object : next.objects) {
        object.shape = movedBy(object.shape, parallaxOffsetOf(workspace, object));
        if (object.sprite) {
            object.sprite->opacity *= 0.7;
            drawObject(workspace.level(), object, workspace.view().camera, drawList);
        } else {
            drawList.loop(outlineOf(object.shape, object.angle), withAlpha(object.color, 170),
                          DrawList::Weight::Bold);
        }
    }
    for (const LevelPath& path : next.paths) {
        drawOpenLine(lineOf(path), withAlpha(path.color, 170), drawList);
    }
}

void previewHit(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    drawHit(workspace, hitAt(workspace, cursor.at), cursor.color, drawList);
}

void previewPathStart(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    previewStart(workspace, {cursor.options, placePoint(cursor.options, cursor.at), cursor.color}, drawList);
}

void ObjectMarks::syncOutlines(const Workspace& workspace,
                               const std::shared_ptr<const SelectedObjects>& selected) {
    const Level& level = workspace.shownLevel();
    const Point eye =
        workspace.view().parallaxCenter().value_or(toPoint({level.layout.width, level.layout.height}) / 2);
    if (selected == selected_ && level == outlined_ && eye_.value_or(eye) == eye) {
        return;
    }
    selected_ = selected;
    outlined_ = level;
    eye_.reset();
    outlines_.clear();
    const bool isCrowd = selected->objects.size() > 1000;
    for (const std::size_t index : selected->objects) {
        const Object& object = level.objects[index];
        const auto layer = std::ranges::find(level.layers, object.layer, &Layer::id);
        if (layer != level.layers.end() && layer->parallax != Point{1, 1}) {
            eye_ = eye;
        }
        const Point offset = parallaxOffsetOf(workspace, object);
        if (isCrowd) {
            outlines_.loop(shifted(outlineOf(boxOf(object.shape), object.angle), offset), selectionColor);
        } else {
            drawOutline(level, object, offset, selectionColor, outlines_);
        }
    }
    for (const std::size_t index : selected->paths) {
        drawOpenLine(lineOf(level.paths[index]), selectionColor, outlines_);
    }
}

void ObjectMarks::syncSources(const Level& level) {
    if (objects_ == level.objects && paths_ == level.paths) {
        return;
    }
    objects_ = level.objects;
    paths_ = level.paths;
    sources_ = {arrowSourcesIn(objects_, maxSources), arrowSourcesIn(paths_, maxSources)};
    if (sources_.size() > maxSources) {
        sources_ = {};
    }
}

void ObjectMarks::draw(const Workspace& workspace, DrawList& drawList) {
    const View& view = workspace.view();
    const auto selected = selectedOf(workspace);
    if (view.overlays.objects && view.overlays.arrows && view.showsEditingAids) {
        syncSources(workspace.level());
        drawArrowsOfEach(workspace, sources_, withAlpha(arrowColor, 150), drawList);
    }
    if (view.overlays.objects && workspace.tools.pointer && !workspace.tools.gesture) {
        drawArrowsOf(workspace, hitAt(workspace, *workspace.tools.pointer), arrowColor, drawList);
    }
    if (selected->size() <= maxSources) {
        drawArrowsOfEach(workspace, *selected, arrowColor, drawList);
    }
    syncOutlines(workspace, selected);
    drawList.append(outlines_);
    drawJointMarks(workspace, *selected, drawList);
}

} // namespace scarp

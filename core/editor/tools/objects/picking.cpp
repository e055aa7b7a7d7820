#include "core/editor/tools/objects/picking.h"

#include "core/level/definitions/sprite_art.h"

#include <algorithm>

namespace scarp {
namespace {

/// Those in the area that the pointer can take, from front to back.
std::vector<ObjectFinder::Found> pickableIn(const Workspace& workspace, PixelRect area) {
    const Level& level = workspace.level();
    std::vector<ObjectFinder::Found> found =
        workspace.tools.finder.find(level, workspace.view().parallaxCenter(), area);
    std::erase_if(found, [&](const ObjectFinder::Found& each) {
        if (each.isPath) {
            return level.paths[each.index].locked;
        }
        return level.objects[each.index].locked ||
               (each.layer < level.layers.size() && level.layers[each.layer].locked);
    });
    std::ranges::sort(found, std::greater(),
                      [](const ObjectFinder::Found& each) { return std::pair(each.layer, each.index); });
    return found;
}

PixelRect pixelsNear(Point at, double reach) {
    return rectOf(toPixel(at)).grown(static_cast<int>(std::ceil(reach)));
}

bool isNearSprite(const Level& level, const Object& object, Point at, double reach) {
    const std::array<Point, 5> offsets = {{{}, {reach, 0}, {-reach, 0}, {0, reach}, {0, -reach}}};
    return std::ranges::any_of(offsets,
                               [&](Point offset) { return spriteCovers(level, object, at + offset); });
}

bool isNearLine(std::span<const Point> line, Point at, double reach) {
    return std::ranges::adjacent_find(line, [&](Point from, Point to) {
               return distanceToSegment(at, from, to) <= reach;
           }) != line.end();
}

} // namespace

Point parallaxOffsetOf(const Workspace& workspace, const Object& object) {
    const std::vector<Layer>& layers = workspace.level().layers;
    const auto layer = std::ranges::find(layers, object.layer, &Layer::id);
    return layer != layers.end() ? workspace.parallaxOffsetOf(*layer) : Point();
}

const Object* objectUnder(const Workspace& workspace, Point at) {
    const Level& level = workspace.level();
    const double reach = 3 * workspace.view().screenPixel();
    const Object* zone = nullptr;
    for (const ObjectFinder::Found& found : pickableIn(workspace, pixelsNear(at, reach))) {
        if (found.isPath) {
            continue;
        }
        const Object& object = level.objects[found.index];
        const Point place = at - found.offset;
        const auto isOnShape = [&] { return distanceTo(object.shape, object.angle, place) <= reach; };
        const bool isZone = object.kind == ObjectKind::Zone;
        // A backdrop is behind everything, and would leave a zone nowhere to be clicked.
        if (zone != nullptr && object.kind == ObjectKind::Decoration) {
            continue;
        }
        if (object.sprite ? isNearSprite(level, object, place, reach) : !isZone && isOnShape()) {
            return &object;
        }
        if (isZone && zone == nullptr && isOnShape()) {
            zone = &object;
        }
    }
    return zone;
}

const LevelPath* pathUnder(const Workspace& workspace, Point at) {
    const double reach = 5 * workspace.view().screenPixel();
    for (const ObjectFinder::Found& found : pickableIn(workspace, pixelsNear(at, reach))) {
        if (found.isPath && isNearLine(lineOf(workspace.level().paths[found.index]), at, reach)) {
            return &workspace.level().paths[found.index];
        }
    }
    return nullptr;
}

std::vector<const Object*> bodiesUnder(const Workspace& workspace, Point at) {
    const Level& level = workspace.level();
    const double reach = 3 * workspace.view().screenPixel();
    std::vector<const Object*> bodies;
    for (const ObjectFinder::Found& found : pickableIn(workspace, pixelsNear(at, reach))) {
        const Object* object = found.isPath ? nullptr : &level.objects[found.index];
        if (object != nullptr && object->hasBody() && object->body != BodyType::Sensor &&
            object->combine != Combine::Subtract && distanceTo(object->shape, object->angle, at) <= reach) {
            bodies.push_back(object);
        }
    }
    return bodies;
}

const Joint* jointUnder(const Workspace& workspace, Point at) {
    const Joint* nearest = nullptr;
    double gap = workspace.view().overlays.joints ? 7 * workspace.view().screenPixel() : 0;
    for (const JointState& state : workspace.tools.joints.statesIn(workspace.level())) {
        const std::vector<Point> line = lineOf(state);
        for (std::size_t i = 1; i < line.size(); ++i) {
            // An anchor wins over a line that passes through it.
            const double distance =
                std::min({length(at - line[i - 1]), length(at - line[i]),
                          distanceToSegment(at, line[i - 1], line[i]) + 3 * workspace.view().screenPixel()});
            if (distance < gap) {
                nearest = state.joint;
                gap = distance;
            }
        }
    }
    return nearest;
}

Hit hitAt(const Workspace& workspace, Point at) {
    if (workspace.tools.tool->id == "tool.joint") {
        return {.joint = jointUnder(workspace, at)};
    }
    const Object* object = objectUnder(workspace, at);
    const bool givesWay = object == nullptr || object->kind == ObjectKind::Decoration ||
                          (object->kind == ObjectKind::Zone && !object->sprite);
    if (const Joint* joint = givesWay ? jointUnder(workspace, at) : nullptr) {
        return {.joint = joint};
    }
    if (const LevelPath* path = givesWay ? pathUnder(workspace, at) : nullptr) {
        return {.path = path};
    }
    return {.object = object};
}

std::vector<std::string> idsWithin(const Workspace& workspace, const Rectangle& box) {
    const Level& level = workspace.level();
    const auto isInside = [&](Point point) { return distanceTo(box, 0, point) <= 0; };
    std::vector<std::string> ids;
    for (const ObjectFinder::Found& found : pickableIn(
             workspace, enclosing(rectOf(toPixel(box.corner)), rectOf(toPixel(box.corner + box.size()))))) {
        if (found.isPath && std::ranges::all_of(level.paths[found.index].points, isInside)) {
            ids.push_back(level.paths[found.index].id);
        } else if (!found.isPath && isInside(level.objects[found.index].center() + found.offset)) {
            ids.push_back(level.objects[found.index].id);
        }
    }
    return ids;
}

} // namespace scarp

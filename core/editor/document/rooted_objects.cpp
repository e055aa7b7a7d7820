#include "core/editor/document/rooted_objects.h"

#include "core/base/text.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/object_type.h"
#include "core/level/objects/references.h"
#include "core/level/objects/roots.h"

namespace scarp {
namespace {

/// As turned(), but what was its foot stays so. That takes a half turn where others are mirrored downwards.
Object turnedOnItsFoot(Object object, Turn turn, Point pivot) {
    const ObjectKind kind = std::exchange(object.kind, ObjectKind::Decoration); // a light would keep its aim
    if (turn == Turn::FlipDown) {
        for (const Turn step : {Turn::FlipAcross, Turn::Clockwise, Turn::Clockwise}) {
            object = turned(std::move(object), step, pivot);
        }
    } else {
        object = turned(std::move(object), turn, pivot);
    }
    object.kind = kind;
    return object;
}

Result<> moveRooted(Level& level, const Level& rooted, Point offset) {
    std::vector<std::string> lost;
    for (Object object : rooted.objects) {
        object.shape = movedBy(object.shape, offset);
        if (isUprooted(level, object)) {
            lost.push_back(object.id);
        } else if (const std::optional<std::size_t> index = indexOfObject(level, object.id)) {
            SCARP_TRY(checkExtent(object.shape));
            setObject(level, *index, std::move(object));
        }
    }
    removeObjects(level, lost);
    return {};
}

Result<> copyRooted(Level& level, const GroundSelection& selection, Point offset) {
    const Cutout& cutout = *selection.cutout;
    ObjectSet copies = {cutout.rooted.objects.toVector(), {}};
    SCARP_TRY(bringDefinitionsOf(level, cutout.rooted, copies));
    for (Object& copy : copies.objects) {
        if (!copy.layer.empty()) {
            const std::size_t place = findLayer(cutout.level, copy.layer).value_or(0);
            copy.layer = level.layers[selection.layers[place < selection.layers.size() ? place : 0]].id;
        }
    }
    std::erase_if(copies.objects, [&](Object copy) {
        copy.shape = movedBy(copy.shape, offset);
        return isUprooted(level, copy);
    });
    SCARP_TRY(addCopies(level, std::move(copies), offset));
    return {};
}

} // namespace

Level liftRooted(const Level& level, const Level& without, Pixel corner) {
    ObjectSet lifted = copiesOf(level, {findNewlyUprooted(level, without), {}});
    for (Object& object : lifted.objects) {
        object.shape = movedBy(object.shape, toPoint(corner) * -1);
    }
    Level rooted = level;
    rooted.layers.clear();
    rooted.objects = SharedList(lifted.objects);
    return rooted;
}

Level turnRooted(const Cutout& cutout, Turn turn) {
    const Point size = toPoint(cutout.size());
    // About this, the turned cutout has its corner where it had it before.
    const Point pivot = turn == Turn::Clockwise ? Point{size.y, size.y} / 2 : size / 2;
    Level rooted = cutout.rooted;
    std::vector<Object> objects = rooted.objects.toVector();
    for (Object& object : objects) {
        const Pixel root = toPixel(turned(toPoint(rootOf(rooted, object)) + Point{0.5, 0.5}, turn, pivot));
        object = turnedOnItsFoot(std::move(object), turn, pivot);
        // A foot on the line between two pixels would get the other one.
        object.shape = movedBy(object.shape, toPoint(root - rootOf(rooted, object)));
    }
    rooted.objects = SharedList(objects);
    return rooted;
}

Result<> placeRooted(Level& level, const GroundSelection& selection, Pixel at) {
    if (selection.cutout->rooted.objects.empty()) {
        return {};
    }
    return selection.isLifted ? moveRooted(level, selection.cutout->rooted, toPoint(at))
                              : copyRooted(level, selection, toPoint(at));
}

void removeLifted(Level& level, const GroundSelection& selection) {
    if (selection.isLifted && !selection.cutout->rooted.objects.empty()) {
        std::vector<std::string> ids;
        std::ranges::transform(selection.cutout->rooted.objects, std::back_inserter(ids), &Object::id);
        removeObjects(level, ids);
    }
}

std::string describeUprooted(const Level& before, const Level& level) {
    if (level.objects.size() >= before.objects.size() ||
        std::ranges::equal(before.layers, level.layers, {}, &Layer::chunks, &Layer::chunks)) {
        return "";
    }
    std::int64_t count = 0;
    for (const Object& object : before.objects) {
        count += object.rooted && !indexOfObject(level, object.id) ? 1 : 0;
    }
    return count == 0 ? "" : fmt::format("Deleted {} whose ground is gone", counted(count, "rooted object"));
}

} // namespace scarp

#include "core/level/objects/object_set.h"

#include "core/base/sort_unique.h"
#include "core/level/definitions/object_type.h"
#include "core/level/ids.h"
#include "core/level/machines/joint_edit.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/objects/keys.h"
#include "core/level/objects/references.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace scarp {
namespace {

/// `Set` is ObjectSet, const or not.
template <class Set, class Visit>
void forEachMember(Set& set, const Visit& visit) {
    std::ranges::for_each(set.objects, visit);
    std::ranges::for_each(set.paths, visit);
}

template <class Visit>
void forEachMemberAndJoint(ObjectSet& set, const Visit& visit) {
    forEachMember(set, visit);
    std::ranges::for_each(set.joints, visit);
}

void moveBy(LevelPath& path, Point by) {
    for (Point& point : path.points) {
        point = point + by;
    }
}

void movePointsOf(Property& property, Point by) {
    for (PropertyValue& value : property.values()) {
        if (auto* point = std::get_if<Point>(&value)) {
            *point = {std::clamp(point->x + by.x, -limits::coordinate, limits::coordinate),
                      std::clamp(point->y + by.y, -limits::coordinate, limits::coordinate)};
        }
    }
}

/// A single copy out of a larger group stays in that.
void regroupCopies(Level& level, ObjectSet& copies) {
    std::map<std::string, std::size_t> sizes;
    forEachMember(copies, [&](const auto& copy) { ++sizes[copy.group]; });
    sizes.erase("");
    std::map<std::string, std::string> names;
    for (const auto& [group, size] : sizes) {
        if (!isGroup(level, group) || (size == 1 && membersOf(level, group).size() > 1)) {
            continue;
        }
        names[group] = takeIdLike(group, level.nextObject, [&](const std::string& name) {
            return sizes.contains(name) || isGroup(level, name) || isIdTaken(level, name);
        });
    }
    forEachMember(copies, [&](auto& copy) {
        if (const auto found = names.find(copy.group); found != names.end()) {
            copy.group = found->second;
        }
    });
}

Result<> checkRoom(std::size_t count, std::size_t most, std::string_view things) {
    if (count > most) {
        return fail("a level can have at most {} {}", most, things);
    }
    return {};
}

/// Those whose second object is neither among the copies nor in the level.
void dropLooseJoints(const Level& level, ObjectSet& copies) {
    std::set<std::string_view> inside;
    for (const Object& object : copies.objects) {
        inside.insert(object.id);
    }
    std::erase_if(copies.joints, [&](const Joint& joint) {
        return !inside.contains(joint.a) ||
               (!joint.b.empty() && !inside.contains(joint.b) && !indexOfObject(level, joint.b));
    });
}

/// Returns their new ids by the old.
std::map<std::string, std::string> renameCopies(Level& level, ObjectSet& copies, CopyIds policy) {
    std::set<std::string> taken; // by the copies
    const auto isInUse = [&](const std::string& id) { return taken.contains(id) || isIdTaken(level, id); };
    std::map<std::string, std::string> renamed;
    std::map<std::string, std::string> uids; // by the old ids
    forEachMemberAndJoint(copies, [&]<class Copy>(Copy& copy) {
        const bool keepsId = policy == CopyIds::KeepFree && !isInUse(copy.id);
        const std::string id = keepsId ? copy.id : takeIdLike(copy.id, level.nextObject, isInUse);
        renamed[copy.id] = id;
        taken.insert(id);
        if (copy.name == copy.id) {
            copy.name = id;
        }
        const std::string oldId = std::exchange(copy.id, id);
        if (keepsId) {
            return;
        }
        if constexpr (std::is_same_v<Copy, Joint>) {
            copy.uid = uidOfNew(copy, uids[copy.a]);
        } else {
            copy.uid = uids[oldId] = uidOfNew(copy);
            renewIid(copy.properties, copy.uid);
        }
    });
    return renamed;
}

/// What names a copy gets its new id, and what names something that the level lacks is emptied.
void followNewIds(const Level& level, ObjectSet& copies, const std::map<std::string, std::string>& renamed) {
    const auto follow = [&](std::string& id, bool isInLevel) {
        if (const auto found = renamed.find(id); found != renamed.end()) {
            id = found->second;
        } else if (!isInLevel) {
            id.clear();
        }
    };
    forEachMemberAndJoint(copies, [&](auto& copy) {
        forEachReference(copy.properties, [&](const Property& property, std::string& id) {
            const bool isObject = property.valueType() == PropertyType::Reference;
            follow(id, (isObject ? indexOfObject(level, id) : indexOfPath(level, id)).has_value());
        });
    });
    for (Object& object : copies.objects) {
        follow(object.kinematics.path, indexOfPath(level, object.kinematics.path).has_value());
        follow(object.behaviour.triggeredBy, indexOfObject(level, object.behaviour.triggeredBy).has_value());
        for (std::string& target : object.behaviour.targets) {
            follow(target, indexOfObject(level, target) || indexOfJoint(level, target));
        }
        std::erase(object.behaviour.targets, "");
    }
    for (Joint& joint : copies.joints) {
        follow(joint.a, true);
        follow(joint.b, true);
    }
}

} // namespace

ObjectIndices indicesOf(const Level& level, std::span<const std::string> ids) {
    ObjectIndices indices;
    for (const std::string& id : ids) {
        if (const std::optional<std::size_t> object = indexOfObject(level, id)) {
            indices.objects.push_back(*object);
        } else if (const std::optional<std::size_t> path = indexOfPath(level, id)) {
            indices.paths.push_back(*path);
        }
    }
    sortUnique(indices.objects);
    sortUnique(indices.paths);
    return indices;
}

ObjectIndices objectsOn(const Level& level, std::string_view layer) {
    return {indicesWith(level.objects, KeyKind::OnLayer, &Object::layer, layer), {}};
}

ObjectIndices membersOf(const Level& level, std::string_view group) {
    return {indicesWith(level.objects, KeyKind::Group, &Object::group, group),
            indicesWith(level.paths, KeyKind::Group, &LevelPath::group, group)};
}

std::vector<std::string> idsOf(const Level& level, const ObjectIndices& indices) {
    std::vector<std::string> ids;
    ids.reserve(indices.size());
    for (const std::size_t index : indices.objects) {
        ids.push_back(level.objects[index].id);
    }
    for (const std::size_t index : indices.paths) {
        ids.push_back(level.paths[index].id);
    }
    return ids;
}

ObjectSet copiesOf(const Level& level, const ObjectIndices& indices) {
    ObjectSet set;
    for (const std::size_t index : indices.objects) {
        set.objects.push_back(level.objects[index]);
    }
    for (const std::size_t index : indices.paths) {
        set.paths.push_back(level.paths[index]);
    }
    set.joints = jointsHolding(level, indices.objects);
    return set;
}

Point centerOf(const ObjectSet& set) {
    Polygon centers;
    for (const Object& object : set.objects) {
        centers.points.push_back(object.center());
    }
    for (const LevelPath& path : set.paths) {
        centers.points.push_back(boxOf(path).center());
    }
    return boxOf(centers).center();
}

Rectangle boundsOf(const ObjectSet& set) {
    Polygon corners;
    const auto add = [&](const Rectangle& box) {
        corners.points.insert(corners.points.end(), {box.corner, box.corner + box.size()});
    };
    for (const Object& object : set.objects) {
        const bool isUpright = object.angle == 0 || std::holds_alternative<Circle>(object.shape);
        add(isUpright ? boxOf(object.shape) : boxOf(Polygon{outlineOf(object.shape, object.angle)}));
    }
    for (const LevelPath& path : set.paths) {
        add(boxOf(path));
    }
    return boxOf(corners);
}

Result<> moveObjects(Level& level, const ObjectIndices& indices, Point by) {
    for (const std::size_t index : indices.objects) {
        Object object = level.objects[index];
        object.shape = movedBy(object.shape, by);
        SCARP_TRY(checkExtent(object.shape));
        setObject(level, index, std::move(object));
    }
    for (const std::size_t index : indices.paths) {
        LevelPath path = level.paths[index];
        moveBy(path, by);
        SCARP_TRY(checkPathPoints(path.points));
        level.paths.set(index, std::move(path));
    }
    carryJoints(level, level, indices, [&](Point point) { return point + by; });
    return {};
}

void movePoints(Properties& properties, Point by) {
    for (Property& property : properties) {
        movePointsOf(property, by);
    }
}

void moveWithPoints(ObjectSet& set, Point by) {
    for (Object& object : set.objects) {
        object.shape = movedBy(object.shape, by);
        for (Property& property : object.properties) {
            if (hasOwnProperty(object, property.name)) {
                movePointsOf(property, by);
            }
        }
    }
    for (LevelPath& path : set.paths) {
        moveBy(path, by);
        movePoints(path.properties, by);
    }
    for (Joint& joint : set.joints) {
        const Point otherPulley = joint.pulleyB;
        moveFixedPoints(joint, [&](Point point) { return point + by; });
        if (joint.type == JointType::Pulley && !joint.b.empty() &&
            std::ranges::count(set.objects, joint.b, &Object::id) == 0) {
            joint.pulleyB = otherPulley; // over a weight that stays
        }
        movePoints(joint.properties, by);
    }
}

void forgetOutsiders(ObjectSet& set, const std::function<bool(const std::string& id)>& isStranger) {
    std::set<std::string> inside;
    const auto isGone = [&](const std::string& id) { return !inside.contains(id) && isStranger(id); };
    forEachMember(set, [&](const auto& member) { inside.insert(member.id); });
    std::erase_if(set.joints, [&](const Joint& joint) { return !joint.b.empty() && isGone(joint.b); });
    for (const Joint& joint : set.joints) {
        inside.insert(joint.id);
    }
    forEachMemberAndJoint(set, [&](auto& member) { forgetReferences(member.properties, isGone); });
    for (Object& object : set.objects) {
        forgetLinks(object, isGone);
    }
}

bool isGroup(const Level& level, std::string_view name) {
    const std::uint32_t key = keyOf(KeyKind::Group, name);
    return (level.objects.hasKey(key) || level.paths.hasKey(key)) && !membersOf(level, name).empty();
}

std::string takeGroupName(Level& level, std::string_view stem) {
    return takeIdLike(stem, level.nextObject, [&](const std::string& name) {
        return isGroup(level, name) || isIdTaken(level, name);
    });
}

Result<> checkRoomForObjects(const Level& level, std::size_t more) {
    return checkRoom(level.objects.size() + more, limits::objects, "objects");
}

void renewIid(Properties& properties, std::string_view salt) {
    Property* iid = propertyNamed(properties, "scarp.iid");
    iid = iid != nullptr ? iid : propertyNamed(properties, "iid");
    if (auto* text = iid != nullptr && iid->type == PropertyType::Text ? std::get_if<std::string>(&iid->value)
                                                                       : nullptr;
        text != nullptr && text->size() == 36) {
        const std::string tail = uidFrom(*text + std::string(salt));
        text->replace(text->size() - tail.size(), tail.size(), tail);
    }
}

Result<std::vector<std::string>> addCopies(Level& level, ObjectSet copies, Point offset, CopyIds policy) {
    SCARP_TRY(checkRoomForObjects(level, copies.objects.size()));
    SCARP_TRY(checkRoom(level.paths.size() + copies.paths.size(), limits::paths, "paths"));
    SCARP_TRY(checkRoom(level.joints.size() + copies.joints.size(), limits::joints, "joints"));
    moveWithPoints(copies, offset);
    dropLooseJoints(level, copies);
    followNewIds(level, copies, renameCopies(level, copies, policy));
    std::vector<std::string> ids;
    forEachMember(copies, [&](const auto& copy) { ids.push_back(copy.id); });
    regroupCopies(level, copies);

    for (Object& copy : copies.objects) {
        SCARP_TRY(checkExtent(copy.shape));
        if (std::ranges::count(level.layers, copy.layer, &Layer::id) == 0) {
            copy.layer.clear();
        }
        setObject(level, level.objects.size(), std::move(copy));
    }
    for (LevelPath& copy : copies.paths) {
        SCARP_TRY(checkPathPoints(copy.points));
        level.paths.set(level.paths.size(), std::move(copy));
    }
    for (Joint& copy : copies.joints) {
        if (!copy.layer.empty() && std::ranges::count(level.layers, copy.layer, &Layer::id) == 0) {
            copy.layer.clear();
            const std::optional<JointEnds> ends = endsOf(level, copy);
            const Layer* holder = ends ? layerToHold(level, ends->onB) : nullptr;
            copy.layer = holder != nullptr ? holder->id : "";
        }
        level.joints.set(level.joints.size(), std::move(copy));
    }
    return ids;
}

void clearObjects(Level& level) {
    level.objects = {};
    level.paths = {};
    level.joints = {};
    level.images = nullptr;
    level.types = nullptr;
    level.prefabs = nullptr;
}

} // namespace scarp

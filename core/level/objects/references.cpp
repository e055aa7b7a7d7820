#include "core/level/objects/references.h"

#include "core/level/definitions/enumeration.h"
#include "core/level/find_by_id.h"
#include "core/level/ids.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/objects/keys.h"

#include <algorithm>
#include <set>

namespace scarp {
namespace {

using Ids = std::set<std::string, std::less<>>;

template <class T>
std::optional<std::size_t> indexOfId(const SharedList<T>& items, std::string_view id) {
    const std::vector<std::size_t> found = indicesWith(items, KeyKind::Id, &T::id, id);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

template <class T>
void removeFrom(SharedList<T>& items, const Ids& removed) {
    for (const std::string& id : removed) {
        if (const std::optional<std::size_t> index = indexOfId(items, id)) {
            items.erase(*index);
        }
    }
    for (const std::string& id : removed) {
        for (const std::size_t index : items.withKey(keyOf(KeyKind::Reference, id))) {
            T item = items[index];
            const auto isGone = [&](const std::string& target) { return removed.contains(target); };
            forgetReferences(item.properties, isGone);
            if constexpr (std::same_as<T, Object>) {
                forgetLinks(item, isGone);
            }
            items.set(index, std::move(item));
        }
    }
}

template <class List>
Result<> checkReferencesOfAll(const Level& level, const List& owners, std::string_view noun) {
    for (const auto& owner : owners) {
        Result<> sound = checkReferences(level, owner.properties);
        if constexpr (std::same_as<List, SharedList<Object>>) {
            sound = sound ? checkObjectLinks(level, owner) : sound;
        } else if constexpr (std::same_as<List, SharedList<Joint>>) {
            sound = sound ? checkJointEnds(level, owner) : sound;
        }
        if (!sound) {
            return within(fmt::format("{} \"{}\"", noun, owner.id), sound);
        }
    }
    return {};
}

std::string uidOfPlaced(const std::string& id, const std::string& name, const Rectangle& box) {
    return uidFrom(fmt::format("{} {} {:.2f} {:.2f} {:.2f} {:.2f}", id, name, box.corner.x, box.corner.y,
                               box.width, box.height));
}

} // namespace

std::optional<std::size_t> indexOfObject(const Level& level, std::string_view id) {
    return indexOfId(level.objects, id);
}

std::optional<std::size_t> indexOfPath(const Level& level, std::string_view id) {
    return indexOfId(level.paths, id);
}

Result<std::size_t> findPath(const Level& level, std::string_view id) {
    const std::optional<std::size_t> index = indexOfPath(level, id);
    return index ? *index : findById(level.paths, id, "path");
}

std::optional<std::size_t> indexOfJoint(const Level& level, std::string_view id) {
    return indexOfId(level.joints, id);
}

Result<std::size_t> findJoint(const Level& level, std::string_view id) {
    const std::optional<std::size_t> index = indexOfJoint(level, id);
    return index ? *index : findById(level.joints, id, "joint");
}

bool isIdTaken(const Level& level, std::string_view id) {
    return indexOfObject(level, id) || indexOfPath(level, id) || indexOfJoint(level, id) ||
           std::ranges::count(level.layers, id, &Layer::id) > 0;
}

Result<> checkReferences(const Level& level, const Properties& properties) {
    Result<> result;
    const auto note = [&](const Property& property, const Result<std::size_t>& found) {
        if (!found) {
            result = fail("property \"{}\": {}", property.name, found.error().message);
        }
    };
    forEachReference(properties, [&](const Property& property, const std::string& id) {
        if (result) {
            note(property, property.valueType() == PropertyType::Reference ? findObject(level, id)
                                                                           : findPath(level, id));
        }
    });
    for (const Property& property : properties) {
        if (result && property.valueType() == PropertyType::SharedEnum &&
            enumNamed(level, property.enumId) == nullptr) {
            note(property, findById(enumsOf(level), property.enumId, "enum"));
        }
    }
    return result;
}

Result<> checkObjectLinks(const Level& level, const Object& object) {
    if (!object.kinematics.path.empty()) {
        SCARP_TRY(within("path", findPath(level, object.kinematics.path)));
    }
    if (!object.behaviour.triggeredBy.empty()) {
        SCARP_TRY(within("triggeredBy", findObject(level, object.behaviour.triggeredBy)));
    }
    for (const std::string& target : object.behaviour.targets) {
        if (!indexOfObject(level, target) && !indexOfJoint(level, target)) {
            return fail("targets: there is no object or joint \"{}\"", target);
        }
    }
    return {};
}

Result<> checkJointEnds(const Level& level, const Joint& joint) {
    SCARP_TRY(within("a", findObject(level, joint.a)));
    if (!joint.b.empty()) {
        SCARP_TRY(within("b", findObject(level, joint.b)));
    } else if (!joint.layer.empty()) {
        SCARP_TRY(within("layer", findLayer(level, joint.layer)));
    }
    if (joint.a == joint.b) {
        return fail("\"{}\" cannot be joined to itself", joint.a);
    }
    return {};
}

Result<> checkReferences(const Level& level) {
    SCARP_TRY(within("the level", checkReferences(level, level.settings.properties)));
    SCARP_TRY(checkReferencesOfAll(level, level.layers, "layer"));
    SCARP_TRY(checkReferencesOfAll(level, level.objects, "object"));
    SCARP_TRY(checkReferencesOfAll(level, level.paths, "path"));
    return checkReferencesOfAll(level, level.joints, "joint");
}

void removeObjects(Level& level, std::span<const std::string> ids) {
    Ids removed(ids.begin(), ids.end());
    for (const std::string& id : ids) {
        for (const std::size_t index : jointsOn(level, id)) {
            removed.insert(level.joints[index].id);
        }
    }
    removeFrom(level.joints, removed);
    removeFrom(level.objects, removed);
    removeFrom(level.paths, removed);
    const auto isGone = [&](const std::string& id) { return removed.contains(id); };
    for (Layer& layer : level.layers) {
        forgetReferences(layer.properties, isGone);
    }
    forgetReferences(level.settings.properties, isGone);
}

std::string uidOfNew(const Object& object) {
    return uidOfPlaced(object.id, object.name, boxOf(object.shape));
}

std::string uidOfNew(const LevelPath& path) {
    return uidOfPlaced(path.id, path.name, boxOf(path));
}

std::string uidOfNew(const Joint& joint, std::string_view uidOfA) {
    return uidOfPlaced(joint.id, fmt::format("{} {} {} {}", nameOf(joint.type), joint.a, uidOfA, joint.b),
                       {joint.anchorA, joint.anchorB.x, joint.anchorB.y});
}

std::string takeObjectId(Level& level, std::string_view stem) {
    return takeIdLike(stem, level.nextObject, [&](const std::string& id) { return isIdTaken(level, id); });
}

} // namespace scarp

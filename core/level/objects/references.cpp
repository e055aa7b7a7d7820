#include "core/level/objects/references.h"

#include "core/level/definitions/enumeration.h"
#include "core/level/find_by_id.h"
#include "core/level/ids.h"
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
            forgetReferences(item.properties,
                             [&](const std::string& target) { return removed.contains(target); });
            items.set(index, std::move(item));
        }
    }
}

template <class List>
Result<> checkReferencesOfAll(const Level& level, const List& owners, std::string_view noun) {
    for (const auto& owner : owners) {
        if (const Result<> sound = checkReferences(level, owner.properties); !sound) {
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

bool isIdTaken(const Level& level, std::string_view id) {
    return indexOfObject(level, id) || indexOfPath(level, id) ||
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

Result<> checkReferences(const Level& level) {
    SCARP_TRY(within("the level", checkReferences(level, level.settings.properties)));
    SCARP_TRY(checkReferencesOfAll(level, level.layers, "layer"));
    SCARP_TRY(checkReferencesOfAll(level, level.objects, "object"));
    return checkReferencesOfAll(level, level.paths, "path");
}

void removeObjects(Level& level, std::span<const std::string> ids) {
    const Ids removed(ids.begin(), ids.end());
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

std::string takeObjectId(Level& level, std::string_view stem) {
    return takeIdLike(stem, level.nextObject, [&](const std::string& id) { return isIdTaken(level, id); });
}

} // namespace scarp

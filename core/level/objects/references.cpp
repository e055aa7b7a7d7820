#include "core/level/objects/references.h"

#include "core/level/ids.h"

#include <map>
#include <set>

namespace scarp {
namespace {

using Ids = std::set<std::string, std::less<>>;

/// Calls `visit(name, id)` for each reference that is not empty.
template <class List, class Visit>
void forEachReference(List& properties, const Visit& visit) {
    for (auto& property : properties) {
        if (auto* id = std::get_if<std::string>(&property.value);
            property.type == PropertyType::Reference && !id->empty()) {
            visit(property.name, *id);
        }
    }
}

bool isTaken(const Level& level, std::string_view id) {
    return indexOfObject(level, id) || std::ranges::count(level.layers, id, &Layer::id) > 0;
}

/// One that is neither in the level nor `reserved`.
std::string takeId(Level& level, const Ids& reserved, std::string_view like) {
    return takeIdLike(like, level.nextObject,
                      [&](const std::string& id) { return reserved.contains(id) || isTaken(level, id); });
}

} // namespace

std::optional<std::size_t> indexOfObject(const Level& level, std::string_view id) {
    for (const std::size_t index : level.objects.withKey(idKey(id))) {
        if (level.objects[index].id == id) {
            return index;
        }
    }
    return std::nullopt;
}

Result<> checkReferences(const Level& level, const Properties& properties) {
    Result<> result;
    forEachReference(properties, [&](const std::string& name, const std::string& id) {
        if (result) {
            result =
                within(fmt::format("property \"{}\"", name), findObject(level, id)).map([](std::size_t) {});
        }
    });
    return result;
}

Result<> checkReferences(const Level& level) {
    const auto check = [&](std::string_view noun, std::string_view id, const Properties& properties) {
        bool sound = true;
        forEachReference(properties, [&](const std::string&, const std::string& target) {
            sound = sound && indexOfObject(level, target);
        });
        if (sound) {
            return Result<>();
        }
        const std::string owner = id.empty() ? std::string(noun) : fmt::format("{} \"{}\"", noun, id);
        return within(owner, checkReferences(level, properties));
    };
    SCARP_TRY(check("the level", "", level.settings.properties));
    for (const Layer& layer : level.layers) {
        SCARP_TRY(check("layer", layer.id, layer.properties));
    }
    for (const Object& object : level.objects) {
        SCARP_TRY(check("object", object.id, object.properties));
    }
    return {};
}

void removeObjects(Level& level, std::span<const std::string> ids) {
    const Ids removed(ids.begin(), ids.end());
    const auto forget = [&](Properties& properties) {
        forEachReference(properties, [&](const std::string&, std::string& id) {
            if (removed.contains(id)) {
                id.clear();
            }
        });
    };
    for (const std::string& id : removed) {
        if (const std::optional<std::size_t> index = indexOfObject(level, id)) {
            level.objects.erase(*index);
        }
    }
    for (const std::string& id : removed) {
        for (const std::size_t index : level.objects.withKey(referenceKey(id))) {
            Object object = level.objects[index];
            forget(object.properties);
            level.objects.set(index, std::move(object));
        }
    }
    for (Layer& layer : level.layers) {
        forget(layer.properties);
    }
    forget(level.settings.properties);
}

Result<std::vector<std::string>> addCopies(Level& level, std::vector<Object> copies, Point offset) {
    if (level.objects.size() + copies.size() > limits::objects) {
        return fail("a level can have at most {} objects", limits::objects);
    }
    Ids taken; // by the copies
    std::map<std::string, std::string> renamed;
    std::vector<std::string> ids;
    for (const Object& copy : copies) {
        const bool inUse = taken.contains(copy.id) || isTaken(level, copy.id);
        ids.push_back(inUse ? takeId(level, taken, copy.id) : copy.id);
        renamed[copy.id] = ids.back();
        taken.insert(ids.back());
    }
    for (Object& copy : copies) {
        if (copy.name == copy.id) {
            copy.name = renamed[copy.id];
        }
        copy.shape = movedBy(copy.shape, offset);
        if (copy.id != renamed[copy.id]) {
            copy.id = renamed[copy.id];
            copy.uid = uidOfNew(copy);
        }
        SCARP_TRY(checkExtent(copy.shape));
        forEachReference(copy.properties, [&](const std::string&, std::string& id) {
            if (renamed.contains(id)) {
                id = renamed[id];
            } else if (!taken.contains(id) && !indexOfObject(level, id)) {
                id.clear();
            }
        });
        level.objects.set(level.objects.size(), std::move(copy));
    }
    return ids;
}

std::string uidOfNew(const Object& object) {
    const Rectangle box = boxOf(object.shape);
    return uidFrom(fmt::format("{} {} {:.2f} {:.2f} {:.2f} {:.2f}", object.id, object.name, box.corner.x,
                               box.corner.y, box.width, box.height));
}

std::string takeObjectId(Level& level, std::string_view stem) {
    return takeId(level, {}, stem);
}

} // namespace scarp

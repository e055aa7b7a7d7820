#include "core/level/objects/references.h"

#include <map>
#include <set>

namespace scarp {
namespace {

using Ids = std::set<std::string, std::less<>>;

Ids idsOf(const Level& level) {
    Ids ids;
    for (const Object& object : level.objects) {
        ids.insert(object.id);
    }
    return ids;
}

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

std::string takeId(Level& level, const Ids& taken, std::string_view stem) {
    while (true) {
        std::string id = fmt::format("{}{}", stem, level.nextObject);
        level.nextObject = level.nextObject % (INT32_MAX - 1) + 1;
        if (!taken.contains(id) && !findLayer(level, id)) {
            return id;
        }
    }
}

} // namespace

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
    const Ids ids = idsOf(level);
    const auto check = [&](std::string_view noun, std::string_view id, const Properties& properties) {
        bool sound = true;
        forEachReference(properties, [&](const std::string&, const std::string& target) {
            sound = sound && ids.contains(target);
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
    std::vector<Object> objects = level.objects.toVector();
    std::erase_if(objects, [&](const Object& object) { return removed.contains(object.id); });
    for (Object& object : objects) {
        forget(object.properties);
    }
    for (Layer& layer : level.layers) {
        forget(layer.properties);
    }
    forget(level.settings.properties);
    level.objects = SharedList(objects);
}

Result<std::vector<std::string>> addCopies(Level& level, std::vector<Object> copies, Point offset) {
    if (level.objects.size() + copies.size() > limits::objects) {
        return fail("a level can have at most {} objects", limits::objects);
    }
    Ids taken = idsOf(level);

    std::map<std::string, std::string> renamed;
    std::vector<std::string> ids;
    for (const Object& copy : copies) {
        const std::string stem = copy.id.substr(0, copy.id.find_last_not_of("0123456789") + 1);
        const bool inUse = taken.contains(copy.id) || findLayer(level, copy.id);
        ids.push_back(inUse ? takeId(level, taken, stem) : copy.id);
        renamed[copy.id] = ids.back();
        taken.insert(ids.back());
    }
    for (Object& copy : copies) {
        if (copy.name == copy.id) {
            copy.name = renamed[copy.id];
        }
        copy.id = renamed[copy.id];
        copy.shape = movedBy(copy.shape, offset);
        SCARP_TRY(checkExtent(copy.shape));
        forEachReference(copy.properties, [&](const std::string&, std::string& id) {
            if (renamed.contains(id)) {
                id = renamed[id];
            } else if (!taken.contains(id)) {
                id.clear();
            }
        });
        level.objects.set(level.objects.size(), std::move(copy));
    }
    return ids;
}

std::string takeObjectId(Level& level, std::string_view stem) {
    return takeId(level, idsOf(level), stem);
}

} // namespace scarp

#include "core/io/project_file/gathering.h"

#include "core/io/json/json.h"
#include "core/io/project_file/shared_definitions.h"
#include "core/level/definitions/all_definitions.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/edit/material_edit.h"
#include "core/level/ids.h"
#include "core/level/tile_map/map_definitions.h"

namespace scarp {
namespace {

template <class T>
bool meanTheSame(T a, const T& b) {
    if constexpr (requires { areAlike(a, b); }) {
        return areAlike(std::move(a), b);
    } else {
        a.id = b.id;
        a.uid = b.uid;
        return a == b;
    }
}

/// One kind of definition.
template <class T>
struct DefinitionKind {
    DefinitionList<T> Level::*list;
    std::string_view noun;
    std::size_t most;
    void (*rename)(Level& level, const FollowId& follow); ///< on the definitions, and wherever they are named
};

/// For a kind that nothing names by id.
template <auto List>
void renameInList(Level& level, const FollowId& follow) {
    editList(level.*List, [&](auto& item) { follow(item.id); });
}

/// A level on its way into a project.
struct Joining {
    Level shared;
    Level level;
    std::string name;
    Rivals rivals;
    Joined joined = {};
};

/// The project's definition that `item` is a version of, or has the id of.
template <class T>
const T* counterpartOf(const T& item, const DefinitionList<T>& own, const DefinitionList<T>& shared) {
    for (const T& other : spanOf(shared)) {
        if (!item.uid.empty() && other.uid == item.uid && withId(own, other.id) == nullptr) {
            return &other;
        }
    }
    return withId(shared, item.id);
}

/// One that an earlier level has brought in under another id.
template <class T>
const T* twinOf(T item, const DefinitionList<T>& own, const DefinitionList<T>& shared,
                const std::set<std::string>& claimed) {
    for (const T& other : spanOf(shared)) {
        item.name = other.name;
        if (withId(own, other.id) == nullptr && !claimed.contains(other.id) &&
            stemOfId(other.id) == stemOfId(item.id) && meanTheSame(item, other)) {
            return &other;
        }
    }
    return nullptr;
}

/// Gives the level's definitions the ids that they have in the project, and adds the new ones to that.
template <class T>
Result<> joinKind(Joining& joining, const DefinitionKind<T>& kind) {
    const DefinitionList<T> own = joining.level.*kind.list;
    const DefinitionList<T> shared = joining.shared.*kind.list;
    std::map<std::string, std::string> renames;
    std::set<std::string> claimed;
    const auto isTaken = [&](const std::string& id) {
        return claimed.contains(id) || withId(own, id) != nullptr || withId(shared, id) != nullptr;
    };
    for (const T& item : spanOf(own)) {
        const T* rival = counterpartOf(item, own, shared);
        if (rival == nullptr) {
            continue;
        }
        const bool differs = !meanTheSame(item, *rival);
        const bool isAnotherThing = !item.uid.empty() && !rival->uid.empty() && item.uid != rival->uid;
        std::string id = rival->id;
        if (differs && (isAnotherThing || joining.rivals == Rivals::KeepBoth)) {
            const T* twin = twinOf(item, own, shared, claimed);
            int number = 2;
            id = twin != nullptr ? twin->id : takeIdLike(item.id, number, isTaken);
            joining.joined.notes.push_back(
                fmt::format("its {} {} differs from the project's, and is {} from now on", kind.noun,
                            formatLine(item.id), formatLine(id)));
        } else if (differs) {
            joining.joined.notes.push_back(
                fmt::format("its {} {} differs from the project's, which takes its place", kind.noun,
                            formatLine(item.id)));
        } else if (id != item.id) {
            joining.joined.notes.push_back(
                fmt::format("its {} {} is the project's {}", kind.noun, formatLine(item.id), formatLine(id)));
        }
        if (id != item.id) {
            claimed.insert(renames[item.id] = id);
        }
    }
    if (!renames.empty()) {
        kind.rename(joining.level, [&](std::string& id) {
            if (const auto found = renames.find(id); found != renames.end()) {
                id = found->second;
            }
        });
    }

    std::vector<T> added;
    for (const T& item : spanOf(joining.level.*kind.list)) {
        if (withId(shared, item.id) != nullptr) {
            continue;
        }
        T& copy = added.emplace_back(item);
        if (claimed.contains(item.id)) { // so that people, and merges, can tell it from its namesake
            copy.name = fmt::format("{} ({})", item.name, joining.name);
            copy.uid = uidFrom(fmt::format("{} {} {}", joining.name, item.id, item.uid));
        }
        joining.joined.added.push_back(fmt::format("{} {}", kind.noun, formatLine(item.id)));
    }
    if (spanOf(shared).size() + added.size() > kind.most) {
        return fail("a project can have at most {} {}s", kind.most, kind.noun);
    }
    if (!added.empty()) {
        added.insert(added.begin(), spanOf(shared).begin(), spanOf(shared).end());
        setList(joining.shared.*kind.list, std::move(added));
    }
    return {};
}

/// A material that every level starts with, and that this one has neither changed nor used, is no rival.
void yieldDefaultMaterials(Joining& joining) {
    const std::vector<Material> defaults = defaultMaterials();
    const std::vector<bool> used = materialsInUse(joining.level);
    std::vector<Material> materials = *joining.level.materials;
    for (std::size_t i = 0; i < materials.size(); ++i) {
        const Material* theirs = withId(joining.shared.materials, materials[i].id);
        if (theirs != nullptr && !used[i] && std::ranges::count(defaults, materials[i]) > 0) {
            materials[i] = *theirs;
        }
    }
    setMaterials(joining.level, std::move(materials));
}

/// Each kind comes after those that it names.
Result<Joining> joinAllKinds(Joining joining) {
    if (joining.rivals == Rivals::KeepBoth) {
        yieldDefaultMaterials(joining);
    }
    SCARP_TRY(joinKind<Material>(
        joining, {&Level::materials, "material", limits::materials, renameInList<&Level::materials>}));
    const auto ownMaterials = joining.level.materials;
    replaceMaterials(joining.level, joining.shared.materials); // tiles know materials by number
    SCARP_TRY(joinKind<Tileset>(joining, {&Level::tilesets, "tileset", limits::tilesets, renameTilesets}));
    SCARP_TRY(
        joinKind<AutoTile>(joining, {&Level::autoTiles, "auto-tile", limits::autoTiles, renameAutoTiles}));
    SCARP_TRY(joinKind<Enumeration>(joining, {&Level::enums, "enum", limits::types, renameEnums}));
    SCARP_TRY(joinKind<ObjectType>(joining, {&Level::types, "type", limits::types, renameTypes}));
    SCARP_TRY(
        joinKind<Prefab>(joining, {&Level::prefabs, "prefab", limits::types, renameInList<&Level::prefabs>}));
    if (!joining.joined.added.empty()) {
        SCARP_TRY(bringObjectDefinitions(joining.shared, onlyDefinitions(joining.level))); // for their images
        SCARP_TRY(checkDefinitions(joining.shared));
    }

    Level names = onlyDefinitions(joining.level);
    names.materials = ownMaterials;
    joining.joined.embedded = definitionsNamedIn(names, joining.shared);
    Result<Level> level = withDefinitions(joining.level, joining.shared);
    SCARP_TRY(level);
    joining.level = std::move(*level);
    return joining;
}

} // namespace

Result<Joined> joinDefinitions(Level& shared, Level& level, const std::string& name, Rivals rivals) {
    Result<Joining> result = joinAllKinds({shared, level, name, rivals});
    if (!result && rivals == Rivals::ProjectWins) {
        result = joinAllKinds({shared, level, name, Rivals::KeepBoth});
    }
    SCARP_TRY(result);
    shared = std::move(result->shared);
    level = std::move(result->level);
    return std::move(result->joined);
}

} // namespace scarp

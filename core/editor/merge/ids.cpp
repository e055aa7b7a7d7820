#include "core/editor/merge/ids.h"

#include "core/editor/merge/ground/layers.h"
#include "core/editor/merge/links.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/edit/material_edit.h"
#include "core/level/ids.h"
#include "core/level/objects/references.h"
#include "core/level/tile_map/map_definitions.h"

#include <charconv>

namespace scarp {
namespace {

/// What one thing is called in each version; empty where it is missing.
using Aliases = Versions<std::string>;

/// New ids by old, in each version.
using Renames = Versions<std::map<std::string, std::string>>;

/// By uid where there is one, and else by id. `areNamesakes(ours, theirs)` is asked about what both sides
/// added with one id and no uid, as in a script or with Scarp 0.1.
template <class T, class AreNamesakes>
std::vector<Aliases> matchThings(const Versions<std::vector<T>>& lists, const AreNamesakes& areNamesakes) {
    const auto ours = indexById(lists.ours);
    std::vector<Aliases> things;
    std::map<std::string, std::size_t> places;
    const auto add = [&](const std::vector<T>& items, std::string Aliases::*version) {
        std::set<std::string> uids; // a copied line may have brought one along
        for (const T& item : items) {
            const bool hasUid = !item.uid.empty() && uids.insert(item.uid).second;
            const auto [place, isNew] =
                places.emplace(hasUid ? "uid " + item.uid : "id " + item.id, things.size());
            const bool isApart =
                isNew || (!hasUid && version == &Aliases::theirs && things[place->second].base.empty() &&
                          areNamesakes(*ours.at(item.id), item));
            Aliases& thing = isApart ? things.emplace_back() : things[place->second];
            thing.*version = item.id;
        }
    };
    add(lists.base, &Aliases::base);
    add(lists.ours, &Aliases::ours);
    add(lists.theirs, &Aliases::theirs);
    return things;
}

/// Of things that want one id, the one with the lowest gets it.
int claimOf(const Aliases& thing) {
    if (!thing.ours.empty() && !thing.theirs.empty()) {
        return 0;
    }
    if (!thing.base.empty()) { // it has been deleted, and may not be seen again
        return 3;
    }
    return thing.theirs.empty() ? 1 : 2;
}

/// The id that it has last been given.
const std::string& latestIdOf(const Aliases& thing) {
    if (!thing.ours.empty() && (thing.ours != thing.base || thing.theirs.empty())) {
        return thing.ours;
    }
    return thing.theirs.empty() ? thing.base : thing.theirs;
}

/// Settles which thing gets which id.
struct IdAssignment {
    std::string_view noun;
    std::set<std::string> known = {}; ///< no new id may be one of these
    std::set<std::string> given = {};
    int number = 2; ///< for the next new id

    template <class List>
    void addKnown(const List& items) {
        for (const auto& item : items) {
            known.insert(item.id);
        }
    }

    /// Objects, paths, joints and layers share their ids.
    void addLayersAndObjects(const Versions<Level>& levels) {
        for (const Level* level : {&levels.base, &levels.ours, &levels.theirs}) {
            addKnown(level->layers);
            addKnown(level->objects);
            addKnown(level->paths);
            addKnown(level->joints);
        }
    }

    Renames assign(std::vector<Aliases> things, MergeReport& report) {
        std::ranges::stable_sort(things, {}, claimOf);
        Renames renames;
        for (const Aliases& thing : things) {
            std::string id = latestIdOf(thing);
            if (given.contains(id)) {
                const std::string old = id;
                id = takeIdLike(old, number, [&](const std::string& each) { return known.contains(each); });
                known.insert(id);
                if (thing.base.empty()) {
                    report.notes.push_back(fmt::format("each side has another {}, so {} is now \"{}\"",
                                                       placeOf(noun, old),
                                                       thing.ours.empty() ? "theirs" : "ours", id));
                }
            }
            given.insert(id);
            renames.base[thing.base] = renames.ours[thing.ours] = renames.theirs[thing.theirs] = id;
        }
        return renames;
    }
};

/// Calls `apply(level, follow)` for each version, where `follow(id)` brings an id of that version up to date.
template <class Apply>
void applyRenames(Versions<Level>& levels, const Renames& renames, const Apply& apply) {
    for (const auto& pair : {std::pair(&levels.base, &renames.base), std::pair(&levels.ours, &renames.ours),
                             std::pair(&levels.theirs, &renames.theirs)}) {
        apply(*pair.first, [&](std::string& id) {
            if (const auto found = pair.second->find(id); !id.empty() && found != pair.second->end()) {
                id = found->second;
            }
        });
    }
}

template <class T, class Follow>
std::vector<T> renamedItems(std::vector<T> items, const Follow& follow) {
    for (T& item : items) {
        if (item.name == item.id) {
            follow(item.name);
        }
        follow(item.id);
    }
    return items;
}

/// Whether a side's counter has passed the id's number since the base. People number things too, and a game
/// may ask for "key1".
bool isMadeUpSince(const std::string& id, const Level& base, const Level& side) {
    int number = 0;
    std::from_chars(id.data() + stemOfId(id).size(), id.data() + id.size(), number);
    return number >= base.nextObject && number < side.nextObject;
}

bool isMadeUp(const std::string& id, const Versions<Level>& levels) {
    return isMadeUpSince(id, levels.base, levels.ours) || isMadeUpSince(id, levels.base, levels.theirs);
}

/// The ids of each group's members.
using GroupMembers = std::map<std::string, std::set<std::string>>;

GroupMembers listGroups(const Level& level) {
    GroupMembers groups;
    const auto add = [&](const auto& member) {
        if (!member.group.empty()) {
            groups[member.group].insert(member.id);
        }
    };
    std::ranges::for_each(level.objects, add);
    std::ranges::for_each(level.paths, add);
    return groups;
}

/// The groups that these objects and paths are in, with an empty name for none.
std::set<std::string> groupsHolding(const Level& level, const std::set<std::string>& ids) {
    const ObjectSet members = copiesOf(level, indicesOf(level, std::vector(ids.begin(), ids.end())));
    std::set<std::string> names;
    std::ranges::transform(members.objects, std::inserter(names, names.end()), &Object::group);
    std::ranges::transform(members.paths, std::inserter(names, names.end()), &LevelPath::group);
    return names;
}

/// What a side calls each group of the base that it still has. A group has been renamed if all that is left
/// of it is now in one other group. This takes them out of `unmatched`, which are the side's groups.
std::map<std::string, std::string> followGroups(const GroupMembers& base, const Level& side,
                                                GroupMembers& unmatched) {
    std::map<std::string, std::string> names;
    const auto match = [&](const std::string& old, const std::string& name) {
        if (!names.contains(old) && unmatched.erase(name) > 0) {
            names[old] = name;
        }
    };
    for (const auto& [old, members] : base) {
        if (groupsHolding(side, members).contains(old)) {
            match(old, old);
        }
    }
    for (const auto& [old, members] : base) {
        if (const std::set<std::string> now = groupsHolding(side, members); now.size() == 1) {
            match(old, *now.begin());
        }
    }
    for (const auto& [old, members] : base) {
        match(old, old);
    }
    return names;
}

std::vector<Aliases> matchGroups(const Versions<Level>& levels) {
    Versions<GroupMembers> groups = levels.map(listGroups);
    std::map<std::string, std::string> ours = followGroups(groups.base, levels.ours, groups.ours);
    std::map<std::string, std::string> theirs = followGroups(groups.base, levels.theirs, groups.theirs);
    std::vector<Aliases> things;
    for (const auto& [old, members] : groups.base) {
        const Aliases thing = {old, ours[old], theirs[old]};
        if (changedOne(thing) != nullptr || thing.ours.empty() || thing.theirs.empty()) {
            things.push_back(thing);
        } else { // both renamed it, which its members report as conflicts
            things.insert(things.end(), {{old, "", ""}, {"", thing.ours, ""}, {"", "", thing.theirs}});
        }
    }
    for (const auto& [name, members] : groups.ours) {
        const auto rival = groups.theirs.find(name);
        const bool isShared =
            rival != groups.theirs.end() && (rival->second == members || !isMadeUp(name, levels));
        things.push_back({"", name, isShared ? name : ""});
        if (isShared) {
            groups.theirs.erase(rival);
        }
    }
    for (const auto& [name, members] : groups.theirs) {
        things.push_back({"", "", name});
    }
    return things;
}

} // namespace

void alignMaterialIds(Versions<Level>& levels, MergeReport& report) {
    const auto lists = levels.map([](const Level& level) { return *level.materials; });
    IdAssignment ids = {"material"};
    for (const std::vector<Material>* list : {&lists.base, &lists.ours, &lists.theirs}) {
        ids.addKnown(*list);
    }
    const auto areNamesakes = [](const Material& ours, const Material& theirs) {
        return isCountedId(ours.id) && !areAlike(ours, theirs);
    };
    applyRenames(levels, ids.assign(matchThings(lists, areNamesakes), report),
                 [](Level& level, const auto& follow) {
                     setMaterials(level, renamedItems(*level.materials, follow));
                     for (Layer& layer : level.layers) {
                         if (layer.source) {
                             auto source = std::make_shared<LayerSource>(*layer.source);
                             for (auto& [deleted, substitute] : source->substitutes) {
                                 follow(substitute);
                             }
                             layer.source = std::move(source);
                         }
                     }
                 });
}

void alignDefinitionIds(Versions<Level>& levels, MergeReport& report) {
    const auto align = [&](std::string_view noun, const auto& lists, const auto& areAlike,
                           const auto& rename) {
        IdAssignment ids = {noun};
        for (const auto* list : {&lists.base, &lists.ours, &lists.theirs}) {
            ids.addKnown(*list);
        }
        const auto areNamesakes = [&](const auto& ours, const auto& theirs) {
            return isCountedId(ours.id) && !areAlike(ours, theirs);
        };
        applyRenames(levels, ids.assign(matchThings(lists, areNamesakes), report), rename);
    };
    align(
        "tileset", levels.map([](const Level& level) { return listOf(tilesetsOf(level)); }),
        [](const Tileset& a, const Tileset& b) { return *a.picture == *b.picture; }, renameTilesets);
    align("auto-tile", levels.map([](const Level& level) { return listOf(autoTilesOf(level)); }),
          std::equal_to(), renameAutoTiles);
    align("enum", levels.map([](const Level& level) { return listOf(enumsOf(level)); }), std::equal_to(),
          renameEnums);
    align("type", levels.map([](const Level& level) { return listOf(typesOf(level)); }), std::equal_to(),
          renameTypes);
    align("prefab", levels.map([](const Level& level) { return listOf(prefabsOf(level)); }), std::equal_to(),
          [](Level& level, const auto& follow) {
              setList(level.prefabs, renamedItems(listOf(prefabsOf(level)), follow));
          });
}

void alignLayerIds(Versions<Level>& levels, MergeReport& report) {
    IdAssignment ids = {"layer"};
    ids.addLayersAndObjects(levels);
    const auto areNamesakes = [&](const Layer& ours, const Layer& theirs) {
        return isCountedId(ours.id) && !isSameLayer(ours, theirs, levels.ours.layout);
    };
    const std::vector<Aliases> things = matchThings(levels.map(std::mem_fn(&Level::layers)), areNamesakes);
    applyRenames(levels, ids.assign(things, report), [](Level& level, const auto& follow) {
        level.layers = renamedItems(std::move(level.layers), follow);
        for (Layer& layer : level.layers) {
            follow(layer.link);
            follow(layer.follows);
        }
        editObjects(level, [&](Object& object) { follow(object.layer); });
        std::vector<Joint> joints = level.joints.toVector();
        std::ranges::for_each(joints, follow, &Joint::layer);
        level.joints = SharedList(joints);
    });
}

void alignObjectIds(Versions<Level>& levels, MergeReport& report) {
    IdAssignment ids = {"object"};
    ids.number = std::max(levels.ours.nextObject, levels.theirs.nextObject);
    ids.addLayersAndObjects(levels);
    for (const Level* side : {&levels.ours, &levels.theirs}) {
        for (const Layer& layer : side->layers) {
            if (!indexOfObject(*side, layer.id) && !indexOfPath(*side, layer.id)) {
                ids.given.insert(layer.id);
            }
        }
    }
    const auto areNamesakes = [&](const auto& ours, const auto& theirs) {
        return ours != theirs && isMadeUp(ours.id, levels);
    };
    std::vector<Aliases> things =
        matchThings(levels.map([](const Level& level) { return level.objects.toVector(); }), areNamesakes);
    std::ranges::copy(
        matchThings(levels.map([](const Level& level) { return level.paths.toVector(); }), areNamesakes),
        std::back_inserter(things));
    std::ranges::copy(
        matchThings(levels.map([](const Level& level) { return level.joints.toVector(); }), areNamesakes),
        std::back_inserter(things));
    const Renames renames = ids.assign(std::move(things), report);
    applyRenames(levels, renames, [&](Level& level, const auto& follow) {
        std::vector<Object> objects = renamedItems(level.objects.toVector(), follow);
        for (Object& object : objects) {
            forEachLink(object, follow);
        }
        std::vector<Joint> joints = renamedItems(level.joints.toVector(), follow);
        std::ranges::for_each(joints, follow, &Joint::a);
        std::ranges::for_each(joints, follow, &Joint::b);
        level.objects = SharedList(objects);
        level.joints = SharedList(joints);
        level.paths = SharedList(renamedItems(level.paths.toVector(), follow));
        editReferences(level, [&](const ReferenceSlot&, Property& property) {
            const std::span<Property> alone(&property, 1);
            forEachReference(alone, [&](const Property&, std::string& id) { follow(id); });
        });
    });
    levels.ours.nextObject = levels.theirs.nextObject = ids.number;
}

void alignGroups(Versions<Level>& levels, MergeReport& report) {
    const std::vector<Aliases> things = matchGroups(levels);
    if (things.empty()) {
        return;
    }
    IdAssignment ids = {"group"};
    ids.number = levels.ours.nextObject;
    ids.addLayersAndObjects(levels);
    for (const Aliases& thing : things) {
        ids.known.insert({thing.base, thing.ours, thing.theirs});
    }
    applyRenames(levels, ids.assign(things, report), [](Level& level, const auto& follow) {
        ObjectSet all = {level.objects.toVector(), level.paths.toVector()};
        std::ranges::for_each(all.objects, follow, &Object::group);
        std::ranges::for_each(all.paths, follow, &LevelPath::group);
        level.objects = SharedList(all.objects);
        level.paths = SharedList(all.paths);
    });
}

} // namespace scarp

#include "core/editor/commands/objects/object_arguments.h"
#include "core/io/json/id_list.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"

namespace scarp {
namespace {

void readPrefabFields(Level& level, const JsonReader& arguments, Prefab prefab) {
    readFields(arguments, prefab);
    if (arguments["object"].present() || prefab.contents == ObjectSet()) {
        prefab.contents = copiesOf(level, readObjects(level, arguments));
        if (prefab.contents == ObjectSet()) {
            arguments["object"].refuse("a prefab needs an object or a path");
            return;
        }
        // By whole pixels, so that its art stays on the grid.
        moveWithPoints(prefab.contents, toPoint(toPixel(boundsOf(prefab.contents).center())) * -1);
        forgetOutsiders(prefab.contents, [](const std::string&) { return true; });
        for (Object& object : prefab.contents.objects) {
            object = resolved(level, std::move(object));
        }
    }
    putInList(level.prefabs, std::move(prefab));
}

void addPrefab(Level& level, const JsonReader& arguments) {
    Prefab prefab;
    prefab.id = prefab.name = readNewId(arguments, prefabsOf(level), limits::types, "prefabs");
    prefab.uid = readUid(arguments);
    readPrefabFields(level, arguments, std::move(prefab));
}

void setPrefab(Level& level, const JsonReader& arguments) {
    if (const Prefab* old = readDefinition(prefabsOf(level), arguments["prefab"], "prefab")) {
        readPrefabFields(level, arguments, *old);
    }
}

void placePrefab(Level& level, const JsonReader& arguments) {
    const Prefab* prefab = readDefinition(prefabsOf(level), arguments["prefab"], "prefab");
    if (prefab == nullptr) {
        return;
    }
    ObjectSet copies = prefab->contents;
    const std::string group =
        copies.objects.size() + copies.paths.size() > 1 ? takeGroupName(level, prefab->id) : "";
    const JsonReader layer = arguments["layer"];
    if (layer.present() && !layer.text().empty()) {
        report(layer, findLayer(level, layer.text()));
    }
    for (Object& object : copies.objects) {
        object.group = group;
        object.layer = layer.present() ? layer.text() : object.layer;
    }
    for (LevelPath& path : copies.paths) {
        path.group = group;
    }
    report(arguments, addCopies(level, std::move(copies), arguments["at"].point(anywhere), CopyIds::AllNew));
}

void deletePrefab(Level& level, const JsonReader& arguments) {
    if (readDefinition(prefabsOf(level), arguments["prefab"], "prefab") != nullptr) {
        eraseFromList(level.prefabs,
                      [&](const Prefab& prefab) { return prefab.id == arguments["prefab"].text(); });
    }
}

} // namespace

std::vector<Command> prefabCommands() {
    return {
        {.id = "prefab.add",
         .label = "Save as a prefab",
         .parameters = fieldNames<Prefab>({"id", "uid", "object"}),
         .handler = Edit{addPrefab}},
        {.id = "prefab.set",
         .label = "Change prefab",
         .parameters = fieldNames<Prefab>({"prefab", "object"}),
         .handler = Edit{setPrefab}},
        {.id = "prefab.place",
         .label = "Place prefab",
         .parameters = {"prefab", "at", "layer"},
         .handler = Edit{placePrefab}},
        {.id = "prefab.delete",
         .label = "Delete prefab",
         .parameters = {"prefab"},
         .handler = Edit{deletePrefab}},
    };
}

} // namespace scarp

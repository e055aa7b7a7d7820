#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/json_fields.h"
#include "core/level/relayout.h"

namespace scarp {
namespace {

void store(Level& level, std::vector<Material> materials) {
    if (materials != *level.materials) {
        level.materials = std::make_shared<const std::vector<Material>>(std::move(materials));
    }
}

void add(Level& level, const JsonReader& arguments) {
    std::vector<Material> materials = *level.materials;
    Material material =
        arguments["like"].present() ? materials[readMaterial(level, arguments["like"])] : Material();
    material.id = material.name = readNewId(arguments, materials, limits::materials, "materials");
    readFields(arguments, material);
    materials.push_back(std::move(material));
    store(level, std::move(materials));
}

void set(Level& level, const JsonReader& arguments) {
    std::vector<Material> materials = *level.materials;
    readFields(arguments, materials[readMaterial(level, arguments["material"])]);
    store(level, std::move(materials));
}

void remove(Level& level, const JsonReader& arguments) {
    const MaterialId removed = readMaterial(level, arguments["material"]);
    const MaterialId firstOther = removed == 0 ? 1 : 0;
    const MaterialId substitute =
        arguments["with"].present() ? readMaterial(level, arguments["with"]) : firstOther;
    if (substitute == removed) {
        arguments["with"].refuse("must be another material");
    } else {
        level = withoutMaterial(level, removed, substitute);
    }
}

const char* removeObstacle(const Editor& editor) {
    return editor.level().materials->size() > 1 ? nullptr : "a level needs at least one material";
}

} // namespace

std::vector<Command> materialCommands() {
    return {
        {.id = "material.add",
         .label = "Add material",
         .parameters = fieldNames<Material>({"id", "like"}),
         .edit = add},
        {.id = "material.set",
         .label = "Change material",
         .parameters = fieldNames<Material>({"material"}),
         .edit = set},
        {.id = "material.delete",
         .label = "Delete material",
         .parameters = {"material", "with"},
         .edit = remove,
         .obstacle = removeObstacle},
    };
}

} // namespace scarp

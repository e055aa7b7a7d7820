#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/formats/image/sources.h"
#include "core/io/json/id_list.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/material_edit.h"

namespace scarp {
namespace {

void readMaterialFields(const JsonReader& arguments, Material& material) {
    readFields(arguments, material);
    for (const auto& [name, member] : materialImages) {
        if (const JsonReader path = arguments[name]; path.present()) {
            material.*member = path.value()->isNull() || path.text().empty()
                                   ? nullptr
                                   : path.accept(loadTexture(path.text()));
        }
    }
    report(arguments, checkEdgeImages(material));
}

void addMaterial(Level& level, const JsonReader& arguments) {
    std::vector<Material> materials = *level.materials;
    Material material =
        arguments["like"].present() ? materials[readMaterial(level, arguments["like"])] : Material();
    material.id = material.name = readNewId(arguments, materials, limits::materials, "materials");
    material.uid = readUid(arguments);
    readMaterialFields(arguments, material);
    materials.push_back(std::move(material));
    setMaterials(level, std::move(materials));
}

void setMaterial(Level& level, const JsonReader& arguments) {
    std::vector<Material> materials = *level.materials;
    readMaterialFields(arguments, materials[readMaterial(level, arguments["material"])]);
    setMaterials(level, std::move(materials));
}

void deleteMaterial(Level& level, const JsonReader& arguments) {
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

const char* needsAnotherMaterial(const Workspace& workspace) {
    return workspace.level().materials->size() > 1 ? nullptr : "a level needs at least one material";
}

} // namespace

std::vector<Command> materialCommands() {
    return {
        {.id = "material.add",
         .label = "Add material",
         .parameters = fieldNames<Material>(withImageNames({"id", "uid", "like"})),
         .handler = Edit{addMaterial}},
        {.id = "material.set",
         .label = "Change material",
         .parameters = fieldNames<Material>(withImageNames({"material"})),
         .handler = Edit{setMaterial}},
        {.id = "material.texture", .label = "Choose an image for the material…"},
        {.id = "material.top", .label = "Choose an image for the material's top…"},
        {.id = "material.sides", .label = "Choose an image for the material's sides…"},
        {.id = "material.underside", .label = "Choose an image for the material's underside…"},
        {.id = "material.delete",
         .label = "Delete material",
         .parameters = {"material", "with"},
         .handler = Edit{deleteMaterial},
         .whyDisabled = needsAnotherMaterial},
    };
}

} // namespace scarp

#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/level/edit.h"

namespace scarp {
namespace {

void fill(Level& level, const JsonReader& arguments) {
    const std::size_t layer = readLayer(level, arguments["layer"]);
    const MaterialId material = readMaterial(level, arguments["material"]);
    editTerrain(level, layer, readShape(arguments["shape"]), Ink::fill(material));
}

void erase(Level& level, const JsonReader& arguments) {
    const std::size_t layer = readLayer(level, arguments["layer"]);
    editTerrain(level, layer, readShape(arguments["shape"]), Ink::erase());
}

} // namespace

std::vector<Command> terrainCommands() {
    return {
        {.id = "fill", .label = "Build", .parameters = {"layer", "material", "shape"}, .edit = fill},
        {.id = "erase", .label = "Dig", .parameters = {"layer", "shape"}, .edit = erase},
    };
}

} // namespace scarp

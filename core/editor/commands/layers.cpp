#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/json_fields.h"

namespace scarp {
namespace {

void add(Level& level, const JsonReader& arguments) {
    const std::string& id = arguments["id"].text();
    if (id.empty() || findLayer(level, id)) {
        arguments["id"].refuse(fmt::format("\"{}\" is empty or already taken", id));
    }
    if (level.layers.size() == limits::layers) {
        arguments.refuse(fmt::format("a level can have at most {} layers", limits::layers));
    }
    level.layers.push_back(newLayer(level.layout, id, id));
    readFields(arguments, level.layers.back());
}

void set(Level& level, const JsonReader& arguments) {
    readFields(arguments, level.layers[readLayer(level, arguments["layer"])]);
}

void remove(Level& level, const JsonReader& arguments) {
    const std::size_t index = readLayer(level, arguments["layer"]);
    level.layers.erase(level.layers.begin() + static_cast<std::ptrdiff_t>(index));
}

const char* removeObstacle(const Editor& editor) {
    return editor.level().layers.size() > 1 ? nullptr : "a level needs at least one layer";
}

} // namespace

std::vector<Command> layerCommands() {
    return {
        {.id = "layer.add", .label = "Add layer", .parameters = fieldNames<Layer>({"id"}), .edit = add},
        {.id = "layer.set", .label = "Change layer", .parameters = fieldNames<Layer>({"layer"}), .edit = set},
        {.id = "layer.delete",
         .label = "Delete layer",
         .parameters = {"layer"},
         .edit = remove,
         .obstacle = removeObstacle},
    };
}

} // namespace scarp

#include "core/editor/commands/objects/object_arguments.h"
#include "core/level/objects/references.h"
#include "core/sdf/compound.h"

namespace scarp {
namespace {

/// Each object counts with those that are subtracted from it or blended with it.
void drawObjectsOnGround(Level& level, const JsonReader& arguments, Ink ink) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const std::vector<Compound> compounds = compoundsOf(level.objects);
    std::vector<std::string> used;
    const std::vector<Object> selected = copiesOf(level, readObjects(level, arguments)).objects;
    for (const Object& object : selected) {
        const auto found =
            std::ranges::find_if(compounds, [&](const Compound& each) { return each.base.id == object.id; });
        const auto holdsIt = [&](const Compound& each) {
            return std::ranges::count(each.modifiers, object) > 0 &&
                   std::ranges::count(selected, each.base) > 0;
        };
        if (std::ranges::any_of(compounds, holdsIt)) {
            continue;
        }
        const Compound compound = found != compounds.end() ? *found : Compound{object, {}};
        const Mask mask = maskOf(compound, level.layout.bounds());
        for (const std::size_t layer : layers) {
            editTerrain(level, layer, mask, ink);
        }
        used.push_back(object.id);
        for (const Object& modifier : compound.modifiers) {
            const auto isNeeded = [&](const Compound& other) {
                return std::ranges::count(selected, other.base) == 0 &&
                       std::ranges::count(other.modifiers, modifier) > 0;
            };
            if (std::ranges::none_of(compounds, isNeeded)) {
                used.push_back(modifier.id);
            }
        }
    }
    if (!arguments["keep"].present() || !arguments["keep"].flag()) {
        removeObjects(level, used);
    }
}

void stampObjects(Level& level, const JsonReader& arguments) {
    drawObjectsOnGround(level, arguments, Ink::fill(readMaterial(level, arguments["material"])));
}

void carveObjects(Level& level, const JsonReader& arguments) {
    drawObjectsOnGround(level, arguments, Ink::erase());
}

} // namespace

std::vector<Command> stampCommands() {
    return {
        {.id = "object.stamp",
         .label = "Stamp into the ground",
         .parameters = {"object", "layer", "material", "keep"},
         .handler = Edit{stampObjects}},
        {.id = "object.carve",
         .label = "Carve out of the ground",
         .parameters = {"object", "layer", "keep"},
         .handler = Edit{carveObjects}},
    };
}

} // namespace scarp

#include "core/level/edit/scatter.h"

#include "core/editor/commands/objects/object_arguments.h"
#include "core/formats/image/brush_tip.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

/// The argument "type": an id, or a list of them.
std::vector<ObjectType> readScatteredTypes(const Level& level, const JsonReader& given) {
    const bool isList = given.present() && given.value()->as<Json::Array>() != nullptr;
    std::vector<ObjectType> types;
    for (const JsonReader& id : isList ? given.items() : std::vector{given}) {
        const ObjectType* type = readDefinition(typesOf(level), id, "type");
        if (type != nullptr && takesRoot(type->defaults.kind)) {
            types.push_back(*type);
        } else if (type != nullptr) {
            id.refuse(fmt::format("only decorations and lights can be scattered, and \"{}\" is a {}",
                                  type->id, nameOf(type->defaults.kind)));
        }
    }
    if (isList && given.size() == 0) {
        given.refuse("expected at least one type");
    }
    return types;
}

/// In pixels, even on a layer of tiles.
Mask readScatterArea(const Level& level, const JsonReader& arguments) {
    return rasterize(readShape(arguments["shape"], loadTip), level.layout.bounds());
}

void strew(Level& level, const JsonReader& arguments) {
    const std::size_t layer = readLayer(level, arguments["layer"]);
    const std::vector<ObjectType> types = readScatteredTypes(level, arguments["type"]);
    const Mask mask = readScatterArea(level, arguments);
    Scatter scatter;
    readFields(arguments, scatter);
    if (arguments.status()) {
        report(arguments, scatterObjects(level, layer, mask, types, scatter));
    }
}

void clearStrewn(Level& level, const JsonReader& arguments) {
    const std::size_t layer = readLayer(level, arguments["layer"]);
    clearScattered(level, layer, readScatterArea(level, arguments));
}

std::string remarkOnStrewing(const Level& before, const Level& edited) {
    return edited.objects.size() == before.objects.size()
               ? "Nothing was scattered: the layer has no free surface of that kind there"
               : "";
}

} // namespace

std::vector<Command> scatterCommands() {
    return {
        {.id = "scatter",
         .label = "Scatter",
         .parameters = fieldNames<Scatter>({"layer", "type", "shape"}),
         .handler = Edit{strew},
         .remark = remarkOnStrewing},
        {.id = "scatter.clear",
         .label = "Clear what was scattered",
         .parameters = {"layer", "shape"},
         .handler = Edit{clearStrewn}},
    };
}

} // namespace scarp

#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/editor/project/project_state.h"
#include "core/io/json/json_fields.h"
#include "core/level/coverage.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/tileset.h"
#include "core/level/ground.h"

namespace scarp {
namespace {

void describeDefinitions(const Level& level, Json::Object& info) {
    info.push_back({"materials", describeAll(*level.materials)});
    info.push_back(
        {"tilesets", describeAll(tilesetsOf(level), [](const Tileset& tileset, Json::Object& fields) {
             fields.push_back({"count", tileset.count()});
         })});
    info.push_back({"autotiles", describeAll(autoTilesOf(level))});
    info.push_back({"enums", describeAll(enumsOf(level))});
    info.push_back({"types", describeAll(typesOf(level))});
    info.push_back({"prefabs", describeAll(prefabsOf(level))});
}

std::string definitionsAsText(const Level& level) {
    std::string text;
    for (const Tileset& tileset : tilesetsOf(level)) {
        text += fmt::format("tileset       {}: {} of {} x {} px\n", formatLine(tileset.id),
                            counted(tileset.count(), "tile"), tileset.tile.x, tileset.tile.y);
    }
    for (const AutoTile& autoTile : autoTilesOf(level)) {
        text += fmt::format("auto-tile     {}: {}\n", formatLine(autoTile.id),
                            counted(std::ssize(autoTile.rules), "rule"));
    }
    for (const Enumeration& enumeration : enumsOf(level)) {
        text += fmt::format("enum          {}: {}\n", formatLine(enumeration.id),
                            counted(std::ssize(enumeration.values), "value"));
    }
    for (const ObjectType& type : typesOf(level)) {
        text += fmt::format("type          {}: {}\n", formatLine(type.id),
                            counted(std::ssize(type.defaults.properties), "field"));
    }
    for (const Prefab& prefab : prefabsOf(level)) {
        text += fmt::format("prefab        {}: {}\n", formatLine(prefab.id),
                            counted(std::ssize(prefab.contents.objects), "object"));
    }
    return text;
}

std::string infoAsJson(const Level& level) {
    Json::Array layers = describeAll(level.layers, [](const Layer& layer, Json::Object& fields) {
        fields.push_back({"pixels", pixelsIn(layer.chunks)});
    });
    Json::Object info = {{"width", level.layout.width},
                         {"height", level.layout.height},
                         {"chunkSize", level.layout.chunkSize},
                         {"solidPixels", Ground(level).solidPixels()}};
    writeFields(level.settings, info);
    describeDefinitions(level, info);
    info.push_back({"layers", std::move(layers)});
    info.push_back({"objects", level.objects.size()});
    return formatDocument(std::move(info));
}

std::string infoAsText(const Level& level) {
    const Settings& settings = level.settings;
    std::string text =
        fmt::format("size          {} x {} px, in chunks of {}\n"
                    "scale         {} px to a metre\n"
                    "solid pixels  {}\n"
                    "colliders     {}, tolerance {} px\n",
                    level.layout.width, level.layout.height, level.layout.chunkSize, settings.pixelsPerMeter,
                    withCommas(Ground(level).solidPixels()), nameOf(settings.colliders), settings.tolerance);
    for (const Layer& layer : level.layers) {
        text += fmt::format("layer         {}: {}, {}{}, {} filled, named {}\n", formatLine(layer.id),
                            nameOf(layer.kind), layer.solid ? "solid" : "scenery",
                            layer.visible ? "" : ", hidden", withCommas(pixelsIn(layer.chunks)),
                            formatLine(layer.name));
    }
    return text + definitionsAsText(level) + fmt::format("objects       {}\n", level.objects.size());
}

std::string projectAsJson(const ProjectState& state) {
    Json::Array levels;
    for (const LevelState& each : state.levels) {
        Json::Object fields = {
            {"name", each.listed.name()},
            {"path", each.listed.path.lexically_proximate(state.path.parent_path()).generic_string()},
            {"at", toJson(each.listed.at)}};
        if (each.level) {
            fields.push_back({"width", each.level->layout.width});
            fields.push_back({"height", each.level->layout.height});
            fields.push_back({"objects", each.level->objects.size()});
        } else {
            fields.push_back({"error", each.failure});
        }
        levels.emplace_back(std::move(fields));
    }
    Json::Object info = {{"levels", std::move(levels)}};
    describeDefinitions(state.contents.definitions, info);
    return formatDocument(std::move(info));
}

std::string projectAsText(const ProjectState& state) {
    std::string text;
    for (const LevelState& each : state.levels) {
        const std::optional<Level>& level = each.level;
        const std::string contents =
            level ? fmt::format("{} x {} px, {}", level->layout.width, level->layout.height,
                                counted(std::ssize(level->objects), "object"))
                  : "it cannot be opened";
        text += fmt::format("level         {} at {}, {}: {}\n", formatLine(each.listed.name()),
                            each.listed.at.x, each.listed.at.y, contents);
    }
    const Level& definitions = state.contents.definitions;
    return text + fmt::format("materials     {}\n", definitions.materials->size()) +
           definitionsAsText(definitions);
}

} // namespace

Result<> run(const InfoArguments& arguments) {
    if (isProjectFile(arguments.source.path) && !arguments.source.options.map.level) {
        const Result<std::unique_ptr<Workspace>> workspace = openWholeProject(arguments.source);
        SCARP_TRY(workspace);
        const ProjectState state = stateOfProject(**workspace);
        return writeStandardOutput(arguments.json ? projectAsJson(state) : projectAsText(state));
    }
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    return writeStandardOutput(arguments.json ? infoAsJson(opened->level) : infoAsText(opened->level));
}

} // namespace scarp

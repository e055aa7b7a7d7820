#include "core/formats/ldtk/ldtk_import.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/ldtk/ldtk_entities.h"
#include "core/formats/ldtk/ldtk_layers.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/tile_map/auto_tiler.h"

namespace scarp {
namespace {

std::int64_t countCellsUnlikeTheRules(const Level& level, const Layer& layer) {
    const CellGrid fresh = withRulesRun(level, layer, std::array{gridOf(level, layer).bounds()});
    std::int64_t count = 0;
    for (const TileRect cells : changedCells(layer.map->cells, fresh)) {
        forEachIn(cells, [&](TileCoord at) {
            count += mapCellAt(layer.map->cells, at) != mapCellAt(fresh, at) ? 1 : 0;
        });
    }
    return count;
}

/// Before LDtk 0.6 a layer's seed had no part in noise, and a file keeps the tiles of those days until its
/// terrain is edited.
void matchNoiseOfOldTiles(Level& level) {
    for (Layer& layer : level.layers) {
        const AutoTile* rules = layer.autoTiles.empty() ? nullptr : autoTileNamed(level, layer.autoTiles[0]);
        if (rules != nullptr && rules->randomness == Randomness::OldLdtk &&
            std::ranges::any_of(rules->rules, [](const TileRule& rule) { return rule.noise > 0; })) {
            const std::int64_t withSeed = countCellsUnlikeTheRules(level, layer);
            layer.noiseSeed = 0;
            layer.noiseSeed =
                withSeed > 0 && countCellsUnlikeTheRules(level, layer) < withSeed ? 0 : layer.seed;
        }
    }
}

Result<> addLayers(LdtkProject& project, const JsonReader& level, Progress* progress) {
    LdtkEntities entities(project, level);
    entities.readFields(level, project.draft.level.settings.properties);
    SCARP_TRY(within("its background", addLdtkBackground(project, level)));

    std::vector<JsonReader> instances = level["layerInstances"].items();
    std::ranges::reverse(instances); // from back to front
    if (instances.size() > std::size_t{10} * limits::layers) {
        return fail("it needs more than the limit of {} layers", limits::layers);
    }
    const Result<LdtkRoles> roles = settleLdtkRoles(project, instances);
    SCARP_TRY(roles);
    std::vector<LdtkLayer> layers;
    std::ranges::transform(instances, std::back_inserter(layers),
                           [&](const JsonReader& instance) { return prepareLdtkLayer(project, instance); });
    for (std::size_t i = 0; i < layers.size() && !isCancelled(progress); ++i) {
        beginPart(progress, i, layers.size());
        const LdtkLayer& layer = layers[i];
        SCARP_TRY(within(fmt::format("layer \"{}\"", layer.instance["__identifier"].text()),
                         entities.addLayer(layer.instance, layer.offset).and_then([&] {
                             return addLdtkLayer(project, level, *roles, layers, layer);
                         })));
    }
    return isCancelled(progress) ? fail("cancelled") : checkLinks(project.draft.level);
}

Result<OpenedLevel> importLevel(const JsonReader& reader, const JsonReader& level, const Path& folder,
                                const ImportOptions& options, ImportSession& session, Progress* progress) {
    const Layout layout = {level["pxWid"].integer(1, limits::levelSide),
                           level["pxHei"].integer(1, limits::levelSide),
                           options.chunkSize.value_or(Layout().chunkSize)};
    SCARP_TRY(level.status());
    LevelDraft draft(newLevel(layout).value(), options.map, session);
    LdtkProject project = {reader, folder, draft};
    if (isGiven(level["__bgColor"])) {
        draft.level.settings.sky = level["__bgColor"].color();
    }
    SCARP_TRY(level.explain(reader.explain(
        project.readTilesets().and_then([&] { return addLayers(project, level, progress); }))));
    SCARP_TRY(level.status());
    SCARP_TRY(reader.status());
    matchNoiseOfOldTiles(draft.level);
    return std::move(draft).finish();
}

} // namespace

bool looksLikeLdtk(const Json& document) {
    return document.find("layerInstances") != nullptr ||
           (document.find("defs") != nullptr &&
            (document.find("levels") != nullptr || document.find("worlds") != nullptr));
}

Result<std::vector<LevelEntry>> listLdtkLevels(const ImportFile& file) {
    const JsonReader project(file.json);
    std::vector<LevelEntry> entries;
    for (const LdtkLevel& level :
         project["defs"].present() ? ldtkLevelsOf(project) : std::vector<LdtkLevel>()) {
        const JsonReader uid = level.reader["uid"];
        entries.push_back({level.name, level.at, isGiven(uid) ? formatLine(*uid.value()) : ""});
    }
    SCARP_TRY(project.status());
    if (entries.empty() && project["defs"].present()) {
        return fail("the project has no levels");
    }
    return entries;
}

Result<OpenedLevel> importLdtkFile(const ImportFile& file, const ImportOptions& options, Progress* progress) {
    const JsonReader reader(file.json);
    if (!reader["defs"].present()) {
        const Path folder = absoluteOf(file.path).parent_path();
        const Result<Json> owner =
            within("this is one level of an LDtk project, which is needed too",
                   loadLinkedJson(folder.parent_path(), folder.filename().string() + ".ldtk"));
        SCARP_TRY(owner);
        return importLevel(JsonReader(*owner), reader, folder.parent_path(), options, *file.session,
                           progress);
    }
    const std::vector<LdtkLevel> levels = ldtkLevelsOf(reader);
    const LdtkLevel& level = *std::ranges::find(levels, options.map.level, &LdtkLevel::name);
    const std::string place = fmt::format("level \"{}\"", level.name);
    const Result<Json> external = within(place, loadExternalLevel(level.reader, file.path.parent_path()));
    SCARP_TRY(external);
    return within(external->isNull() ? place : level.reader["externalRelPath"].text(),
                  importLevel(reader, external->isNull() ? level.reader : JsonReader(*external),
                              file.path.parent_path(), options, *file.session, progress));
}

} // namespace scarp

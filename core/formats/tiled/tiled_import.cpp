#include "core/formats/tiled/tiled_import.h"
#include "core/base/text.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/tiled/read/scarp_fields.h"
#include "core/formats/tiled/read/tiled_classes.h"
#include "core/formats/tiled/read/tiled_map.h"
#include "core/formats/tiled/read/tiled_properties.h"
#include "core/formats/tiled/read/tmx.h"

namespace scarp {
namespace {

Result<> readMap(TiledMap& map, const std::vector<TiledLayer>& layers, int chunkSize) {
    map.cell = {map.reader["tilewidth"].integer(1, limits::levelSide),
                map.reader["tileheight"].integer(1, limits::levelSide)};
    const TileRect extent = extentOf(map.reader, layers);
    SCARP_TRY(map.reader.status());
    const Point size = {1.0 * extent.width() * map.cell.x, 1.0 * extent.height() * map.cell.y};
    if (std::max(size.x, size.y) > limits::levelSide) {
        return fail("the map is {}x{} pixels, and a level's sides can be at most {}", size.x, size.y,
                    limits::levelSide);
    }
    Level& level = map.draft.level;
    level.layout = {toPixel(size).x, toPixel(size).y, chunkSize};
    map.shift = {-1.0 * extent.left * map.cell.x, -1.0 * extent.top * map.cell.y};
    if (map.shift != Point()) {
        map.draft.addNotice(
            fmt::format("the map is infinite, so all of it has moved by {}, {} px to begin at the corner",
                        map.shift.x + 0.0, map.shift.y + 0.0));
    }
    level.settings.sky =
        withAlpha(readTiledColor(map.reader["backgroundcolor"]).value_or(level.settings.sky), 255);
    readTiledProperties(map.reader, map.draft, level.settings.properties);
    takeScarpSettings(map.draft);
    reportUnsupported(map.reader, map.draft);
    const Point origin = {numberOr(map.reader["parallaxoriginx"], 0),
                          numberOr(map.reader["parallaxoriginy"], 0)};
    if (length(origin + map.shift - size / 2) > 1 && std::ranges::any_of(layers, [](const TiledLayer& layer) {
            return layer.parallax != Point{1, 1};
        })) {
        map.draft.addOmission("the parallax origin, which here is always the level's centre");
    }
    if (const std::string type = textOr(map.reader["class"]); !type.empty()) {
        map.draft.addField(level.settings.properties, "class", type);
    }
    return {};
}

/// Sheets are taken even if no tile of theirs is in use, to draw with.
Result<TiledFacts> readTilesets(TiledMap& map, const std::vector<TiledLayer>& layers) {
    int highest = 0;
    for (const TiledLayer& layer : layers) {
        for (const TiledCell& cell : layer.cells) {
            highest = std::max(highest, cell.gid.number());
        }
    }
    map.hasTiles = highest > 0;
    map.library.expect(map.cell, highest);
    const Result<TiledLibrary::Numbering> numbering =
        map.library.addTilesets(map.reader["tilesets"].itemsIfAny(), map.folder);
    SCARP_TRY(numbering);
    map.numbering = *numbering;

    TiledFacts facts = {map.cell, std::nullopt, {}};
    std::set<std::size_t> laid;
    const auto noteUse = [&](Gid gid) {
        if (const auto after = numbering->upper_bound(gid.number()); after != numbering->begin()) {
            laid.insert(std::prev(after)->second);
        }
    };
    for (const TiledLayer& layer : layers) {
        for (const TiledCell& cell : layer.cells) {
            noteUse(cell.gid);
        }
        for (const JsonReader& object : layer.reader["objects"].itemsIfAny()) {
            noteUse(readGid(object["gid"]));
            facts.objectLayers[layer.name()].push_back(integerOr(object["id"], 0, 0, INT32_MAX));
        }
    }
    if (flagOr(map.reader["infinite"], false)) {
        facts.corner = toPixel({-map.shift.x / map.cell.x, -map.shift.y / map.cell.y});
    }
    for (const auto& [first, index] : *numbering) {
        const TiledLibrary::Source& source = map.library.sourceOf(index);
        if (!source.isSheet() && !laid.contains(index)) {
            map.draft.addOmission(fmt::format("the collection of images \"{}\", which the map does not use",
                                              textOr(source.reader["name"])));
            continue;
        }
        const Result<std::string> id = map.tilesets.idOf(index);
        SCARP_TRY(id);
        const JsonReader offset = source.reader["tileoffset"];
        if (!id->empty() && first <= 1 << 27) {
            facts.tilesets[*id] = {first, isGiven(offset)
                                              ? toPixel({numberOr(offset["x"], 0), numberOr(offset["y"], 0)})
                                              : Pixel()};
        }
    }
    return facts;
}

/// For each layer, whether it has a tile of a tileset that says which tiles are ground.
Result<std::vector<bool>> findMarkedLayers(TiledMap& map, const std::vector<TiledLayer>& layers) {
    std::vector<bool> marked(layers.size());
    for (std::size_t i = 0; i < layers.size(); ++i) {
        for (auto cell = layers[i].cells.begin(); cell != layers[i].cells.end() && !marked[i]; ++cell) {
            const Result<const TiledTile*> tile = map.library.find(map.numbering, cell->gid);
            SCARP_TRY(tile);
            marked[i] = *tile != nullptr && (isGround((*tile)->role.value_or(ImportRole::Passable)) ||
                                             map.tilesets.marksGround((*tile)->tileset));
        }
    }
    return marked;
}

/// A tileset may give shapes only to its slopes, and leave the game to know that the rest is solid.
Result<> noteSparseGround(TiledMap& map, std::span<const TiledLayer> layers,
                          std::span<const TiledLayerRole> roles) {
    if (std::ranges::any_of(roles, isGround, &TiledLayerRole::role)) {
        return {};
    }
    const TiledLayer* fullest = nullptr;
    std::int64_t colliding = 0;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (roles[i].role != ImportRole::ByTiles) {
            continue;
        }
        for (const TiledCell& cell : layers[i].cells) {
            const Result<const TiledTile*> tile = map.library.find(map.numbering, cell.gid);
            SCARP_TRY(tile);
            colliding += *tile != nullptr && isGround((*tile)->role.value_or(ImportRole::Passable)) ? 1 : 0;
        }
        if (fullest == nullptr || layers[i].cells.size() > fullest->cells.size()) {
            fullest = &layers[i];
        }
    }
    if (fullest != nullptr && colliding * 10 < std::ssize(fullest->cells)) {
        map.draft.addNotice(
            fmt::format("the tileset marks only {} of this map as ground, though \"{}\" has {}",
                        counted(colliding, "tile"), fullest->name(), withCommas(std::ssize(fullest->cells))),
            "--solid makes a whole layer collide");
    }
    return {};
}

Result<> addTiledLayer(TiledMap& map, const TiledLayer& source, const TiledLayerRole& role) {
    LevelDraft& draft = map.draft;
    Layer art = draft.makeLayer(source.name());
    readTiledProperties(source.reader, draft, art.properties);
    std::erase_if(art.properties, [](const Property& property) { return property.name == roleProperty; });
    if (const std::string type = textOr(source.reader["class"]); !type.empty()) {
        draft.addField(art.properties, "class", type);
    }
    art.visible = source.visible;
    art.opacity = source.opacity;
    art.parallax = {std::clamp(source.parallax.x, 0.0, 4.0), std::clamp(source.parallax.y, 0.0, 4.0)};
    if (art.parallax != source.parallax) {
        draft.addOmission(fmt::format("the parallax of \"{}\", beyond 0 to 4", source.name()));
    }
    if (source.locked && source.type != TiledLayer::Type::Objects) {
        draft.addOmission(fmt::format("the lock on \"{}\"", source.name()));
    }
    const Result<bool> isTileMap =
        source.type == TiledLayer::Type::Tiles ? addAsTileMap(map, source, role.role, art) : false;
    SCARP_TRY(isTileMap);
    return *isTileMap ? Result<>() : addAsPictures(map, source, role, std::move(art));
}

Result<OpenedLevel> importMapLayers(const JsonReader& reader, const Path& folder,
                                    const ImportOptions& options, ImportSession& session,
                                    Progress* progress) {
    LevelDraft draft(newLevel({1, 1}).value(), options.map, session);
    draft.showsBareGround = true;
    TiledMap map = {reader, folder, draft};
    const Result<std::vector<TiledLayer>> layers = readTiledLayers(reader, draft);
    SCARP_TRY(layers);
    SCARP_TRY(readMap(map, *layers, options.chunkSize.value_or(Layout().chunkSize)));
    const Result<TiledFacts> facts = readTilesets(map, *layers);
    SCARP_TRY(facts);
    const Result<std::vector<bool>> marked = findMarkedLayers(map, *layers);
    SCARP_TRY(marked);
    const std::vector<TiledLayerRole> roles =
        settleLayerRoles(*layers, *marked, extentOf(reader, *layers).area(), draft.roles);
    SCARP_TRY(noteSparseGround(map, *layers, roles));
    for (std::size_t i = 0; i < layers->size(); ++i) {
        beginPart(progress, i, layers->size());
        if (isCancelled(progress)) {
            return fail("cancelled");
        }
        SCARP_TRY(within(fmt::format("layer \"{}\"", (*layers)[i].name()),
                         addTiledLayer(map, (*layers)[i], roles[i])));
    }
    SCARP_TRY(reader.status());
    readTiledClasses(folder, draft);
    draft.level.source = std::make_shared<const MapSource>(MapSource{{}, {}, *facts, {}});
    OpenedLevel opened = std::move(draft).finish();
    followScarpLinks(opened);
    return opened;
}

} // namespace

bool looksLikeTiled(const Json& document) {
    return document.find("tilewidth") != nullptr || document.find("type") != nullptr;
}

Result<OpenedLevel> importTiled(const Json& document, const Path& folder, const ImportOptions& options,
                                ImportSession& session, Progress* progress) {
    const JsonReader map(document);
    if (const std::string type = textOr(map["type"], "map"); type != "map") {
        return type == "tileset" || type == "template"
                   ? fail("this is a Tiled {}; open a map that uses it", type)
                   : fail("this is a file of the type \"{}\", not a Tiled map", type);
    }
    if (const std::string orientation = textOr(map["orientation"], "orthogonal");
        orientation != "orthogonal") {
        return fail("the map is {}, and only orthogonal maps can be imported", orientation);
    }
    return map.explain(importMapLayers(map, folder, options, session, progress));
}

Result<OpenedLevel> importTiledFile(const ImportFile& file, const ImportOptions& options,
                                    Progress* progress) {
    if (!file.json.isNull()) {
        return importTiled(file.json, file.path.parent_path(), options, *file.session, progress);
    }
    const Result<Json> document = parseTiledDocument(file.bytes);
    SCARP_TRY(document);
    if (const std::string root = textOr(JsonReader(*document)["type"]);
        root == "svg" || root.ends_with(":svg")) {
        return fail("this is an SVG drawing, which has no pixels; export it as a PNG, and import that");
    }
    return importTiled(*document, file.path.parent_path(), options, *file.session, progress);
}

} // namespace scarp

#include "core/formats/common/draft/level_draft.h"
#include "core/formats/image/art_file.h"
#include "core/formats/image/sources.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/definition_list.h"
#include "core/level/ids.h"

namespace scarp {

std::shared_ptr<const Texture> placeholderOf(Pixel size) {
    Image image(size.x, size.y);
    forEachIn(image.bounds(), [&](Pixel at) {
        image.at(at) = (at.x / 4 + at.y / 4) % 2 == 0 ? rgb(0xd04fc0) : rgb(0x3a3340);
    });
    return std::make_shared<const Texture>(Texture{std::move(image), {}});
}

Result<std::shared_ptr<const Texture>> LevelDraft::loadImage(const ImageLink& link) {
    const Result<Path> file =
        link.embedded.empty() ? findLinkedFile(link.folder, link.name) : Path(uidFrom(link.embedded));
    const std::pair cacheKey(file.value_or(link.folder / link.name), link.key ? formatColor(*link.key) : "");
    if (const auto known = session.images.find(cacheKey); known != session.images.end()) {
        return known->second;
    }
    const Result<std::string> bytes = link.embedded.empty()
                                          ? file.and_then([](const Path& path) { return readFile(path); })
                                          : link.embedded;
    const Result<Pixel> size = bytes.and_then(
        [&](const std::string& data) { return within(cacheKey.first.string(), artSize(data)); });
    SCARP_TRY(budget.spend(4.0 * size.value_or(Pixel()).x * size.value_or(Pixel()).y));
    Result<Image> image = size.and_then([&](Pixel) {
        return within(cacheKey.first.string(), decodeArt(*bytes, limits::imageSide, link.exif));
    });

    std::shared_ptr<const Texture> texture;
    if (image) {
        std::ranges::replace_if(
            image->pixels, [&](Color color) { return color == link.key; }, Color());
        texture = std::make_shared<const Texture>(
            Texture{std::move(*image), link.embedded.empty() ? sourceOf(*file, *bytes) : SourceFile()});
    } else if (checkImageSize(link.size, limits::sheet)) {
        SCARP_TRY(budget.spend(4.0 * link.size.x * link.size.y));
        texture = placeholderOf(link.size);
        addNotice(image.error().message + "; a placeholder stands in for it");
    } else {
        addNotice(image.error().message + "; it is left out");
    }
    return session.images[cacheKey] = texture;
}

Result<std::string> LevelDraft::addTileset(const std::string& key, Tileset tileset) {
    if (const auto known = session.tilesetIds.find(key);
        known != session.tilesetIds.end() && tilesetNamed(level, known->second) != nullptr) {
        return known->second;
    }
    const Image& sheet = tileset.sheet->image;
    if (std::max(sheet.width, sheet.height) > limits::sheet ||
        std::max({tileset.tile.x, tileset.tile.y, tileset.margin, tileset.spacing}) > limits::cell ||
        tilesetsOf(level).size() == limits::tilesets) {
        return fail("a level can have {} tilesets, with images of {} pixels a side and tiles of {}",
                    limits::tilesets, limits::sheet, limits::cell);
    }
    tileset.picture = {tileset.sheet, &sheet}; // loadImage() has applied the key
    std::erase_if(tileset.tiles, [&](const auto& entry) {
        return entry.first >= tileset.count() || entry.second == TileSettings();
    });
    for (auto& [number, settings] : tileset.tiles) {
        std::erase_if(settings.frames, [&](const TileFrame& frame) { return frame.tile >= tileset.count(); });
    }
    SCARP_TRY(checkTileset(tileset));

    const auto isTaken = [&](const std::string& id) { return tilesetNamed(level, id) != nullptr; };
    tileset.name = tileset.name.empty() ? "tiles" : tileset.name;
    int number = 2;
    tileset.id = isTaken(tileset.name) ? takeIdLike(tileset.name + "-", number, isTaken) : tileset.name;
    session.tilesetIds[key] = tileset.id;
    putInList(level.tilesets, tileset);
    return tileset.id;
}

void LevelDraft::addTerrain(const std::string& id, const std::string& group, ImportRole role) {
    AutoTile terrain;
    terrain.id = terrain.name = id;
    terrain.countsAs = group;
    terrain.behaviour = behaviourOf(role);
    terrain.collision = role == ImportRole::OneWay ? TerrainCollision::OneWay : TerrainCollision::Full;
    terrain.collision = isGround(role) ? terrain.collision : TerrainCollision::None;
    putInList(level.autoTiles, std::move(terrain));
}

Result<> LevelDraft::addStacks(Layer first, TileStacks stacks) {
    first.solid = false;
    for (CellWriter& cells : stacks.layers) {
        Layer layer = first;
        if (&cells != stacks.layers.data()) {
            layer.id = layer.name = makeLayer(first.name).id;
        }
        cells.moveInto(layer);
        SCARP_TRY(addLayer(std::move(layer)));
    }
    return {};
}

Result<> LevelDraft::addGroundUnderTiles(std::size_t count, ImportRole role) {
    const Layer& art = level.layers[level.layers.size() - count];
    const TileGrid grid = gridOf(level, art);
    CellWriter cells(grid);
    std::vector<Tileset> tilesets = listOf(tilesetsOf(level));
    for (const Layer& layer : std::span(level.layers).last(count)) {
        forEachCell(layer.map->cells, grid.bounds(), [&](TileCoord at, const MapCell& cell) {
            const PlacedTile& tile = cell.tiles.back();
            Tileset& tileset = *std::ranges::find(tilesets, tile.tileset, &Tileset::id);
            const std::string name = fmt::format("{}:{}", tileset.id, tile.tile);
            session.knownNames.insert(name);
            TileSettings& settings = tileset.tiles[tile.tile];
            const std::optional<ImportRole> chosen = roles.chosen({name});
            if (chosen || behaviourOf(role) != TileBehaviour::None) {
                settings.collision =
                    isGround(chosen.value_or(role)) ? TileCollision::Full : TileCollision::None;
                settings.behaviour = behaviourOf(chosen.value_or(role));
                settings.oneWay = chosen == ImportRole::OneWay;
            } else if (settings.collision == TileCollision::None && role != ImportRole::ByTiles &&
                       (settings.behaviour == TileBehaviour::None || roles.hasSolidList())) {
                settings.collision = TileCollision::Full;
            }
            if (settings.collision == TileCollision::Full && choices.tileShapes == BareTiles::Pixels) {
                settings.collision = TileCollision::Pixels;
            }
            if (settings.collision != TileCollision::None && !cells.at(at).byHand) {
                cells.set(at, cellByHand(tile));
            }
        });
    }
    for (Tileset& tileset : tilesets) {
        std::erase_if(tileset.tiles, [](const auto& entry) { return entry.second == TileSettings(); });
    }
    setTilesets(level, std::move(tilesets));
    if (cells.isEmpty()) {
        return {};
    }
    Layer ground = makeLayer(art.name + " tiles");
    ground.visible = false;
    ground.link = art.id;
    ground.filter.oneWay = role == ImportRole::OneWay;
    cells.moveInto(ground);
    level.layers.insert(level.layers.end() - static_cast<std::ptrdiff_t>(count), std::move(ground));
    return level.layers.size() > limits::layers
               ? fail("it needs more than the limit of {} layers", limits::layers)
               : Result<>();
}

} // namespace scarp

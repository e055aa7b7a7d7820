#include "core/formats/tiled/write/tile_export.h"
#include "core/base/text.h"
#include "core/formats/common/conventions.h"
#include "core/formats/common/tile_areas.h"
#include "core/formats/image/image_export.h"
#include "core/formats/tiled/write/sprite_tiles.h"
#include "core/formats/tiled/write/tiled_values.h"
#include "core/io/export/layer_cells.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/tile_map/map_edit.h"
#include "core/shading/pattern.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

bool hasChip(const Level& level, const Layer& layer, TileCoord at, const MapCell& cell) {
    const auto hasHole = [&](ChunkCoord chunk, PixelRect area) {
        return hasGroundIn(layer.map->holes.at(chunk), area);
    };
    return layer.map->holes != ChunkGrid() && anyUnderTiles(level, layer, at, cell, hasHole);
}

/// Such a layer is only there to collide.
bool isHiddenGround(const Layer& layer) {
    return layer.solid && !layer.visible;
}

std::uint32_t withFlips(int number, Flips flips) {
    return static_cast<std::uint32_t>(number) | (flips.x ? 1U << 31 : 0) | (flips.y ? 1U << 30 : 0) |
           (flips.diagonal ? 1U << 29 : 0);
}

Pixel gridFor(const Level& level) {
    if (level.source && level.source->tiled) {
        return level.source->tiled->grid;
    }
    std::map<int, int> uses = {{16, 0}};
    for (const Layer& layer : level.layers) {
        uses[layer.cell] += layer.hasTiles() ? (layer.map ? 100 : 1) : 0;
    }
    const int side = std::ranges::max_element(uses, {}, &std::pair<const int, int>::second)->first;
    return {side, side};
}

/// The role that an import has to give a tile. None if it would guess that.
std::optional<ImportRole> roleToState(const TileSettings& settings, const Properties& properties) {
    ImportRole role = settings.oneWay ? ImportRole::OneWay : ImportRole::Solid;
    role = settings.collision == TileCollision::None ? ImportRole::Passable : role;
    role = settings.behaviour == TileBehaviour::Ladder ? ImportRole::Ladder : role;
    role = settings.behaviour == TileBehaviour::Hazard ? ImportRole::Hazard : role;
    const std::optional<RoleGuess> guess = guessFromProperties(properties);
    return role == (guess ? guess->role : ImportRole::Solid) ? std::nullopt : std::optional(role);
}

/// Whether a tile is one-way, a ladder or a hazard, and nothing in it would tell an import.
bool hasUnguessableRoles(const Tileset& tileset) {
    return std::ranges::any_of(tileset.tiles, [](const auto& numbered) {
        const TileSettings& settings = numbered.second;
        const Property* type = propertyNamed(settings.properties, "class");
        return (settings.oneWay || settings.behaviour != TileBehaviour::None) &&
               roleToState(settings, settings.properties) &&
               (type == nullptr || !guessFromWords(formatValue(type->value)));
    });
}

Json::Object describeTile(const TileSettings& settings, bool statesRole) {
    Json::Object tile;
    Properties own = settings.properties;
    if (const std::string type = takeClass(own); !type.empty()) {
        tile.push_back({"type", type});
    }
    if (settings.weight != 1) {
        tile.push_back({"probability", settings.weight});
    }
    Json::Array properties = tiledProperties(own);
    if (const std::optional<ImportRole> role = statesRole ? roleToState(settings, own) : std::nullopt) {
        properties.push_back(tiledProperty(roleProperty, nameOf(*role)));
    } else if (statesRole && settings.collision == TileCollision::Pixels &&
               propertyNamed(own, "slope") == nullptr) {
        properties.push_back(tiledProperty("slope", true));
    }
    if (!properties.empty()) {
        tile.push_back({"properties", std::move(properties)});
    }
    Json::Array shapes;
    for (const ObjectShape& shape : settings.shapes) {
        const Rectangle box = boxOf(shape);
        const bool isBox = std::holds_alternative<Rectangle>(shape);
        Json::Object object = {{"id", shapes.size() + 1},
                               {"name", ""},
                               {"type", ""},
                               {"x", box.corner.x},
                               {"y", box.corner.y},
                               {"width", isBox ? box.width : 0},
                               {"height", isBox ? box.height : 0},
                               {"rotation", 0},
                               {"visible", true}};
        if (!isBox) {
            object.push_back({"polygon", offsetsFrom(box.corner, outlineOf(shape, 0))});
        }
        shapes.emplace_back(std::move(object));
    }
    if (!shapes.empty()) {
        tile.push_back({"objectgroup", Json::Object{{"type", "objectgroup"},
                                                    {"name", ""},
                                                    {"x", 0},
                                                    {"y", 0},
                                                    {"visible", true},
                                                    {"opacity", 1},
                                                    {"draworder", "index"},
                                                    {"objects", std::move(shapes)}}});
    }
    Json::Array frames;
    for (const TileFrame& frame : settings.frames) {
        frames.emplace_back(Json::Object{{"tileid", frame.tile}, {"duration", frame.millis}});
    }
    if (!frames.empty()) {
        tile.push_back({"animation", std::move(frames)});
    }
    return tile;
}

void addImage(Json::Object& owner, const std::string& name, Pixel size) {
    owner.insert(owner.end(), {{"image", name}, {"imagewidth", size.x}, {"imageheight", size.y}});
}

Json::Object startOfTileset(int first, const std::string& name, Pixel tile, int count) {
    return {{"firstgid", first},
            {"name", name},
            {"tilewidth", tile.x},
            {"tileheight", tile.y},
            {"tilecount", count}};
}

} // namespace

Level withoutTiledTiles(Level level) {
    for (Layer& layer : level.layers) {
        if (layer.map) {
            const Layer whole = layer;
            layer.map->cells = withCells(layer.map->cells, cellsIn(gridOf(level, layer).bounds()),
                                         [&](TileCoord at, MapCell& cell) {
                                             if (!hasChip(level, whole, at, cell)) {
                                                 cell = cell.showsMaterial() ? cell.authored() : MapCell();
                                             }
                                         });
        }
    }
    return level;
}

ImageNames tiledImageNames(const Level& level, const Path& output) {
    ImageNames names = imageNamesFor(output, level, true);
    names.materials.clear();
    const Level left = withoutTiledTiles(level);
    for (std::size_t i = 0; i < left.layers.size(); ++i) {
        if (const Layer& layer = left.layers[i];
            isHiddenGround(layer) ||
            (layer.map ? layer.map->cells == CellGrid() : layer.chunks == ChunkGrid())) {
            names.layers[i].clear();
        }
    }
    for (std::size_t i = 0; i < names.tilesets.size(); ++i) {
        const Tileset& tileset = tilesetsOf(level)[i];
        for (int number = 0; number < std::ssize(tileset.images); ++number) {
            if (const TileImage& image = tileset.images[number];
                !image.file.empty() || image.size != Pixel{1, 1}) {
                names.tiles[{tileset.id, number}] =
                    fmt::format("{}.{}.png", Path(names.tilesets[i]).stem().string(), number);
            }
        }
        names.tilesets[i] = tileset.images.empty() ? names.tilesets[i] : "";
    }
    return names;
}

std::vector<std::string> listChippedTiles(const Level& level) {
    std::vector<std::string> sentences;
    for (const Layer& layer : level.layers) {
        constexpr std::size_t mostListed = 10;
        std::vector<std::string> cells;
        forEachCell(layer.map && !isHiddenGround(layer) ? layer.map->cells : CellGrid(),
                    gridOf(level, layer).bounds(), [&](TileCoord at, const MapCell& cell) {
                        if (hasChip(level, layer, at, cell)) {
                            cells.push_back(fmt::format("[{}, {}]", at.x, at.y));
                        }
                    });
        if (!cells.empty()) {
            sentences.push_back(
                fmt::format("the layer \"{}\" has {}, baked into an image layer: {}{}", layer.name,
                            counted(std::ssize(cells), "chipped tile"),
                            fmt::join(std::span(cells).first(std::min(cells.size(), mostListed)), " "),
                            cells.size() > mostListed ? " and more" : ""));
        }
    }
    return sentences;
}

const Layer* findTilesFor(const Level& level, const Layer& ground) {
    const std::optional<std::size_t> linked = findLinked(level, ground);
    const Layer* art = !isHiddenGround(ground) ? &ground : (linked ? &level.layers[*linked] : nullptr);
    if (!ground.map || art == nullptr || !art->map || ground.map->holes != ChunkGrid() ||
        art->map->holes != ChunkGrid()) {
        return nullptr;
    }
    bool agrees = true;
    forEachCell(ground.map->cells, gridOf(level, ground).bounds(), [&](TileCoord at, const MapCell& cell) {
        const std::vector<PlacedTile>& shown = mapCellAt(art->map->cells, at).tiles;
        agrees = agrees && cell.isAuthored() && cell.tiles.size() == 1 && shown == cell.tiles &&
                 (cell.byHand || cell.tiles[0].offset == Pixel());
    });
    return agrees ? art : nullptr;
}

TiledNumbers::TiledNumbers(const Level& level, const ImageNames& images)
    : level_(level), images_(images), grid_(gridFor(level)) {
    const TiledFacts facts = level.source ? level.source->tiled.value_or(TiledFacts()) : TiledFacts();
    const Pixel corner = facts.corner.value_or(Pixel());
    isInfinite_ = facts.corner.has_value();
    extent_ = TileRect{0, 0, (level.layout.width + grid_.x - 1) / grid_.x,
                       (level.layout.height + grid_.y - 1) / grid_.y}
                  .moved({corner.x, corner.y});

    // Each keeps the numbers that it had, unless an earlier one has grown into them.
    std::vector<std::pair<TiledFacts::Tileset, const Tileset*>> ordered;
    for (const Tileset& tileset : tilesetsOf(level)) {
        const auto known = facts.tilesets.find(tileset.id);
        ordered.emplace_back(known != facts.tilesets.end() ? known->second : TiledFacts::Tileset{0, {}},
                             &tileset);
    }
    std::ranges::stable_sort(ordered, {}, [](const auto& each) {
        return each.first.firstGid > 0 ? each.first.firstGid : INT32_MAX;
    });
    for (const auto& [old, tileset] : ordered) {
        const int first = std::max(old.firstGid, firstSprite_);
        tilesets_[tileset->id] = {first, old.offset};
        firstSprite_ = first + tileset->count();
    }
}

Json TiledNumbers::describeTileset(const Tileset& tileset) const {
    const auto& [first, offset] = tilesets_.at(tileset.id);
    const bool isSheet = tileset.images.empty();
    const bool cameFromTiled =
        level_.source && level_.source->tiled && level_.source->tiled->tilesets.contains(tileset.id);
    // A tileset from Tiled goes back as it came, if it can.
    const bool statesRoles = !cameFromTiled || hasUnguessableRoles(tileset);
    Json::Array tiles;
    int pictures = 0;
    for (int number = 0; number < tileset.count(); ++number) {
        Json::Object tile = describeTile(tileset.settingsOf(number), statesRoles);
        if (const auto image = images_.tiles.find({tileset.id, number}); image != images_.tiles.end()) {
            addImage(tile, image->second, tileset.images[number].size);
            ++pictures;
        } else if (!isSheet || tile.empty()) {
            continue;
        }
        tile.insert(tile.begin(), {"id", number});
        tiles.emplace_back(std::move(tile));
    }
    Json::Object object =
        startOfTileset(first, tileset.name, tileset.tile, isSheet ? tileset.count() : pictures);
    object.insert(object.end(), {{"columns", isSheet ? tileset.columns() : 0},
                                 {"margin", tileset.margin},
                                 {"spacing", tileset.spacing}});
    if (isSheet) {
        addImage(object, images_.tilesets[&tileset - level_.tilesets->data()],
                 {tileset.picture->width, tileset.picture->height});
    }
    if (offset != Pixel()) {
        object.push_back({"tileoffset", Json::Object{{"x", offset.x}, {"y", offset.y}}});
    }
    object.push_back({"tiles", std::move(tiles)});
    return object;
}

Json::Array TiledNumbers::tilesets() const {
    std::map<int, Json> ordered;
    for (const Tileset& tileset : tilesetsOf(level_)) {
        ordered[tilesets_.at(tileset.id).firstGid] = describeTileset(tileset);
    }
    Json::Array tiles;
    Pixel largest;
    for (const auto& [id, name] : images_.sprites) {
        const Image& image = withId(level_.images, id)->texture->image;
        Json::Object tile = {{"id", tiles.size()}};
        addImage(tile, name, {image.width, image.height});
        tiles.emplace_back(std::move(tile));
        largest = {std::max(largest.x, image.width), std::max(largest.y, image.height)};
    }
    if (!tiles.empty()) {
        Json::Object sprites =
            startOfTileset(firstSprite_, "sprites", largest, static_cast<int>(tiles.size()));
        sprites.insert(sprites.end(),
                       {{"columns", 0}, {"margin", 0}, {"spacing", 0}, {"tiles", std::move(tiles)}});
        ordered[firstSprite_] = std::move(sprites);
    }
    Json::Array list;
    for (auto& [first, tileset] : ordered) {
        list.push_back(std::move(tileset));
    }
    return list;
}

std::vector<Json::Object> TiledNumbers::tileLayersOf(const Layer& layer) const {
    struct Part {
        Pixel offset;
        int alpha = 255;
        std::map<int, std::uint32_t> gids = {}; // by place in the map
    };
    std::vector<Part> parts;
    std::map<int, std::size_t> heights; // by place: how many parts lie under its next tile
    for (const DrawnTile& drawn :
         layer.map && !isHiddenGround(layer) ? drawnTilesOf(level_, layer) : std::vector<DrawnTile>()) {
        if (hasChip(level_, layer, drawn.at, mapCellAt(layer.map->cells, drawn.at))) {
            continue;
        }
        const Pixel foot = {drawn.at.x * layer.cell, (drawn.at.y + 1) * layer.cell};
        const Pixel cell = {foot.x / grid_.x, std::min((foot.y - 1) / grid_.y, extent_.height() - 1)};
        const Part wanted = {foot + drawn.tile->offset - offsetOf(drawn.tile->tileset) -
                                 Pixel{cell.x * grid_.x, (cell.y + 1) * grid_.y},
                             drawn.tile->alpha};
        const int place = cell.y * extent_.width() + cell.x;
        std::size_t& height = heights[place];
        while (height < parts.size() &&
               (parts[height].offset != wanted.offset || parts[height].alpha != wanted.alpha)) {
            ++height;
        }
        if (height == parts.size()) {
            parts.push_back(wanted);
        }
        parts[height++].gids[place] =
            withFlips(tilesets_.at(drawn.tile->tileset).firstGid + drawn.tile->tile, drawn.tile->flips);
    }
    if (parts.empty() && layer.map && !isHiddenGround(layer) && layer.map->cells == CellGrid()) {
        parts.emplace_back();
    }

    std::vector<Json::Object> layers;
    for (const Part& part : parts) {
        std::vector<std::uint32_t> gids(extent_.area());
        for (const auto& [place, gid] : part.gids) {
            gids[place] = gid;
        }
        Json::Object block = {{"width", extent_.width()},
                              {"height", extent_.height()},
                              {"data", Json::Line{fmt::format("[{}]", fmt::join(gids, ","))}}};
        Json::Object& fields = layers.emplace_back(Json::Object{{"opacity", layer.opacity * part.alpha / 255},
                                                                {"offsetx", part.offset.x},
                                                                {"offsety", part.offset.y}});
        if (const Color tint = brightened(layer.tint, static_cast<int>(std::lround(layer.brightness * 128)));
            tint != rgb(0xffffff)) {
            fields.push_back({"tintcolor", formatColor(tint)});
        }
        if (isInfinite_) {
            fields.insert(fields.end(),
                          {block[0], block[1], {"startx", extent_.left}, {"starty", extent_.top}});
            block.insert(block.begin(), {{"x", extent_.left}, {"y", extent_.top}});
            block = {{"chunks", Json::Array{Json(std::move(block))}}};
        }
        fields.insert(fields.end(), block.begin(), block.end());
    }
    return layers;
}

std::uint32_t TiledNumbers::gidOf(const Object& object) const {
    if (!object.sprite || !isOneTile(*object.sprite)) {
        return 0;
    }
    const Sprite& sprite = *object.sprite;
    const Point scale = drawnScaleOf(object);
    const auto image = images_.sprites.find(sprite.image);
    const int number = sprite.image.empty()
                           ? tilesets_.at(sprite.tileset).firstGid + sprite.tile
                           : firstSprite_ + static_cast<int>(std::distance(images_.sprites.begin(), image));
    return withFlips(number, {scale.x < 0, scale.y < 0});
}

Pixel TiledNumbers::offsetOf(const std::string& tileset) const {
    const auto found = tilesets_.find(tileset);
    return found != tilesets_.end() ? found->second.offset : Pixel();
}

} // namespace scarp

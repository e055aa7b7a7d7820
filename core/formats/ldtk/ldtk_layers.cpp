#include "core/formats/ldtk/ldtk_layers.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/ldtk/ldtk_rules.h"
#include "core/io/json/shape_json.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

int uidOf(const LdtkLayer& layer) {
    return integerOr(layer.instance["layerDefUid"], -1, 0, INT32_MAX);
}

int cellOf(const LdtkLayer& layer) {
    return layer.instance["__gridSize"].integer(1, limits::cell);
}

bool isOnItsGrid(const LdtkLayer& layer) {
    return std::fmod(layer.offset.x, cellOf(layer)) == 0 && std::fmod(layer.offset.y, cellOf(layer)) == 0;
}

/// Of a layer whose parallax also makes it smaller or larger.
double scaleOf(const LdtkLayer& layer) {
    const bool scales = layer.definition && flagOr((*layer.definition)["parallaxScaling"], false);
    return scales ? std::max(1 - numberOr((*layer.definition)["parallaxFactorX"], 0, {-1, 1}), 0.01) : 1;
}

/// Calls `visit(flips, alpha, source, corner)` from back to front, with the top-left corners in the sheet and
/// in the layer.
template <class Visit>
Result<> forEachTile(const LdtkLayer& layer, int side, Pixel shift, const Visit& visit) {
    const int cell = cellOf(layer);
    shift = shift + (layer.definition ? pivotShiftOf(*layer.definition, layer.instance, side) : Pixel());
    for (const char* key : {"autoLayerTiles", "gridTiles"}) {
        for (const JsonReader& tile : layer.instance[key].itemsIfAny()) {
            if (tile["t"].present() && !isGiven(tile["t"])) { // of a rule that has lost its tile
                continue;
            }
            const int bits = integerOr(tile["f"], 0, 0, 3);
            const Flips flips = {(bits & 1) != 0, (bits & 2) != 0};
            const Pixel flipShift = {flips.x ? cell - side : 0, flips.y ? cell - side : 0};
            SCARP_TRY(visit(flips, numberOr(tile["a"], 1, {0, 1}),
                            toPixel(tile["src"].point({0, limits::imageSide})),
                            toPixel(tile["px"].point(anywhere)) + flipShift + shift));
        }
    }
    return layer.instance.status();
}

/// For tiles that a tile map cannot show.
Result<> paintTiles(LdtkProject& project, const LdtkLayer& layer) {
    LevelDraft& draft = project.draft;
    const JsonReader path = layer.instance["__tilesetRelPath"];
    const Result<std::shared_ptr<const Texture>> sheet =
        isGiven(path) ? draft.loadImage({project.folder, path.text()}) : nullptr;
    SCARP_TRY(sheet);
    if (!*sheet) {
        draft.addOmission(
            fmt::format("the tiles of \"{}\", whose image is not a file of the project's", layer.art.name));
        return {};
    }
    const std::optional<JsonReader> tileset =
        project.definitionOf("tilesets", layer.instance["__tilesetDefUid"]);
    const int side = tileset ? (*tileset)["tileGridSize"].integer(1, limits::imageSide) : cellOf(layer);
    const Placement whole = {layer.offset, {scaleOf(layer), 0}, {0, scaleOf(layer)}};
    Layer art = layer.art;
    SCARP_TRY(draft.paint(art, [&](ArtCanvas& canvas, double opacity) {
        return forEachTile(layer, side, {}, [&](Flips flips, double alpha, Pixel source, Pixel corner) {
            const Placement placement =
                whole.after({toPoint(corner)})
                    .after(Placement::flipped(toPoint({side, side}), flips.x, flips.y));
            const Image& image = (*sheet)->image;
            return canvas.draw({&image,
                                intersection(PixelRect{0, 0, side, side}.moved(source), image.bounds()),
                                placement, rgb(0xffffff), opacity * alpha});
        });
    }));
    return art.chunks != ChunkGrid() ? draft.addLayer(std::move(art)) : Result<>();
}

/// Calls `visit(tile, corner)` for those that show in the level.
template <class Visit>
Result<> placeTiles(LdtkProject& project, const LdtkLayer& layer, const Tileset& tileset, double opacity,
                    const Visit& visit) {
    const int side = tileset.tile.x;
    const PixelRect bounds = project.draft.level.layout.bounds();
    const Pixel shift = toPixel(layer.offset);
    return forEachTile(layer, side, shift, [&](Flips flips, double alpha, Pixel source, Pixel corner) {
        const Pixel place = {(source.x - tileset.margin) / (side + tileset.spacing),
                             (source.y - tileset.margin) / (side + tileset.spacing)};
        if (std::min(place.x, place.y) >= 0 && place.x < tileset.columns() && place.y < tileset.rows() &&
            !intersection(PixelRect{0, 0, side, side}.moved(corner), bounds).empty()) {
            visit(PlacedTile{tileset.id,
                             place.y * tileset.columns() + place.x,
                             flips,
                             {},
                             static_cast<std::uint8_t>(std::lround(255 * alpha * opacity))},
                  corner);
        }
        return project.draft.budget.spend(sizeof(MapCell));
    });
}

/// The tiles are those that the file has. The rules only run again where the terrain changes.
Result<bool> addRuledTiles(LdtkProject& project, const JsonReader& level, const LdtkLayer& layer,
                           const LdtkLayer& source, const IntGrid& values, const Tileset& tileset) {
    // Where its tiles overlap in a translucent layer, LDtk lets each show through the next.
    const std::string rules =
        addLdtkRules({*layer.definition, layer.instance, level, values, tileset, layer.art.opacity}, project);
    if (rules.empty()) {
        return false;
    }
    const TileGrid grid = {project.draft.level.layout, cellOf(layer)};
    CellWriter cells(grid);
    SCARP_TRY(placeTiles(project, layer, tileset, layer.art.opacity, [&](PlacedTile tile, Pixel corner) {
        const TileCoord at = placeByCorner(grid, tileset, tile, corner);
        MapCell cell = cells.at(at);
        cell.tiles.push_back(std::move(tile));
        cell.tiles.erase(cell.tiles.begin(),
                         cell.tiles.end() -
                             std::min<std::ptrdiff_t>(std::ssize(cell.tiles), limits::tilesInCell));
        cells.set(at, cell);
    }));
    Layer art = layer.art;
    art.solid = false;
    art.opacity = 1;
    art.follows = source.grid.id;
    art.autoTiles = {rules};
    art.seed = std::clamp(integerOr(layer.instance["seed"], 0, -INT32_MAX, INT32_MAX), 0, limits::seed);
    art.noiseSeed = art.seed;
    cells.moveInto(art);
    SCARP_TRY(project.draft.addLayer(std::move(art)));
    return true;
}

Result<> addTiles(LdtkProject& project, const JsonReader& level, const LdtkRoles& roles,
                  std::span<const LdtkLayer> all, const LdtkLayer& layer) {
    const TileGrid grid = {project.draft.level.layout, cellOf(layer)};
    const Tileset* found = project.tilesetOf(layer.instance["__tilesetDefUid"]);
    if (found == nullptr || scaleOf(layer) != 1 || !checkMapSize(grid)) {
        return paintTiles(project, layer);
    }
    const Tileset tileset = *found;
    const int sourceUid =
        layer.definition ? integerOr((*layer.definition)["autoSourceLayerDefUid"], uidOf(layer), 0, INT32_MAX)
                         : -1;
    const auto source = std::ranges::find_if(
        all, [&](const LdtkLayer& each) { return !each.grid.id.empty() && uidOf(each) == sourceUid; });
    if (layer.definition && source != all.end() && hasAny((*layer.definition)["autoRuleGroups"]) &&
        layer.instance["__type"].text() != "Tiles") {
        const bool canFollow =
            isOnItsGrid(*source) && source->offset == layer.offset && cellOf(*source) == grid.cell;
        const Result<bool> isRuled =
            canFollow ? addRuledTiles(project, level, layer, *source, roles.grids.at(sourceUid), tileset)
                      : false;
        if (!isRuled || *isRuled) {
            return isRuled.map([](bool) {});
        }
        if (!canFollow) {
            project.draft.addOmission(
                fmt::format("the rules of \"{}\", which its offset takes out of line", layer.art.name));
        }
    }

    TileStacks stacks(grid);
    SCARP_TRY(placeTiles(project, layer, tileset, 1, [&](PlacedTile tile, Pixel corner) {
        stacks.add(tileset, std::move(tile), corner);
    }));
    const std::size_t count = stacks.layers.size();
    SCARP_TRY(project.draft.addStacks(layer.art, std::move(stacks)));
    const auto role = roles.tileLayers.find(uidOf(layer));
    const bool hasRole = count > 0 && role != roles.tileLayers.end() &&
                         role->second != ImportRole::Passable && role->second != ImportRole::Actor;
    return hasRole ? project.draft.addGroundUnderTiles(count, role->second) : Result<>();
}

/// The plain blocks of the values for which `takes` holds.
ChunkGrid blocksOf(const LdtkLayer& layer, const std::vector<int>& cells, const IntGrid& grid,
                   const Layout& layout, const std::function<bool(ImportRole)>& takes) {
    const int cell = cellOf(layer);
    const int columns = layer.instance["__cWid"].integer(1, limits::levelSide);
    const int rows = static_cast<int>(cells.size()) / columns;
    const Pixel offset = toPixel(layer.offset);
    ChunkGrid chunks(layout.chunks());
    for (const auto& [number, value] : grid.values) {
        const auto addColumn = [&, wanted = number](Mask& mask, int x) {
            const int column = (x - offset.x) / cell;
            for (int row = 0; row < rows; ++row) {
                if (cells[static_cast<std::size_t>(row) * columns + column] == wanted) {
                    const int top = offset.y + row * cell;
                    mask.add({std::max(top, 0), std::min(top + cell, layout.height)});
                }
            }
        };
        if (takes(value.role)) {
            const Mask mask =
                maskOver(std::max(offset.x, 0), std::min(offset.x + columns * cell, layout.width), addColumn);
            chunks = applyInk(chunks, layout, mask, Ink::fill(value.material));
        }
    }
    return chunks;
}

Result<> addGrid(LevelDraft& draft, const LdtkLayer& layer, const IntGrid& values) {
    const Result<std::vector<int>> cells = readIntGrid(layer.instance);
    SCARP_TRY(cells);
    const TileGrid grid = {draft.level.layout, cellOf(layer)};
    Layer solid = layer.grid;
    if (isOnItsGrid(layer)) {
        solid.kind = LayerKind::Tiles;
        solid.cell = grid.cell;
    } else {
        draft.addOmission(fmt::format(
            "the grid of \"{}\", which its offset takes out of line; it is pixels now", solid.name));
    }
    const bool isMap = values.hasTerrains && solid.hasTiles() && checkMapSize(grid);
    // Without a map, what is passable or one-way needs a layer of its own. Scripts that give --solid know the
    // first by its id, so they get it anyway.
    for (const bool isOneWay : {false, true}) {
        Layer part = solid;
        const bool isWanted = !isMap || (!isOneWay && draft.roles.hasSolidList());
        part.chunks = isWanted ? blocksOf(layer, *cells, values, grid.layout,
                                          [&](ImportRole role) {
                                              return isOneWay ? role == ImportRole::OneWay : !isGround(role);
                                          })
                               : ChunkGrid();
        if (part.chunks != ChunkGrid()) {
            part.id = part.name = draft.makeLayer(solid.name + (isOneWay ? " one-way" : " passable")).id;
            part.link.clear();
            part.solid = part.filter.oneWay = isOneWay;
            part.visible = solid.visible && !isMap;
            SCARP_TRY(draft.addLayer(std::move(part)));
        }
    }
    if (!isMap) {
        solid.chunks = blocksOf(layer, *cells, values, grid.layout,
                                [](ImportRole role) { return role == ImportRole::Solid; });
        return draft.addLayer(std::move(solid));
    }

    CellWriter map(grid);
    const int columns = layer.instance["__cWid"].integer(1, limits::levelSide);
    for (int i = 0; i < std::ssize(*cells); ++i) {
        if (const auto value = values.values.find((*cells)[i]); value != values.values.end()) {
            map.set(grid.cellAt(layer.offset) + TileCoord{i % columns, i / columns},
                    {TileForm::Block, value->second.material, value->second.id});
        }
    }
    map.moveInto(solid);
    return draft.addLayer(std::move(solid));
}

} // namespace

Result<> addLdtkBackground(LdtkProject& project, const JsonReader& level) {
    LevelDraft& draft = project.draft;
    const JsonReader position = level["__bgPos"];
    if (!isGiven(level["bgRelPath"]) || !isGiven(position)) {
        return {};
    }
    const Result<std::shared_ptr<const Texture>> found =
        draft.loadImage({project.folder, level["bgRelPath"].text()});
    if (!found || !*found) {
        return found.map([](const auto&) {});
    }
    const Image& image = (*found)->image;
    const Point scale = position["scale"].point({0, limits::levelSide});
    const std::vector<JsonReader> crop = position["cropRect"].tuple(4, "[x, y, width, height]");
    const Point from = {crop[0].number(anywhere), crop[1].number(anywhere)};
    const Pixel to =
        toPixel(from + Point{crop[2].number(anywhere), crop[3].number(anywhere)} + Point{0.999, 0.999});
    const PixelRect source = intersection({toPixel(from).x, toPixel(from).y, to.x, to.y}, image.bounds());
    const Placement placement =
        Placement{position["topLeftPx"].point(anywhere), {scale.x, 0}, {0, scale.y}}.after(
            {toPoint(source.origin()) - from});
    std::vector<PlacedArt> pictures = {{&image, source, placement}};
    if (textOr(level["bgPos"]) == "Repeat") {
        const Layout& layout = draft.level.layout;
        const Point pivot = {numberOr(level["bgPivotX"], 0, {0, 1}), numberOr(level["bgPivotY"], 0, {0, 1})};
        const Pixel start =
            toPixel({pivot.x * (layout.width - image.width), pivot.y * (layout.height - image.height)});
        const PixelRect copies = {-1, -1, layout.width / image.width + 2, layout.height / image.height + 2};
        SCARP_TRY(draft.budget.spend(static_cast<double>(copies.area()) * sizeof(PlacedArt)));
        pictures.clear();
        forEachIn(copies, [&](Pixel at) {
            const Pixel corner = {start.x % image.width + at.x * image.width,
                                  start.y % image.height + at.y * image.height};
            if (!intersection(image.bounds().moved(corner), layout.bounds()).empty()) {
                pictures.push_back({&image, image.bounds(), {toPoint(corner)}});
            }
        });
    }
    Layer layer = draft.makeLayer("Background");
    layer.destructible = false;
    const auto draw = [&](ArtCanvas& canvas, double) -> Result<> {
        for (const PlacedArt& picture : pictures) {
            SCARP_TRY(canvas.draw(picture));
        }
        return {};
    };
    SCARP_TRY(draft.paint(layer, draw));
    return draft.addLayer(std::move(layer));
}

LdtkLayer prepareLdtkLayer(LdtkProject& project, const JsonReader& instance) {
    LdtkLayer layer = {
        instance,
        project.definitionOf("layers", instance["layerDefUid"]),
        {numberOr(instance["__pxTotalOffsetX"], 0), numberOr(instance["__pxTotalOffsetY"], 0)}};
    const bool isGrid = instance["__type"].text() == "IntGrid";
    const bool hasTiles = hasAny(instance["gridTiles"]) || hasAny(instance["autoLayerTiles"]);
    // Rules that lay nothing yet may do so once the terrain is painted.
    const bool hasArt = hasTiles || (layer.definition && hasAny((*layer.definition)["autoRuleGroups"]) &&
                                     project.tilesetOf(instance["__tilesetDefUid"]) != nullptr);
    const auto makeLayer = [&](const std::string& name) {
        Layer made = project.draft.makeLayer(name);
        made.visible = flagOr(instance["visible"], true);
        made.opacity = numberOr(instance["__opacity"], 1, {0, 1});
        if (layer.definition) {
            made.parallax = Point{1, 1} - Point{numberOr((*layer.definition)["parallaxFactorX"], 0, {-1, 1}),
                                                numberOr((*layer.definition)["parallaxFactorY"], 0, {-1, 1})};
        }
        return made;
    };
    const std::string& name = instance["__identifier"].text();
    if (hasArt) {
        layer.art = makeLayer(isGrid ? name + " art" : name);
    }
    if (isGrid) {
        layer.grid = makeLayer(name);
    }
    return layer;
}

Result<> addLdtkLayer(LdtkProject& project, const JsonReader& level, const LdtkRoles& roles,
                      std::span<const LdtkLayer> all, const LdtkLayer& layer) {
    std::vector<Layer>& layers = project.draft.level.layers;
    if (!layer.grid.id.empty()) {
        SCARP_TRY(addGrid(project.draft, layer, roles.grids.at(uidOf(layer))));
    }
    const std::size_t count = layers.size();
    if (!layer.art.id.empty()) {
        SCARP_TRY(addTiles(project, level, roles, all, layer));
    }
    if (!layer.grid.id.empty() && layers.size() > count) {
        Layer& grid = layers[count - 1];
        grid.link = layer.art.id;
        if (hasAny(layer.instance["autoLayerTiles"]) || hasAny(layer.instance["gridTiles"])) {
            for (Layer& each : std::span(layers).first(count)) {
                each.visible = each.visible && each.name != grid.name + " passable" &&
                               each.name != grid.name + " one-way";
            }
            grid.visible = false;
            grid.opacity = 1;
        }
    }
    return {};
}

} // namespace scarp

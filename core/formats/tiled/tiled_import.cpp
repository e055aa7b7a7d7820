#include "core/formats/tiled/tiled_import.h"

#include "core/formats/common/collision_builder.h"
#include "core/formats/common/word_list.h"
#include "core/formats/tiled/tiled_layers.h"
#include "core/formats/tiled/tiled_objects.h"
#include "core/formats/tiled/tmx.h"
#include "core/level/coverage.h"

#include <numeric>

namespace scarp {
namespace {

using Type = TiledLayer::Type;

bool isMarkedAsCollision(const TiledLayer& layer, const Properties& properties) {
    const auto meansCollision = [](std::string_view words) {
        const std::string name = lowerCase(words);
        return (name.find("collid") != std::string::npos || name.find("collision") != std::string::npos ||
                name.starts_with("solid")) &&
               !name.starts_with("no");
    };
    return std::ranges::any_of(layer.names, meansCollision) ||
           meansCollision(textOr(layer.reader["class"])) ||
           std::ranges::any_of(properties, [&](const Property& property) {
               return meansCollision(property.name) && property.value == decltype(property.value)(true);
           });
}

std::string quotedList(const std::vector<std::string>& names) {
    return fmt::format("\"{}\"", joinWords(names, "\", \""));
}

class TiledImporter {
public:
    TiledImporter(const JsonReader& map, Path folder, const ImportOptions& options)
        : map_(map), folder_(std::move(folder)), options_(options) {}

    Result<OpenedLevel> run(Progress* progress) {
        const Result<std::vector<TiledLayer>> layers = readTiledLayers(map_, draft_);
        SCARP_TRY(layers);
        SCARP_TRY(readMap(*layers));
        SCARP_TRY(checkSolidChoice(*layers));
        for (const TiledLayer& layer : *layers) {
            beginPart(progress, &layer - layers->data(), layers->size());
            if (isCancelled(progress)) {
                return fail("cancelled");
            }
            SCARP_TRY(within(fmt::format("layer \"{}\"", layer.name()), addLayer(layer)));
        }
        SCARP_TRY(map_.status());
        // With nothing else to see, the ground itself is shown.
        for (Layer& layer : draft_.level.layers) {
            if (layer.solid && !findMaterial(draft_.level, "art")) {
                layer.visible = true;
            }
        }
        reportSolidChoice();
        OpenedLevel opened = std::move(draft_).finish();
        opened.solids = std::move(candidates_);
        return opened;
    }

private:
    /// The art and the collision shapes that one layer of the map has.
    struct LayerContents {
        std::vector<PlacedArt> sprites;
        CollisionBuilder solids;
        bool allSolid = false;       ///< all of it collides
        bool usesTileShapes = false; ///< its tiles' collision shapes do
    };

    Result<> readMap(const std::vector<TiledLayer>& layers) {
        cell_ = {map_["tilewidth"].integer(1, limits::levelSide),
                 map_["tileheight"].integer(1, limits::levelSide)};
        const TileRect extent = extentOf(map_, layers);
        SCARP_TRY(map_.status());
        const Point size = {1.0 * extent.width() * cell_.x, 1.0 * extent.height() * cell_.y};
        if (std::max(size.x, size.y) > limits::levelSide) {
            return fail("the map is {}x{} pixels, and a level's sides can be at most {}", size.x, size.y,
                        limits::levelSide);
        }
        Level& level = draft_.level;
        level.layout = {toPixel(size).x, toPixel(size).y, options_.chunkSize.value_or(Layout().chunkSize)};
        shift_ = {-1.0 * extent.left * cell_.x, -1.0 * extent.top * cell_.y};
        if (shift_ != Point()) {
            draft_.addNotice(
                fmt::format("the map is infinite, so all of it has moved by {}, {} px to begin at the corner",
                            shift_.x + 0.0, shift_.y + 0.0));
        }
        level.settings.sky =
            withAlpha(readTiledColor(map_["backgroundcolor"]).value_or(level.settings.sky), 255);
        readTiledProperties(map_, draft_, level.settings.properties);
        reportUnsupported(map_, draft_);
        const Point origin = {numberOr(map_["parallaxoriginx"], 0), numberOr(map_["parallaxoriginy"], 0)};
        if (length(origin + shift_ - size / 2) > 1 &&
            std::ranges::any_of(layers, [](const TiledLayer& layer) {
                return layer.parallax != Point{1, 1};
            })) {
            draft_.addOmission("the parallax origin, which here is always the level's centre");
        }
        hasTiles_ = std::ranges::any_of(layers, [](const TiledLayer& layer) { return !layer.cells.empty(); });
        const Result<TiledLibrary::Numbering> numbering =
            library_.addTilesets(map_["tilesets"].itemsIfAny(), folder_);
        SCARP_TRY(numbering);
        numbering_ = *numbering;
        return {};
    }

    [[nodiscard]] Result<> checkSolidChoice(const std::vector<TiledLayer>& layers) const {
        std::vector<std::string_view> names;
        for (const TiledLayer& layer : layers) {
            std::ranges::copy_if(layer.names, std::back_inserter(names),
                                 [&](std::string_view name) { return std::ranges::count(names, name) == 0; });
        }
        for (const std::string& name : options_.solid.value_or(std::vector<std::string>())) {
            if (std::ranges::count(names, name) == 0) {
                return fail("there is no layer \"{}\" to make solid; {}", name, suggestName(name, names));
            }
        }
        return {};
    }

    void reportSolidChoice() {
        std::vector<std::string> names;
        std::ranges::transform(candidates_, std::back_inserter(names), &OpenedLevel::Candidate::name);
        std::vector<std::string> parts;
        if (!allSolidLayers_.empty()) {
            parts.push_back("all of " + quotedList(allSolidLayers_));
        }
        if (!tileShapeLayers_.empty()) {
            parts.push_back("the tiles' collision shapes in " + quotedList(tileShapeLayers_));
        }
        if (!parts.empty()) {
            draft_.addNotice(fmt::format("what collides is {}", joinWords(parts, ", and ")),
                             "--solid picks other layers");
        } else if (!names.empty()) {
            draft_.addNotice(
                fmt::format("nothing collides yet, and the layers to choose from are {}", quotedList(names)),
                "--solid picks them");
        }
    }

    Result<> addTile(const TiledTile& tile, const Placement& placement, bool visible,
                     LayerContents& contents) {
        if (visible) {
            SCARP_TRY(draft_.budget.spend(sizeof(PlacedArt)));
            contents.sprites.push_back({tile.image, tile.source, placement});
        }
        if (contents.allSolid && tile.shapes.empty()) {
            return addSolid({TiledShape::Form::Rect, {}, tile.size(), 0, {}}, placement, contents);
        }
        if (contents.allSolid || contents.usesTileShapes) {
            for (const TiledShape& shape : tile.shapes) {
                SCARP_TRY(addSolid(shape, placement, contents));
            }
        }
        return {};
    }

    static Result<> addSolid(const TiledShape& shape, const Placement& placement, LayerContents& contents) {
        const std::optional<Shape> solid = shape.solid(placement);
        return solid ? contents.solids.add(*solid) : Result<>();
    }

    Result<> collectTiles(const TiledLayer& layer, LayerContents& contents) {
        for (const auto& [at, gid] : layer.cells) {
            const Result<const TiledTile*> found = library_.find(numbering_, gid);
            SCARP_TRY(found);
            if (const TiledTile* tile = *found) {
                const Point own = gid.swapsAxes() ? Point{tile->size().y, tile->size().x} : tile->size();
                const Point box = tile->fitsGrid ? toPoint(cell_) : own;
                // A tile that is larger than its cell sticks out at the top and the right.
                const Placement corner = {shift_ + layer.offset +
                                          Point{1.0 * at.x * cell_.x, (at.y + 1.0) * cell_.y - box.y}};
                SCARP_TRY(addTile(*tile, corner.after(tile->fitted(gid, box)), true, contents));
                if (!tile->properties.empty() || !tile->type.empty()) {
                    draft_.addOmission(
                        fmt::format("the properties and classes of the tiles in \"{}\"", layer.name()));
                }
            }
        }
        return {};
    }

    Result<> collectObjects(const TiledLayer& layer, LayerContents& contents) {
        std::vector<TiledObject> objects;
        for (const JsonReader& reader : layer.reader["objects"].itemsIfAny()) {
            Result<TiledObject> object = readTiledObject(reader, folder_, numbering_, library_, draft_);
            SCARP_TRY(object);
            SCARP_TRY(draft_.budget.spend(static_cast<double>(sizeof(Property) * object->properties.size() +
                                                              sizeof(Point) * object->shape.points.size())));
            objects.push_back(std::move(*object));
        }
        if (textOr(layer.reader["draworder"]) != "index") {
            std::ranges::stable_sort(objects, {},
                                     [](const TiledObject& object) { return object.shape.at.y; });
        }
        const Placement placement = {shift_ + layer.offset};
        Polygon outlines;
        for (const TiledObject& object : objects) {
            const bool isGround =
                contents.allSolid && (object.tile != nullptr || object.shape.solid(placement));
            if (object.tile != nullptr) {
                SCARP_TRY(addTile(*object.tile, object.tilePlacement(placement), object.visible, contents));
            } else if (isGround && object.type == "outline" &&
                       object.shape.form == TiledShape::Form::Polyline) {
                // Those of our own export. Going to each from one point and back adds nothing to what they
                // enclose.
                std::ranges::copy(object.shape.corners(placement), std::back_inserter(outlines.points));
                outlines.points.emplace_back();
            } else if (isGround) {
                SCARP_TRY(addSolid(object.shape, placement, contents));
            }
            if (!isGround) {
                Object made = object.toObject(placement.origin, draft_);
                made.id = objectIds_.take(made.id.empty() ? "object" : made.id);
                SCARP_TRY(draft_.addObject(std::move(made)));
            } else if (!object.properties.empty() || !object.name.empty() || !object.type.empty()) {
                draft_.addOmission(fmt::format(
                    "the names, classes and properties of the objects in \"{}\", which are ground now",
                    layer.name()));
            }
        }
        return outlines.points.empty() ? Result<>() : contents.solids.add(outlines);
    }

    Result<> collectImage(const TiledLayer& layer, LayerContents& contents) {
        const std::string name = textOr(layer.reader["image"]);
        if (name.empty()) {
            return {};
        }
        const Result<const Image*> found =
            draft_.images.get(folder_, name, readTiledColor(layer.reader["transparentcolor"]));
        SCARP_TRY(found);
        const Image& image = **found;
        const Point corner = shift_ + layer.offset;
        const auto copies = [&](const char* key, double start, int side, int room) {
            if (!flagOr(layer.reader[key], false)) {
                return Span{0, 1};
            }
            return Span{static_cast<int>(std::floor(-start / side)),
                        static_cast<int>(std::ceil((room - start) / side))};
        };
        if (std::max(std::abs(corner.x), std::abs(corner.y)) > 1e8) {
            return fail("it is too far from the map");
        }
        const Span across = copies("repeatx", corner.x, image.width, draft_.level.layout.width);
        const Span down = copies("repeaty", corner.y, image.height, draft_.level.layout.height);
        const PixelRect repeats = {across.begin, down.begin, across.end, down.end};
        SCARP_TRY(draft_.budget.spend(static_cast<double>(repeats.area()) * sizeof(PlacedArt)));
        forEachIn(repeats, [&](Pixel at) {
            contents.sprites.push_back(
                {&image,
                 image.bounds(),
                 {corner + Point{1.0 * at.x * image.width, 1.0 * at.y * image.height}}});
        });
        return {};
    }

    Result<> collect(const TiledLayer& layer, LayerContents& contents) {
        switch (layer.type) {
        case Type::Tiles: return collectTiles(layer, contents);
        case Type::Objects: return collectObjects(layer, contents);
        default: return collectImage(layer, contents);
        }
    }

    Result<> addLayer(const TiledLayer& source) {
        Layer art = draft_.makeLayer(source.name());
        readTiledProperties(source.reader, draft_, art.properties);
        const int cell = std::gcd(cell_.x, cell_.y);
        LayerContents contents = {{},
                                  CollisionBuilder(draft_.level.layout,
                                                   cell >= 4 && cell <= limits::cell ? cell : 0,
                                                   draft_.budget)};
        contents.usesTileShapes = !options_.solid;
        if (options_.solid) {
            contents.allSolid =
                std::ranges::find_first_of(source.names, *options_.solid) != source.names.end();
        } else {
            contents.allSolid = source.type != Type::Image && isMarkedAsCollision(source, art.properties);
        }
        SCARP_TRY(collect(source, contents));
        if (contents.solids.hasEmptyShapes()) {
            draft_.addOmission(fmt::format(
                "collision shapes in \"{}\" that have no area, or lie outside the level", source.name()));
        }

        art.visible = source.visible;
        art.opacity = source.opacity;
        art.parallax = {std::clamp(source.parallax.x, 0.0, 4.0), std::clamp(source.parallax.y, 0.0, 4.0)};
        const bool isBackdrop = source.type == Type::Image && hasTiles_ && !contents.allSolid;
        art.destructible = !isBackdrop;
        if (art.parallax != source.parallax) {
            draft_.addOmission(fmt::format("the parallax of \"{}\", beyond 0 to 4", source.name()));
        }
        if (source.locked) {
            draft_.addOmission(fmt::format("the lock on \"{}\"", source.name()));
        }
        const auto draw = [&](ArtCanvas& canvas, double opacity) -> Result<> {
            for (PlacedArt sprite : contents.sprites) {
                sprite.tint = source.tint;
                sprite.opacity = opacity;
                SCARP_TRY(canvas.draw(sprite));
            }
            return {};
        };
        SCARP_TRY(draft_.paint(art, draw));
        ChunkGrid pixels = contents.solids.pixels();
        if (source.type == Type::Image && contents.allSolid) {
            pixels = opaquePart(art);
        }
        return addLayers(source, std::move(art), {contents.solids.tiles(), pixels}, contents.allSolid);
    }

    [[nodiscard]] ChunkGrid opaquePart(const Layer& art) const {
        const Layout& layout = draft_.level.layout;
        ChunkGrid chunks(layout.chunks());
        art.paint.forEach(
            [&](ChunkCoord at, const Paint& paint) { chunks = chunks.with(at, groundUnder(paint, 127, 0)); });
        return chunks;
    }

    /// The ground is hidden behind the art. `grounds` has its tiles and then its pixels, and the larger
    /// of the two is linked with the art.
    Result<> addLayers(const TiledLayer& source, Layer art, const std::array<ChunkGrid, 2>& grounds,
                       bool allSolid) {
        const bool hasArt = art.chunks != ChunkGrid();
        const std::array sizes = {pixelsIn(grounds[0]), pixelsIn(grounds[1])};
        const std::size_t larger = sizes[1] > sizes[0] ? 1 : 0;
        for (std::size_t i = 0; i < grounds.size(); ++i) {
            if (sizes[i] == 0) {
                continue;
            }
            const bool replacesArt = !hasArt && i == larger;
            Layer solid =
                replacesArt ? art : draft_.makeLayer(source.name() + (i == 0 ? " tiles" : " shapes"));
            solid.solid = true;
            solid.visible = false;
            solid.opacity = 1;
            solid.chunks = grounds[i];
            solid.kind = i == 0 ? LayerKind::Tiles : LayerKind::Pixels;
            if (solid.kind == LayerKind::Tiles) {
                solid.cell = std::gcd(cell_.x, cell_.y);
            }
            solid.link = hasArt && i == larger ? art.id : "";
            solid.filter.oneWay = std::ranges::any_of(art.properties, [](const Property& property) {
                return lowerCase(property.name) == "oneway" &&
                       property.value == decltype(property.value)(true);
            });
            SCARP_TRY(draft_.addLayer(std::move(solid)));
        }
        candidates_.push_back({source.name(), sizes[larger] > 0});
        if (sizes[larger] > 0) {
            std::vector<std::string>& names = allSolid ? allSolidLayers_ : tileShapeLayers_;
            names.push_back(source.name());
        } else if (!hasArt && !art.properties.empty()) {
            draft_.addOmission(
                fmt::format("the properties of \"{}\", which has no art or ground", source.name()));
        }
        return hasArt ? draft_.addLayer(std::move(art)) : Result<>();
    }

    JsonReader map_;
    Path folder_;
    const ImportOptions& options_;
    LevelDraft draft_{newLevel({1, 1}).value()};
    TiledLibrary library_{draft_};
    TiledLibrary::Numbering numbering_;
    Pixel cell_;  // a cell's size
    Point shift_; // from the map's origin to the level's
    bool hasTiles_ = false;
    UniqueNames objectIds_;
    std::vector<OpenedLevel::Candidate> candidates_;
    std::vector<std::string> allSolidLayers_;
    std::vector<std::string> tileShapeLayers_;
};

} // namespace

bool looksLikeTiled(const Json& document) {
    return document.find("tilewidth") != nullptr || document.find("type") != nullptr;
}

Result<OpenedLevel> importTiled(const Json& document, const Path& folder, const ImportOptions& options,
                                Progress* progress) {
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
    return map.explain(TiledImporter(map, folder, options).run(progress));
}

Result<OpenedLevel> importTiledFile(const ImportFile& file, const ImportOptions& options,
                                    Progress* progress) {
    if (!file.json.isNull()) {
        return importTiled(file.json, file.path.parent_path(), options, progress);
    }
    const Result<Json> document = parseTiledDocument(file.bytes);
    SCARP_TRY(document);
    if (const std::string root = textOr(JsonReader(*document)["type"]);
        root == "svg" || root.ends_with(":svg")) {
        return fail("this is an SVG drawing, which has no pixels; export it as a PNG, and import that");
    }
    return importTiled(*document, file.path.parent_path(), options, progress);
}

} // namespace scarp

#include "core/formats/tiled/read/tileset_converter.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/image/tileset_files.h"
#include "core/formats/tiled/read/tiled_properties.h"
#include "core/formats/tiled/read/wang_sets.h"

namespace scarp {
namespace {

/// Whether its opaque pixels are a good part of it, and in each column hang together and touch its top or
/// bottom. A marker, such as a cross or a translucent square, has others.
bool hasSlopeOutline(const TiledPicture& picture) {
    const PixelRect area = picture.area;
    std::int64_t opaque = 0;
    for (int x = area.left; x < area.right; ++x) {
        const auto isOpaque = [&](int y) { return picture.texture->image.at({x, y}).a > 127; };
        int changes = 0;
        for (int y = area.top; y < area.bottom; ++y) {
            opaque += isOpaque(y) ? 1 : 0;
            changes += y > area.top && isOpaque(y) != isOpaque(y - 1) ? 1 : 0;
        }
        if (changes > 1) {
            return false;
        }
    }
    return opaque * 10 >= area.area() && opaque < area.area();
}

std::vector<TileFrame> readAnimation(const JsonReader& details) {
    std::vector<TileFrame> frames;
    for (const JsonReader& frame : details["animation"].itemsIfAny()) {
        if (frames.size() < limits::frames) {
            frames.push_back({frame["tileid"].integer(0, INT32_MAX),
                              std::clamp(integerOr(frame["duration"], 100, 0, INT32_MAX), 1, 3'600'000)});
        }
    }
    return frames;
}

} // namespace

std::optional<std::vector<ObjectShape>> shapesForTileset(const TiledTile& tile) {
    constexpr std::size_t mostShapes = 16;
    constexpr double slack = 1.5; // pixels by which a hand overshoots
    std::vector<ObjectShape> shapes;
    for (const TiledShape& shape : tile.shapes) {
        const Polygon outline = {shape.corners({})};
        const Rectangle box = boxOf(outline);
        const Point end = box.corner + box.size() - tile.size();
        const bool isBox = shape.form == TiledShape::Form::Rect && shape.rotation == 0;
        const Result<ObjectShape> made =
            isBox ? ObjectShape(box) : Result<ObjectShape>(cleanPolygon(outline));
        if (shape.form == TiledShape::Form::Polyline || !made.and_then(checkExtent) ||
            std::min(box.corner.x, box.corner.y) < -slack || std::max(end.x, end.y) > slack) {
            return std::nullopt;
        }
        shapes.push_back(*made);
    }
    return shapes.size() <= mostShapes ? std::optional(shapes) : std::nullopt;
}

void TilesetConverter::makeCollide(const TiledTile& tile, bool byOutline, TileSettings& settings) const {
    settings.shapes = shapesForTileset(tile).value_or(std::vector<ObjectShape>());
    if (!settings.shapes.empty()) {
        settings.collision = TileCollision::Shapes;
        return;
    }
    const bool isSlope = !draft_.roles.hasSolidList() &&
                         ((tile.mark && tile.mark->isSlope) || (byOutline && hasSlopeOutline(tile.picture)));
    const bool byPixels =
        draft_.choices.tileShapes ? *draft_.choices.tileShapes == BareTiles::Pixels : isSlope;
    if (byPixels || settings.collision == TileCollision::None) {
        settings.collision = byPixels ? TileCollision::Pixels : TileCollision::Full;
    }
}

Result<std::optional<Tileset>> TilesetConverter::readSheet(const TiledLibrary::Source& source) {
    const Result<TiledPicture> first = library_.pictureOf(source, 0);
    SCARP_TRY(first);
    if (first->area.empty()) {
        return std::nullopt;
    }
    Tileset tileset;
    tileset.tile = {first->area.width(), first->area.height()};
    tileset.margin = first->area.left;
    tileset.spacing = integerOr(source.reader["spacing"], 0, 0, limits::imageSide);
    tileset.key = readTiledColor(source.reader["transparentcolor"]);
    tileset.sheet = first->texture;
    tileset.picture = {tileset.sheet, &tileset.sheet->image};
    return tileset;
}

/// Its tiles keep their numbers, and those that it lacks are blank.
Result<std::optional<Tileset>> TilesetConverter::packCollection(const TiledLibrary::Source& source) {
    const int highest = source.details.empty() ? -1 : source.details.rbegin()->first;
    if (highest < 0 || highest >= limits::tiles) {
        return std::nullopt;
    }
    Tileset tileset;
    std::vector<Image> pictures;
    Pixel square = {1, 1};
    for (int number = 0; number <= highest; ++number) {
        const Result<TiledPicture> picture = library_.pictureOf(source, number);
        SCARP_TRY(picture);
        square = {std::max(square.x, picture->area.width()), std::max(square.y, picture->area.height())};
        if (!tilesFitInSheet(highest + 1, square)) {
            return std::nullopt;
        }
        const Image& image = pictures.emplace_back(
            picture->area.empty() ? Image(1, 1) : cropped(picture->texture->image, picture->area));
        tileset.images.push_back(
            {picture->area.empty() ? "" : Path(picture->texture->source.path).filename().string(),
             {image.width, image.height}});
    }
    SCARP_TRY(draft_.budget.spend(4.0 * (highest + 1) * square.x * square.y));
    tileset.sheet = std::make_shared<const Texture>(Texture{packTiles(pictures, square, tileset), {}});
    tileset.picture = {tileset.sheet, &tileset.sheet->image};
    return tileset;
}

Result<> TilesetConverter::addSettings(std::size_t index, Tileset& tileset) {
    std::set<int> marked;
    for (const auto& [number, details] : library_.sourceOf(index).details) {
        const Result<const TiledTile*> found = number >= 0 ? library_.tileOf(index, number) : nullptr;
        SCARP_TRY(found);
        if (*found == nullptr) {
            continue;
        }
        const TiledTile& tile = **found;
        TileSettings& settings = tileset.tiles[number];
        settings.frames = readAnimation(details);
        settings.weight = std::min(numberOr(details["probability"], 1, {0, 1e9}), 1000.0);
        settings.properties = tile.properties;
        if (!tile.type.empty()) {
            draft_.addField(settings.properties, "class", tile.type);
        }
        std::erase_if(settings.properties, [](const Property& property) {
            return property.name == roleProperty || property.valueType() == PropertyType::Reference;
        });
        if (!tile.role) {
            continue;
        }
        marked.insert(number);
        settings.collision = TileCollision::None;
        settings.oneWay = tile.role == ImportRole::OneWay;
        settings.behaviour = behaviourOf(*tile.role);
        if (isGround(*tile.role)) {
            marking_.insert(index);
            makeCollide(tile, false, settings);
        }
    }
    // In a tileset that says which tiles collide, the others do not.
    for (int number = 0; marksGround(index) && number < std::min(tileset.count(), limits::tiles); ++number) {
        if (!marked.contains(number)) {
            tileset.tiles[number].collision = TileCollision::None;
        }
    }
    return {};
}

Result<std::string> TilesetConverter::idOf(std::size_t tileset) {
    if (const auto known = ids_.find(tileset); known != ids_.end()) {
        return known->second;
    }
    const TiledLibrary::Source& source = library_.sourceOf(tileset);
    Result<std::optional<Tileset>> made =
        within(source.name, source.isSheet() ? readSheet(source) : packCollection(source));
    SCARP_TRY(made);
    Result<std::string> id = fail("it has no tiles, or they do not fit in one sheet");
    if (*made) {
        (*made)->name = textOr(source.reader["name"]);
        SCARP_TRY(addSettings(tileset, **made));
        id = draft_.addTileset(source.key, std::move(**made));
    }
    if (!id) {
        draft_.addOmission(fmt::format("the tileset \"{}\", whose tiles are plain art now: {}",
                                       textOr(source.reader["name"]), id.error().message));
        return ids_[tileset] = "";
    }
    for (const auto& [tile, terrain] : addWangSets(source, *id, draft_)) {
        terrains_.emplace(TerrainTile{*id, tile}, terrain);
    }
    SCARP_TRY(within(source.name, source.reader.status()));
    return ids_[tileset] = *id;
}

std::string TilesetConverter::terrainOf(const PlacedTile& tile) const {
    const auto found = terrains_.empty() ? terrains_.end() : terrains_.find({tile.tileset, tile.tile});
    return found != terrains_.end() ? found->second : "";
}

} // namespace scarp

#include "core/formats/tiled/tiled_tilesets.h"

#include "core/formats/tiled/tmx.h"
#include "core/io/text/unicode.h"

#include <charconv>

namespace scarp {
namespace {

Point anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    Point anchor = {0.5, 0.5};
    if (alignment.ends_with("left")) {
        anchor.x = 0;
    } else if (alignment.ends_with("right")) {
        anchor.x = 1;
    }
    if (alignment.starts_with("top")) {
        anchor.y = 0;
    } else if (alignment.starts_with("bottom")) {
        anchor.y = 1;
    }
    return anchor;
}

/// Where a tile is in a tileset's one image. Empty if the image ends before it.
PixelRect placeInSheet(const JsonReader& tileset, const Image& image, int number) {
    const Pixel size = {tileset["tilewidth"].integer(1, limits::imageSide),
                        tileset["tileheight"].integer(1, limits::imageSide)};
    const int margin = integerOr(tileset["margin"], 0, 0, limits::imageSide);
    const int spacing = integerOr(tileset["spacing"], 0, 0, limits::imageSide);
    const int columns = (image.width - margin + spacing) / (size.x + spacing);
    const int rows = (image.height - margin + spacing) / (size.y + spacing);
    if (columns <= 0 || number / columns >= rows) {
        return {};
    }
    return PixelRect{0, 0, size.x, size.y}.moved(
        {margin + number % columns * (size.x + spacing), margin + number / columns * (size.y + spacing)});
}

PixelRect placeInOwnImage(const JsonReader& tile, const Image& image) {
    const auto read = [&](const char* key, int otherwise) {
        return integerOr(tile[key], otherwise, 0, limits::imageSide);
    };
    return intersection(PixelRect{0, 0, read("width", image.width), read("height", image.height)}.moved(
                            {read("x", 0), read("y", 0)}),
                        image.bounds());
}

} // namespace

Placement TiledTile::fitted(Gid gid, Point box) const {
    const Point own = gid.swapsAxes() ? Point{size().y, size().x} : size();
    const Point stretch = {box.x / own.x, box.y / own.y};
    return Placement{{offset.x * stretch.x, offset.y * stretch.y}, {stretch.x, 0}, {0, stretch.y}}
        .after(Placement::flipped(own, gid.flipsX(), gid.flipsY()))
        .after(gid.swapsAxes() ? Placement{{}, {0, 1}, {1, 0}} : Placement());
}

void reportUnsupported(const JsonReader& document, LevelDraft& draft) {
    for (const JsonReader& item : document["unsupported"].itemsIfAny()) {
        draft.addOmission(item.text());
    }
}

Result<JsonReader> TiledLibrary::load(const Path& file) {
    Result<std::string> bytes = readFile(file);
    SCARP_TRY(bytes);
    SCARP_TRY(draft_.budget.spend(static_cast<double>(bytes->size())));
    Result<Json> json = within(file.string(), decodeText(std::move(*bytes)).and_then(parseTiledDocument));
    SCARP_TRY(json);
    const JsonReader reader(documents_.emplace_back(std::move(*json)));
    reportUnsupported(reader, draft_);
    return reader;
}

Result<std::size_t> TiledLibrary::addTileset(const JsonReader& reader, const Path& folder,
                                             const std::string& name) {
    Tileset& tileset = tilesets_.emplace_back(Tileset{reader, folder, name, {}, {}});
    const JsonReader tiles = reader["tiles"];
    if (isGiven(tiles) && tiles.value()->as<Json::Object>() != nullptr) { // as before Tiled 1.2
        for (const std::string_view key : tiles.keys()) {
            int number = -1;
            std::from_chars(key.data(), key.data() + key.size(), number);
            tileset.details.emplace(number, tiles[key]);
        }
    } else {
        for (const JsonReader& tile : tiles.itemsIfAny()) {
            tileset.details.emplace(tile["id"].integer(0, INT32_MAX), tile);
        }
    }
    noteLinkedFile(folder, textOr(reader["image"]));
    for (const auto& [number, tile] : tileset.details) {
        noteLinkedFile(folder, textOr(tile["image"]));
    }
    if (!reader["tilewidth"].present()) {
        reader.refuse("this is not a tileset");
    }
    for (const auto& [key, what] :
         {std::pair("properties", "properties"), std::pair("tileproperties", "properties"),
          std::pair("wangsets", "terrain brushes"), std::pair("terrains", "terrain brushes")}) {
        if (hasAny(reader[key])) {
            draft_.addOmission(fmt::format("the {} of the tileset \"{}\"", what, textOr(reader["name"])));
        }
    }
    if (textOr(reader["fillmode"], "stretch") != "stretch") {
        draft_.addOmission(fmt::format("the fill mode of the tileset \"{}\"", textOr(reader["name"])));
    }
    SCARP_TRY(within(name, reader.status()));
    return tilesets_.size() - 1;
}

Result<TiledLibrary::Numbering> TiledLibrary::addTilesets(const std::vector<JsonReader>& entries,
                                                          const Path& folder) {
    Numbering numbering;
    for (const JsonReader& entry : entries) {
        const int first = entry["firstgid"].integer(1, INT32_MAX);
        const std::string source = textOr(entry["source"]);
        SCARP_TRY(entry.status());
        Result<std::size_t> index;
        if (source.empty()) {
            index = addTileset(entry, folder, fmt::format("tileset \"{}\"", textOr(entry["name"])));
        } else if (const Result<Path> file = within("its tileset", findLinkedFile(folder, source)); !file) {
            return tl::unexpected(file.error());
        } else if (const auto known = tilesetFiles_.find(*file); known != tilesetFiles_.end()) {
            index = known->second;
        } else {
            index = load(*file).and_then([&](const JsonReader& reader) {
                return addTileset(reader, file->parent_path(), file->string());
            });
            tilesetFiles_[*file] = index.value_or(0);
        }
        SCARP_TRY(index);
        numbering[first] = *index;
    }
    return numbering;
}

Result<const TiledLibrary::Template*> TiledLibrary::findTemplate(const Path& folder,
                                                                 const std::string& name) {
    const Result<Path> file = within("its template", findLinkedFile(folder, name));
    SCARP_TRY(file);
    if (!templates_.contains(*file)) {
        const Result<JsonReader> reader = load(*file);
        SCARP_TRY(reader);
        const JsonReader tileset = (*reader)["tileset"];
        const Result<Numbering> numbering = within(
            file->string(), addTilesets(isGiven(tileset) ? std::vector{tileset} : std::vector<JsonReader>(),
                                        file->parent_path()));
        SCARP_TRY(numbering);
        templates_.emplace(*file, Template{(*reader)["object"], *numbering, file->string()});
    }
    return &templates_.at(*file);
}

Result<std::optional<TiledTile>> TiledLibrary::makeTile(const Tileset& tileset, int number) {
    const JsonReader& reader = tileset.reader;
    const auto details = tileset.details.find(number);
    const bool animated = details != tileset.details.end() && hasAny(details->second["animation"]);
    const int frame =
        animated ? details->second["animation"].item(0)["tileid"].integer(0, INT32_MAX) : number;
    const auto shown = tileset.details.find(frame);
    const bool inSheet = !textOr(reader["image"]).empty();
    if (!inSheet && (shown == tileset.details.end() || textOr(shown->second["image"]).empty())) {
        return std::nullopt;
    }
    const JsonReader& owner = inSheet ? reader : shown->second;
    const Result<const Image*> image =
        draft_.images.get(tileset.folder, textOr(owner["image"]), readTiledColor(owner["transparentcolor"]));
    SCARP_TRY(image);
    TiledTile tile;
    tile.image = *image;
    tile.source = inSheet ? placeInSheet(reader, **image, frame) : placeInOwnImage(owner, **image);
    tile.anchor = anchorOf(textOr(reader["objectalignment"]));
    tile.fitsGrid = textOr(reader["tilerendersize"]) == "grid";
    if (const JsonReader offset = reader["tileoffset"]; isGiven(offset)) {
        tile.offset = {numberOr(offset["x"], 0), numberOr(offset["y"], 0)};
    }
    if (details != tileset.details.end()) {
        const JsonReader& own = details->second;
        tile.type = textOr(own["class"], textOr(own["type"]));
        readTiledProperties(own, draft_, tile.properties);
        if (isGiven(own["objectgroup"])) {
            for (const JsonReader& object : own["objectgroup"]["objects"].itemsIfAny()) {
                tile.shapes.emplace_back().read(object);
            }
        }
        if (animated) {
            draft_.addOmission("the animation of tiles");
        }
    }
    SCARP_TRY(reader.status());
    return tile.source.empty() ? std::nullopt : std::optional(std::move(tile));
}

Result<const TiledTile*> TiledLibrary::find(const Numbering& numbering, Gid gid) {
    const std::optional<TiledTile>* tile = nullptr;
    if (auto after = numbering.upper_bound(gid.number()); after != numbering.begin()) {
        const auto [first, index] = *--after;
        Tileset& tileset = tilesets_[index];
        if (!tileset.tiles.contains(gid.number() - first)) {
            Result<std::optional<TiledTile>> made =
                within(tileset.name, makeTile(tileset, gid.number() - first));
            SCARP_TRY(made);
            tileset.tiles.emplace(gid.number() - first, std::move(*made));
        }
        tile = &tileset.tiles.at(gid.number() - first);
    }
    if (tile == nullptr || !*tile) {
        draft_.addOmission(fmt::format("tile {}, which no tileset has a picture for", gid.number()));
        return nullptr;
    }
    return &**tile;
}

} // namespace scarp

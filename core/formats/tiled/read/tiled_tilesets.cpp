#include "core/formats/tiled/read/tiled_tilesets.h"

#include "core/formats/tiled/read/tmx.h"
#include "core/io/text/base64.h"
#include "core/io/text/unicode.h"
#include "core/level/ids.h"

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

/// Tiles are listed by what marks them. One alone is called TILESET:NUMBER.
void settleRole(TiledTile& tile, const std::string& tileset, LevelDraft& draft) {
    std::vector<std::string> names = {tile.mark ? tile.mark->mark : tile.type, tile.type,
                                      fmt::format("{}:{}", tileset, tile.number)};
    if (names[0].empty() && !tile.shapes.empty()) {
        names[0] = "shapes";
    }
    draft.session.knownNames.insert(names.begin(), names.end());
    if (const std::optional<ImportRole> chosen = draft.roles.chosen({names.rbegin(), names.rend()})) {
        tile.mark = RoleGuess{*chosen, "your choice"};
    }
    if (tile.mark || !tile.shapes.empty()) {
        const RoleGuess guess =
            tile.mark.value_or(RoleGuess{ImportRole::Solid, "they have collision shapes"});
        tile.role = guess.role;
        draft.roles.settle(RoleRow::Kind::Tile, {draft.roles.chosen({names[2]}) ? names[2] : names[0]},
                           guess);
    }
}

Json withoutMember(const Json& object, std::string_view key) {
    Json::Object members = *object.as<Json::Object>();
    std::erase_if(members, [&](const Json::Member& member) { return member.key == key; });
    return members;
}

} // namespace

Placement TiledTile::fitted(Gid gid, Point box) const {
    const Point own = gid.swapsAxes() ? Point{size().y, size().x} : size();
    Point stretch = {box.x / own.x, box.y / own.y};
    if (keepsAspect) {
        stretch.x = stretch.y = std::min(stretch.x, stretch.y);
    }
    const Point margin = (box - Point{own.x * stretch.x, own.y * stretch.y}) / 2;
    const Point upright = gid.swapsAxes() ? Point{stretch.y, stretch.x} : stretch;
    return Placement{
        margin + Point{offset.x * upright.x, offset.y * upright.y}, {stretch.x, 0}, {0, stretch.y}}
        .after(Placement::flipped(own, gid.flipsX(), gid.flipsY()))
        .after(gid.swapsAxes() ? Placement{{}, {0, 1}, {1, 0}} : Placement());
}

void reportUnsupported(const JsonReader& document, LevelDraft& draft) {
    for (const JsonReader& item : document["unsupported"].itemsIfAny()) {
        draft.addOmission(item.text());
    }
}

bool TiledLibrary::Source::isSheet() const {
    return standIn || !textOr(reader["image"]).empty() || !textOr(reader["imagedata"]).empty();
}

void TiledLibrary::expect(Pixel tile, int highestNumber) {
    expectedTile_ = {std::min(tile.x, 128), std::min(tile.y, 128)};
    highestNumber_ = highestNumber;
}

Result<std::size_t> TiledLibrary::addStandIn(const std::string& name, int first, const Error& cause) {
    constexpr int columns = 32;
    const Pixel size = {columns * expectedTile_.x, std::min(std::max(highestNumber_ - first, 0) / columns + 1,
                                                            limits::sheet / expectedTile_.y) *
                                                       expectedTile_.y};
    SCARP_TRY(draft_.budget.spend(4.0 * size.x * size.y));
    draft_.addNotice(cause.message + "; a placeholder stands in for that tileset");
    const JsonReader reader(documents_.emplace_back(Json::Object{{"name", Path(name).stem().string()},
                                                                 {"tilewidth", expectedTile_.x},
                                                                 {"tileheight", expectedTile_.y}}));
    tilesets_.push_back({reader, {}, name, fmt::format("{} {}", name, size.y), {}, placeholderOf(size)});
    return tilesets_.size() - 1;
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
                                             const std::string& name, const std::string& key) {
    Source& tileset = tilesets_.emplace_back(Source{reader, folder, name, key, {}});
    const JsonReader tiles = reader["tiles"];
    if (isGiven(tiles) && tiles.value()->as<Json::Object>() != nullptr) { // as before Tiled 1.2
        for (const std::string_view id : tiles.keys()) {
            int number = -1;
            std::from_chars(id.data(), id.data() + id.size(), number);
            tileset.details.emplace(number, tiles[id]);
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
    if (hasAny(reader["properties"]) || hasAny(reader["tileproperties"])) {
        draft_.addOmission(fmt::format("the properties of the tileset \"{}\"", textOr(reader["name"])));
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
            index =
                addTileset(entry, folder, fmt::format("tileset \"{}\"", textOr(entry["name"])),
                           uidFrom(folder.string() + formatLine(withoutMember(*entry.value(), "firstgid"))));
        } else if (const Result<Path> file = findLinkedFile(folder, source); !file) {
            noteLinkedFile(folder, source);
            index = addStandIn(source, first, file.error());
        } else if (const auto known = tilesetFiles_.find(*file); known != tilesetFiles_.end()) {
            index = known->second;
        } else {
            index = load(*file).and_then([&](const JsonReader& reader) {
                return addTileset(reader, file->parent_path(), file->string(), absoluteOf(*file).string());
            });
            index = index ? index : addStandIn(source, first, index.error());
            tilesetFiles_[*file] = index.value_or(0);
        }
        SCARP_TRY(index);
        numbering[first] = *index;
    }
    return numbering;
}

Result<const TiledLibrary::Template*> TiledLibrary::findTemplate(const Path& folder,
                                                                 const std::string& name) {
    const Result<Path> file = findLinkedFile(folder, name);
    if (!file) {
        noteLinkedFile(folder, name);
        draft_.addOmission(fmt::format("what a template gives its objects, since {}", file.error().message));
        return nullptr;
    }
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

Result<TiledPicture> TiledLibrary::pictureOf(const Source& tileset, int number) {
    const auto details = tileset.details.find(number);
    if (!tileset.isSheet() && details == tileset.details.end()) {
        return TiledPicture();
    }
    const JsonReader& owner = tileset.isSheet() ? tileset.reader : details->second;
    const Result<std::shared_ptr<const Texture>> texture =
        tileset.standIn ? tileset.standIn : loadTiledImage(owner, tileset.folder, draft_);
    SCARP_TRY(texture);
    if (!*texture) {
        return TiledPicture();
    }
    return TiledPicture{*texture, tileset.isSheet() ? placeInSheet(owner, (*texture)->image, number)
                                                    : placeInOwnImage(owner, (*texture)->image)};
}

Result<> TiledLibrary::readDetails(const Source& tileset, const JsonReader& details, TiledTile& tile) {
    tile.type = textOr(details["class"], textOr(details["type"]));
    readTiledProperties(details, draft_, tile.properties);
    tile.mark = guessFromProperties(tile.properties);
    tile.mark = tile.mark ? tile.mark : guessFromWords(tile.type, "class");
    for (const JsonReader& object : isGiven(details["objectgroup"])
                                        ? details["objectgroup"]["objects"].itemsIfAny()
                                        : std::vector<JsonReader>()) {
        TiledShape& shape = tile.shapes.emplace_back();
        if (const std::string name = textOr(object["template"]); !name.empty()) {
            const Result<const Template*> base = findTemplate(tileset.folder, name);
            SCARP_TRY(base);
            if (*base != nullptr) {
                shape.read((*base)->object);
            }
        }
        shape.read(object);
        Properties properties;
        readTiledProperties(object, draft_, properties);
        tile.mark = tile.mark ? tile.mark : guessFromProperties(properties);
        tile.mark = tile.mark
                        ? tile.mark
                        : guessFromWords(textOr(object["class"], textOr(object["type"])), "shape's class");
    }
    std::erase_if(tile.shapes, [](const TiledShape& shape) { return !shape.solid({}); });
    return {};
}

Result<std::optional<TiledTile>> TiledLibrary::makeTile(std::size_t index, int number) {
    const Source& tileset = tilesets_[index];
    const JsonReader& reader = tileset.reader;
    const auto details = tileset.details.find(number);
    const bool animated = details != tileset.details.end() && hasAny(details->second["animation"]);
    const Result<TiledPicture> picture = pictureOf(
        tileset, animated ? details->second["animation"].item(0)["tileid"].integer(0, INT32_MAX) : number);
    SCARP_TRY(picture);

    TiledTile tile;
    tile.tileset = index;
    tile.number = number;
    tile.picture = *picture;
    tile.anchor = anchorOf(textOr(reader["objectalignment"]));
    tile.fitsGrid = textOr(reader["tilerendersize"]) == "grid";
    tile.keepsAspect = textOr(reader["fillmode"]) == "preserve-aspect-fit";
    if (const JsonReader offset = reader["tileoffset"]; isGiven(offset)) {
        tile.offset = {numberOr(offset["x"], 0), numberOr(offset["y"], 0)};
    }
    if (details != tileset.details.end()) {
        SCARP_TRY(readDetails(tileset, details->second, tile));
    }
    SCARP_TRY(reader.status());
    settleRole(tile, textOr(reader["name"]), draft_);
    return tile.picture.area.empty() ? std::nullopt : std::optional(std::move(tile));
}

Result<const TiledTile*> TiledLibrary::tileOf(std::size_t tileset, int number) {
    auto found = tiles_.find({tileset, number});
    if (found == tiles_.end()) {
        Result<std::optional<TiledTile>> made = within(tilesets_[tileset].name, makeTile(tileset, number));
        SCARP_TRY(made);
        found = tiles_.emplace(std::pair(tileset, number), std::move(*made)).first;
    }
    return found->second ? &*found->second : nullptr;
}

Result<const TiledTile*> TiledLibrary::find(const Numbering& numbering, Gid gid) {
    Result<const TiledTile*> tile = nullptr;
    if (auto after = numbering.upper_bound(gid.number()); after != numbering.begin()) {
        --after;
        tile = tileOf(after->second, gid.number() - after->first);
    }
    if (tile && *tile == nullptr) {
        draft_.addOmission(fmt::format("tile {}, which no tileset has a picture for", gid.number()));
    }
    return tile;
}

Result<std::shared_ptr<const Texture>> loadTiledImage(const JsonReader& owner, const Path& folder,
                                                      LevelDraft& draft) {
    std::string data = textOr(owner["imagedata"]);
    std::erase_if(data, [](unsigned char letter) { return letter <= ' '; });
    const std::string name = textOr(owner["image"]);
    if (name.empty() && data.empty()) {
        return nullptr;
    }
    const Pixel size = {integerOr(owner["imagewidth"], 0, -1, INT32_MAX),
                        integerOr(owner["imageheight"], 0, -1, INT32_MAX)};
    return draft.loadImage({folder, name, size, readTiledColor(owner["transparentcolor"]), Exif::Ignore,
                            decodeBase64(data).value_or(data)});
}

} // namespace scarp

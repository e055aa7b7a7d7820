#include "core/formats/ldtk/ldtk_project.h"
#include "core/formats/common/optional_fields.h"

namespace scarp {
namespace {

/// A tile's tags are properties that are true, and its custom data is the property "data".
Result<> readTileNotes(const JsonReader& definition, LevelDraft& draft, Tileset& tileset) {
    const auto numberOf = [](const JsonReader& id) { return id.integer(0, INT32_MAX); };
    for (const JsonReader& tag : definition["enumTags"].itemsIfAny()) {
        for (const JsonReader& id : tag["tileIds"].itemsIfAny()) {
            SCARP_TRY(draft.budget.spend(sizeof(Property) + sizeof(TileSettings)));
            draft.setProperty(tileset.tiles[numberOf(id)].properties,
                              {tag["enumValueId"].text(), PropertyType::Bool, true});
        }
    }
    for (const JsonReader& data : definition["customData"].itemsIfAny()) {
        draft.addField(tileset.tiles[numberOf(data["tileId"])].properties, "data", textOr(data["data"]));
    }

    std::set<int> marked;
    bool marksGround = false;
    for (auto& [number, settings] : tileset.tiles) {
        std::optional<RoleGuess> guess = guessFromProperties(settings.properties);
        for (const Property& tag : settings.properties) {
            draft.session.knownNames.insert(tag.name);
            guess = draft.roles.chosen({tag.name}) ? RoleGuess{.reason = "", .mark = tag.name} : guess;
        }
        if (guess) {
            guess->reason = fmt::format("their tag \"{}\"", guess->mark);
            const ImportRole role = draft.roles.settle(RoleRow::Kind::Tile, {guess->mark}, *guess);
            settings.collision = !isGround(role)  ? TileCollision::None
                                 : guess->isSlope ? TileCollision::Pixels
                                                  : TileCollision::Full;
            settings.oneWay = role == ImportRole::OneWay;
            settings.behaviour = behaviourOf(role);
            marksGround = marksGround || isGround(role);
            marked.insert(number);
        }
    }
    tileset.picture = {tileset.sheet, &tileset.sheet->image};
    for (int number = 0; marksGround && number < std::min(tileset.count(), limits::tiles); ++number) {
        if (!marked.contains(number)) {
            tileset.tiles[number].collision = TileCollision::None;
        }
    }
    return {};
}

/// LDtk counts a tile that the image's edge cuts short, so the image is filled out to whole ones.
std::shared_ptr<const Texture> withWholeTiles(std::shared_ptr<const Texture> sheet, const Tileset& grid) {
    const Image& image = sheet->image;
    const auto filledOut = [&](int length) {
        const int pitch = grid.tile.x + grid.spacing;
        return std::max(length, grid.margin +
                                    (std::max(length - 2 * grid.margin, 1) + pitch - 1) / pitch * pitch -
                                    grid.spacing);
    };
    if (filledOut(image.width) == image.width && filledOut(image.height) == image.height) {
        return sheet;
    }
    Image larger(filledOut(image.width), filledOut(image.height));
    forEachIn(image.bounds(), [&](Pixel at) { larger.at(at) = image.at(at); });
    return std::make_shared<const Texture>(Texture{std::move(larger), {}});
}

} // namespace

std::optional<JsonReader> LdtkProject::definitionOf(std::string_view list, const JsonReader& uid) const {
    const JsonReader definitions = reader["defs"][list];
    for (std::size_t i = 0; isGiven(uid) && isGiven(definitions) && i < definitions.size(); ++i) {
        if (definitions.item(i)["uid"].integer(0, INT32_MAX) == uid.integer(0, INT32_MAX)) {
            return definitions.item(i);
        }
    }
    return std::nullopt;
}

const Tileset* LdtkProject::tilesetOf(const JsonReader& uid) const {
    const auto found = tilesets.find(integerOr(uid, -1, 0, INT32_MAX));
    return found != tilesets.end() ? tilesetNamed(draft.level, found->second) : nullptr;
}

Result<> LdtkProject::readTilesets() {
    for (const JsonReader& definition : reader["defs"]["tilesets"].itemsIfAny()) {
        const std::string path = textOr(definition["relPath"]);
        if (path.empty()) {
            continue;
        }
        noteLinkedFile(folder, path);
        Tileset tileset;
        tileset.name = textOr(definition["identifier"]);
        tileset.tile.x = tileset.tile.y = definition["tileGridSize"].integer(1, limits::imageSide);
        tileset.margin = integerOr(definition["padding"], 0, 0, limits::imageSide);
        tileset.spacing = integerOr(definition["spacing"], 0, 0, limits::imageSide);
        const Result<std::shared_ptr<const Texture>> sheet =
            draft.loadImage({folder,
                             path,
                             {integerOr(definition["pxWid"], 0, 0, INT32_MAX),
                              integerOr(definition["pxHei"], 0, 0, INT32_MAX)}});
        SCARP_TRY(sheet);
        if (!*sheet || std::max({tileset.tile.x, tileset.margin, tileset.spacing}) > limits::cell) {
            continue;
        }
        tileset.sheet = withWholeTiles(*sheet, tileset);
        SCARP_TRY(readTileNotes(definition, draft, tileset));
        const int uid = definition["uid"].integer(0, INT32_MAX);
        const Result<std::string> id = draft.addTileset(std::to_string(uid), tileset);
        if (!id) {
            draft.addOmission(fmt::format("the tileset \"{}\", whose tiles are plain art now: {}",
                                          tileset.name, id.error().message));
        }
        tilesets[uid] = id.value_or("");
    }
    return {};
}

std::vector<LdtkLevel> ldtkLevelsOf(const JsonReader& project) {
    constexpr int reach = 100'000'000;
    constexpr int gap = 64;
    std::vector<LdtkLevel> levels;
    std::map<std::string, int> uses;
    std::vector<JsonReader> worlds = project["worlds"].itemsIfAny();
    worlds.insert(worlds.begin(), project);
    PixelRect taken; // by earlier worlds, which the next one lies under
    for (const JsonReader& world : worlds) {
        const std::string layout = textOr(world["worldLayout"]);
        const std::size_t first = levels.size();
        PixelRect area;
        for (const JsonReader& level : world["levels"].itemsIfAny()) {
            Pixel at = {integerOr(level["worldX"], 0, -reach, reach),
                        integerOr(level["worldY"], 0, -reach, reach)};
            if (layout.starts_with("Linear")) {
                at = area.empty()
                         ? Pixel()
                         : (layout == "LinearHorizontal" ? Pixel{std::min(area.right + gap, reach), 0}
                                                         : Pixel{0, std::min(area.bottom + gap, reach)});
            }
            area = enclosing(area, PixelRect{0, 0, integerOr(level["pxWid"], 1, 0, reach),
                                             integerOr(level["pxHei"], 1, 0, reach)}
                                       .moved(at));
            levels.push_back({textOr(world["identifier"]), level, at});
            ++uses[level["identifier"].text()];
        }
        const Pixel shift = {0, taken.empty() ? 0 : std::min(taken.bottom + 4 * gap, reach) - area.top};
        for (LdtkLevel& level : std::span(levels).subspan(first)) {
            level.at = level.at + shift;
        }
        taken = enclosing(taken, area.moved(shift));
    }
    UniqueNames names;
    for (LdtkLevel& level : levels) {
        const std::string& own = level.reader["identifier"].text();
        level.name =
            names.take(uses[own] > 1 && !level.name.empty() ? fmt::format("{}/{}", level.name, own) : own);
    }
    return levels;
}

Result<Json> loadExternalLevel(const JsonReader& level, const Path& folder) {
    const std::string path = isGiven(level["layerInstances"]) ? "" : textOr(level["externalRelPath"]);
    return path.empty() ? Json() : loadLinkedJson(folder, path);
}

} // namespace scarp

#include "core/formats/ldtk/ldtk_import.h"

#include "core/formats/common/word_list.h"
#include "core/formats/ldtk/ldtk_entities.h"
#include "core/io/json/shape_json.h"
#include "core/io/text/unicode.h"
#include "core/terrain/ink.h"

namespace scarp {
namespace {

Result<Json> loadLinked(const Path& folder, const std::string& name) {
    const Result<Path> file = findLinkedFile(folder, name);
    SCARP_TRY(file);
    Result<std::string> bytes = readFile(*file);
    SCARP_TRY(bytes);
    const Result<std::string> text = within(file->string(), decodeText(std::move(*bytes)));
    SCARP_TRY(text);
    return within(file->string(), parseJson(*text));
}

/// One of the project's definitions, by its number.
std::optional<JsonReader> definitionOf(const JsonReader& list, const JsonReader& uid) {
    if (!isGiven(uid)) {
        return std::nullopt;
    }
    for (const JsonReader& definition : list.itemsIfAny()) {
        if (definition["uid"].integer(0, INT32_MAX) == uid.integer(0, INT32_MAX)) {
            return definition;
        }
    }
    return std::nullopt;
}

class LdtkImporter {
public:
    LdtkImporter(const JsonReader& project, const JsonReader& level, Level blank, Path folder,
                 const ImportOptions& options)
        : project_(project), level_(level), folder_(std::move(folder)), options_(options),
          draft_(std::move(blank)), entities_(project, level, draft_) {}

    Result<OpenedLevel> run(Progress* progress) {
        Settings& settings = draft_.level.settings;
        if (isGiven(level_["__bgColor"])) {
            settings.sky = level_["__bgColor"].color();
        }
        entities_.readFields(level_, settings.properties);
        SCARP_TRY(within("its background", addBackground()));
        const std::vector<JsonReader> layers = level_["layerInstances"].items(); // from front to back
        for (std::size_t i = 0; i < layers.size() && !isCancelled(progress); ++i) {
            beginPart(progress, i, layers.size());
            const JsonReader& layer = layers[layers.size() - 1 - i];
            SCARP_TRY(within(fmt::format("layer \"{}\"", layer["__identifier"].text()), addLayer(layer)));
        }
        SCARP_TRY(level_.status());
        SCARP_TRY(project_.status());
        SCARP_TRY(reportSolidChoice());
        if (hasAny(level_["__neighbours"])) {
            draft_.addOmission("the level's place in its world, and its neighbours");
        }
        OpenedLevel opened = std::move(draft_).finish();
        opened.solids = std::move(candidates_);
        return opened;
    }

private:
    /// What an IntGrid's number stands for.
    struct IntGridValue {
        MaterialId material = 0;
        bool solid = true;
    };

    Result<> reportSolidChoice() {
        const std::vector<std::string_view> known(solidNames_.begin(), solidNames_.end());
        for (const std::string& name : options_.solid.value_or(std::vector<std::string>())) {
            if (!solidNames_.contains(name)) {
                return fail("there is no IntGrid value or layer \"{}\" to make solid; {}", name,
                            suggestName(name, known));
            }
        }
        std::vector<std::string> selected;
        for (const auto& [name, solid] : candidates_) {
            if (solid) {
                selected.push_back(name);
            }
        }
        if (candidates_.empty()) {
            draft_.addNotice("the level has no IntGrid layer, so nothing collides yet");
        } else if (!options_.solid) {
            draft_.addNotice(fmt::format("every IntGrid value collides: {}", joinWords(selected, ", ")),
                             "--solid picks some");
        }
        return {};
    }

    Result<> addBackground() {
        const JsonReader position = level_["__bgPos"];
        if (!isGiven(level_["bgRelPath"]) || !isGiven(position)) {
            return {};
        }
        const Result<const Image*> found = draft_.images.get(folder_, level_["bgRelPath"].text());
        SCARP_TRY(found);
        const Point scale = position["scale"].point({0, limits::levelSide});
        const std::vector<JsonReader> crop = position["cropRect"].tuple(4, "[x, y, width, height]");
        const Point from = {crop[0].number(anywhere), crop[1].number(anywhere)};
        const Pixel to =
            toPixel(from + Point{crop[2].number(anywhere), crop[3].number(anywhere)} + Point{0.999, 0.999});
        const PixelRect source =
            intersection({toPixel(from).x, toPixel(from).y, to.x, to.y}, (*found)->bounds());
        const Placement placement =
            Placement{position["topLeftPx"].point(anywhere), {scale.x, 0}, {0, scale.y}}.after(
                {toPoint(source.origin()) - from});
        Layer layer = draft_.makeLayer("Background");
        layer.destructible = false;
        SCARP_TRY(draft_.paint(layer, [&](ArtCanvas& canvas, double) {
            return canvas.draw({*found, source, placement});
        }));
        return draft_.addLayer(std::move(layer));
    }

    Result<> addLayer(const JsonReader& source) {
        const Point offset = {numberOr(source["__pxTotalOffsetX"], 0),
                              numberOr(source["__pxTotalOffsetY"], 0)};
        const std::optional<JsonReader> definition =
            definitionOf(project_["defs"]["layers"], source["layerDefUid"]);
        SCARP_TRY(entities_.addLayer(source, offset));
        const bool isGrid = source["__type"].text() == "IntGrid";
        const bool hasTiles = hasAny(source["gridTiles"]) || hasAny(source["autoLayerTiles"]);
        const std::string& name = source["__identifier"].text();
        if (!isGrid && !hasTiles) {
            return {};
        }
        Layer art = draft_.makeLayer(isGrid && hasTiles ? name + " art" : name);
        art.visible = flagOr(source["visible"], true);
        art.opacity = numberOr(source["__opacity"], 1, {0, 1});
        if (definition) {
            art.parallax = Point{1, 1} - Point{numberOr((*definition)["parallaxFactorX"], 0, {-1, 1}),
                                               numberOr((*definition)["parallaxFactorY"], 0, {-1, 1})};
        }
        if (hasTiles) {
            SCARP_TRY(paintTiles(source, offset, art));
        }
        if (isGrid) {
            Layer grid = hasTiles ? draft_.makeLayer(name) : art;
            if (art.chunks != ChunkGrid()) {
                grid.visible = false;
                grid.link = art.id;
            }
            SCARP_TRY(addGrid(source, definition, toPixel(offset), std::move(grid)));
        }
        return art.chunks != ChunkGrid() ? draft_.addLayer(std::move(art)) : Result<>();
    }

    Result<> paintTiles(const JsonReader& source, Point offset, Layer& art) {
        if (!isGiven(source["__tilesetRelPath"])) {
            draft_.addOmission(fmt::format("the tiles of \"{}\", whose image is not a file of the project's",
                                           source["__identifier"].text()));
            return {};
        }
        const Result<const Image*> image =
            within("its tileset", draft_.images.get(folder_, source["__tilesetRelPath"].text()));
        SCARP_TRY(image);
        const int cell = source["__gridSize"].integer(1, limits::imageSide);
        const std::optional<JsonReader> tileset =
            definitionOf(project_["defs"]["tilesets"], source["__tilesetDefUid"]);
        const int side = tileset ? (*tileset)["tileGridSize"].integer(1, limits::imageSide) : cell;
        if (tileset && (hasAny((*tileset)["enumTags"]) || hasAny((*tileset)["customData"]))) {
            draft_.addOmission("the tags and custom data of tiles");
        }
        if (hasAny(source["autoLayerTiles"])) {
            draft_.addOmission("the rules of auto-layers, whose tiles are plain art now");
        }
        return draft_.paint(art, [&](ArtCanvas& canvas, double opacity) -> Result<> {
            for (const char* key : {"autoLayerTiles", "gridTiles"}) {
                for (const JsonReader& tile : source[key].itemsIfAny()) {
                    const int flips = integerOr(tile["f"], 0, 0, 3);
                    const PixelRect rect =
                        PixelRect{0, 0, side, side}.moved(toPixel(tile["src"].point({0, limits::imageSide})));
                    const Placement placement = Placement{offset + tile["px"].point(anywhere)}.after(
                        Placement::flipped(toPoint({side, side}), (flips & 1) != 0, (flips & 2) != 0));
                    SCARP_TRY(canvas.draw({*image, intersection(rect, (*image)->bounds()), placement,
                                           rgb(0xffffff), opacity * numberOr(tile["a"], 1, {0, 1})}));
                }
            }
            return source.status();
        });
    }

    Result<IntGridValue> addValue(const std::string& layer, int number, const std::string& identifier,
                                  Color color) {
        const std::string id =
            identifier.empty() || identifier == "art" ? fmt::format("{}-{}", layer, number) : identifier;
        const std::array names = {id, layer, std::to_string(number), fmt::format("{}:{}", layer, number),
                                  fmt::format("{}:{}", layer, id)};
        solidNames_.insert(names.begin(), names.end());
        const bool solid =
            !options_.solid || std::ranges::find_first_of(names, *options_.solid) != names.end();
        if (std::ranges::count(candidates_, id, &OpenedLevel::Candidate::name) == 0) {
            candidates_.push_back({id, solid});
        }
        // One that is named like a default material behaves like it.
        const Result<MaterialId> known = findMaterial(draft_.level, id);
        Material material = known ? (*draft_.level.materials)[*known] : Material{id, id};
        material.color = color;
        return draft_.addMaterial(material).map([&](MaterialId index) { return IntGridValue{index, solid}; });
    }

    Result<std::map<int, IntGridValue>> addValues(const std::string& layer,
                                                  const std::optional<JsonReader>& definition,
                                                  const std::vector<int>& cells) {
        std::map<int, std::pair<std::string, Color>> defined;
        int place = 0; // which is its number in old projects
        for (const JsonReader& value :
             definition ? (*definition)["intGridValues"].itemsIfAny() : std::vector<JsonReader>()) {
            defined[integerOr(value["value"], ++place, 1, INT32_MAX)] = {textOr(value["identifier"]),
                                                                         value["color"].color()};
        }
        for (const int number : cells) {
            defined.try_emplace(number, "", Material().color);
        }
        defined.erase(0);
        std::map<int, IntGridValue> values;
        for (const auto& [number, looks] : defined) {
            const Result<IntGridValue> value = addValue(layer, number, looks.first, looks.second);
            SCARP_TRY(value);
            values[number] = *value;
        }
        return values;
    }

    /// Values that do not collide get a layer of their own.
    Result<> addGrid(const JsonReader& source, const std::optional<JsonReader>& definition, Pixel offset,
                     Layer solid) {
        const Layout& layout = draft_.level.layout;
        const int cell = source["__gridSize"].integer(1, limits::cell);
        const int columns = source["__cWid"].integer(1, limits::levelSide);
        const int rows = source["__cHei"].integer(1, limits::levelSide);
        const JsonReader list = source["intGridCsv"];
        std::vector<int> cells(list.size());
        SCARP_TRY(source.status());
        if (cells.size() != static_cast<std::size_t>(columns) * rows) {
            return fail("intGridCsv has {} values, but {}x{} cells need {}", cells.size(), columns, rows,
                        std::int64_t{columns} * rows);
        }
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const double* number = (*list.value()->as<Json::Array>())[i].as<double>();
            cells[i] = number != nullptr && *number == 0 ? 0 : list.item(i).integer(0, INT32_MAX);
        }
        const Result<std::map<int, IntGridValue>> values =
            addValues(source["__identifier"].text(), definition, cells);
        SCARP_TRY(values);

        if (offset.x % cell == 0 && offset.y % cell == 0) {
            solid.kind = LayerKind::Tiles;
            solid.cell = cell;
        } else {
            draft_.addOmission(fmt::format(
                "the grid of \"{}\", which its offset takes out of line; it is pixels now", solid.name));
        }
        Layer passable = solid;
        for (const auto& [number, value] : *values) {
            const int wanted = number;
            const auto addColumn = [&](Mask& mask, int x) {
                const int column = (x - offset.x) / cell;
                for (int row = 0; row < rows; ++row) {
                    if (cells[static_cast<std::size_t>(row) * columns + column] == wanted) {
                        const int top = offset.y + row * cell;
                        mask.add({std::max(top, 0), std::min(top + cell, layout.height)});
                    }
                }
            };
            const Mask mask =
                maskOver(std::max(offset.x, 0), std::min(offset.x + columns * cell, layout.width), addColumn);
            ChunkGrid& chunks = value.solid ? solid.chunks : passable.chunks;
            chunks = applyInk(chunks, layout, mask, Ink::fill(value.material));
        }
        if (passable.chunks != ChunkGrid()) {
            const Layer named = draft_.makeLayer(solid.name + " passable");
            passable.id = named.id;
            passable.name = named.name;
            passable.link.clear();
            passable.solid = false;
            SCARP_TRY(draft_.addLayer(std::move(passable)));
        }
        return draft_.addLayer(std::move(solid));
    }

    JsonReader project_;
    JsonReader level_;
    Path folder_;
    const ImportOptions& options_;
    LevelDraft draft_;
    LdtkEntities entities_;
    std::vector<OpenedLevel::Candidate> candidates_;
    std::set<std::string> solidNames_; // all that --solid accepts
};

/// With the name that picks each: its own, or where that is not enough, its world's and a slash before it.
std::vector<std::pair<std::string, JsonReader>> levelsOf(const JsonReader& project) {
    std::vector<std::pair<std::string, JsonReader>> levels;
    std::map<std::string, int> uses;
    std::vector<JsonReader> worlds = project["worlds"].itemsIfAny();
    worlds.insert(worlds.begin(), project);
    for (const JsonReader& world : worlds) {
        for (const JsonReader& level : world["levels"].itemsIfAny()) {
            levels.emplace_back(textOr(world["identifier"]), level);
            ++uses[level["identifier"].text()];
        }
    }
    for (auto& [name, level] : levels) {
        const std::string& own = level["identifier"].text();
        name = uses[own] > 1 && !name.empty() ? fmt::format("{}/{}", name, own) : own;
    }
    return levels;
}

Result<OpenedLevel> importLevel(const JsonReader& project, const JsonReader& level, const Path& folder,
                                const ImportOptions& options, Progress* progress) {
    const Layout layout = {level["pxWid"].integer(1, limits::levelSide),
                           level["pxHei"].integer(1, limits::levelSide),
                           options.chunkSize.value_or(Layout().chunkSize)};
    SCARP_TRY(level.status());
    for (const JsonReader& tileset : project["defs"]["tilesets"].itemsIfAny()) {
        noteLinkedFile(folder, textOr(tileset["relPath"]));
    }
    return level.explain(project.explain(
        LdtkImporter(project, level, newLevel(layout).value(), folder, options).run(progress)));
}

} // namespace

bool looksLikeLdtk(const Json& document) {
    return document.find("layerInstances") != nullptr ||
           (document.find("defs") != nullptr &&
            (document.find("levels") != nullptr || document.find("worlds") != nullptr));
}

Result<OpenedLevel> importLdtk(const Json& document, const Path& file, const ImportOptions& options,
                               Progress* progress) {
    const JsonReader project(document);
    if (!project["defs"].present()) {
        const Path folder = absoluteOf(file).parent_path();
        const Result<Json> owner =
            within("this is one level of an LDtk project, which is needed too",
                   loadLinked(folder.parent_path(), folder.filename().string() + ".ldtk"));
        SCARP_TRY(owner);
        return importLevel(JsonReader(*owner), project, folder.parent_path(), options, progress);
    }
    const std::vector<std::pair<std::string, JsonReader>> levels = levelsOf(project);
    SCARP_TRY(project.status());
    if (levels.empty()) {
        return fail("the project has no levels");
    }
    std::vector<std::string_view> names(levels.size());
    std::ranges::transform(levels, names.begin(),
                           [](const auto& level) { return std::string_view(level.first); });
    const auto selected = options.level ? std::ranges::find(names, *options.level) : names.begin();
    if (selected == names.end()) {
        return fail("there is no level \"{}\"; {}", *options.level, suggestName(*options.level, names));
    }
    const JsonReader& level = levels[selected - names.begin()].second;
    const std::string external = isGiven(level["layerInstances"]) ? "" : textOr(level["externalRelPath"]);
    const Result<Json> externalLevel = external.empty() ? Json() : loadLinked(file.parent_path(), external);
    if (!externalLevel) {
        return fail("level \"{}\": {}", *selected, externalLevel.error().message);
    }
    Result<OpenedLevel> opened =
        within(external.empty() ? fmt::format("level \"{}\"", *selected) : external,
               importLevel(project, external.empty() ? level : JsonReader(*externalLevel), file.parent_path(),
                           options, progress));
    SCARP_TRY(opened);
    for (const std::string_view& name : names) {
        opened->levels.push_back({std::string(name), &name == &*selected});
    }
    if (names.size() > 1 && !options.level) {
        const std::vector<std::string> others(names.begin() + 1, names.end());
        opened->notices.insert(opened->notices.begin(),
                               {fmt::format("this is the first level, {}, and the others are {}", names[0],
                                            joinWords(others, ", ")),
                                "--level picks one"});
    }
    return opened;
}

Result<OpenedLevel> importLdtkFile(const ImportFile& file, const ImportOptions& options, Progress* progress) {
    return importLdtk(file.json, file.path, options, progress);
}

} // namespace scarp

#include "tests/fuzz/targets.h"

#include "core/editor/checks/problems.h"
#include "core/editor/command.h"
#include "core/editor/play/play_session.h"
#include "core/editor/script.h"
#include "core/formats/common/import_session.h"
#include "core/formats/image/art_file.h"
#include "core/formats/importers.h"
#include "core/formats/tiled/read/tmx.h"
#include "core/formats/tiled/write/sprite_tiles.h"
#include "core/formats/tiled/write/tile_export.h"
#include "core/formats/tiled/write/tiled_export.h"
#include "core/io/export/game_export.h"
#include "core/io/level_file/level_file.h"
#include "core/level/edit/edit.h"
#include "core/shading/shade.h"
#include "tests/support/paths.h"

namespace scarp::test {
namespace {

/// A large level takes its time by right, which would only starve the search.
bool isSmall(const Level& level) {
    return level.layout.bounds().area() <= 1 << 18 &&
           std::max(level.layout.width, level.layout.height) <= 2048 && level.objects.size() <= 64;
}

bool use(const Result<Level>& level) {
    if (!level || !isSmall(*level)) {
        return level.has_value();
    }
    const std::string text = formatLevel(*level);
    SCARP_CHECK(formatLevel(parseLevel(text).value()) == text);
    SCARP_CHECK(!thumbnailOf(*level, 32).pixels.empty());
    if (level->settings.colliders != ColliderKind::Cells || Ground(*level).cells() < 2000) {
        (void)findProblems(*level);
        const Result<std::string> exported = formatExport(*level);
        SCARP_CHECK(!exported || parseJson(*exported));
        Playground playground(*level);
        playground.blast({toPoint({level->layout.width, level->layout.height}) / 2, 12});
        for (int step = 0; step < 3; ++step) {
            playground.step();
        }
    }
    return true;
}

const Path& dataFolder() {
    static const Path folder = sourceFolder() / "tests/data";
    return folder;
}

bool level(std::string_view bytes) {
    return use(parseLevel(bytes));
}

bool gameExport(std::string_view bytes) {
    return use(parseJson(bytes).and_then([](const Json& json) { return readExport(json, std::nullopt); }));
}

bool script(std::string_view bytes) {
    static const Level start = [] {
        Workspace maker(newLevel({96, 64, 32}).value());
        SCARP_CHECK(runScript(maker, R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 40, 96, 24]}}
{"do": "layer.add", "id": "blocks", "kind": "tiles", "cell": 8}
{"do": "object.add", "id": "slab", "shape": {"roundedBox": [50, 4, 30, 14, 4]}}
{"do": "object.add", "id": "star", "shape": {"star": [30, 20, 8, 3, 5]}})"));
        return maker.level();
    }();
    const Result<std::vector<TimedCall>> lines = parseTimedScript(bytes);
    Workspace workspace(start);
    bool accepted = lines.has_value();
    for (std::size_t i = 0;
         lines && i < std::min<std::size_t>(lines->size(), 64) && isSmall(workspace.level()); ++i) {
        accepted = runLine(workspace, (*lines)[i]) && accepted;
    }
    return use(workspace.level()) && accepted;
}

/// The first level of a map, which also has to go to Tiled and come back.
bool useMap(const Result<Json>& json, std::string_view description) {
    const Importer& importer = *std::ranges::find(importers(), description, &Importer::description);
    ImportSession session;
    const ImportFile file = {dataFolder() / "map", "", json.value_or(Json::Object()), &session};
    const Result<std::vector<LevelEntry>> levels =
        importer.listLevels != nullptr ? importer.listLevels(file) : std::vector<LevelEntry>();
    if (!json || !levels || !importer.matchesJson(file.json)) {
        return false;
    }
    ImportOptions options;
    options.map.level = levels->empty() ? std::nullopt : std::optional(levels->front().name);
    Result<Level> level = importer.read(file, options, nullptr).map(&OpenedLevel::level);
    if (level && isSmall(*level)) {
        level->exporting.format = ExportFormat::Tmx;
        const Level map = withSpritesAsTiles(*level);
        const Result<std::string> back = formatTmxMap(map, tiledImageNames(map, "a.tmx"), "a");
        SCARP_CHECK(!back || parseTiledDocument(*back));
    }
    if (level) {
        level->source = nullptr;
    }
    return use(level);
}

bool tiled(std::string_view bytes) {
    return useMap(parseTiledDocument(bytes), "a Tiled map");
}

bool tiledWorld(std::string_view bytes) {
    return useMap(parseJson(bytes), "a Tiled world");
}

bool ldtk(std::string_view bytes) {
    return useMap(parseJson(bytes), "an LDtk project");
}

bool ogmo(std::string_view bytes) {
    return useMap(parseJson(bytes), "an Ogmo project");
}

/// Six bytes are one act in a playground. The first three set it up.
bool edits(std::string_view bytes) {
    const auto next = [&] {
        const int byte = bytes.empty() ? 0 : static_cast<std::uint8_t>(bytes[0]);
        bytes.remove_prefix(bytes.empty() ? 0 : 1);
        return byte;
    };
    Level start = newLevel({128, 96, 16 + next() % 49}).value();
    start.settings.pixelsPerMeter = std::min(next() + 1.0, limits::pixelsPerMeter);
    start.settings.tolerance = next() % 8 * 0.5;
    start.layers.push_back(newLayer(start.layout, "tiles", "Tiles"));
    start.layers[1].kind = LayerKind::Tiles;
    start.layers[1].cell = 7;
    Playground playground(start);
    for (int act = 0; act < 48 && !bytes.empty(); ++act) {
        const int kind = next();
        const Point at = {next() * 0.5, next() * 0.5};
        const Point size = {next() * 0.25, next() * 0.25};
        const int detail = next();
        const std::array<Shape, 4> shapes = {Circle{at, size.x}, Rectangle{at, size.x, size.y},
                                             Stroke{{at, size * 2}, 0.6},
                                             Polygon{{at, size * 2, {at.y, size.x}}}};
        Level changed = playground.level();
        Object toy;
        switch (kind % 8) {
        case 0: playground.blast({at, size.x + 0.25}); break;
        case 1: playground.spawn(at); break;
        case 2:
            toy.shape = detail % 2 == 0 ? ObjectShape(Circle{at, size.x / 4 + 0.5})
                                        : Rectangle{at, size.x + 1, size.y + 1};
            toy.velocity = rotated({detail * 40.0, 0}, kind);
            playground.addToy(toy);
            break;
        case 3:
            changed.settings.colliders = colliderKinds[detail % 4];
            changed.settings.borders = static_cast<Borders>(detail / 4 % 4);
            changed.layers[1].filter.oneWay = detail > 127;
            playground.sync(changed);
            break;
        default:
            editTerrain(changed, kind > 191 ? 1 : 0, shapes[kind % 4],
                        detail % 8 == 7 ? Ink::erase() : Ink::fill(static_cast<MaterialId>(detail % 8)));
            playground.sync(changed);
        }
        playground.step();
        for (const auto& [serial, body] : playground.world().bodies()) {
            SCARP_CHECK(std::isfinite(length(body.pose().at)));
        }
    }
    ColliderCache fresh;
    fresh.sync(playground.level());
    SCARP_CHECK(fresh.count() == playground.world().terrain().colliders().count());
    return true;
}

bool anyImage(std::string_view bytes) {
    return decodeArt(bytes, 256).has_value();
}

} // namespace

const std::array<FuzzTarget, 10>& fuzzTargets() {
    static constexpr std::array<FuzzTarget, 10> targets = {{{"level", level},
                                                            {"export", gameExport},
                                                            {"script", script},
                                                            {"tiled", tiled},
                                                            {"world", tiledWorld},
                                                            {"ldtk", ldtk},
                                                            {"ogmo", ogmo},
                                                            {"image", anyImage},
                                                            {"edits", edits},
                                                            {"difference", fuzzDifference}}};
    return targets;
}

} // namespace scarp::test

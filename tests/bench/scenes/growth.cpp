#include "core/editor/script.h"
#include "core/formats/image/image_export.h"
#include "core/formats/open.h"
#include "core/io/export/game_export.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "core/level/ground.h"
#include "tests/bench/cost.h"
#include "tests/bench/maps.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/paths.h"

namespace scarp::bench {
namespace {

constexpr int cell = 16;

/// The map's cells, as 1 where the middle is solid and 0 elsewhere.
std::string cellsOf(const Level& map) {
    const Ground ground(map);
    std::string list;
    forEachIn(PixelRect{0, 0, map.layout.width / cell, map.layout.height / cell}, [&](Pixel at) {
        list += ground.surfaceAt({at.x * cell + cell / 2, at.y * cell + cell / 2}) ? "1," : "0,";
    });
    list.pop_back();
    return list;
}

std::string asTiled(const Level& map) {
    return fmt::format(
        R"(<map width="{0}" height="{1}" tilewidth="{2}" tileheight="{2}"><tileset firstgid="1" tilewidth="{2}" tileheight="{2}">)"
        R"(<image source="tile.png"/></tileset><layer name="solid" width="{0}" height="{1}"><data encoding="csv">{3}</data></layer></map>)",
        map.layout.width / cell, map.layout.height / cell, cell, cellsOf(map));
}

std::string asLdtk(const Level& map) {
    return fmt::format(
        R"({{"defs": {{}}, "levels": [{{"identifier": "a", "pxWid": {}, "pxHei": {}, "layerInstances": [{{"__identifier": "grid",)"
        R"("__type": "IntGrid", "__gridSize": {}, "__cWid": {}, "__cHei": {}, "intGridCsv": [{}]}}]}}]}})",
        map.layout.width, map.layout.height, cell, map.layout.width / cell, map.layout.height / cell,
        cellsOf(map));
}

std::string asScript(const Level& map) {
    std::string text;
    for (int line = 0; line < map.layout.bounds().area() / 1024; ++line) {
        text += fmt::format(R"({{"do": "fill", "material": "rock", "shape": {{"circle": [{}, {}, 12]}}}})"
                            "\n",
                            line % map.layout.width, line * 37 % map.layout.height);
    }
    return text;
}

Result<> readBack(const Path& file, const Layout& layout) {
    if (file.filename() == "export") {
        return parseJson(readFile(file).value())
            .and_then([](const Json& json) { return readExport(json, std::nullopt); })
            .and_then([](const Level& level) {
                return Ground(level).solidPixels() > 0 ? Result<>() : fail("the export came out empty");
            });
    }
    Result<OpenedLevel> opened =
        file.filename() == "script" ? OpenedLevel{newLevel(layout).value(), {}} : openLevel(file);
    SCARP_TRY(opened);
    Workspace workspace(opened->level);
    SCARP_TRY(runScript(workspace, file.filename() == "script" ? readFile(file).value() : ""));
    return Ground(workspace.level()).solidPixels() > 0 ? Result<>()
                                                       : fail("{} came out empty", file.filename().string());
}

} // namespace

Result<Report> growthScene(const Level& map, int runs) {
    using Write = std::string (*)(const Level&);
    const std::array<std::pair<const char*, Write>, 6> kinds = {
        {{"level", [](const Level& level) { return formatLevel(level); }},
         {"export", [](const Level& level) { return formatExport(level).value(); }},
         {"image", [](const Level& level) { return formatArt(level).value(); }},
         {"script", asScript},
         {"tiled", asTiled},
         {"ldtk", asLdtk}}};
    const Result<Level> larger = hillsAndCaves(map.layout.width * 5, map.layout.height * 2);
    SCARP_TRY(larger);
    const test::Scratch folder;
    folder.write("tile.png", encodePng(Image(cell, cell, rgb(0x808080))));
    std::vector<std::vector<std::string>> table = {
        {"reader", "ms", "ms at 10x", "ratio", "MB", "MB at 10x", "ratio"}};
    Json::Object json;
    for (const auto& [name, write] : kinds) {
        std::array<double, 2> millis = {};
        std::array<double, 2> megabytes = {};
        for (std::size_t size = 0; size < 2; ++size) {
            const Level& level = size == 0 ? map : *larger;
            const Path file = folder.write(name, write(level));
            std::vector<double> times;
            Result<> result;
            for (int run = 0; run < runs && result; ++run) {
                const Cost cost = costOf([&] { result = readBack(file, level.layout); });
                times.push_back(cost.seconds * 1e3);
                megabytes[size] = std::max({megabytes[size], cost.addedMegabytes, 0.01});
            }
            SCARP_TRY(result);
            millis[size] = median(times);
        }
        table.push_back({name, fixed(millis[0]), fixed(millis[1]), fixed(millis[1] / millis[0]),
                         fixed(megabytes[0]), fixed(megabytes[1]), fixed(megabytes[1] / megabytes[0])});
        json.push_back({name, Json::Object{{"timeRatio", rounded(millis[1] / millis[0])},
                                           {"memoryRatio", rounded(megabytes[1] / megabytes[0])}}});
    }
    return Report{formatTable(table), json};
}

} // namespace scarp::bench

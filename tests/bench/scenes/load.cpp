#include "core/base/tasks/profile.h"
#include "core/io/export/game_export.h"
#include "core/io/level_file/level_file.h"
#include "core/physics/terrain_physics.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/paths.h"

#include <box2d/b2_world.h>
#include <scarp/box2d.h>

namespace scarp::bench {

Result<Report> loadScene(const Level& map, int runs) {
    Level bare = map;
    bare.layers[0].paint = PaintGrid(map.layout.chunks());
    ColliderCache expected;
    expected.sync(bare);
    const test::Scratch folder;
    std::vector<std::vector<std::string>> table = {{"file", "KiB", "load ms", "world ms", "both ms"}};
    Json::Object json;
    for (const auto& [name, text] :
         {std::pair("level", formatLevel(bare)), std::pair("export", formatExport(bare).value())}) {
        const Path file = folder.write(name, text);
        std::vector<double> loading;
        std::vector<double> building;
        for (int run = 0; run < runs; ++run) {
            const double start = steadySeconds();
            const Terrain terrain = Terrain::load(file).value();
            const double loaded = steadySeconds();
            b2World world({0, 10});
            const Box2DTerrain ground(world, terrain);
            building.push_back((steadySeconds() - loaded) * 1e3);
            loading.push_back((loaded - start) * 1e3);
            if (world.GetProxyCount() != expected.count()) {
                return fail("the {} gave {} fixtures, not {}", name, world.GetProxyCount(), expected.count());
            }
        }
        const double both = median(loading) + median(building);
        table.push_back({name, std::to_string(text.size() / 1024), fixed(median(loading)),
                         fixed(median(building)), fixed(both)});
        json.push_back({fmt::format("{}Millis", name), rounded(both)});
    }
    return Report{formatTable(table), json};
}

} // namespace scarp::bench

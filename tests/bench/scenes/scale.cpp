#include "core/base/text.h"
#include "tests/bench/maps.h"
#include "tests/bench/methods/race.h"
#include "tests/bench/scenes/scenes.h"

namespace scarp::bench {

Result<Report> scaleScene(const Level& map, int runs, const EditOptions& options, int tiles) {
    const Result<Edits> edits = seededCarves(map, options);
    SCARP_TRY(edits);
    // The small level is tiled too, once, so that the two differ in size alone.
    std::vector<Contender> contenders;
    for (const int times : {1, tiles}) {
        const Result<Level> level = tiled(map, times);
        SCARP_TRY(level);
        contenders.push_back(scarpOn(*level));
        contenders.back().name = fmt::format("{}x{}", level->layout.width, level->layout.height);
    }
    const Result<std::vector<Score>> scores = race(contenders, *edits, runs);
    SCARP_TRY(scores);

    std::vector<std::vector<std::string>> table = {{"level", "mean µs", "p99 µs", "peak proxies"}};
    Json::Array levels;
    for (std::size_t i = 0; i < contenders.size(); ++i) {
        const auto& [timings, peakProxies] = (*scores)[i];
        table.push_back({contenders[i].name, fixed(timings.meanMicros()), fixed(timings.p99Micros()),
                         withCommas(peakProxies)});
        levels.emplace_back(Json::Object{{"width", contenders[i].map.layout.width},
                                         {"height", contenders[i].map.layout.height},
                                         {"meanMicros", rounded(timings.meanMicros())},
                                         {"p99Micros", rounded(timings.p99Micros())},
                                         {"peakProxies", peakProxies}});
    }
    const double ratio = scores->back().timings.meanMicros() / scores->front().timings.meanMicros();
    return Report{fmt::format("The same {} carves of radius {}, in thread CPU time\n\n{}\n"
                              "A carve costs {:.2f} times as much in the large level.\n",
                              withCommas(std::ssize(edits->circles)), options.radius, formatTable(table),
                              ratio),
                  {{"radius", options.radius},
                   {"edits", edits->circles.size()},
                   {"levels", levels},
                   {"ratio", rounded(ratio)}}};
}

} // namespace scarp::bench

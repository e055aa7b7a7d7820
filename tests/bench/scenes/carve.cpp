#include "core/base/text.h"
#include "core/colliders/collider_budget.h"
#include "tests/bench/clock.h"
#include "tests/bench/methods/race.h"
#include "tests/bench/scenes/scenes.h"

namespace scarp::bench {
namespace {

constexpr std::array clipperChunks = {32, 64};

/// The places of the baselines among the contenders.
constexpr std::size_t dterrain = 0;
constexpr std::size_t firstClipper = 1;
constexpr std::size_t firstOfScarp = firstClipper + clipperChunks.size();

/// The map's own settings are "scarp". Each other kind that the map can have follows, under its own name.
std::vector<Contender> contendersOn(const Level& map, double radius, bool allKinds) {
    std::vector contenders = {dterrainOn(map), clipperOn(map, clipperChunks[0], radius),
                              clipperOn(map, clipperChunks[1], radius), scarpOn(map)};
    const auto add = [&](std::string_view name, ColliderKind kind, double tolerance) {
        Level level = map;
        level.settings.colliders = kind;
        level.settings.tolerance = tolerance;
        if (allKinds && level.settings != map.settings && checkColliderBudget(Ground(level), kind)) {
            contenders.push_back(scarpOn(level));
            contenders.back().name = name;
        }
    };
    add("exactOutline", ColliderKind::Outline, 0);
    for (const ColliderKind kind : colliderKinds) {
        add(nameOf(kind), kind, map.settings.tolerance);
    }
    return contenders;
}

Result<Report> compareMethods(const Level& map, int runs, const Edits& edits, bool allKinds,
                              std::string_view noun) {
    const double radius = edits.circles.front().radius;
    const std::vector<Contender> contenders = contendersOn(map, radius, allKinds);
    const Result<std::vector<Score>> scores = race(contenders, edits, runs);
    SCARP_TRY(scores);
    const auto meanOf = [&](std::size_t i) { return (*scores)[i].timings.meanMicros(); };
    const std::size_t faster = meanOf(firstClipper) <= meanOf(firstClipper + 1) ? 0 : 1;
    const std::size_t clipper = firstClipper + faster;

    std::vector<std::vector<std::string>> table = {
        {"method", "answer", "mean µs", "p99 µs", "against dterrain", "against clipper", "peak proxies"}};
    Json::Object methods;
    const auto add = [&](std::size_t i) {
        const auto& [timings, peakProxies] = (*scores)[i];
        const double tolerance = contenders[i].tolerance.boundary + contenders[i].tolerance.radius;
        table.push_back({contenders[i].name, tolerance == 0 ? "exact" : "within " + fixed(tolerance) + " px",
                         fixed(meanOf(i)), fixed(timings.p99Micros()),
                         fixed(meanOf(dterrain) / meanOf(i), 2) + "x",
                         fixed(meanOf(clipper) / meanOf(i), 2) + "x", withCommas(peakProxies)});
        methods.push_back(
            {contenders[i].name, Json::Object{{"exact", tolerance == 0},
                                              {"checkedWithin", rounded(tolerance)},
                                              {"meanMicros", rounded(meanOf(i))},
                                              {"p99Micros", rounded(timings.p99Micros())},
                                              {"againstDterrain", rounded(meanOf(dterrain) / meanOf(i))},
                                              {"againstClipper", rounded(meanOf(clipper) / meanOf(i))},
                                              {"peakProxies", peakProxies}}});
    };
    for (std::size_t i = firstOfScarp; i < contenders.size(); ++i) {
        add(i);
    }
    add(dterrain);
    add(clipper);

    return Report{
        fmt::format(
            "{} {} of radius {}, in thread CPU time, less {:.2f} µs each for reading the clock\n\n{}\n"
            "Clipper was faster with {} px chunks than with {}.\n",
            withCommas(std::ssize(edits.circles)), noun, radius, readingMicros(), formatTable(table),
            clipperChunks[faster], clipperChunks[1 - faster]),
        {{"radius", radius},
         {"edits", edits.circles.size()},
         {"clockMicros", rounded(readingMicros())},
         {"clipperChunkSize", clipperChunks[faster]},
         {"methods", methods}}};
}

} // namespace

Result<Report> carveScene(const Level& map, int runs, const EditOptions& options, bool allKinds) {
    const Result<Edits> edits = seededCarves(map, options);
    SCARP_TRY(edits);
    return compareMethods(map, runs, *edits, allKinds, "carves");
}

Result<Report> fillScene(const Level& map, int runs, const EditOptions& options, bool allKinds) {
    const Result<Edits> edits = seededFills(map, options);
    SCARP_TRY(edits);
    return compareMethods(map, runs, *edits, allKinds, "fills");
}

} // namespace scarp::bench

#include "core/base/text.h"
#include "tests/bench/clock.h"
#include "tests/bench/methods/race.h"
#include "tests/bench/scenes/scenes.h"

#include <box2d/b2_world.h>

namespace scarp::bench {
namespace {

constexpr std::array clipperChunks = {32, 64};

/// Scarp's work by stage. It takes a run of its own, to keep the timers out of the race.
FrameProfile profileOf(const Level& map, const Edits& edits) {
    FrameProfile profile;
    profile.spans.reserve(stageNames.size() * edits.circles.size());
    b2World world(b2Vec2_zero);
    const std::unique_ptr<Method> method = scarpOn(map, &profile).start(world);
    for (const Circle& circle : edits.circles) {
        method->apply(circle, edits.ink);
    }
    return profile;
}

Report stageReport(const Level& map, const Edits& edits) {
    const FrameProfile profile = profileOf(map, edits);
    std::vector<std::vector<std::string>> table = {{"scarp's stages", "wall µs", "share"}};
    Json::Object json;
    for (const auto& [stage, key] : {std::pair(Stage::Edit, "edit"), std::pair(Stage::Colliders, "colliders"),
                                     std::pair(Stage::Fixtures, "fixtures")}) {
        const auto index = static_cast<std::size_t>(stage);
        const double micros = profile.seconds[index] * 1e6 / static_cast<double>(edits.circles.size());
        table.push_back({std::string(stageNames[index]), fixed(micros),
                         fixed(100 * profile.seconds[index] / profile.totalSeconds(), 0) + "%"});
        json.push_back({key, rounded(micros)});
    }
    return {formatTable(table), json};
}

Result<Report> compareMethods(const Level& map, int runs, const Edits& edits, std::string_view noun) {
    const double radius = edits.circles.front().radius;
    const std::vector contenders = {scarpOn(map), dterrainOn(map), clipperOn(map, clipperChunks[0], radius),
                                    clipperOn(map, clipperChunks[1], radius)};
    const Result<std::vector<Score>> scores = race(contenders, edits, runs);
    SCARP_TRY(scores);
    const auto meanOf = [&](std::size_t i) { return (*scores)[i].timings.meanMicros(); };
    const std::size_t fasterClipper = meanOf(2) <= meanOf(3) ? 0 : 1;
    const Report stages = stageReport(map, edits);

    std::vector<std::vector<std::string>> table = {
        {"method", "mean µs", "p99 µs", "x scarp", "peak proxies", "proxies made", "checked within"}};
    Json::Object methods;
    const auto add = [&](std::size_t i, Json::Member extra) {
        const auto& [timings, peakProxies, proxiesPerEdit] = (*scores)[i];
        const double tolerance = contenders[i].tolerance.boundary + contenders[i].tolerance.radius;
        table.push_back({contenders[i].name, fixed(meanOf(i)), fixed(timings.p99Micros()),
                         fixed(meanOf(i) / meanOf(0), 2), withCommas(peakProxies), fixed(proxiesPerEdit),
                         fixed(tolerance) + " px"});
        methods.push_back({contenders[i].name, Json::Object{{"meanMicros", rounded(meanOf(i))},
                                                            {"p99Micros", rounded(timings.p99Micros())},
                                                            {"peakProxies", peakProxies},
                                                            {"proxiesPerEdit", rounded(proxiesPerEdit)},
                                                            {"timesScarp", rounded(meanOf(i) / meanOf(0))},
                                                            {"checkedWithin", rounded(tolerance)},
                                                            std::move(extra)}});
    };
    add(0, {"stageMicros", stages.json});
    add(1, {"chunkSize", dterrainChunk});
    add(2 + fasterClipper, {"chunkSize", clipperChunks[fasterClipper]});

    return Report{
        fmt::format(
            "{} {} of radius {}, in thread CPU time, less {:.2f} µs each for reading the clock\n\n{}\n"
            "Clipper was faster with {} px chunks than with {}.\n\n{}",
            withCommas(std::ssize(edits.circles)), noun, radius, readingMicros(), formatTable(table),
            clipperChunks[fasterClipper], clipperChunks[1 - fasterClipper], stages.text),
        {{"radius", radius},
         {"edits", edits.circles.size()},
         {"clockMicros", rounded(readingMicros())},
         {"methods", methods}}};
}

} // namespace

Result<Report> carveScene(const Level& map, int runs, const EditOptions& options) {
    const Result<Edits> edits = seededCarves(map, options);
    SCARP_TRY(edits);
    return compareMethods(map, runs, *edits, "carves");
}

Result<Report> fillScene(const Level& map, int runs, const EditOptions& options) {
    const Result<Edits> edits = seededFills(map, options);
    SCARP_TRY(edits);
    return compareMethods(map, runs, *edits, "fills");
}

} // namespace scarp::bench

#include "tests/bench/kinds.h"

#include "core/base/text.h"
#include "core/physics/terrain_physics.h"
#include "tests/bench/methods/fixture_check.h"
#include "tests/bench/statistics.h"

#include <box2d/b2_world.h>

namespace scarp::bench {
namespace {

struct Entry {
    std::string name;
    Level level;
    std::optional<Error> refusal;
    std::int64_t colliders = 0;
    std::vector<std::vector<double>> samples; ///< by metric, then by run
};

Result<> addKindRun(Entry& entry, const Measure& measure, bool check) {
    const Point gravity = entry.level.settings.gravity;
    b2World world({static_cast<float>(gravity.x), static_cast<float>(gravity.y)});
    TerrainPhysics physics(world);
    FrameProfile profile;
    physics.sync(entry.level, &profile);
    entry.colliders = physics.colliders().count();
    entry.refusal = physics.colliders().refusal();
    if (entry.refusal) {
        return {};
    }
    if (check) {
        const Silhouette ground(entry.level);
        SCARP_TRY(checkFixtures(world, physics.scale(), ground, ground, toleranceOf(entry.level)));
    }
    const Result<std::vector<double>> values = measure({entry.level, world, profile});
    SCARP_TRY(values);
    for (std::size_t i = 0; i < entry.samples.size(); ++i) {
        entry.samples[i].push_back(values->at(i));
    }
    return {};
}

Report reportOn(const std::vector<Entry>& entries, const std::vector<Metric>& metrics) {
    std::vector<std::vector<std::string>> table = {{"kind", "colliders"}};
    for (const Metric& metric : metrics) {
        table.front().push_back(metric.heading);
    }
    std::string notes;
    Json::Object kinds;
    for (const Entry& entry : entries) {
        if (entry.refusal) {
            table.push_back({entry.name, "refused"});
            notes += fmt::format("\n{} was refused: {}.", entry.name, entry.refusal->message);
            kinds.push_back({entry.name, Json::Object{{"refused", entry.refusal->message}}});
            continue;
        }
        table.push_back({entry.name, withCommas(entry.colliders)});
        Json::Object json = {{"colliders", entry.colliders}};
        for (std::size_t i = 0; i < metrics.size(); ++i) {
            const double value = median(entry.samples[i]);
            table.back().push_back(fixed(value, metrics[i].places));
            json.push_back({metrics[i].key, rounded(value)});
        }
        kinds.push_back({entry.name, json});
    }
    return {formatTable(table) + notes + (notes.empty() ? "" : "\n"), {{"kinds", kinds}}};
}

} // namespace

Result<Report> compareKinds(const Level& map, int runs, const std::vector<Metric>& metrics,
                            const Measure& measure) {
    std::vector<Entry> entries;
    for (const ColliderKind kind : colliderKinds) {
        Entry& entry = entries.emplace_back();
        entry.name = nameOf(kind);
        entry.level = map;
        entry.level.settings.colliders = kind;
        entry.samples.resize(metrics.size());
    }
    for (int run = 1; run <= runs; ++run) {
        for (Entry& entry : entries) {
            SCARP_TRY(within(entry.name, addKindRun(entry, measure, run == runs)));
        }
    }
    return reportOn(entries, metrics);
}

} // namespace scarp::bench

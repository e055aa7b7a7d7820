#include "tests/support/crowds.h"

#include "core/sim/unbury.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/play_levels.h"

#include <box2d/b2_world.h>

namespace scarp::bench {
namespace {

struct Crowd {
    const char* name;
    Level level;
    bool isQuarry = false;
};

struct CrowdRun {
    std::vector<double> micros; ///< of each step
    std::size_t bodies = 0;
    int mostContacts = 0;
};

/// Fails if a body ends up lost, or in the ground.
Result<CrowdRun> runCrowd(const Crowd& crowd, int steps) {
    Playground playground(crowd.level);
    if (crowd.isQuarry) {
        test::cutUpQuarry(playground);
    }
    CrowdRun run;
    run.bodies = playground.world().bodies().size();
    run.micros = timeEach(steps, [&](std::size_t) {
        playground.step();
        run.mostContacts = std::max(run.mostContacts, playground.world().box2d().GetContactCount());
    });
    if (playground.world().bodies().size() != run.bodies) {
        return fail("{}: {} of {} bodies are left", crowd.name, playground.world().bodies().size(),
                    run.bodies);
    }
    for (const auto& [serial, body] : playground.world().bodies()) {
        if (isBuried(playground.level(), playground.world().terrain().colliders().groups(), body.core())) {
            return fail("{}: {} is inside the ground", crowd.name, body.object.id);
        }
    }
    return run;
}

} // namespace

Result<Report> crowdsScene(int runs, int steps, const std::string& only) {
    const std::array<Crowd, 4> crowds = {{{"rings", test::playLevel("rings")},
                                          {"hoop", test::playLevel("hoop")},
                                          {"heap", test::quarry(), true},
                                          {"dither", test::crateOverDither()}}};
    std::vector<std::vector<std::string>> table = {{"", "bodies", "mean ms", "worst ms", "most contacts"}};
    Json::Object json;
    for (const Crowd& crowd : crowds) {
        if (!only.empty() && only != crowd.name) {
            continue;
        }
        std::vector<double> means;
        std::vector<double> worsts;
        Result<CrowdRun> run;
        for (int i = 0; i < runs; ++i) {
            run = runCrowd(crowd, steps);
            SCARP_TRY(run);
            means.push_back(mean(run->micros) / 1e3);
            worsts.push_back(std::ranges::max(run->micros) / 1e3);
        }
        table.push_back({crowd.name, std::to_string(run->bodies), fixed(median(means), 2),
                         fixed(median(worsts), 2), std::to_string(run->mostContacts)});
        json.push_back({crowd.name, Json::Object{{"meanMillis", rounded(median(means))},
                                                 {"worstMillis", rounded(median(worsts))},
                                                 {"mostContacts", run->mostContacts}}});
    }
    return Report{fmt::format("{} steps, in thread CPU time\n\n", steps) + formatTable(table), json};
}

} // namespace scarp::bench

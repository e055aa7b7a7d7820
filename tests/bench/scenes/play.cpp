#include "core/play/toys.h"
#include "core/sim/unbury.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/dice.h"

#include <box2d/b2_body.h>

namespace scarp::bench {
namespace {

/// Tops the bodies up, since some leave the level, and keeps them awake.
void keepBusy(Playground& playground, test::Dice& dice, int count) {
    const Level& level = playground.level();
    int present = 0;
    for (const auto& [serial, body] : playground.world().bodies()) {
        present += body.debris ? 0 : 1;
    }
    for (; present < count; ++present) {
        const Point at = {dice.real(0, level.layout.width), dice.real(0, level.layout.height)};
        Object toy;
        toy.id = "toy";
        toy.shape = present % 2 == 0 ? ObjectShape(Circle{at, 8}) : Rectangle{at, 16, 16};
        playground.addToy(toy).rigid.body->SetSleepingAllowed(false);
    }
}

/// On ground, near one of the bodies if there is any there.
Point nextTarget(const Playground& playground, test::Dice& dice) {
    const std::map<Serial, Body>& bodies = playground.world().bodies();
    Point at;
    for (int tries = 0; tries < 1000; ++tries) {
        const Point body =
            std::next(bodies.begin(), dice.integer(0, static_cast<int>(bodies.size()) - 1))->second.pose().at;
        at = body + Point{dice.real(-64, 64), dice.real(-64, 64)};
        if (playground.world().terrain().colliders().ground().surfaceAt(toPixel(at))) {
            break;
        }
    }
    return at;
}

} // namespace

Result<Report> playScene(const Level& map, int runs, const StepOptions& options) {
    constexpr double radius = 32;
    std::vector<double> entering;
    Timings timings;
    int pieces = 0;
    for (int run = 0; run < runs; ++run) {
        const double start = steadySeconds();
        Playground playground(map);
        entering.push_back((steadySeconds() - start) * 1e3);

        test::Dice dice(1);
        keepBusy(playground, dice, options.bodies);
        for (int i = 0; i < 120; ++i) {
            playground.step();
        }
        std::vector<double> micros;
        for (int i = 0; i < options.steps; ++i) {
            keepBusy(playground, dice, options.bodies);
            const Point target = nextTarget(playground, dice);
            micros.push_back(timeEach(1, [&](std::size_t) {
                playground.blast({target, radius});
                playground.step();
            })[0]);
        }
        timings.addRun(micros);
        pieces = 0;
        for (const auto& [serial, body] : playground.world().bodies()) {
            pieces += body.debris ? 1 : 0;
            if (isBuried(playground.level(), playground.world().terrain().colliders().groups(),
                         body.core())) {
                return fail("{} is inside the ground", body.object.id);
            }
        }
    }
    return Report{
        fmt::format("{} steps with {} awake bodies and a blast of radius {} in each\n\n", options.steps,
                    options.bodies, radius) +
            formatTable({{"", "ms"},
                         {"a step with its blast, thread CPU time", fixed(timings.meanMicros() / 1e3, 2)},
                         {"p99", fixed(timings.p99Micros() / 1e3, 2)},
                         {"entering play, by the wall clock", fixed(median(entering), 2)}}) +
            fmt::format("\n{} pieces of debris at the end\n", pieces),
        {{"meanMicros", rounded(timings.meanMicros())},
         {"p99Micros", rounded(timings.p99Micros())},
         {"enterMillis", rounded(median(entering))},
         {"debris", pieces}}};
}

} // namespace scarp::bench

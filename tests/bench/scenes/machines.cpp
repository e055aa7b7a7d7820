#include "core/editor/script.h"
#include "core/play/playground.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/dice.h"

#include <box2d/b2_body.h>

namespace scarp::bench {
namespace {

constexpr int bodiesInRow = 25;
constexpr int rowWidth = 200;

/// Under a steel ceiling and over dirt, side by side: a chain with a ball, a bridge, and two wheels with
/// motors. Every body has a joint of its own, and a bridge has one more.
Result<Level> levelOfMachines(int rows) {
    const int width = rows * rowWidth + 100;
    std::string script =
        fmt::format(R"({{"do": "fill", "material": "steel", "shape": {{"rect": [0, 0, {0}, 20]}}}}
{{"do": "fill", "material": "dirt", "shape": {{"rect": [0, 240, {0}, 784]}}}}
)",
                    width);
    for (int row = 0; row < rows; ++row) {
        const int x = 50 + row * rowWidth;
        script += fmt::format(
            R"({{"do": "object.add", "id": "ball{0}", "kind": "prop", "shape": {{"circle": [{2}, 205, 12]}}, "density": 4}}
{{"do": "chain.add", "kind": "chain", "from": [{1}, 19], "to": [{2}, 205], "links": 13}}
{{"do": "chain.add", "kind": "bridge", "from": [{3}, 50], "to": [{4}, 60], "links": 9}}
{{"do": "object.add", "id": "left{0}", "kind": "prop", "shape": {{"circle": [{5}, 150, 14]}}}}
{{"do": "joint.add", "type": "revolute", "a": "left{0}", "b": null, "speed": 200}}
{{"do": "object.add", "id": "right{0}", "kind": "prop", "shape": {{"rect": [{6}, 215, 40, 10]}}}}
{{"do": "joint.add", "type": "wheel", "a": "right{0}", "b": null, "speed": -200, "force": 20}}
)",
            row, x, x + 70, x + 45, x + 170, x + 130, x + 120);
    }
    Workspace workspace(newLevel({width, 1024}).value());
    return runScript(workspace, script).map([&] { return workspace.level(); });
}

/// On dirt, at the top of a column.
Point nextCrater(const Playground& playground, test::Dice& dice) {
    const Ground& ground = playground.world().terrain().colliders().ground();
    Pixel at = {dice.integer(0, ground.layout().width - 1), 200};
    while (at.y < ground.layout().height && !ground.surfaceAt(at)) {
        ++at.y;
    }
    return toPoint(at);
}

} // namespace

Result<Report> machinesScene(int runs, const StepOptions& options) {
    constexpr double radius = 32;
    const Result<Level> level = levelOfMachines((options.bodies + bodiesInRow - 1) / bodiesInRow);
    SCARP_TRY(level);
    Timings timings;
    double worstGap = 0;
    std::int64_t awake = 0;
    for (int run = 0; run < runs; ++run) {
        Playground playground(*level);
        test::Dice dice(1);
        std::vector<double> micros;
        awake = 0;
        for (int i = 0; i < options.steps; ++i) {
            for (const Body* body : playground.world().movers()) {
                body->rigid.body->SetAwake(true); // or the bridges would soon sleep
                awake += body->debris ? 0 : 1;
            }
            const Point target = nextCrater(playground, dice);
            micros.push_back(timeEach(1, [&](std::size_t) {
                playground.blast({target, radius});
                playground.step();
            })[0]);
        }
        timings.addRun(micros);
        if (!playground.joints().broken().empty()) {
            return fail("the joint {} has let go", playground.joints().broken()[0].id);
        }
        for (const JointState& state : playground.joints().states()) {
            worstGap = std::max(worstGap,
                                state.joint->type == JointType::Revolute ? length(state.onA - state.onB) : 0);
        }
    }
    if (worstGap > 2) {
        return fail("a hinge has come {:.1f} px apart", worstGap);
    }
    return Report{
        fmt::format("{} steps with {} awake bodies on {} joints, and a blast of radius {} in each\n\n",
                    options.steps, awake / options.steps, level->joints.size(), radius) +
            formatTable({{"", "ms"},
                         {"a step with its blast, thread CPU time", fixed(timings.meanMicros() / 1e3, 2)},
                         {"p99", fixed(timings.p99Micros() / 1e3, 2)}}) +
            fmt::format("\nThe widest hinge at the end is {:.2f} px apart\n", worstGap),
        {{"bodies", awake / options.steps},
         {"joints", level->joints.size()},
         {"meanMicros", rounded(timings.meanMicros())},
         {"p99Micros", rounded(timings.p99Micros())}}};
}

} // namespace scarp::bench

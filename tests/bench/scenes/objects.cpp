#include "core/editor/checks/problems.h"
#include "core/editor/script.h"
#include "core/editor/workspace.h"
#include "core/level/edit/edit.h"
#include "tests/bench/clock.h"
#include "tests/bench/cost.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"

namespace scarp::bench {
namespace {

using Job = std::function<Result<>()>;

Job scriptJob(std::string script, std::size_t objectsLeft) {
    return [script = std::move(script), objectsLeft]() -> Result<> {
        Workspace workspace(newLevel({2048, 1024, 64}).value());
        SCARP_TRY(runScript(workspace, script));
        if (workspace.level().objects.size() != objectsLeft) {
            return fail("the script left {} objects, not {}", workspace.level().objects.size(), objectsLeft);
        }
        return {};
    };
}

std::string linesThatAdd(int count) {
    std::string script;
    for (int i = 0; i < count; ++i) {
        script += fmt::format(R"({{"do": "object.add", "shape": {{"circle": [{}, {}, 4]}}}})"
                              "\n",
                              i % 200 * 10, i / 200 * 10);
    }
    return script;
}

Job adding(int count) {
    return scriptJob(linesThatAdd(count), count);
}

/// It deletes them one at a time, from all over the list.
Job addingAndDeleting(int count) {
    constexpr int stride = 7919; // a prime
    std::string script = linesThatAdd(count);
    for (std::int64_t i = 0; i < count; ++i) {
        script += fmt::format(R"({{"do": "object.delete", "object": "shape{}"}})"
                              "\n",
                              i * stride % count + 1);
    }
    return scriptJob(script, 0);
}

/// The left half of them have ground to land on.
Job checking(int count) {
    Level level = newLevel({2048, 1024, 64}).value();
    editTerrain(level, 0, Rectangle{{0, 1000}, 1024, 24}, Ink::fill(0));
    std::vector<Object> spawns(count, newObject(ObjectKind::Spawn));
    for (int i = 0; i < count; ++i) {
        spawns[i].id = fmt::format("spawn{}", i);
        spawns[i].shape = movedBy(spawns[i].shape, toPoint({20 + i % 2 * 1024 + i % 977, 20 + i % 953}));
    }
    level.objects = SharedList(spawns);
    return [level, count]() -> Result<> {
        const auto drops = std::ranges::count(findProblems(level), "bottomless-drop", &Problem::kind);
        if (drops != count / 2) {
            return fail("{} spawn points have nothing to land on, not {}", drops, count / 2);
        }
        return {};
    };
}

} // namespace

Result<Report> objectsScene(int runs, int percent) {
    struct Task {
        const char* name;
        Job (*prepare)(int count);
        int count;
    };
    constexpr std::array<Task, 3> tasks = {
        {{"add", adding, 10'000}, {"addAndDelete", addingAndDeleting, 2000}, {"check", checking, 20'000}}};
    std::vector<std::vector<std::string>> table = {
        {"job", "objects", "ms", "ms for a tenth", "ratio", "MB", "MB for a tenth"}};
    Json::Object json;
    for (const auto& [name, prepare, full] : tasks) {
        const int count = full * percent / 100;
        std::array<double, 2> millis = {};
        std::array<double, 2> megabytes = {};
        for (std::size_t size = 0; size < 2; ++size) {
            const Job job = prepare(size == 0 ? count : count / 10);
            std::vector<double> times;
            for (int run = 0; run < runs; ++run) {
                Result<> result;
                const Cost cost = costOf([&] {
                    const double start = processSeconds();
                    result = job();
                    times.push_back((processSeconds() - start) * 1e3);
                });
                SCARP_TRY(result);
                megabytes[size] = std::max(megabytes[size], cost.addedMegabytes);
            }
            millis[size] = median(times);
        }
        table.push_back({name, std::to_string(count), fixed(millis[0]), fixed(millis[1]),
                         fixed(millis[0] / millis[1]), fixed(megabytes[0]), fixed(megabytes[1])});
        json.push_back({name, Json::Object{{"millis", rounded(millis[0])},
                                           {"timeRatio", rounded(millis[0] / millis[1])},
                                           {"megabytes", rounded(megabytes[0])}}});
    }
    return Report{"CPU time, and the memory that the process gains at its peak\n\n" + formatTable(table),
                  json};
}

} // namespace scarp::bench

#include "core/base/tasks/profile.h"
#include "core/editor/command.h"
#include "core/editor/project/project_opening.h"
#include "core/editor/project/project_saving.h"
#include "core/editor/script.h"
#include "core/formats/open.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/paths.h"

namespace scarp::bench {
namespace {

constexpr int objectsInLevel = 60;

/// The meadow, with its sheet, rules and six layers, at 128 x 48 cells with hills of its own,
/// instances of twelve types, and a door to the next level.
Result<Level> projectLevel(const Level& meadow, int number, int count) {
    std::string script = R"({"do": "level.resize", "width": 2048, "height": 768})"
                         "\n";
    for (int x = 0; x < 128; x += 4) {
        const int top = 30 + static_cast<int>(5 * std::sin(0.11 * x + number) +
                                              2 * std::sin(0.37 * x * (1 + number % 7)));
        script += fmt::format(
            R"({{"do": "fill", "layer": "terrain", "autotile": "earth", "material": "dirt", "shape": {{"rect": [{}, {}, 64, 400]}}}})"
            "\n",
            16 * x, 16 * top);
    }
    for (int type = 0; type < 12; ++type) {
        script += fmt::format(
            R"({{"do": "type.add", "id": "thing{}", "sprite": {{"tileset": "meadow", "tile": {}}}, "properties": {{"hp": 3, "speed": 1.5, "angry": false}}}})"
            "\n",
            type, 70 + type);
    }
    for (int i = 0; i < objectsInLevel; ++i) {
        script += fmt::format(R"({{"do": "object.add", "id": "o{}", "type": "thing{}", "at": [{}, {}]}})"
                              "\n",
                              i, (i + number) % 12, 20 + 33 * i, 40 + (i * 37 + number) % 200);
    }
    script += fmt::format(
        R"({{"do": "object.add", "kind": "zone", "shape": {{"rect": [2000, 300, 32, 64]}}, "properties": {{"door": {{"type": "object", "value": {{"level": "level{}"}}}}}}}})",
        (number + 1) % count);
    Workspace workspace(meadow);
    return runScript(workspace, script).map([&] { return workspace.level(); });
}

/// Returns the size of its levels' files.
Result<std::uintmax_t> writeBenchProject(const Path& path, int count) {
    const Result<OpenedLevel> meadow = openLevel(test::sourceFolder() / "tests/data/levels/meadow.scarp");
    SCARP_TRY(meadow);
    std::vector<Path> files;
    std::uintmax_t bytes = 0;
    for (int number = 0; number < count; ++number) {
        const Result<Level> level = projectLevel(meadow->level, number, count);
        SCARP_TRY(level);
        SCARP_TRY(
            saveLevel(*level, files.emplace_back(path.parent_path() / fmt::format("level{}.scarp", number))));
        bytes += file_size(files.back());
    }
    Result<OpenedProject> gathered = gatherProject(files, path);
    SCARP_TRY(gathered);
    Workspace workspace(meadow->level);
    replaceProject(workspace, std::move(*gathered));
    SCARP_TRY(saveProject(workspace, path));
    return bytes;
}

} // namespace

Result<Report> projectScene(int runs, int levels) {
    const test::Scratch folder;
    const Path path = folder / "game.scarp-project";
    const Result<std::uintmax_t> bytes = writeBenchProject(path, levels);
    SCARP_TRY(bytes);

    struct Timed {
        const char* key;
        const char* words;
        Call call;
        std::vector<double> wall = {};
        std::vector<double> cpu = {};
    };
    std::vector<Timed> steps = {
        {"open", "open, with the first level's colliders", {"file.open", {{"path", path.string()}}}},
        {"switch",
         "go to the last level",
         {"project.switch", {{"level", fmt::format("level{}", levels - 1)}}}},
        {"type", "change a type's default", {"type.set"}},
        {"save", "save all of that", {"file.save"}},
        {"rules", "change the ground's rules", {"autotile.set", {{"autotile", "earth"}, {"seed", 9}}}},
    };
    for (int round = 0; round < runs; ++round) {
        const int hp = 10 + round;
        steps[2].call.arguments = {{"type", "thing0"}, {"properties", Json::Object{{"hp", hp}}}};
        Workspace workspace(newLevel({8, 8}).value());
        workspace.view().camera.viewport = {0, 0, display.width, display.height};
        for (Timed& step : steps) {
            const double wall = steadySeconds();
            const double cpu = processSeconds();
            SCARP_TRY(run(workspace, step.call));
            advance(workspace, 0);
            step.wall.push_back((steadySeconds() - wall) * 1e3);
            step.cpu.push_back((processSeconds() - cpu) * 1e3);
        }
        const std::int64_t changed = countObjects(workspace, [&](const Object& object) {
            return !object.type.empty() && *propertyOf<double>(object.properties, "hp") == hp;
        });
        if (changed != std::int64_t{levels} * objectsInLevel / 12) {
            return fail("the type's default reached {} objects, not {}", changed,
                        levels * objectsInLevel / 12);
        }
    }

    std::vector<std::vector<std::string>> table = {
        {fmt::format("{} levels, {} KiB", levels, *bytes / 1024), "ms", "CPU ms"}};
    Json::Object json = {{"levels", levels}, {"bytes", *bytes}};
    for (const Timed& step : steps) {
        table.push_back({step.words, fixed(median(step.wall)), fixed(median(step.cpu))});
        json.push_back({fmt::format("{}Millis", step.key), rounded(median(step.wall))});
        json.push_back({fmt::format("{}CpuMillis", step.key), rounded(median(step.cpu))});
    }
    return Report{formatTable(table), json};
}

} // namespace scarp::bench

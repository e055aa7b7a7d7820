#include "core/editor/command.h"
#include "core/editor/play/play_mode.h"
#include "core/editor/script.h"
#include "core/io/level_file/level_file.h"
#include "core/io/platform/desktop/headless.h"
#include "render/gl.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/machines.h"
#include "tests/support/paths.h"
#include "tests/support/tile_maps.h"
#include "tests/ui/headless_ui.h"

#include <gmock/gmock.h>

#include <set>

namespace scarp::test {
namespace {

using Kind = InputEvent::Kind;

/// Clicks, drags and types all over the real panels. It keeps off what would open another level, since undo
/// could not come back from there.
class Monkey {
public:
    /// `onObjects` keeps it mostly to the tools and the panels for objects.
    Monkey(Workspace& workspace, int seed, bool onObjects)
        : workspace_(workspace), ui_(workspace), dice_(seed), onObjects_(onObjects) {
        for (const Command& command : commands()) {
            if (!command.id.starts_with("file.") && command.id != "help.palette") {
                keys_.insert(keys_.end(), command.keys.begin(), command.keys.end());
            }
        }
    }

    void act() {
        const int choice = dice_.integer(0, 19);
        if (onObjects_ && !workspace_.level().joints.empty() && dice_.chance(0.15)) {
            actOnMachines();
        } else if (onObjects_ && dice_.chance(0.6)) {
            actOnObjects();
        } else if (choice < 7) {
            drag(place(), false);
        } else if (choice < 11) {
            drag(place(), true);
        } else if (choice < 16) {
            ui_.press(pick(keys_));
        } else if (choice < 18) {
            drag(sidebarControl(), false);
            ui_.post({.kind = Kind::Text,
                      .text = pick(std::array{"nan", "-inf", "1e39", "-1e300", "-5", "0", "0.00001",
                                              "99999999999", "%s%n##", "Ж😁", "7"})});
            ui_.press("Enter");
        } else if (choice < 19) {
            ui_.post({.kind = Kind::Move, .at = place()});
            ui_.post({.kind = Kind::Wheel, .wheel = dice_.real(-6, 6)});
        } else {
            ui_.press("Esc");
            workspace_.preferences.panelsHidden = false;
            workspace_.preferences.inspector.folded = false;
            const Command& command = pick(commands());
            if (command.parameters.empty() && command.is<Action>() && !command.id.starts_with("file.")) {
                runOrNotify(workspace_, {std::string(command.id)});
            }
        }
        runFrames();
        if (ui_.find("Run")) { // the command palette, which has all that the File menu has
            ui_.press("Esc");
            runFrames();
        }
    }

private:
    void actOnObjects() {
        if (!workspace_.tools.tool->worksOnObjects() || workspace_.preferences.panelsHidden) {
            stopPlay(workspace_);
            workspace_.preferences = {};
            workspace_.view().fitted = true;
            ui_.press(pick(std::array{"A", "V", "W"}));
            return;
        }
        std::vector<Point> places;
        for (const Control& control : ui_.controls()) {
            if (control.area.top > 100 && control.area.left > 44) { // not the menus or the tools
                places.push_back(middleOf(control));
            }
        }
        drag(places.empty() ? place() : pick(places), dice_.chance(0.15));
        if (dice_.chance(0.3)) {
            ui_.post({.kind = Kind::Text,
                      .text = pick(std::array{"hp", "%s%n##", "a, b", "-1e300", "nan", "0", "3"})});
            ui_.press("Enter");
        }
    }

    /// Drags from an object, with a tool that joins them.
    void actOnMachines() {
        ui_.press("Esc");
        ui_.press(pick(std::array{"J", "J", "K", "F5"}));
        workspace_.view().fitted = true;
        runFrames();
        const Level& level = workspace_.level();
        const Object& object = level.objects[dice_.integer(0, static_cast<int>(level.objects.size()) - 1)];
        drag(workspace_.view().camera.toScreen(object.center()), dice_.chance(0.6));
    }

    void runFrames() {
        for (int i = 0; i < 4; ++i) {
            ui_.frame(dice_.chance(0.005));
            // With a box for every pixel, and the ropes that it has laid, a step can take a second.
            if (workspace_.play && workspace_.terrain().colliders().count() > 50'000) {
                stopPlay(workspace_);
            }
        }
    }

    template <class List>
    typename List::value_type pick(const List& list) {
        return list[dice_.integer(0, static_cast<int>(list.size()) - 1)];
    }

    Point place() {
        const Point at = {dice_.real(dice_.chance(0.3) ? 1000 : 0, 1280),
                          dice_.real(0, dice_.chance(0.15) ? 100 : 720)};
        // Once a menu is open, passing over File or Project would open that.
        const bool leadsAway = at.x < 60 || std::abs(at.x - projectMenu_.x) < 45;
        return {at.x, leadsAway && at.y < 32 ? 100 : at.y};
    }

    /// The middle of a control right of the view, where the inspector's fields are; anywhere if there is
    /// none.
    Point sidebarControl() {
        std::vector<Point> places;
        for (const Control& control : ui_.controls()) {
            if (control.area.left >= workspace_.view().camera.viewport.right) {
                places.push_back(middleOf(control));
            }
        }
        return places.empty() ? place() : pick(places);
    }

    void drag(Point from, bool moves) {
        const auto button = static_cast<Button>(dice_.chance(0.85) ? 0 : dice_.integer(1, 2));
        const Point to =
            moves ? Point{from.x + dice_.real(-150, 150), std::max(from.y + dice_.real(-150, 150), 40.0)}
                  : from;
        ui_.drag(from, to, button);
    }

    Workspace& workspace_;
    HeadlessUi ui_;
    Point projectMenu_ = ui_.find("Project").value();
    Dice dice_;
    bool onObjects_;
    std::vector<std::string_view> keys_ = {"Enter", "Esc", "Esc", "Esc"};
};

/// With types, every kind of field, a path, a group and a prefab.
Level withAllKindsOfObjects() {
    Workspace workspace(caveLevel());
    const Result<> made = runScript(workspace, R"(
{"do": "enum.add", "id": "mood", "values": ["calm", "wild"]}
{"do": "type.add", "id": "bat", "kind": "prop", "sprite": {"tileset": "cave", "tile": 3, "frames": 2}, "properties": {"hp": {"type": "integer", "min": 1, "max": 9}, "mood": {"type": "enum", "enum": "mood"}, "mate": {"type": "object", "required": true}, "patrol": {"type": "path"}, "stops": [[9, 9]], "tags": ["a"]}}
{"do": "type.add", "id": "sign", "kind": "zone", "properties": {"says": {"type": "longText"}, "sound": {"type": "file"}, "home": {"type": "point"}, "tint": {"type": "color"}, "lit": true}}
{"do": "path.add", "id": "route", "points": [[20, 150], [120, 170], [230, 150]], "smooth": true}
{"do": "object.add", "id": "a", "type": "bat", "at": [40, 40], "properties": {"patrol": "route"}}
{"do": "object.add", "id": "b", "type": "bat", "at": [120, 40], "layer": "terrain", "properties": {"mate": "a"}}
{"do": "object.add", "id": "c", "type": "sign", "at": [190, 90]}
{"do": "object.add", "id": "eye", "kind": "camera", "at": [60, 100]}
{"do": "object.group", "object": ["a", "route"]}
{"do": "prefab.add", "id": "pair", "object": ["a", "b", "route"]})");
    EXPECT_TRUE(made) << made.error().message;
    return workspace.level();
}

constexpr int seedOnTiles = 3;
constexpr int seedOnObjects = 5;
constexpr int seedOnMachines = 7;

Level levelForSeed(int seed) {
    if (seed >= seedOnMachines) {
        return machineShop();
    }
    if (seed >= seedOnObjects) {
        return withAllKindsOfObjects();
    }
    return seed < seedOnTiles
               ? everything()
               : parseLevel(readFile(sourceFolder() / "tests/data/levels/meadow.scarp").value()).value();
}

class MonkeyTest : public testing::TestWithParam<int> {};

TEST_P(MonkeyTest, UndoingAllThatItDidGivesTheLevelBack) {
    // Its dialogs can write files and climb folders, so it works far down in one of its own.
    const Scratch scratch;
    Path home = scratch.path();
    for (int depth = 0; depth < 100; ++depth) {
        home /= "d";
    }
    create_directories(home);
    current_path(home);
    setenv("HOME", home.c_str(), 1);
    setenv("XDG_CONFIG_HOME", scratch.path().c_str(), 1); // fontconfig leaks while it reads so long a path

    const HeadlessContext context = makeHeadlessContext(loadGl).value();
    const Canvas canvas(HeadlessUi::display.width, HeadlessUi::display.height);
    Workspace workspace(levelForSeed(GetParam()));
    workspace.document.file.source = "sample"; // so that no hint offers another level
    const std::string start = formatLevel(workspace.level());
    Monkey monkey(workspace, GetParam(), GetParam() >= seedOnObjects);
    std::vector<std::string_view> expected;
    if (GetParam() >= seedOnMachines) {
        expected = {"Add joint", "Change joint", "Add a rope", "Change object"};
    } else if (GetParam() >= seedOnObjects) {
        expected = {"Change type", "Change object", "Add object", "Reorder objects"};
    }
    // Any change to the panels gives it another walk, which may take longer to come across all of those.
    std::set<std::string> done;
    for (int action = 0; action < 1500 || (action < 6000 && !expected.empty()); ++action) {
        monkey.act();
        const std::string& label = *done.insert(workspace.history().steps().back().label).first;
        std::erase_if(expected, [&](std::string_view step) { return label.starts_with(step); });
    }
    EXPECT_GT(done.size(), 12U);
    EXPECT_EQ(expected, std::vector<std::string_view>());
    stopPlay(workspace);
    commitAdjustment(workspace);
    EXPECT_TRUE(parseLevel(formatLevel(workspace.level())));
    while (workspace.history().canUndo()) {
        ASSERT_TRUE(run(workspace, {"undo"}));
    }
    EXPECT_EQ(formatLevel(workspace.level()), start);
    current_path(sourceFolder());
}

INSTANTIATE_TEST_SUITE_P(Seeds, MonkeyTest, testing::Range(0, 9));

} // namespace

} // namespace scarp::test

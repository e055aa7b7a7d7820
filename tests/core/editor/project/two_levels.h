#pragma once

#include "core/editor/project/project_opening.h"
#include "core/formats/open.h"
#include "core/io/image/png.h"
#include "tests/core/editor/driving.h"
#include "tests/support/paths.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>

namespace scarp::test {

/// The saved project game.scarp-project, open in `workspace` at "town". That and "cave" each have a floor of
/// the terrain "earth", a tile laid by hand, and a "bat".
class TwoLevels : public testing::Test {
protected:
    void SetUp() override {
        for (const char* name : {"town.scarp", "cave.scarp"}) {
            save(name, after(caveLevel(), R"(
                {"do": "tiles.set", "at": [0, 10], "autotile": "earth", "material": "rock", "rows": ["################", "################"]}
                {"do": "tiles.put", "tileset": "cave", "at": [15, 0], "rows": [[41]]}
                {"do": "type.add", "id": "bat", "shape": {"circle": [0, 0, 8]}, "body": "static", "properties": {"hp": 3, "speed": 1}}
                {"do": "object.add", "id": "b1", "type": "bat", "at": [200, 40]})")
                           .value());
        }
        gather({"town.scarp", "cave.scarp"});
    }

    void save(const char* name, const Level& level) const { ASSERT_TRUE(saveLevel(level, folder / name)); }
    [[nodiscard]] Level alone(const char* name) const { return openLevel(folder / name).value().level; }
    void editAlone(const char* name, std::string_view script) const {
        save(name, after(alone(name), script).value());
    }

    void gather(std::initializer_list<const char*> names) {
        std::vector<Path> paths;
        for (const char* name : names) {
            paths.push_back(folder / name);
        }
        replaceProject(workspace, gatherProject(paths, project).value());
        ASSERT_EQ(failure({"file.save"}), "");
    }

    void reopen() {
        workspace.notices.clear();
        ASSERT_EQ(failure({"file.open", {{"path", project.string()}}}), "");
    }

    /// Why it is refused, or "".
    [[nodiscard]] std::string failure(const Call& call) {
        const Result<> done = run(workspace, call);
        return done ? "" : done.error().message;
    }

    /// Runs a script in a level, which stays the current one.
    [[nodiscard]] std::string failureIn(const char* name, std::string_view script) {
        const Result<> done = run(workspace, {"project.switch", {{"level", name}}}).and_then([&] {
            return runScript(workspace, script);
        });
        return done ? "" : done.error().message;
    }

    void in(const char* name, std::string_view script) { ASSERT_EQ(failureIn(name, script), ""); }

    [[nodiscard]] const Level& level(const char* name) {
        return documentOf(workspace, findLevel(*workspace.project, name).value())->history.level();
    }

    [[nodiscard]] std::string notices() const {
        std::string all;
        for (const Notice& notice : workspace.notices) {
            all += notice.text + "\n";
        }
        return all;
    }

    [[nodiscard]] static double number(const Level& level, const char* object, const char* property) {
        return *propertyOf<double>(level.objects[findObject(level, object).value()].properties, property);
    }

    Scratch folder;
    Path project = folder / "game.scarp-project";
    Workspace workspace{newLevel({8, 8}).value()};
};

} // namespace scarp::test

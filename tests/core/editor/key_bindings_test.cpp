#include "core/editor/key_bindings.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

class KeyBindings : public testing::Test {
protected:
    /// The id of the command that loses the key, if any does.
    std::string_view bind(std::string_view id, std::string_view key) {
        const Command* loser = bindKey(workspace.preferences, commandNamed(id), key).value();
        return loser != nullptr ? loser->id : "";
    }

    [[nodiscard]] std::string_view ownerOf(std::string_view key) const {
        const Command* command = commandForKey(workspace, key);
        return command != nullptr ? command->id : "";
    }

    Workspace workspace{newLevel({64, 64}).value()};
};

TEST_F(KeyBindings, AKeyHasOneOwnerWhoeverHadItBefore) {
    EXPECT_EQ(bind("tool.eraser", "B"), "tool.brush");
    EXPECT_EQ(ownerOf("B"), "tool.eraser");
    EXPECT_EQ(ownerOf("E"), "");
    EXPECT_EQ(keyOf(workspace, "tool.brush"), "");

    EXPECT_EQ(bind("tool.line", "B"), "tool.eraser");
    EXPECT_EQ(keyOf(workspace, "tool.eraser"), "");

    resetKeys(workspace.preferences, commandNamed("tool.brush"));
    EXPECT_EQ(ownerOf("B"), "tool.brush");
    EXPECT_EQ(keyOf(workspace, "tool.line"), "");
}

TEST_F(KeyBindings, AKeyForPlayLeavesItsOtherUseAlone) {
    EXPECT_EQ(bind("toy.rocket", "R"), "");
    EXPECT_EQ(bind("walk.left", "Q"), "");
    EXPECT_EQ(bind("play.restart", "E"), "");
    EXPECT_EQ(ownerOf("R"), "tool.rectangle");
    EXPECT_EQ(ownerOf("Q"), "tool.lasso");
    ASSERT_TRUE(run(workspace, {"play"}));
    EXPECT_EQ(ownerOf("R"), "toy.rocket");
}

TEST_F(KeyBindings, KeysThatCouldNeverWorkAreRefused) {
    EXPECT_FALSE(bindKey(workspace.preferences, commandNamed("tool.brush"), "Enter"));
    EXPECT_FALSE(bindKey(workspace.preferences, commandNamed("tool.brush"), "Space"));
    EXPECT_FALSE(bindKey(workspace.preferences, commandNamed("walk.left"), "Ctrl+Q"));
    EXPECT_FALSE(bindKey(workspace.preferences, commandNamed("walk.up"), "V"));
    EXPECT_FALSE(bindKey(workspace.preferences, commandNamed("toy.grenade"), "Up"));
    EXPECT_FALSE(bindKey(workspace.preferences, commandNamed("walk.jump"), "F5"));
    EXPECT_TRUE(workspace.preferences.keys.empty());
}

TEST_F(KeyBindings, KeysAndSwatchesAreRememberedEvenWithACommandThatIsGone) {
    bind("file.save", "F12");
    bind("tool.blast", "");
    workspace.preferences.keys["no.such"] = "B";
    workspace.preferences.swatches = {rgb(0x123456)};
    const Scratch folder;
    ASSERT_TRUE(savePreferences(workspace.preferences, folder / "preferences.json"));
    workspace.preferences = loadPreferences(folder / "preferences.json");
    EXPECT_EQ(ownerOf("F12"), "file.save");
    EXPECT_EQ(ownerOf("X"), "");
    EXPECT_EQ(ownerOf("B"), "tool.brush");
    EXPECT_EQ(workspace.preferences.swatches, std::vector{rgb(0x123456)});
}

} // namespace
} // namespace scarp::test

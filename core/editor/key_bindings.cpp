#include "core/editor/key_bindings.h"

namespace scarp {
namespace {

bool isDialogKey(std::string_view key) {
    return key == "Esc" || key == "Enter";
}

/// The other command to which the user has given a key, if the two cannot share it.
const Command* chosenOwner(const Preferences& preferences, std::string_view key, const Command& command) {
    for (const auto& [id, chosen] : preferences.keys) {
        if (chosen != key || id == command.id) {
            continue;
        }
        if (const auto other = std::ranges::find(commands(), id, &Command::id);
            other != commands().end() && other->takesKeyInPlay == command.takesKeyInPlay) {
            return &*other;
        }
    }
    return nullptr;
}

bool hasKey(const Preferences& preferences, const Command& command, std::string_view key) {
    return std::ranges::count(keysOf(preferences, command), key) > 0;
}

} // namespace

std::vector<std::string_view> keysOf(const Preferences& preferences, const Command& command) {
    std::vector<std::string_view> keys = command.keys;
    if (const auto chosen = preferences.keys.find(command.id);
        chosen != preferences.keys.end() && canRebind(command)) {
        keys.assign(chosen->second.empty() ? 0 : 1, chosen->second);
    } else {
        std::erase_if(
            keys, [&](std::string_view key) { return chosenOwner(preferences, key, command) != nullptr; });
    }
    return keys;
}

std::string_view keyOf(const Workspace& workspace, std::string_view id) {
    const std::vector<std::string_view> keys = keysOf(workspace.preferences, commandNamed(id));
    return keys.empty() ? "" : keys.front();
}

std::string sizeKeys(const Workspace& workspace) {
    const std::string_view smaller = keyOf(workspace, "tool.smaller");
    const std::string_view larger = keyOf(workspace, "tool.larger");
    return fmt::format("{}{}{}", smaller, smaller.empty() || larger.empty() ? "" : " and ", larger);
}

const Command* commandForKey(const Workspace& workspace, std::string_view key) {
    const Command* found = nullptr;
    for (const Command& command : commands()) {
        if (command.is<HeldKey>() || !hasKey(workspace.preferences, command, key)) {
            continue;
        }
        if (found == nullptr || !found->isAvailable(workspace) ||
            (command.takesKeyInPlay && workspace.play)) {
            found = &command;
        }
    }
    return found;
}

bool isArrowKey(std::string_view key) {
    return key == "Left" || key == "Right" || key == "Up" || key == "Down";
}

bool canRebind(const Command& command) {
    return command.is<HeldKey>() ||
           (command.canBeTriggered() && std::ranges::none_of(command.keys, isDialogKey));
}

Result<const Command*> bindKey(Preferences& preferences, const Command& command, std::string_view key) {
    if (isDialogKey(key)) {
        return fail("{} always ends or cancels what is under way", key);
    }
    if (key == "Space" && !command.takesKeyInPlay) {
        return fail("Space pans the view");
    }
    if (command.takesKeyInPlay && isArrowKey(key)) {
        return fail("the arrows always steer the character");
    }
    if (command.takesKeyInPlay && hasKey(preferences, commandNamed("play"), key)) {
        return fail("{} stops the play", key);
    }
    if (command.is<HeldKey>() && key.size() > 1 && key.find('+') != std::string_view::npos) {
        return fail("a key that is held cannot have Ctrl, Alt or Shift");
    }
    if (command.is<HeldKey>() && (key == "M" || key == "V")) {
        return fail("M and V switch the map and the view in play from inside");
    }
    const Command* loser = nullptr;
    for (const Command& other : commands()) {
        if (&other != &command && other.takesKeyInPlay == command.takesKeyInPlay &&
            hasKey(preferences, other, key)) {
            loser = &other;
        }
    }
    if (const Command* owner = key.empty() ? nullptr : chosenOwner(preferences, key, command)) {
        preferences.keys[std::string(owner->id)].clear();
    }
    preferences.keys[std::string(command.id)] = key;
    return loser;
}

void resetKeys(Preferences& preferences, const Command& command) {
    preferences.keys.erase(std::string(command.id));
    for (const std::string_view key : command.keys) {
        if (const Command* owner = chosenOwner(preferences, key, command)) {
            preferences.keys[std::string(owner->id)].clear();
        }
    }
}

} // namespace scarp

#pragma once

#include "core/base/text.h"
#include "core/editor/key_bindings.h"
#include "core/io/platform/system.h"
#include "core/level/ids.h"
#include "ui/dialogs/dialog.h"

namespace scarp {

/// What the panels get each frame: the editor to show, and a place to leave what the user asked for.
struct Ui {
    const Workspace& workspace;
    ToolState& tools; ///< options, which are not part of the level
    std::set<std::string>& selectedObjects;
    Preferences& preferences;

    std::vector<Call> calls = {};           ///< to run after the frame
    std::vector<Call> adjustments = {};     ///< values that are being dragged or typed
    std::vector<std::string> triggers = {}; ///< as if by their keys, so with a dialog where they need one
    std::optional<Path> fileToOpen = {};
    std::optional<Call> callToLaunch = {};      ///< one that may be slow
    std::optional<ColliderKind> kindToUse = {}; ///< after a warning, if it is slow
    std::unique_ptr<Dialog> dialog = {};        ///< to open
    std::vector<Notice> notices = {};

    [[nodiscard]] const Level& level() const { return workspace.shownLevel(); }
};

/// Whether a kind is allowed on this much ground, but takes Box2D seconds to build.
[[nodiscard]] constexpr bool isSlow(ColliderKind kind, std::int64_t solidPixels) {
    return kind == ColliderKind::Cells && solidPixels > 50'000 && solidPixels <= limits::cellBoxes;
}

/// For a layer or definition whose id a panel makes up. No other click, here or elsewhere, gets the same.
[[nodiscard]] inline Json::Member newUid() {
    return {"uid", uidFrom(uniqueName())};
}

/// The lowest number from 2 up that makes an unused id when it follows `stem`.
template <class List>
[[nodiscard]] int freeNumber(const List& items, const std::string& stem) {
    int number = 2;
    while (std::any_of(items.begin(), items.end(),
                       [&](const auto& item) { return item.id == stem + std::to_string(number); })) {
        ++number;
    }
    return number;
}

/// The arguments "id" and "name" for a definition that the user has named, and "uid" if the id needed a
/// number.
template <class List>
[[nodiscard]] Json::Object namedArguments(const List& others, const std::string& name) {
    std::string id = lowerCase(name);
    std::ranges::replace(id, ' ', '_');
    if (std::ranges::any_of(others, [&](const auto& other) { return other.id == id; })) {
        id += std::to_string(freeNumber(others, id));
    }
    Json::Object arguments = {{"id", id}, {"name", name}};
    if (isCountedId(id)) {
        arguments.push_back(newUid());
    }
    return arguments;
}

[[nodiscard]] inline Call withArgument(Call call, std::string key, Json value) {
    call.arguments.push_back({std::move(key), std::move(value)});
    return call;
}

} // namespace scarp

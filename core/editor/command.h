#pragma once

#include "core/base/tasks/progress.h"
#include "core/editor/workspace.h"
#include "core/io/json/json_reader.h"

#include <functional>
#include <variant>

namespace scarp {

/// What is left to do on the editor's own thread once slow work has ended.
using Completion = std::function<Result<>(Workspace& workspace)>;

/// The slow part of a command. It owns all that it uses and changes nothing, so any thread may run it, and it
/// can be given up at any time.
using Job = std::function<Result<Completion>(Progress& progress)>;

// The ways in which a command can be carried out. Any but an Edit has to check its reader's status() before
// it changes anything.

/// Changes the level, as one undo step, which is dropped whole if any argument is refused.
struct Edit {
    void (*apply)(Level& level, const JsonReader& arguments);
    void (*applyInPlay)(PlaySession& play,
                        const JsonReader& arguments) = nullptr; ///< in its place, if there is one
};

/// Does anything to the editor, at once.
struct Action {
    std::function<void(Workspace& workspace, const JsonReader& arguments)> run;
};

/// May take long enough to need a progress bar.
struct BackgroundAction {
    Job (*prepare)(const Workspace& workspace, const JsonReader& arguments);
};

/// Acts on the playground, and is recorded for a replay.
struct PlayAction {
    void (*run)(PlaySession& play, const JsonReader& arguments);
};

/// Only names a window for menus and keys to open.
struct OpensDialog {};

/// Only names a key that acts for as long as it is held, such as one that walks.
struct HeldKey {};

/// One thing that the editor can do. The table of these serves menus, keys and edit scripts alike.
/// A command takes explicit arguments, refuses bad ones through its reader, and opens no dialog itself.
struct Command {
    std::string_view id;
    std::string_view label;                  ///< in menus and in the history
    std::vector<std::string_view> keys = {}; ///< the defaults; see key_bindings.h
    std::vector<std::string_view> parameters = {};
    std::variant<OpensDialog, Edit, Action, BackgroundAction, PlayAction, HeldKey> handler = {};

    /// Scripts may use every Edit and PlayAction, and the others that say so here.
    bool runsInScripts = false;

    /// Why it cannot be used now, or null if it can.
    const char* (*whyDisabled)(const Workspace& workspace) = nullptr;

    /// For a switch: whether it is on.
    std::function<bool(const Workspace& workspace)> isOn = {};

    /// Its key works only in play, where it comes before any other use of that key.
    bool takesKeyInPlay = false;

    /// What an edit has done, or left undone, that the user may not expect. Without one, the user is told of
    /// the rooted objects that went with their ground.
    std::string (*remark)(const Level& before, const Level& edited) = nullptr;

    /// The label without its ellipsis.
    [[nodiscard]] std::string_view name() const { return label.substr(0, label.find("…")); }

    template <class Handler>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<Handler>(handler);
    }

    [[nodiscard]] bool isScriptable() const { return is<Edit>() || is<PlayAction>() || runsInScripts; }

    /// Whether a key is enough to start it. One that needs arguments must have a dialog to ask for them.
    [[nodiscard]] bool canBeTriggered() const {
        return !is<PlayAction>() && !is<HeldKey>() &&
               (parameters.empty() || label.ends_with("…") || !keys.empty());
    }

    [[nodiscard]] bool isAvailable(const Workspace& workspace) const {
        return whyDisabled == nullptr || whyDisabled(workspace) == nullptr;
    }
};

[[nodiscard]] const std::vector<Command>& commands();

/// `id` must be in the table.
[[nodiscard]] const Command& commandNamed(std::string_view id);

/// On failure the editor is as it was. A gesture in progress is dropped by anything that changes the level.
[[nodiscard]] Result<> run(Workspace& workspace, const Call& call);

/// run() in two halves, for a BackgroundAction. The editor must not change in between.
[[nodiscard]] Result<Job> prepare(Workspace& workspace, const Call& call);
[[nodiscard]] Result<> complete(Workspace& workspace, const Result<Completion>& completion);

/// Like run(), but a failure becomes a notice. Returns whether it worked.
bool runOrNotify(Workspace& workspace, const Call& call);

/// Shows the result of an Edit without making an undo step yet. It replaces an adjustment of the
/// same argument, which is the call's last. A value that the command refuses is ignored. In play, it just
/// runs the command.
void adjust(Workspace& workspace, Call call);

/// Makes the adjustment in progress, if any, an undo step. Running a command does this first.
void commitAdjustment(Workspace& workspace);

/// Makes an undo step of an Edit whose result is already known. Only a change of definitions can fail, if
/// another level of the project cannot follow it.
[[nodiscard]] Result<> commitEdit(Workspace& workspace, const Call& call, Level edited);

/// The same, but a failure becomes a notice.
void commitDraft(Workspace& workspace, const Call& call, Level draft);

/// Applies an Edit outside any history, for previews. On failure `level` is unspecified.
[[nodiscard]] Result<> applyEdit(Level& level, const Call& call);

} // namespace scarp

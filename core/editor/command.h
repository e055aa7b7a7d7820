#pragma once

#include "core/base/tasks/progress.h"
#include "core/editor/editor.h"
#include "core/io/json/json_reader.h"

#include <functional>

namespace scarp {

/// What is left to do on the editor's own thread once slow work has ended.
using Completion = std::function<Result<>(Editor& editor)>;

/// The slow part of a command. It owns all that it uses and changes nothing, so any thread may run it, and it
/// can be given up at any time.
using Job = std::function<Result<Completion>(Progress& progress)>;

/// One thing that the editor can do. The table of these serves menus, keys and edit scripts alike.
/// A command takes explicit arguments, refuses bad ones through its reader, and opens no dialog.
struct Command {
    std::string_view id;
    std::string_view label; ///< in menus and in the history
    std::vector<std::string_view> keys = {};
    std::vector<std::string_view> parameters = {};

    /// Either `edit`, which makes one undo step and is dropped whole if it refuses anything,
    void (*edit)(Level& level, const JsonReader& arguments) = nullptr;
    /// or `run`, which has to check the reader's status() before it changes anything,

    std::function<void(Editor& editor, const JsonReader& arguments)> run = {};

    /// or `prepare`, for what may take long enough to need a progress bar.
    /// With none of them, the command only names a window for menus and keys to open.
    Job (*prepare)(const Editor& editor, const JsonReader& arguments) = nullptr;

    /// In play, this runs in place of `edit`, or is all that there is. It has to check the reader's status()
    /// too.
    void (*inPlay)(Play& play, const JsonReader& arguments) = nullptr;

    /// Scripts may use every `edit` and `inPlay`, and the others that say so here.
    bool runsInScripts = false;

    /// Why it cannot be used now, or null if it can.
    const char* (*whyDisabled)(const Editor& editor) = nullptr;

    /// For a switch: whether it is on.
    std::function<bool(const Editor& editor)> isOn = {};

    /// The label without its ellipsis.
    [[nodiscard]] std::string_view name() const { return label.substr(0, label.find("…")); }

    [[nodiscard]] bool isScriptable() const { return edit != nullptr || inPlay != nullptr || runsInScripts; }
    [[nodiscard]] bool isAvailable(const Editor& editor) const {
        return whyDisabled == nullptr || whyDisabled(editor) == nullptr;
    }
};

[[nodiscard]] const std::vector<Command>& commands();

/// `id` must be in the table.
[[nodiscard]] const Command& commandNamed(std::string_view id);

/// The command that a key such as "Ctrl+Shift+Z" is for, or null. Of several, the first that is available.
[[nodiscard]] const Command* commandForKey(const Editor& editor, std::string_view key);

/// On failure the editor is as it was. A gesture in progress is dropped by anything that changes the level.
[[nodiscard]] Result<> run(Editor& editor, const Call& call);

/// run() in two halves, for a command that has `prepare`. The editor must not change in between.
[[nodiscard]] Result<Job> prepare(Editor& editor, const Call& call);
[[nodiscard]] Result<> complete(Editor& editor, const Result<Completion>& completion);

/// Like run(), but a failure becomes a notice. Returns whether it worked.
bool runOrNotify(Editor& editor, const Call& call);

/// Shows the result of an `edit` command without making an undo step yet. It replaces an adjustment of the
/// same argument, which is the call's last. A value that the command refuses is ignored. In play, it just
/// runs the command.
void adjust(Editor& editor, Call call);

/// Makes the adjustment in progress, if any, an undo step. Running a command does this first.
void commitAdjustment(Editor& editor);

/// Makes an undo step of an `edit` command whose result is already known.
void commitDraft(Editor& editor, const Call& call, Level draft);

/// Applies an `edit` command outside any history, for previews. On failure `level` is unspecified.
[[nodiscard]] Result<> applyEdit(Level& level, const Call& call);

} // namespace scarp

#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/formats/exporter.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/level_file.h"

namespace scarp {
namespace {

/// An export that is ready to be written.
struct PendingExport {
    Path target;
    std::vector<OutputFile> files;
};

std::pair<Path, Path> consentFor(const Path& levelFile, const Path& target) {
    std::error_code ignored;
    return {weakly_canonical(absolute(levelFile, ignored), ignored), weakly_canonical(target, ignored)};
}

Result<> writeExport(Editor& editor, const PendingExport& pending) {
    for (const OutputFile& file : pending.files) {
        SCARP_TRY(editor.document.checkOutput(file.path));
    }
    std::error_code reportedByTheWrite;
    create_directories(pending.target.parent_path(), reportedByTheWrite);
    SCARP_TRY(writeFiles(pending.files));
    const std::size_t others = pending.files.size() - 1;
    const std::string rest =
        others == 1 ? pending.files[0].path.filename().string() : fmt::format("{} more", others);
    editor.notify(fmt::format("Wrote {}{}", pending.files.back().path.filename().string(),
                              others == 0 ? "" : " and " + rest),
                  Notice::Kind::Done);
    editor.document.heldExport.clear();
    return {};
}

/// The level may export there from now on.
void allow(Editor& editor, const Path& target) {
    editor.document.exportPath = target;
    std::vector<std::pair<Path, Path>>& allowed = editor.preferences.allowedExports;
    if (const auto consent = consentFor(editor.document.path, target);
        !editor.document.path.empty() && std::ranges::count(allowed, consent) == 0) {
        allowed.push_back(consent);
    }
}

Result<PendingExport> prepareStoredExport(const Level& level, const Path& levelFile, Progress& progress) {
    const Result<Path> target = storedTarget(level.exporting, levelFile);
    SCARP_TRY(target);
    return makeExport(level, *target, &progress).map([&](std::vector<OutputFile> files) {
        return PendingExport{*target, std::move(files)};
    });
}

Result<> exportOnSave(Editor& editor, const Result<PendingExport>& pending) {
    SCARP_TRY(pending);
    Document& document = editor.document;
    const bool allowed =
        pending->target == document.exportPath ||
        std::ranges::count(editor.preferences.allowedExports, consentFor(document.path, pending->target)) > 0;
    if (!allowed && needsConsent(pending->files, document.path)) {
        document.heldExport = pending->target;
        return {};
    }
    allow(editor, pending->target);
    return writeExport(editor, *pending);
}

Job save(const Editor& editor, const JsonReader& arguments) {
    const Path& own = editor.document.path;
    const Path path = arguments["path"].present() || own.empty() ? Path(arguments["path"].text()) : own;
    Level level = editor.document.history.level();
    if (Path(level.exporting.path).is_absolute()) {
        level.exporting.path = asStored(level.exporting.path, path);
    }
    // A copy would write over the export of the level that it was made from.
    const bool sharesExport = level.exporting.onSave && !followsTheLevel(level.exporting) && !own.empty() &&
                              path != own && !isSameFile(path, own);
    level.exporting.onSave = level.exporting.onSave && !sharesExport;
    return [path, level, sharesExport](Progress& progress) -> Result<Completion> {
        std::string text = formatLevel(level, path.parent_path(), &progress);
        Result<PendingExport> pending =
            level.exporting.onSave ? prepareStoredExport(level, path, progress) : PendingExport();
        return [path, level, sharesExport, text = std::move(text),
                pending = std::move(pending)](Editor& target) -> Result<> {
            SCARP_TRY(writeFile(path, text));
            target.notify("Saved " + path.filename().string(), Notice::Kind::Done);
            target.document.history.amend(level);
            target.document.path = path;
            target.document.saved = level;
            target.document.writtenAt = lastWritten(path);
            noteRecentFile(target.preferences, path);
            if (sharesExport) {
                target.notify(
                    "Export on save is off in this copy, so that it leaves the original's export alone.");
            }
            if (const Result<> done = level.exporting.onSave ? exportOnSave(target, pending) : Result<>();
                !done) {
                target.notify("Saved, but not exported: " + done.error().message, Notice::Kind::Failure);
            }
            return {};
        };
    };
}

/// What every save will write is an edit. The settings of a single export are not worth a question on
/// quitting: they go along with the next save.
void remember(Editor& editor, const Level& exported) {
    Document& document = editor.document;
    const ExportSettings old = document.history.level().exporting;
    const ExportSettings& now = exported.exporting;
    if (old.onSave && !now.onSave && storedTarget(old, document.path) != document.exportPath) {
        return; // it was made beside the one on save, which goes on
    }
    if (old == now || (!old.onSave && !now.onSave)) {
        document.saved.exporting = document.saved.exporting == old ? now : document.saved.exporting;
        document.history.amendExport(now);
    } else if (!editor.play) {
        editor.notify(now.onSave ? fmt::format("From now on, each save exports to {}.",
                                               document.exportPath.filename().string())
                                 : "Saving no longer exports.");
        commitDraft(editor, {"export.set"}, exported);
    }
}

Job exportForGame(const Editor& editor, const JsonReader& arguments) {
    const Path path = absoluteOf(readOutput(editor, arguments));
    Level level = editor.document.history.level();
    ExportSettings& settings = level.exporting;
    settings.format = formatByName(path, settings.format).value_or(settings.format);
    readFields(arguments, settings);
    settings.path = asStored(path, editor.document.path);
    return [path, level](Progress& progress) -> Result<Completion> {
        Result<std::vector<OutputFile>> files = makeExport(level, path, &progress);
        SCARP_TRY(files);
        return [level, pending = PendingExport{path, std::move(*files)}](Editor& target) -> Result<> {
            SCARP_TRY(writeExport(target, pending));
            allow(target, pending.target);
            remember(target, level);
            return {};
        };
    };
}

Job allowHeldExport(const Editor& editor, const JsonReader& /*arguments*/) {
    return [level = editor.document.saved,
            path = editor.document.path](Progress& progress) -> Result<Completion> {
        Result<PendingExport> pending = prepareStoredExport(level, path, progress);
        SCARP_TRY(pending);
        return [pending = std::move(*pending)](Editor& target) {
            allow(target, pending.target);
            return writeExport(target, pending);
        };
    };
}

const char* nothingHeld(const Editor& editor) {
    return editor.document.heldExport.empty() ? "no export is waiting for an answer" : nullptr;
}

} // namespace

Path readOutput(const Editor& editor, const JsonReader& arguments) {
    Path path = arguments["path"].text();
    report(arguments, editor.document.checkOutput(path));
    return path;
}

std::vector<Command> saveCommands() {
    return {
        {.id = "file.save",
         .label = "Save",
         .keys = {"Ctrl+S"},
         .parameters = {"path"},
         .handler = BackgroundAction{save}},
        {.id = "file.saveAs",
         .label = "Save as…",
         .keys = {"Ctrl+Shift+S"},
         .parameters = {"path"},
         .handler = BackgroundAction{save}},
        {.id = "file.export",
         .label = "Export for a game…",
         .keys = {"Ctrl+E"},
         .parameters = fieldNames<ExportSettings>(),
         .handler = BackgroundAction{exportForGame}},
        {.id = "export.set",
         .label = "Change export settings",
         .parameters = fieldNames<ExportSettings>(),
         .handler =
             Edit{[](Level& level, const JsonReader& arguments) { readFields(arguments, level.exporting); }}},
        {.id = "export.allow",
         .label = "Allow the export on save",
         .handler = BackgroundAction{allowHeldExport},
         .whyDisabled = nothingHeld},
        {.id = "export.refuse",
         .label = "Skip the export on save",
         .handler = Action{[](Editor& editor, const JsonReader&) { editor.document.heldExport.clear(); }},
         .whyDisabled = nothingHeld},
    };
}

} // namespace scarp

#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/play/play_mode.h"
#include "core/editor/project/project_saving.h"
#include "core/formats/export.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/level_file.h"
#include <map>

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

Result<> writeExport(Workspace& workspace, Document& document, const PendingExport& pending) {
    for (const OutputFile& file : pending.files) {
        SCARP_TRY(document.checkOutput(file.path));
    }
    std::error_code reportedByTheWrite;
    create_directories(pending.target.parent_path(), reportedByTheWrite);
    SCARP_TRY(writeFiles(pending.files));
    const std::size_t others = pending.files.size() - 1;
    const std::string rest =
        others == 1 ? pending.files[0].path.filename().string() : fmt::format("{} more", others);
    workspace.notify(fmt::format("Wrote {}{}", pending.files.back().path.filename().string(),
                                 others == 0 ? "" : " and " + rest),
                     Notice::Kind::Done);
    document.file.heldExport.clear();
    return {};
}

/// The level may export there from now on.
void allowExport(Workspace& workspace, Document& document, const Path& target) {
    document.file.exportPath = target;
    std::vector<std::pair<Path, Path>>& allowed = workspace.preferences.allowedExports;
    if (const auto consent = consentFor(document.file.path, target);
        !document.file.path.empty() && std::ranges::count(allowed, consent) == 0) {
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

Result<> exportIfAllowed(Workspace& workspace, Document& document, const Result<PendingExport>& pending) {
    SCARP_TRY(pending);
    const bool allowed = pending->target == document.file.exportPath ||
                         std::ranges::count(workspace.preferences.allowedExports,
                                            consentFor(document.file.path, pending->target)) > 0;
    if (!allowed && needsConsent(pending->files, document.file.path)) {
        document.file.heldExport = pending->target;
        return {};
    }
    allowExport(workspace, document, pending->target);
    return writeExport(workspace, document, *pending);
}

void exportOnSave(Workspace& workspace, Document& document, const Result<PendingExport>& pending) {
    if (const Result<> done = exportIfAllowed(workspace, document, pending); !done) {
        workspace.notify("Saved, but not exported: " + done.error().message, Notice::Kind::Failure);
    }
}

void reportSaved(Workspace& workspace, const Path& path) {
    const std::string saved = "Saved " + path.filename().string();
    if (hasEditsInPlay(workspace)) {
        workspace.notify(
            saved + ", without the edits that you have made in play. Keep the damage first to save those.");
    } else {
        workspace.notify(saved, Notice::Kind::Done);
    }
}

Job saveAllLevels(const Workspace& workspace, const JsonReader& arguments) {
    const Path path = arguments["path"].present() ? Path(arguments["path"].text()) : workspace.project->path;
    return [state = stateOfProject(workspace), path](Progress& progress) -> Result<Completion> {
        Result<ProjectSave> prepared = prepareSave(state, path, &progress);
        SCARP_TRY(prepared);
        std::map<std::size_t, Result<PendingExport>> exports;
        for (const std::size_t i : prepared->written) {
            if (const LevelState& each = prepared->state.levels[i]; each.level->exporting.onSave) {
                exports[i] =
                    prepareStoredExport(withExportedDefinitions(*each.level), each.listed.path, progress);
            }
        }
        return [ready = std::move(*prepared), exports = std::move(exports)](Workspace& target) -> Result<> {
            SCARP_TRY(finishSave(target, ready));
            reportSaved(target, ready.state.path);
            for (const auto& [index, pending] : exports) {
                Document& document = *documentOf(target, index);
                exportOnSave(target, document, pending);
                if (!document.file.heldExport.empty() && index != target.project->current) {
                    target.notify(document.file.name() +
                                  " asks to export on save. Its tab has the question.");
                }
            }
            return {};
        };
    };
}

Job save(const Workspace& workspace, const JsonReader& arguments) {
    if (workspace.project) {
        return saveAllLevels(workspace, arguments);
    }
    const Path& own = workspace.document.file.path;
    const Path path = arguments["path"].present() || own.empty() ? Path(arguments["path"].text()) : own;
    report(arguments, workspace.document.checkSave(path));
    Level level = workspace.document.history.level();
    if (Path(level.exporting.path).is_absolute()) {
        level.exporting.path = asStored(level.exporting.path, path);
    }
    // A copy would write over the export of the level that it was made from.
    const bool sharesExport = level.exporting.onSave && !followsTheLevel(level.exporting) && !own.empty() &&
                              path != own && !isSameFile(path, own);
    if (sharesExport) {
        level.exporting.onSave = false;
    }
    return [path, level, sharesExport](Progress& progress) -> Result<Completion> {
        std::string text = formatLevel(level, path.parent_path(), &progress);
        Result<PendingExport> pending =
            level.exporting.onSave ? prepareStoredExport(level, path, progress) : PendingExport();
        return [path, level, sharesExport, text = std::move(text),
                pending = std::move(pending)](Workspace& target) -> Result<> {
            SCARP_TRY(writeFile(path, text));
            reportSaved(target, path);
            target.document.history.amend(level);
            target.document.file.path = path;
            target.document.file.saved = level;
            target.document.file.writtenAt = lastWritten(path);
            noteRecentFile(target.preferences, path);
            if (sharesExport) {
                target.notify(
                    "Export on save is off in this copy, so that it leaves the original's export alone.");
            }
            if (level.exporting.onSave) {
                exportOnSave(target, target.document, pending);
            }
            return {};
        };
    };
}

/// What every save will write is an edit. The settings of a single export are not worth a question on
/// quitting: they go along with the next save.
void rememberExport(Workspace& workspace, const Level& exported) {
    Document& document = workspace.document;
    const ExportSettings old = document.history.level().exporting;
    const ExportSettings& now = exported.exporting;
    if (old.onSave && !now.onSave && storedTarget(old, document.file.path) != document.file.exportPath) {
        return; // it was made beside the one on save, which goes on
    }
    if (old == now || (!old.onSave && !now.onSave)) {
        if (document.file.saved.exporting == old) {
            document.file.saved.exporting = now;
        }
        document.history.amendExport(now);
    } else if (!workspace.play) {
        workspace.notify(now.onSave ? fmt::format("From now on, each save exports to {}.",
                                                  document.file.exportPath.filename().string())
                                    : "Saving no longer exports.");
        commitDraft(workspace, {"export.set"}, exported);
    }
}

Job exportForGame(const Workspace& workspace, const JsonReader& arguments) {
    const Path path = absoluteOf(readOutput(workspace, arguments));
    Level level = workspace.document.history.level();
    ExportSettings& settings = level.exporting;
    settings.format = formatByName(path, settings.format).value_or(settings.format);
    readFields(arguments, settings);
    settings.path = asStored(path, workspace.document.file.path);
    return [path, level, inProject = workspace.project != nullptr](Progress& progress) -> Result<Completion> {
        Result<std::vector<OutputFile>> files =
            makeExport(inProject ? withExportedDefinitions(level) : level, path, &progress);
        SCARP_TRY(files);
        return [level, pending = PendingExport{path, std::move(*files)}](Workspace& target) -> Result<> {
            SCARP_TRY(writeExport(target, target.document, pending));
            allowExport(target, target.document, pending.target);
            rememberExport(target, level);
            return {};
        };
    };
}

Job allowHeldExport(const Workspace& workspace, const JsonReader& /*arguments*/) {
    const Level& saved = workspace.document.file.saved;
    return [level = workspace.project ? withExportedDefinitions(saved) : saved,
            path = workspace.document.file.path](Progress& progress) -> Result<Completion> {
        Result<PendingExport> pending = prepareStoredExport(level, path, progress);
        SCARP_TRY(pending);
        return [pending = std::move(*pending)](Workspace& target) {
            allowExport(target, target.document, pending.target);
            return writeExport(target, target.document, pending);
        };
    };
}

const char* nothingHeld(const Workspace& workspace) {
    return workspace.document.file.heldExport.empty() ? "no export is waiting for an answer" : nullptr;
}

} // namespace

Path readOutput(const Workspace& workspace, const JsonReader& arguments) {
    Path path = arguments["path"].text();
    report(arguments, workspace.document.checkOutput(path));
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
         .handler = Action{[](Workspace& workspace, const JsonReader&) {
             workspace.document.file.heldExport.clear();
         }},
         .whyDisabled = nothingHeld},
    };
}

} // namespace scarp

#include "core/base/text.h"
#include "core/editor/checks/problem_search.h"
#include "core/editor/project/project.h"
#include "core/editor/project/project_problems.h"
#include "core/formats/export.h"
#include "core/formats/exporters.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/export_options.h"
#include "ui/dialogs/files/file_browser.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

/// The name for another format. A mask or a light map says what it is, since it would take the art's name.
std::string nameFor(const Document& document, const Path& file, ExportFormat format) {
    std::string stem = file.stem().string();
    for (const std::string_view added : {"-export", "-mask", "-light"}) {
        stem.resize(stem.size() - (stem.ends_with(added) ? added.size() : 0));
    }
    if (format == ExportFormat::MaskPng || format == ExportFormat::LightMap) {
        stem += fmt::format("-{}", nameOf(format));
    }
    const std::string extension(exporterOf(format).extension);
    return stem + (document.checkOutput(file.parent_path() / (stem + extension)) ? "" : "-export") +
           extension;
}

Continuation mentioning(std::int64_t errors) {
    return [errors](Workspace& workspace) {
        if (errors > 0) {
            workspace.notify(fmt::format("The level was exported with {}. Level → Problems has the list.",
                                         counted(errors, "error")),
                             Notice::Kind::Failure);
        }
        return std::unique_ptr<Dialog>();
    };
}

class ExportDialog final : public Dialog {
public:
    ExportDialog(ExportSettings settings, const Path& suggestion, Path own)
        : Dialog("Export for a game", 620), settings_(std::move(settings)),
          browser_(suggestion, {std::string(exporterOf(settings_.format).extension)}), own_(std::move(own)),
          onSaveTo_(settings_.onSave ? browser_.choice() : Path()) {
        browser_.allowNewFolders();
    }

    [[nodiscard]] bool isWorking() const override {
        return browser_.isWorking() || search_.isWorking() || projectSearch_.isWorking();
    }

private:
    void showContents(Workspace& workspace) override {
        const bool doubleClicked = browser_.show(px(156));
        showOptions(workspace);
        // A name that is typed with another format's extension means that format.
        const std::optional<ExportFormat> named = formatByName(browser_.choice(), settings_.format);
        settings_.format = named.value_or(settings_.format);
        const Path path =
            named ? browser_.choice() : browser_.choice() += exporterOf(settings_.format).extension;
        if (!onSaveTo_.empty() && std::exchange(path_, path) != path) {
            settings_.onSave = path == onSaveTo_; // another file does not take its place unasked
        }
        Level level = workspace.document.history.level();
        level.exporting = settings_;
        const std::vector<Path> files = filesOfExport(level, path);
        setSubject(files);
        const std::int64_t errors = showProblemCount(workspace);
        const bool warned = files == warnedOf_;
        if (warned) {
            wrappedText(warning_, theme::accent);
        } else if (leavesArtOut(level)) {
            wrappedText("Without the images, a game gets the ground but not its paint or textures.",
                        theme::faint);
        } else if (const std::string words = exportLosses(level); !words.empty()) {
            wrappedText(capitalized(words) + ".", theme::faint);
        }
        const bool accepted = showButtons(warned ? "Replace" : "Export", browser_.hasName()) || doubleClicked;
        if (!accepted || !browser_.accept()) {
            return;
        }
        for (const Path& file : files) {
            if (const Result<> allowed = workspace.document.checkOutput(file); !allowed) {
                error = capitalized(allowed.error().message);
                return;
            }
        }
        const auto isThere = [](const Path& file) { return lastWritten(file).has_value(); };
        if (const auto count = std::ranges::count_if(files, isThere); count > 0 && !warned && path != own_) {
            const std::string first = std::ranges::find_if(files, isThere)->filename().string();
            warning_ = count == 1
                           ? first + " is already there. Replace it?"
                           : fmt::format("{} and {} more are already there. Replace them?", first, count - 1);
            warnedOf_ = files;
            return;
        }
        settings_.path = path.string();
        Call call = {"file.export"};
        writeFields(settings_, call.arguments);
        attempt(workspace, call, mentioning(errors));
    }

    void showOptions(const Workspace& workspace) {
        if (showExportOptions(settings_)) {
            browser_.setExtension(exporterOf(settings_.format).extension);
            if (browser_.hasName()) {
                browser_.setName(nameFor(workspace.document, browser_.choice(), settings_.format));
            }
        }
        formRow("Export on save", settings_.onSave);
        tooltip("The level keeps these settings, and every save then writes this export too");
    }

    /// Null until they are known. In a project they include those of its doors into other levels.
    const std::vector<Problem>* problemsOf(const Workspace& workspace) {
        if (!workspace.project) {
            return search_.problemsOf(workspace.document.history.level());
        }
        return projectSearch_.ask(
            stateOfProject(workspace),
            [name = levelName(workspace)](const ProjectState& state, Progress& progress) {
                const std::vector<LevelProblems> found = findProjectProblems(state, {}, name, &progress);
                return found.empty() ? std::vector<Problem>() : found[0].all();
            });
    }

    /// The line is always there, so that the buttons do not move when the answer comes. Returns how many
    /// errors are known.
    std::int64_t showProblemCount(const Workspace& workspace) {
        formLabel("Problems");
        const auto* problems = problemsOf(workspace);
        if (problems == nullptr || problems->empty()) {
            text(problems == nullptr ? "Checking…" : "None", theme::faint);
            return 0;
        }
        const auto errors = std::ranges::count(*problems, Problem::Severity::Error, &Problem::severity);
        const std::string count =
            errors > 0 ? counted(errors, "error") : counted(std::ssize(*problems), "warning");
        text(count + "; to see the list, cancel and open Level → Problems",
             errors > 0 ? theme::bad : theme::accent);
        labelLastItem(count);
        return errors;
    }

    ExportSettings settings_;
    FileBrowser browser_;
    Path own_;      // may be replaced without asking
    Path onSaveTo_; // empty unless the level exports on save
    Path path_;     // in the last frame
    std::vector<Path> warnedOf_;
    std::string warning_;
    ProblemSearch search_;
    AsyncQuery<ProjectState, std::vector<Problem>> projectSearch_;
};

} // namespace

std::unique_ptr<Dialog> exportDialog(const Workspace& workspace) {
    const Document& document = workspace.document;
    const ExportSettings& settings = document.history.level().exporting;
    const Path suggestion = storedTarget(settings, document.file.path)
                                .value_or(document.file.namedLike(exporterOf(settings.format).extension));
    return std::make_unique<ExportDialog>(settings, suggestion, document.file.exportPath);
}

} // namespace scarp

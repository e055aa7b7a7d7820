#include "core/base/text.h"
#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/document/map_reload.h"
#include "core/editor/document/recovery.h"
#include "core/editor/play/play_session.h"
#include "core/editor/project/project_import.h"
#include "core/editor/project/project_opening.h"
#include "core/formats/image/sources.h"
#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "core/io/level_file/map_source_json.h"
#include "core/io/level_file/source_json.h"
#include "core/io/trace_file.h"

namespace scarp {
namespace {

int readChunkSize(const JsonReader& reader) {
    return reader.present() ? reader.integer(limits::minChunk, limits::maxChunk) : Layout().chunkSize;
}

std::uint32_t readSeed(const JsonReader& reader) {
    const double seed = reader.present() ? reader.number({0, UINT32_MAX}) : defaultSeed;
    if (seed != std::floor(seed)) {
        reader.refuse("expected a whole number");
    }
    return static_cast<std::uint32_t>(seed);
}

Result<Completion> opening(Result<OpenedLevel> opened, const Path& source) {
    SCARP_TRY(opened);
    return [opened = std::move(*opened), source](Workspace& workspace) {
        replaceDocument(workspace, opened, source);
        return Result<>();
    };
}

Result<Completion> openingProject(Result<OpenedProject> opened) {
    SCARP_TRY(opened);
    return [opened = std::move(*opened)](Workspace& workspace) {
        replaceProject(workspace, opened);
        return Result<>();
    };
}

Job newFile(const Workspace& /*workspace*/, const JsonReader& arguments) {
    const Layout layout = {arguments["width"].integer(1, limits::levelSide),
                           arguments["height"].integer(1, limits::levelSide),
                           readChunkSize(arguments["chunkSize"])};
    std::optional<Generator> generator;
    if (const JsonReader name = arguments["generator"]; name.present()) {
        generator = static_cast<Generator>(name.choice(namesOf(Generator())));
    }
    return [layout, generator, seed = readSeed(arguments["seed"])](Progress& progress) {
        const Result<Level> level =
            generator ? generateLevel(*generator, layout, seed, &progress) : newLevel(layout);
        return opening(level.map([](const Level& made) { return OpenedLevel{made, {}, false}; }), {});
    };
}

ImportOptions readImportOptions(const JsonReader& arguments) {
    ImportOptions options;
    options.rule = readSolidRule(arguments);
    if (const JsonReader mask = arguments["mask"]; mask.present()) {
        options.mask = mask.text();
    }
    if (const JsonReader size = arguments["chunkSize"]; size.present()) {
        options.chunkSize = readChunkSize(size);
    }
    options.map = readMapChoices(arguments);
    return options;
}

Job openFile(const Workspace& /*workspace*/, const JsonReader& arguments) {
    return [path = Path(arguments["path"].text())](Progress& progress) -> Result<Completion> {
        if (isProjectFile(path)) {
            return openingProject(openProject(path, &progress));
        }
        auto opened = openWithAllLevels(path, {}, &progress);
        SCARP_TRY(opened);
        if (auto* project = std::get_if<OpenedProject>(&*opened)) {
            return openingProject(std::move(*project));
        }
        return opening(std::get<OpenedLevel>(std::move(*opened)), path);
    };
}

Job importFile(const Workspace& /*workspace*/, const JsonReader& arguments) {
    return [path = Path(arguments["path"].text()), options = readImportOptions(arguments),
            all = arguments["allLevels"].present() && arguments["allLevels"].flag()](Progress& progress) {
        const auto withoutNotices = [](auto opened) { // the dialog has shown them
            opened.notices.clear();
            return opened;
        };
        if (all) {
            return openingProject(importUnsavedProject(path, options, &progress).map(withoutNotices));
        }
        return opening(openLevel(path, options, &progress).map(withoutNotices), path);
    };
}

Job recover(const Workspace& /*workspace*/, const JsonReader& arguments) {
    return [file = Path(arguments["path"].text())](Progress& progress) -> Result<Completion> {
        const Result<std::string> text = readFile(file);
        SCARP_TRY(text);
        const std::optional<RecoveryFile> work = readRecoveryFile(file);
        if (!work) {
            return fail("{}: this is not a recovery file", file.string());
        }
        const Result<Json> json = within(file.string(), parseJson(*text));
        SCARP_TRY(json);
        if (isUnsavedProject(*json)) {
            Result<OpenedProject> opened =
                within(file.string(), recoverProject(*json, work->path, &progress));
            SCARP_TRY(opened);
            opened->project.recoveredFrom = file;
            return openingProject(std::move(opened));
        }
        const Result<Level> recovered =
            within(file.string(), readLevel(*json, nullptr, file.parent_path(), &progress));
        SCARP_TRY(recovered);
        return [work = *work, level = *recovered](Workspace& workspace) {
            openRecoveryFile(workspace, work, level);
            return Result<>();
        };
    };
}

const char* nothingToReload(const Workspace& workspace) {
    if (sourcesOf(workspace.level()).empty()) {
        return "nothing in the level came from an image or a map";
    }
    if (reloadableSourcesOf(workspace.level()).empty()) {
        return "every layer that came from an image is locked";
    }
    return notInPlay(workspace);
}

Job reload(const Workspace& workspace, const JsonReader& arguments) {
    const bool keepEdits = !arguments["keepEdits"].present() || arguments["keepEdits"].flag();
    return [level = workspace.level(), keepEdits](Progress& progress) -> Result<Completion> {
        std::vector<Notice> notices;
        const Result<Level> merged = withMapReloaded(level, keepEdits, notices, &progress);
        SCARP_TRY(merged);
        const Level result = withSourcesReloaded(*merged, keepEdits, notices, &progress);
        if (const auto failure = std::ranges::find(notices, Notice::Kind::Failure, &Notice::kind);
            failure != notices.end() && result == level) {
            return fail("{}", failure->text);
        }
        return [result, notices](Workspace& target) {
            target.notices.insert(target.notices.end(), notices.begin(), notices.end());
            if (result != target.level()) {
                return commitEdit(target, {"images.reload"}, result);
            }
            if (notices.empty()) {
                target.notify("No source file has changed.");
            }
            return Result<>();
        };
    };
}

Result<Completion> writing(const Path& path, const std::string& text) {
    return [path, text](Workspace& workspace) -> Result<> {
        SCARP_TRY(writeFile(path, text));
        workspace.notify("Wrote " + path.filename().string(), Notice::Kind::Done);
        return {};
    };
}

Job saveTrace(const Workspace& workspace, const JsonReader& arguments) {
    return [path = readOutput(workspace, arguments), frames = workspace.profiler.frames](Progress&) {
        return writing(path, formatTrace(frames));
    };
}

Job savePlayThrough(const Workspace& workspace, const JsonReader& arguments) {
    return [path = readOutput(workspace, arguments), text = playThroughOf(workspace)](Progress&) {
        return writing(path, text);
    };
}

void quit(Workspace& workspace, const JsonReader& /*arguments*/) {
    workspace.quitting = true;
}

} // namespace

std::vector<Command> fileCommands() {
    return {
        {.id = "file.new",
         .label = "New…",
         .keys = {"Ctrl+N"},
         .parameters = {"width", "height", "chunkSize", "generator", "seed"},
         .handler = BackgroundAction{newFile}},
        {.id = "file.open",
         .label = "Open…",
         .keys = {"Ctrl+O"},
         .parameters = {"path"},
         .handler = BackgroundAction{openFile}},
        {.id = "file.samples", .label = "Open a sample…"},
        {.id = "file.import",
         .label = "Import…",
         .keys = {"Ctrl+I"},
         .parameters = {"path", "alphaThreshold", "key", "mask", "invert", "materials", "chunkSize", "level",
                        "solid", "roles", "tileShapes", "allLevels"},
         .handler = BackgroundAction{importFile}},
        {.id = "file.recover",
         .label = "Recover unsaved work",
         .parameters = {"path"},
         .handler = BackgroundAction{recover}},
        {.id = "images.reload",
         .label = "Reload source files",
         .keys = {"Ctrl+R"},
         .parameters = {"keepEdits"},
         .handler = BackgroundAction{reload},
         .runsInScripts = true,
         .whyDisabled = nothingToReload},
        {.id = "file.saveTrace",
         .label = "Save trace…",
         .parameters = {"path"},
         .handler = BackgroundAction{saveTrace}},
        {.id = "file.savePlay",
         .label = "Save the play-through…",
         .parameters = {"path"},
         .handler = BackgroundAction{savePlayThrough},
         .whyDisabled =
             [](const Workspace& workspace) {
                 return hasPlayThrough(workspace) ? nullptr : "nothing has been played";
             }},
        {.id = "file.quit", .label = "Quit", .keys = {"Ctrl+Q"}, .handler = Action{quit}},
    };
}

} // namespace scarp

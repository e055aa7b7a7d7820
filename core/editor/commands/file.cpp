#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/play.h"
#include "core/io/game_export.h"
#include "core/io/level_file.h"
#include "core/io/source_json.h"
#include "core/io/sources.h"
#include "core/io/trace_file.h"
#include "core/level/generate.h"

namespace scarp {
namespace {

int readChunkSize(const JsonReader& reader) {
    return reader.present() ? reader.integer(limits::smallestChunk, limits::largestChunk)
                            : Layout().chunkSize;
}

std::uint32_t readSeed(const JsonReader& reader) {
    const double seed = reader.present() ? reader.number({0, UINT32_MAX}) : defaultSeed;
    if (seed != std::floor(seed)) {
        reader.refuse("expected a whole number");
    }
    return static_cast<std::uint32_t>(seed);
}

Result<Conclusion> opening(Result<Opened> opened, const Path& source) {
    SCARP_TRY(opened);
    return [opened = std::move(*opened), source](Editor& editor) {
        replaceDocument(editor, opened, source);
        return Result<>();
    };
}

Work create(const Editor& /*editor*/, const JsonReader& arguments) {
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
        return opening(level.map([](const Level& made) { return Opened{made, {}, false}; }), {});
    };
}

Work open(const Editor& /*editor*/, const JsonReader& arguments) {
    ImportOptions options;
    options.rule = readSolidRule(arguments);
    if (const JsonReader mask = arguments["mask"]; mask.present()) {
        options.mask = mask.text();
    }
    if (const JsonReader size = arguments["chunkSize"]; size.present()) {
        options.chunkSize = readChunkSize(size);
    }
    return [path = Path(arguments["path"].text()), options](Progress& progress) {
        return opening(openLevel(path, options, &progress), path);
    };
}

Work reload(const Editor& editor, const JsonReader& /*arguments*/) {
    return [level = editor.level()](Progress& progress) -> Result<Conclusion> {
        const Result<Level> reloaded = withSourcesReloaded(level, &progress);
        SCARP_TRY(reloaded);
        return [result = *reloaded](Editor& target) {
            if (result == target.level()) {
                target.notices.push_back({Notice::Kind::Note, "No source image has changed."});
            } else {
                commitDraft(target, {"images.reload"}, result);
            }
            return Result<>();
        };
    };
}

/// Only a level may replace the file that the level came from.
Path readOutput(const Editor& editor, const JsonReader& arguments) {
    const Document& document = editor.document;
    Path path = arguments["path"].text();
    if (isSameFile(path, document.path) || isSameFile(path, document.source)) {
        arguments.refuse(fmt::format("{}: this is the open level; choose another name", path.string()));
    }
    return path;
}

/// Writes a file, says so, and then calls `record(editor)`.
template <class Record>
Result<Conclusion> writing(const Path& path, Result<std::string> text, const char* verb, Record record) {
    SCARP_TRY(text);
    return [path, bytes = std::move(*text), verb, record](Editor& editor) -> Result<> {
        SCARP_TRY(writeFile(path, bytes));
        editor.notices.push_back({Notice::Kind::Done, fmt::format("{} {}", verb, path.filename().string())});
        record(editor);
        return {};
    };
}

Work save(const Editor& editor, const JsonReader& arguments) {
    const Path& own = editor.document.path;
    const Path path = arguments["path"].present() || own.empty() ? Path(arguments["path"].text()) : own;
    return [path, level = editor.document.history.level()](Progress& progress) {
        return writing(path, formatLevel(level, path.parent_path(), &progress), "Saved",
                       [path, level](Editor& target) {
                           target.document.path = path;
                           target.document.saved = level;
                           target.document.writtenAt = lastWritten(path);
                           noteRecentFile(target.arrangement, path);
                       });
    };
}

Work exportForGame(const Editor& editor, const JsonReader& arguments) {
    return
        [path = readOutput(editor, arguments), level = editor.document.history.level()](Progress& progress) {
            return writing(path, formatExport(level, &progress), "Wrote",
                           [path](Editor& target) { target.document.exportPath = path; });
        };
}

Work saveTrace(const Editor& editor, const JsonReader& arguments) {
    return [path = readOutput(editor, arguments), frames = editor.recording.frames](Progress&) {
        return writing(path, formatTrace(frames), "Wrote", [](Editor&) {});
    };
}

Work savePlayThrough(const Editor& editor, const JsonReader& arguments) {
    return [path = readOutput(editor, arguments),
            text = editor.play ? formatPlayThrough(*editor.play) : editor.playThrough](Progress&) {
        return writing(path, text, "Wrote", [](Editor&) {});
    };
}

void quit(Editor& editor, const JsonReader& /*arguments*/) {
    editor.quitting = true;
}

} // namespace

std::vector<Command> fileCommands() {
    return {
        {.id = "file.new",
         .label = "New…",
         .keys = {"Ctrl+N"},
         .parameters = {"width", "height", "chunkSize", "generator", "seed"},
         .prepare = create},
        {.id = "file.open", .label = "Open…", .keys = {"Ctrl+O"}, .parameters = {"path"}, .prepare = open},
        {.id = "file.import",
         .label = "Import image…",
         .keys = {"Ctrl+I"},
         .parameters = {"path", "alphaThreshold", "key", "mask", "invert", "chunkSize"},
         .prepare = open},
        {.id = "file.save", .label = "Save", .keys = {"Ctrl+S"}, .parameters = {"path"}, .prepare = save},
        {.id = "file.saveAs",
         .label = "Save as…",
         .keys = {"Ctrl+Shift+S"},
         .parameters = {"path"},
         .prepare = save},
        {.id = "file.export",
         .label = "Export for a game…",
         .keys = {"Ctrl+E"},
         .parameters = {"path"},
         .prepare = exportForGame},
        {.id = "images.reload",
         .label = "Reload source images",
         .keys = {"Ctrl+R"},
         .prepare = reload,
         .runsInScripts = true,
         .obstacle =
             [](const Editor& editor) {
                 return sourcesOf(editor.level()).empty() ? "nothing in the level came from an image"
                                                          : notInPlay(editor);
             }},
        {.id = "file.saveTrace", .label = "Save trace…", .parameters = {"path"}, .prepare = saveTrace},
        {.id = "file.savePlay",
         .label = "Save the play-through…",
         .parameters = {"path"},
         .prepare = savePlayThrough,
         .obstacle =
             [](const Editor& editor) {
                 return editor.play || !editor.playThrough.empty() ? nullptr : "nothing has been played";
             }},
        {.id = "file.quit", .label = "Quit", .keys = {"Ctrl+Q"}, .run = quit},
    };
}

} // namespace scarp

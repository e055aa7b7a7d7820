#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/game_export.h"
#include "core/io/level_file.h"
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

void create(Editor& editor, const JsonReader& arguments) {
    const Layout layout = {arguments["width"].integer(1, limits::levelSide),
                           arguments["height"].integer(1, limits::levelSide),
                           readChunkSize(arguments["chunkSize"])};
    std::optional<Generator> generator;
    if (const JsonReader name = arguments["generator"]; name.present()) {
        generator = static_cast<Generator>(name.choice(namesOf(Generator())));
    }
    const std::uint32_t seed = readSeed(arguments["seed"]);
    if (arguments.status()) {
        const Result<Level> level = generator ? generateLevel(*generator, layout, seed) : newLevel(layout);
        replaceDocument(editor, {level.value(), {}, false}, {});
    }
}

void open(Editor& editor, const JsonReader& arguments) {
    const Path path = arguments["path"].text();
    ImportOptions options;
    if (const JsonReader threshold = arguments["alphaThreshold"]; threshold.present()) {
        options.rule.alphaThreshold = threshold.integer(0, 255);
    }
    if (const JsonReader key = arguments["key"]; key.present()) {
        options.rule.key = key.color();
    }
    if (const JsonReader mask = arguments["mask"]; mask.present()) {
        options.mask = mask.text();
    }
    if (const JsonReader size = arguments["chunkSize"]; size.present()) {
        options.chunkSize = readChunkSize(size);
    }
    options.rule.invert = arguments["invert"].present() && arguments["invert"].flag();
    if (!arguments.status()) {
        return;
    }
    if (const Result<Opened> opened = openLevel(path, options); report(arguments, opened)) {
        replaceDocument(editor, *opened, path);
    }
}

/// Writes a file and says so. Only a level may replace the file that the level came from.
bool write(Editor& editor, const JsonReader& arguments, const Path& path, const Result<std::string>& text,
           bool isLevel) {
    const Document& document = editor.document;
    if (!isLevel && (isSameFile(path, document.path) || isSameFile(path, document.source))) {
        arguments.refuse(fmt::format("{}: this is the open level; choose another name", path.string()));
    }
    if (!arguments.status() || !report(arguments, text) || !report(arguments, writeFile(path, *text))) {
        return false;
    }
    editor.notices.push_back(
        {Notice::Kind::Done, fmt::format("{} {}", isLevel ? "Saved" : "Wrote", path.filename().string())});
    return true;
}

void save(Editor& editor, const JsonReader& arguments) {
    Document& document = editor.document;
    const Path path =
        arguments["path"].present() || document.path.empty() ? Path(arguments["path"].text()) : document.path;
    if (write(editor, arguments, path, formatLevel(editor.level()), true)) {
        document.path = path;
        document.saved = editor.level();
        document.writtenAt = lastWritten(path);
        noteRecentFile(editor.arrangement, path);
    }
}

void exportForGame(Editor& editor, const JsonReader& arguments) {
    const Path path = arguments["path"].text();
    if (write(editor, arguments, path, formatExport(editor.level()), false)) {
        editor.document.exportPath = path;
    }
}

void saveTrace(Editor& editor, const JsonReader& arguments) {
    write(editor, arguments, arguments["path"].text(), formatTrace(editor.recording.frames), false);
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
         .run = create},
        {.id = "file.open", .label = "Open…", .keys = {"Ctrl+O"}, .parameters = {"path"}, .run = open},
        {.id = "file.import",
         .label = "Import image…",
         .keys = {"Ctrl+I"},
         .parameters = {"path", "alphaThreshold", "key", "mask", "invert", "chunkSize"},
         .run = open},
        {.id = "file.save", .label = "Save", .keys = {"Ctrl+S"}, .parameters = {"path"}, .run = save},
        {.id = "file.saveAs",
         .label = "Save as…",
         .keys = {"Ctrl+Shift+S"},
         .parameters = {"path"},
         .run = save},
        {.id = "file.export",
         .label = "Export for a game…",
         .keys = {"Ctrl+E"},
         .parameters = {"path"},
         .run = exportForGame},
        {.id = "file.saveTrace", .label = "Save trace…", .parameters = {"path"}, .run = saveTrace},
        {.id = "file.quit", .label = "Quit", .keys = {"Ctrl+Q"}, .run = quit},
    };
}

} // namespace scarp

#include "core/formats/open.h"

#include "core/base/tasks/read_log.h"
#include "core/formats/format_lists.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/git_marks.h"
#include "core/io/text/unicode.h"
#include "core/level/edit/relayout.h"

#include <utility>

namespace scarp {
namespace {

/// The last row whose `test` accepts the content, or null.
template <class Test, class Content>
const Importer* findImporter(Test Importer::*test, const Content& content) {
    const Importer* found = nullptr;
    for (const Importer& importer : importers()) {
        if (importer.*test != nullptr && (importer.*test)(content)) {
            found = &importer;
        }
    }
    return found;
}

/// The importer for a file, or null for JSON that none claims, which is read as a level file. It leaves
/// `file` as ImportFile describes: text is decoded, and JSON is parsed.
Result<const Importer*> recognize(ImportFile& file) {
    if (const Importer* importer = findImporter(&Importer::matchesBytes, file.bytes)) {
        return importer;
    }
    Result<std::string> text = decodeText(std::exchange(file.bytes, {}));
    SCARP_TRY(text);
    const std::size_t start = text->find_first_not_of(" \t\r\n");
    if (start == std::string::npos) {
        return fail("the file is empty");
    }
    if (const Importer* importer = findImporter(&Importer::matchesText, *text)) {
        file.bytes = std::move(*text);
        return importer;
    }
    const char first = (*text)[start];
    if (first == '{' || first == '/') { // it may begin with a comment
        Result<Json> json = parseJson(*text);
        SCARP_TRY(json);
        file.json = std::move(*json);
        if (formatNameOf(file.json).starts_with("scarp-")) {
            return nullptr;
        }
        return findImporter(&Importer::matchesJson, file.json);
    }
    SCARP_TRY(checkNoGitMarks(*text));
    return fail("not {}", listReadableFormats());
}

Result<OpenedLevel> openLevelFile(const ImportFile& file, const ImportOptions& options, Progress* progress) {
    if (formatNameOf(file.json) == "scarp-project") {
        return fail("this is a project, and a single level is needed here");
    }
    std::vector<std::string> notices;
    Result<Level> level = readLevel(file.json, &notices, file.path.parent_path(), progress);
    if (level && options.chunkSize) {
        level = withChunkSize(*level, *options.chunkSize);
    }
    SCARP_TRY(level);
    OpenedLevel opened = {std::move(*level), {}, false};
    for (std::string& text : notices) {
        opened.notices.push_back({std::move(text)});
    }
    return opened;
}

/// `importer` is null for a level file.
void reportUnusedOptions(const Importer* importer, const ImportOptions& options, OpenedLevel& opened) {
    const bool takesImageOptions = importer != nullptr && importer->takesImageOptions;
    if ((options.mask || options.rule != SolidRule()) && !takesImageOptions) {
        opened.notices.push_back(
            {fmt::format("this is {}, so the options for importing images have no effect",
                         importer != nullptr ? "a map" : "a level")});
    }
    // These go by the result, since even a format that takes them may have had nothing to pick from.
    if (options.level && opened.levels.empty()) {
        opened.notices.push_back(
            {fmt::format("this is not {}, so --level has no effect", listProjectFormats())});
    }
    if (options.solid && opened.solids.empty()) {
        opened.notices.push_back(
            {fmt::format("this has no {}, so --solid has no effect", listSolidChoices())});
    }
}

Result<OpenedLevel> openFile(ImportFile file, const ImportOptions& options, Progress* progress) {
    const Result<const Importer*> recognized = recognize(file);
    SCARP_TRY(recognized);
    const Importer* importer = *recognized;
    Result<OpenedLevel> opened = importer != nullptr ? importer->read(file, options, progress)
                                                     : openLevelFile(file, options, progress);
    if (opened) {
        reportUnusedOptions(importer, options, *opened);
    }
    return opened;
}

} // namespace

Result<OpenedLevel> openLevel(const Path& path, const ImportOptions& options, Progress* progress) {
    const ReadLog log;
    Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    Result<OpenedLevel> opened =
        within(path.string(), openFile({path, std::move(*bytes)}, options, progress));
    if (opened) {
        opened->inputs = log.files();
    }
    return opened;
}

Result<> saveLevel(const Level& level, const Path& path) {
    return writeFile(path, formatLevel(level, folderOfOutput(path)));
}

} // namespace scarp

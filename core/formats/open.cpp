#include "core/formats/open.h"

#include "core/base/tasks/read_log.h"
#include "core/base/text.h"
#include "core/formats/common/import_session.h"
#include "core/formats/common/map_record.h"
#include "core/formats/common/roles.h"
#include "core/formats/common/unique_names.h"
#include "core/formats/common/word_list.h"
#include "core/formats/format_lists.h"
#include "core/formats/image/art_file.h"
#include "core/formats/image/sources.h"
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
    if (options.map.level && opened.levels.empty()) {
        opened.notices.push_back(
            {fmt::format("this is not {}, so --level has no effect", listProjectFormats())});
    }
    if ((options.map.solid || !options.map.roles.empty() || options.map.tileShapes) && opened.roles.empty()) {
        opened.notices.push_back({fmt::format("this has no {}, so {} has no effect", listSolidChoices(),
                                              options.map.solid ? "--solid" : "the choice of roles")});
    }
}

/// One level of a map, which remembers where it came from.
Result<OpenedLevel> importMap(const Importer& importer, const ImportFile& file, const SourceFile& source,
                              const ImportOptions& options, Progress* progress) {
    const ReadLog log;
    Result<OpenedLevel> opened = importer.read(file, options, progress);
    SCARP_TRY(opened);
    Level& level = opened->level;
    const std::optional<TiledFacts> tiled = level.source ? level.source->tiled : std::nullopt;
    level.source = nullptr;
    MapSource made = {{source}, options.map, tiled, recordOf(level)};
    for (const std::string& path : log.files()) {
        if (const std::optional<std::uint32_t> checksum = checksumNow(path);
            absoluteOf(path) != source.path) {
            made.files.push_back({absoluteOf(path).string(), checksum.value_or(0)});
        }
    }
    level.source = std::make_shared<const MapSource>(std::move(made));
    return opened;
}

Result<std::vector<LevelEntry>> levelsIn(const Importer& importer, const ImportFile& file) {
    return importer.listLevels != nullptr ? importer.listLevels(file) : std::vector<LevelEntry>();
}

/// The level that the options name, or else the first.
Result<OpenedLevel> importChosenLevel(const Importer& importer, const ImportFile& file,
                                      const SourceFile& source, ImportOptions options, Progress* progress) {
    const Result<std::vector<LevelEntry>> levels = levelsIn(importer, file);
    SCARP_TRY(levels);
    std::vector<std::string> names(levels->size());
    std::ranges::transform(*levels, names.begin(), &LevelEntry::name);
    const bool isChosen = options.map.level.has_value();
    if (!options.map.levelUid.empty() &&
        std::ranges::count(*levels, options.map.levelUid, &LevelEntry::uid) == 1) {
        options.map.level = std::ranges::find(*levels, options.map.levelUid, &LevelEntry::uid)->name;
    }
    if (isChosen && !names.empty() && std::ranges::count(names, *options.map.level) == 0) {
        return fail(
            "there is no level \"{}\"; {}", *options.map.level,
            suggestName(*options.map.level, std::vector<std::string_view>(names.begin(), names.end())));
    }
    options.map.level = names.empty() ? std::nullopt : std::optional(options.map.level.value_or(names[0]));
    options.map.levelUid =
        names.empty() ? "" : std::ranges::find(*levels, options.map.level, &LevelEntry::name)->uid;

    Result<OpenedLevel> opened = importMap(importer, file, source, options, progress);
    SCARP_TRY(opened);
    for (const std::string& name : names) {
        opened->levels.push_back({name, name == options.map.level});
    }
    if (names.size() > 1 && !isChosen) {
        opened->notices.insert(opened->notices.begin(),
                               {fmt::format("this is the first level, {}, and the {} {}", names[0],
                                            names.size() == 2 ? "other is" : "others are",
                                            joinWords(std::span(names).subspan(1), ", ")),
                                "--level picks one, and an import to a .scarp-project takes all"});
    }
    return opened;
}

Result<OpenedLevel> openFile(ImportFile file, const ImportOptions& options, UnknownNames unknownNames,
                             Progress* progress) {
    const SourceFile source = looksLikeArt(file.bytes) ? SourceFile() : sourceOf(file.path, file.bytes);
    const Result<const Importer*> recognized = recognize(file);
    SCARP_TRY(recognized);
    const Importer* importer = *recognized;
    ImportSession session;
    file.session = &session;
    Result<OpenedLevel> opened = importer == nullptr ? openLevelFile(file, options, progress)
                                 : importer->solidChoices.empty()
                                     ? importer->read(file, options, progress)
                                     : importChosenLevel(*importer, file, source, options, progress);
    SCARP_TRY(opened);
    if (!opened->roles.empty() && unknownNames == UnknownNames::Refuse) {
        SCARP_TRY(checkChoices(options.map, session.knownNames));
    }
    reportUnusedOptions(importer, options, *opened);
    return opened;
}

Result<std::vector<PlacedLevel>> importAll(ImportFile file, ImportOptions options, Progress* progress) {
    const SourceFile source = sourceOf(file.path, file.bytes);
    const Result<const Importer*> importer = recognize(file);
    SCARP_TRY(importer);
    if (*importer == nullptr || (*importer)->solidChoices.empty()) {
        return fail("only the maps of {} can be imported as a project", listMapEditors());
    }
    ImportSession session;
    file.session = &session;
    Result<std::vector<LevelEntry>> entries = levelsIn(**importer, file);
    SCARP_TRY(entries);
    const bool isList = !entries->empty();
    if (!isList) {
        entries->push_back({file.path.stem().string()});
    }
    std::vector<PlacedLevel> levels;
    for (const LevelEntry& entry : *entries) {
        beginPart(progress, levels.size(), entries->size());
        if (isCancelled(progress)) {
            return fail("cancelled");
        }
        options.map.level = isList ? std::optional(entry.name) : std::nullopt;
        options.map.levelUid = entry.uid;
        Result<OpenedLevel> opened = importMap(**importer, file, source, options, nullptr);
        SCARP_TRY(opened);
        levels.push_back({fileNameOfLevel(entry.name), entry.at, std::move(*opened)});
    }
    SCARP_TRY(checkChoices(options.map, session.knownNames));
    return levels;
}

} // namespace

Result<std::vector<PlacedLevel>> importAllLevels(const Path& path, const ImportOptions& options,
                                                 Progress* progress) {
    Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    return within(path.string(), importAll({path, std::move(*bytes)}, options, progress));
}

Result<OpenedLevel> openLevel(const Path& path, const ImportOptions& options, Progress* progress,
                              UnknownNames unknownNames) {
    const ReadLog log;
    Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    Result<OpenedLevel> opened =
        within(path.string(), openFile({path, std::move(*bytes)}, options, unknownNames, progress));
    if (opened) {
        opened->inputs = log.files();
    }
    return opened;
}

Result<> saveLevel(const Level& level, const Path& path) {
    return writeFile(path, formatLevel(level, folderOfOutput(path)));
}

} // namespace scarp

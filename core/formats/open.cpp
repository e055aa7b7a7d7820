#include "core/formats/open.h"

#include "core/formats/image/sources.h"
#include "core/formats/ldtk/ldtk_import.h"
#include "core/formats/tiled/tiled_import.h"
#include "core/formats/tiled/tmx.h"
#include "core/io/image/image_file.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/unicode.h"
#include "core/level/edit/relayout.h"

namespace scarp {
namespace {

Result<OpenedLevel> fromLevelFile(const Json& json, const Path& folder, const ImportOptions& options,
                                  Progress* progress) {
    std::vector<std::string> notices;
    Result<Level> level = readLevel(json, &notices, folder, progress);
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

Result<OpenedLevel> fromText(std::string text, const Path& path, const ImportOptions& options,
                             Progress* progress) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return fail("the file is empty");
    }
    if (text[first] != '{' && text[first] != '/' && text[first] != '<') {
        return fail("not a Scarp level, a Tiled map, an LDtk project, or a PNG, JPEG, BMP or TGA image");
    }
    const Result<Json> json = parseTiledDocument(text);
    std::string().swap(text); // a large level needs the room
    SCARP_TRY(json);
    const bool ours = formatNameOf(*json).starts_with("scarp-");
    const bool isLdtk = !ours && looksLikeLdtk(*json);
    const bool isTiled =
        !ours && !isLdtk && (json->find("tilewidth") != nullptr || json->find("type") != nullptr);
    Result<OpenedLevel> opened =
        isLdtk ? importLdtk(*json, path, options, progress)
               : (isTiled ? importTiled(*json, path.parent_path(), options, progress)
                          : fromLevelFile(*json, path.parent_path(), options, progress));
    if (opened && (options.mask || options.rule != SolidRule())) {
        opened->notices.push_back(
            {fmt::format("this is {}, so the options for importing images have no effect",
                         opened->imported ? "a map" : "a level")});
    }
    return opened;
}

} // namespace

Result<OpenedLevel> openLevel(const Path& path, const ImportOptions& options, Progress* progress) {
    Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    Result<OpenedLevel> opened =
        looksLikeImage(*bytes) ? importImageFile(path, *bytes, options.mask, options.rule,
                                                 options.chunkSize.value_or(Layout().chunkSize), progress)
                               : fromText(toUtf8(std::move(*bytes)), path, options, progress);
    if (opened) {
        if (options.level && opened->levels.empty()) {
            opened->notices.push_back({"this is not an LDtk project, so --level has no effect"});
        }
        if (options.solid && opened->solids.empty()) {
            opened->notices.push_back(
                {"this has no Tiled layers or LDtk IntGrid values, so --solid has no effect"});
        }
    }
    return within(path.string(), std::move(opened));
}

Result<> saveLevel(const Level& level, const Path& path) {
    return writeFile(path, formatLevel(level, path.parent_path()));
}

} // namespace scarp

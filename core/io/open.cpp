#include "core/io/open.h"

#include "core/io/encoding.h"
#include "core/io/image_file.h"
#include "core/io/level_file.h"
#include "core/io/sources.h"
#include "core/level/edit.h"

namespace scarp {
namespace {

Result<Opened> fromText(std::string_view text, const Path& folder, const ImportOptions& options,
                        Progress* progress) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return fail("the file is empty");
    }
    if (text[first] != '{' && text[first] != '/') {
        return fail("not a Scarp level, nor a PNG, JPEG, BMP or TGA image");
    }
    std::vector<std::string> notices;
    Result<Level> level = parseLevel(text, &notices, folder, progress);
    if (level && options.chunkSize) {
        level = withChunkSize(*level, *options.chunkSize);
    }
    SCARP_TRY(level);
    Opened opened = {std::move(*level), std::move(notices), false};
    if (options.mask || options.rule.key || options.rule.alphaThreshold || options.rule.invert) {
        opened.notices.emplace_back("this is a level, so the options for importing images have no effect");
    }
    return opened;
}

} // namespace

Result<Opened> openLevel(const Path& path, const ImportOptions& options, Progress* progress) {
    Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    Result<Opened> opened = looksLikeImage(*bytes)
                                ? importImageFile(path, *bytes, options.mask, options.rule,
                                                  options.chunkSize.value_or(Layout().chunkSize), progress)
                                : fromText(toUtf8(std::move(*bytes)), path.parent_path(), options, progress);
    if (opened) {
        for (std::string& notice : opened->notices) {
            notice = fmt::format("{}: {}", path.string(), notice);
        }
    }
    return within(path.string(), std::move(opened));
}

Result<> saveLevel(const Level& level, const Path& path) {
    return writeFile(path, formatLevel(level, path.parent_path()));
}

} // namespace scarp

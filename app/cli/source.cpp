#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/formats/image/sources.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/unicode.h"

namespace scarp {
namespace {

bool isOwnLevel(const Path& output, const Source& source, const OpenedLevel& opened) {
    return !opened.imported && isSameFile(output, source.path);
}

} // namespace

Result<OpenedLevel> open(const Source& source) {
    Result<OpenedLevel> opened = openLevel(source.path, source.options);
    if (opened) {
        for (const Notice& notice : opened->notices) {
            fmt::print(stderr, "scarp: note: {}: {}\n", source.path.string(), notice.withOption());
        }
        for (const std::string& omission : opened->omissions) {
            fmt::print(stderr, "scarp: note: {}: not carried over: {}\n", source.path.string(), omission);
        }
    }
    return opened;
}

Result<> checkOutput(const Path& output, std::string_view extension) {
    constexpr std::string_view scriptExtension = ".jsonl";
    const std::string given = lowerCase(output.extension().string());
    if (given != extension && (isProtectedExtension(given) || given == scriptExtension)) {
        return fail("{}: this command writes a {} file, not a {} one; choose another name", output.string(),
                    extension, given);
    }
    return {};
}

Result<> checkOutput(const Path& output, std::string_view extension, const Source& source,
                     const OpenedLevel& opened) {
    if (extension != levelExtension || !isOwnLevel(output, source, opened)) {
        SCARP_TRY(checkNotInput(output, opened.inputs));
    }
    SCARP_TRY(checkNotSource(opened.level, output));
    return checkOutput(output, extension);
}

Result<> writeLevel(const Level& level, const Path& output, const Source& source, const OpenedLevel& opened) {
    SCARP_TRY(checkNotSource(level, output));
    if (isOwnLevel(output, source, opened)) {
        return rewriteFile(output, formatLevel(level, folderOfOutput(output)));
    }
    return saveLevel(level, output);
}

Result<Script> readScript(const Path& path) {
    Result<std::string> bytes = path == "-" ? readStandardInput() : readFile(path);
    SCARP_TRY(bytes);
    const std::string name = path == "-" ? "standard input" : path.string();
    Result<std::string> text = within(name, decodeText(std::move(*bytes)));
    SCARP_TRY(text);
    return Script{name, std::move(*text)};
}

} // namespace scarp

#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/formats/image/sources.h"
#include "core/io/text/unicode.h"

namespace scarp {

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
    const bool levelForLevel = extension == levelExtension && !opened.imported;
    if ((!levelForLevel && isSameFile(output, source.path)) ||
        isSameFile(output, source.options.mask.value_or(Path()))) {
        return fail("{}: the output would replace an input; choose another name", output.string());
    }
    SCARP_TRY(checkNotSource(opened.level, output));
    return checkOutput(output, extension);
}

Result<Script> readScript(const Path& path, const Path& output) {
    if (isSameFile(output, path)) {
        return fail("{}: the output would replace the script; choose another name", output.string());
    }
    Result<std::string> bytes = path == "-" ? readStandardInput() : readFile(path);
    SCARP_TRY(bytes);
    const std::string name = path == "-" ? "standard input" : path.string();
    Result<std::string> text = within(name, decodeText(std::move(*bytes)));
    SCARP_TRY(text);
    return Script{name, std::move(*text)};
}

} // namespace scarp

#include "core/io/platform/file.h"

#include "core/base/tasks/read_log.h"
#include "core/io/platform/native_file.h"

#include <algorithm>
#include <atomic>
#include <deque>

namespace scarp {
namespace {

Result<> checkNotLogged(const Path& output) {
    const ReadLog* log = ReadLog::current();
    return log != nullptr ? checkNotInput(output, log->outermost().files()) : Result<>();
}

/// A file's next contents, waiting beside it. They are thrown away unless they are committed.
class Replacement {
public:
    Replacement() = default;
    ~Replacement() {
        if (std::error_code ignored; !draft_.empty()) {
            remove(draft_, ignored);
        }
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    Result<> stage(const Path& path, std::string_view bytes) {
        if (isStream(path)) { // it has no contents to protect, and must not be renamed over
            return native::writeStream(path, bytes);
        }
        static std::atomic<unsigned> serial = 0;
        target_ = native::followLinks(path);
        draft_ = native::folderOf(target_) / fmt::format(".scarp-{}-{}.tmp", native::processId(), serial++);
        std::error_code ignored;
        remove(draft_, ignored); // one that a dead process with our id left behind
        return native::writeDraft(draft_, path, bytes);
    }

    Result<> commit() {
        if (!draft_.empty()) {
            SCARP_TRY(native::replaceWithDraft(target_, draft_));
            draft_.clear();
        }
        return {};
    }

private:
    Path target_;
    Path draft_;
};

} // namespace

Result<std::string> readFile(const Path& path) {
    noteInput(path);
    return within(path.string(), native::readFile(path));
}

Result<std::string> readStandardInput() {
    noteInput("/dev/stdin");
    return within("standard input", native::readStandardInput());
}

void noteInput(const Path& path) {
    if (ReadLog* log = ReadLog::current()) {
        std::error_code ignored;
        log->note(absolute(path, ignored).string());
    }
}

Result<> checkNotInput(const Path& output, const std::set<std::string>& inputs) {
    std::error_code ignored;
    const auto isOutput = [&](const std::string& input) { return isSameFile(output, input); };
    if (is_regular_file(output, ignored) && std::ranges::any_of(inputs, isOutput)) {
        return fail("{}: the output would replace an input; choose another name", output.string());
    }
    return {};
}

Result<> writeFile(const Path& path, std::string_view bytes) {
    SCARP_TRY(checkNotLogged(path));
    return rewriteFile(path, bytes);
}

Result<> rewriteFile(const Path& path, std::string_view bytes) {
    Replacement replacement;
    return within(path.string(),
                  replacement.stage(path, bytes).and_then([&] { return replacement.commit(); }));
}

Result<> writeFiles(std::span<const OutputFile> files) {
    for (const OutputFile& file : files) {
        SCARP_TRY(checkNotLogged(file.path));
    }
    return rewriteFiles(files);
}

Result<> rewriteFiles(std::span<const OutputFile> files) {
    std::deque<Replacement> replacements;
    for (const OutputFile& file : files) {
        SCARP_TRY(within(file.path.string(), replacements.emplace_back().stage(file.path, file.bytes)));
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        SCARP_TRY(within(files[i].path.string(), replacements[i].commit()));
    }
    return {};
}

Result<> writeStandardOutput(std::string_view bytes) {
    return within("standard output", native::writeStandardOutput(bytes));
}

Path standardOutput() {
    return "/dev/stdout";
}

Path folderOfOutput(const Path& output) {
    return isStream(output) ? Path() : output.parent_path();
}

Path absoluteOf(const Path& path) {
    std::error_code ignored;
    return absolute(path, ignored).lexically_normal();
}

bool isWithin(const Path& file, const Path& folder) {
    std::error_code error;
    const Path base = canonical(folder.empty() ? Path(".") : folder, error);
    const Path target = native::followLinks(file);
    const Path relative =
        weakly_canonical(absolute(native::folderOf(target), error), error).lexically_relative(base);
    return !relative.empty() && Path(*relative.begin()) != ".." && target.filename() != "..";
}

} // namespace scarp

#include "core/io/platform/file.h"

#include "core/base/limits.h"
#include "core/base/tasks/read_log.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <deque>
#include <vector>

namespace scarp {
namespace {

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    [[nodiscard]] int get() const { return number_; }

private:
    int number_;
};

tl::unexpected<Error> systemFailure(std::string_view action, int code = errno) {
    return fail("cannot {}: {}", action, std::generic_category().message(code));
}

Result<std::string> readAll(int descriptor) {
    struct stat status = {};
    if (descriptor < 0 || fstat(descriptor, &status) != 0) {
        return systemFailure("read");
    }
    std::string bytes;
    std::vector<char> block(65536); // too large for WebAssembly's stack
    while (std::max<std::size_t>(bytes.size(), status.st_size) <= limits::fileBytes) {
        bytes.reserve(status.st_size);
        const ssize_t count = read(descriptor, block.data(), block.size());
        if (count == 0) {
            return bytes;
        }
        if (count > 0) {
            bytes.append(block.data(), count);
        } else if (errno != EINTR) {
            return systemFailure("read");
        }
    }
    return fail("larger than the limit of {} MiB", limits::fileBytes >> 20);
}

Result<> writeAll(int descriptor, std::string_view bytes) {
    while (descriptor >= 0 && !bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno != EINTR) {
            return systemFailure("write");
        }
    }
    return descriptor >= 0 ? Result<>() : systemFailure("write");
}

Path folderOf(const Path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// The descriptor that a name such as /dev/fd/1 stands for.
std::optional<int> descriptorNamed(const Path& path) {
    if (path == standardOutput()) {
        return STDOUT_FILENO;
    }
    const std::string name = path.filename().string();
    int number = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
    if (error == std::errc() && end == name.data() + name.size() && isSameFile(folderOf(path), "/dev/fd")) {
        return number;
    }
    return std::nullopt;
}

/// Where a chain of symbolic links ends, even if nothing is there yet. It ends at a descriptor too.
Path followLinks(Path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && !descriptorNamed(path) && is_symlink(path, error); ++hops) {
        path = path.parent_path() / read_symlink(path, error);
    }
    return path;
}

Result<> writeStream(const Path& path, std::string_view bytes) {
    if (const std::optional<int> descriptor = descriptorNamed(followLinks(path))) {
        return writeAll(*descriptor, bytes); // opened anew, a log would be written from its start
    }
    return writeAll(Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC)).get(), bytes);
}

/// Access control lists are among these.
void copyExtendedAttributes([[maybe_unused]] const Path& from, [[maybe_unused]] int to) {
#ifdef __linux__
    constexpr std::size_t longest = 65536; // of the list, and of a value
    std::vector<char> names(longest);
    std::vector<char> value(longest);
    const ssize_t length = listxattr(from.c_str(), names.data(), longest);
    for (ssize_t at = 0; at < length; at += std::ssize(std::string_view(&names[at])) + 1) {
        if (const ssize_t size = getxattr(from.c_str(), &names[at], value.data(), longest); size >= 0) {
            fsetxattr(to, &names[at], value.data(), size, 0);
        }
    }
#endif
}

/// Failures are passed over: not every file system has these, and only root can give a file away.
void copyOwnerAndMode(const Path& from, const struct stat& status, int to) {
    if (fchown(to, status.st_uid, status.st_gid) != 0) {
        [[maybe_unused]] const int ignored = fchown(to, static_cast<uid_t>(-1), status.st_gid);
    }
    copyExtendedAttributes(from, to);
    fchmod(to, status.st_mode & 07777);
}

Result<> checkNotLogged(const Path& output) {
    const ReadLog* log = ReadLog::current();
    return log != nullptr ? checkNotInput(output, log->outermost().files()) : Result<>();
}

/// A file's next contents, waiting beside it. They are thrown away unless they are committed.
class Replacement {
public:
    Replacement() = default;
    ~Replacement() {
        if (!temporary_.empty()) {
            unlink(temporary_.c_str());
        }
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    Result<> stage(const Path& path, std::string_view bytes) {
        if (isStream(path)) { // it has no contents to protect, and must not be renamed over
            return writeStream(path, bytes);
        }
        struct stat old = {};
        const bool exists = stat(path.c_str(), &old) == 0;
        if (exists && S_ISDIR(old.st_mode)) {
            return systemFailure("write", EISDIR);
        }
        const bool writable = exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT;
        if (!writable) {
            return systemFailure("write");
        }
        static std::atomic<unsigned> serial = 0;
        target_ = followLinks(path);
        temporary_ = folderOf(target_) / fmt::format(".scarp-{}-{}.tmp", getpid(), serial++);
        unlink(temporary_.c_str());               // one that a dead process with our id left behind
        const mode_t mode = exists ? 0600 : 0666; // what replaces a private file is never open to others
        const Descriptor file(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
        if (file.get() < 0) {
            return systemFailure("write in its folder");
        }
        SCARP_TRY(writeAll(file.get(), bytes));
        if (exists) {
            copyOwnerAndMode(path, old, file.get());
        }
        return fsync(file.get()) == 0 ? Result<>() : systemFailure("write");
    }

    Result<> commit() {
        if (temporary_.empty()) {
            return {};
        }
        if (rename(temporary_.c_str(), target_.c_str()) != 0) {
            return systemFailure("write");
        }
        temporary_.clear();
        if (const Descriptor entry(open(folderOf(target_).c_str(), O_RDONLY | O_CLOEXEC)); entry.get() >= 0) {
            fsync(entry.get()); // so that the new name survives a power cut
        }
        return {};
    }

private:
    Path target_;
    Path temporary_;
};

} // namespace

Result<std::string> readFile(const Path& path) {
    noteInput(path);
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    Result<std::string> bytes = readAll(file.get());
    return within(path.string(), std::move(bytes));
}

Result<std::string> readStandardInput() {
    noteInput("/dev/stdin");
    return within("standard input", readAll(STDIN_FILENO));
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

std::string readFileStart(const Path& path, std::size_t count) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes(count, '\0');
    bytes.resize(file.get() < 0 ? 0 : std::max<ssize_t>(read(file.get(), bytes.data(), count), 0));
    return bytes;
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
    return within("standard output", writeAll(STDOUT_FILENO, bytes));
}

Path standardOutput() {
    return "/dev/stdout";
}

bool isStream(const Path& path) {
    std::error_code ignored;
    return descriptorNamed(followLinks(path)) || is_other(path, ignored);
}

Path folderOfOutput(const Path& output) {
    return isStream(output) ? Path() : output.parent_path();
}

Path absoluteOf(const Path& path) {
    std::error_code ignored;
    return absolute(path, ignored).lexically_normal();
}

std::optional<std::filesystem::file_time_type> lastWritten(const Path& path) {
    std::error_code error;
    const std::filesystem::file_time_type time = last_write_time(path, error);
    return error ? std::nullopt : std::optional(time);
}

bool isSameFile(const Path& a, const Path& b) {
    std::error_code error;
    return equivalent(a, b, error);
}

bool isWithin(const Path& file, const Path& folder) {
    std::error_code error;
    const Path base = canonical(folder.empty() ? "." : folder, error);
    const Path target = followLinks(file);
    const Path relative = weakly_canonical(absolute(folderOf(target), error), error).lexically_relative(base);
    return !relative.empty() && *relative.begin() != ".." && target.filename() != "..";
}

FileLock::FileLock(const Path& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      held_(descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

} // namespace scarp

#include "core/io/platform/file.h"

#include "core/base/limits.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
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

/// Where a chain of symbolic links ends, even if nothing is there yet.
Path followLinks(Path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && is_symlink(path, error); ++hops) {
        path = path.parent_path() / read_symlink(path, error);
    }
    return path;
}

Path folderOf(const Path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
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
        struct stat old = {};
        const bool exists = stat(path.c_str(), &old) == 0;
        if (exists && !S_ISREG(old.st_mode)) {
            // A pipe or a device has no contents to protect, and must not be renamed over.
            return writeAll(Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC)).get(), bytes);
        }
        const bool writable = exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT;
        if (!writable) {
            return systemFailure("write");
        }
        static std::atomic<unsigned> serial = 0;
        target_ = followLinks(path);
        temporary_ = folderOf(target_) / fmt::format(".scarp-{}-{}.tmp", getpid(), serial++);
        unlink(temporary_.c_str()); // one that a dead process with our id left behind
        const Descriptor file(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (file.get() < 0) {
            return systemFailure("write in its folder");
        }
        SCARP_TRY(writeAll(file.get(), bytes));
        if (exists) {
            fchmod(file.get(), old.st_mode & 07777); // not every file system has permissions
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
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    Result<std::string> bytes = readAll(file.get());
    return within(path.string(), std::move(bytes));
}

Result<std::string> readStandardInput() {
    return within("standard input", readAll(STDIN_FILENO));
}

std::string readFileStart(const Path& path, std::size_t count) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes(count, '\0');
    bytes.resize(file.get() < 0 ? 0 : std::max<ssize_t>(read(file.get(), bytes.data(), count), 0));
    return bytes;
}

Result<> writeFile(const Path& path, std::string_view bytes) {
    Replacement replacement;
    return within(path.string(),
                  replacement.stage(path, bytes).and_then([&] { return replacement.commit(); }));
}

Result<> writeFiles(std::span<const OutputFile> files) {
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

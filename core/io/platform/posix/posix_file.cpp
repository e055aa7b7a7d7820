#include "core/io/platform/native_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <cerrno>
#include <charconv>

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
    return native::tooLarge();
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

/// The descriptor that a name such as /dev/fd/1 stands for.
std::optional<int> descriptorNamed(const Path& path) {
    if (path == standardOutput()) {
        return STDOUT_FILENO;
    }
    const std::string name = path.filename().string();
    int number = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
    if (error == std::errc() && end == name.data() + name.size() &&
        isSameFile(native::folderOf(path), "/dev/fd")) {
        return number;
    }
    return std::nullopt;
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

} // namespace

Result<std::string> native::readFile(const Path& path) {
    return readAll(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).get());
}

Result<std::string> native::readStandardInput() {
    return readAll(STDIN_FILENO);
}

Result<> native::writeStandardOutput(std::string_view bytes) {
    return writeAll(STDOUT_FILENO, bytes);
}

/// Even if nothing is there yet. It ends at a descriptor too.
Path native::followLinks(Path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && !descriptorNamed(path) && is_symlink(path, error); ++hops) {
        path = path.parent_path() / read_symlink(path, error);
    }
    return path;
}

Result<> native::writeStream(const Path& path, std::string_view bytes) {
    if (const std::optional<int> descriptor = descriptorNamed(followLinks(path))) {
        return writeAll(*descriptor, bytes); // opened anew, a log would be written from its start
    }
    return writeAll(Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC)).get(), bytes);
}

Result<> native::writeDraft(const Path& draft, const Path& path, std::string_view bytes) {
    struct stat old = {};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && S_ISDIR(old.st_mode)) {
        return systemFailure("write", EISDIR);
    }
    const bool writable = exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT;
    if (!writable) {
        return systemFailure("write");
    }
    const mode_t mode = exists ? 0600 : 0666; // what replaces a private file is never open to others
    const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (file.get() < 0) {
        return systemFailure("write in its folder");
    }
    SCARP_TRY(writeAll(file.get(), bytes));
    if (exists) {
        copyOwnerAndMode(path, old, file.get());
    }
    return fsync(file.get()) == 0 ? Result<>() : systemFailure("write");
}

Result<> native::replaceWithDraft(const Path& target, const Path& draft) {
    if (rename(draft.c_str(), target.c_str()) != 0) {
        return systemFailure("write");
    }
    if (const Descriptor entry(open(folderOf(target).c_str(), O_RDONLY | O_CLOEXEC)); entry.get() >= 0) {
        fsync(entry.get()); // so that the new name survives a power cut
    }
    return {};
}

int native::processId() {
    return getpid();
}

std::string readFileStart(const Path& path, std::size_t count) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes(count, '\0');
    bytes.resize(file.get() < 0 ? 0 : std::max<ssize_t>(read(file.get(), bytes.data(), count), 0));
    return bytes;
}

bool isStream(const Path& path) {
    std::error_code ignored;
    return descriptorNamed(native::followLinks(path)) || is_other(path, ignored);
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

Result<std::vector<std::string>> namesIn(const Path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        names.push_back(entry->path().filename().string());
    }
    if (error) {
        return fail("{}", error.message());
    }
    return names;
}

void makePrivateFolder(const Path& folder) {
    std::error_code ignored;
    create_directories(folder, ignored);
    permissions(folder, std::filesystem::perms::owner_all, ignored);
}

FileLock::FileLock(const Path& path) {
    auto file = std::make_shared<Descriptor>(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (file->get() >= 0 && flock(file->get(), LOCK_EX | LOCK_NB) == 0) {
        file_ = std::move(file);
    }
}

} // namespace scarp

#pragma once

#include <filesystem>

namespace scarp {

/// std::filesystem::path as it is on other systems: narrow text is UTF-8, with '/' between folders. The plain
/// one reads text in some code page.
class Path : public std::filesystem::path {
    using Base = std::filesystem::path;

public:
    Path() = default;
    Path(Base other) : Base(std::move(other)) {}
    Path(std::string_view text);
    Path(const std::string& text) : Path(std::string_view(text)) {}
    Path(const char* text) : Path(std::string_view(text)) {}

    [[nodiscard]] std::string string() const;
    [[nodiscard]] std::string generic_string() const { return string(); }
    operator std::string() const { return string(); }

    [[nodiscard]] Path parent_path() const { return Base::parent_path(); }
    [[nodiscard]] Path filename() const { return Base::filename(); }
    [[nodiscard]] Path stem() const { return Base::stem(); }
    [[nodiscard]] Path extension() const { return Base::extension(); }
    [[nodiscard]] Path lexically_normal() const { return Base::lexically_normal(); }
    [[nodiscard]] Path lexically_relative(const Path& base) const { return Base::lexically_relative(base); }
    [[nodiscard]] Path lexically_proximate(const Path& base) const { return Base::lexically_proximate(base); }

    Path& operator/=(const Path& more) {
        Base::operator/=(static_cast<const Base&>(more));
        return *this;
    }
    Path& operator+=(const Path& more) {
        Base::operator+=(more.native());
        return *this;
    }
    Path& replace_extension(const Path& extension = {}) {
        Base::replace_extension(extension);
        return *this;
    }
    Path& replace_filename(const Path& name) {
        Base::replace_filename(name);
        return *this;
    }

    friend Path operator/(Path folder, const Path& name) { return std::move(folder /= name); }
    friend bool operator==(const Path& a, const Path& b) {
        return a.compare(static_cast<const Base&>(b)) == 0;
    }
};

// For a Path these come before std::filesystem's, which stop at 260 letters.
[[nodiscard]] bool exists(const Path& path, std::error_code& error);
[[nodiscard]] bool is_directory(const Path& path, std::error_code& error);
[[nodiscard]] bool is_regular_file(const Path& path, std::error_code& error);
[[nodiscard]] bool is_symlink(const Path& path, std::error_code& error);
[[nodiscard]] std::uintmax_t file_size(const Path& path, std::error_code& error);
[[nodiscard]] Path absolute(const Path& path, std::error_code& error);
[[nodiscard]] Path canonical(const Path& path, std::error_code& error);
[[nodiscard]] Path weakly_canonical(const Path& path, std::error_code& error);
bool create_directories(const Path& path, std::error_code& error);
bool remove(const Path& path, std::error_code& error);

} // namespace scarp

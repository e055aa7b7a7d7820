#pragma once

#include "core/formats/format_lists.h"
#include "ui/dialogs/files/thumbnails.h"

#include <optional>
#include <vector>

namespace scarp {

/// A folder's files and a field for a name, to put in a dialog.
class FileBrowser {
public:
    /// `start` is a folder, or a file in one. Only files with one of the `extensions` are listed, or all if
    /// there is none.
    FileBrowser(const Path& start, std::vector<std::string> extensions);

    /// Returns true when a file was double-clicked. `reservedHeight` is the height that the dialog needs for
    /// rows of its own.
    bool show(float reservedHeight = 0);

    /// For writing: it offers to make folders.
    void allowNewFolders() { makesFolders_ = true; }

    /// For when choice() is to be a folder: the one that is shown, unless a name is typed.
    void chooseFolder() { wantsFolder_ = true; }

    /// Lists files of another kind, and gives the name that extension.
    void setExtension(std::string_view extension);

    /// Keeps any folder that was typed before the name.
    void setName(const std::string& name) { name_ = Path(name_).replace_filename(name).string(); }

    /// The file that the name stands for. If it is a folder, the browser goes there instead.
    [[nodiscard]] std::optional<Path> accept();
    [[nodiscard]] Path choice() const;
    [[nodiscard]] bool hasName() const { return !name_.empty(); }
    [[nodiscard]] bool isWorking() const { return thumbnails_.isWorking(); }

private:
    struct Entry {
        bool isFile;
        std::string sortKey;
        std::string name;
        std::uintmax_t bytes;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void enter(const Path& folder);
    bool showEntries();
    void showNewFolder();
    void drawEntry(const Entry& entry);

    std::vector<std::string> extensions_;
    Path folder_;

    std::vector<Entry> entries_;
    Thumbnails thumbnails_;
    std::string problem_;
    std::string name_;
    bool typed_ = false; // in the last frame, so the list goes to the first name that begins so
    bool focusName_ = true;
    bool makesFolders_ = false;
    bool wantsFolder_ = false;
    std::string newFolder_;
    std::string newFolderError_;
};

} // namespace scarp

#pragma once

#include "core/editor/project/project_recovery.h"
#include "core/editor/workspace.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace scarp {

/// Unsaved work that an editor left behind when it died.
struct RecoveryFile {
    Path file;   ///< a level file or an unsaved project, with the rest of this in a comment on its first line
    Path path;   ///< as in Document
    Path source; ///< the same
    std::string stamp; ///< of the level file, as that editor knew it
    std::string time;  ///< when it was last kept, in words
};

/// A file's time as text, or empty for none.
[[nodiscard]] std::string stampOf(std::optional<std::filesystem::file_time_type> time);

/// The file's time if it is still that of `stamp`.
[[nodiscard]] std::optional<std::filesystem::file_time_type> timeIfUnchanged(const Path& file,
                                                                             const std::string& stamp);

/// Newest first. The files of editors that are still running are left out.
[[nodiscard]] std::vector<RecoveryFile> findRecoveryFiles(const Path& folder);

/// None unless it is a recovery file.
[[nodiscard]] std::optional<RecoveryFile> readRecoveryFile(const Path& file);

void discardRecoveryFile(const Path& file);

/// Opens it as unsaved work. `level` is what its file holds.
void openRecoveryFile(Workspace& workspace, const RecoveryFile& work, const Level& level);

/// Keeps a copy of unsaved work in a file of its own in `folder`. A thread does the writing.
class Autosave {
public:
    /// A change is written `delay` after it was first seen.
    explicit Autosave(const Path& folder, std::chrono::milliseconds delay = std::chrono::seconds(3));

    /// Leaves the file for the next editor to offer, unless discard() has been called.
    ~Autosave();
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// Call it after anything that may have changed the document. It costs a copy of each level's pointers.
    /// A failure to write becomes a notice, once.
    void sync(Workspace& workspace);

    /// Waits until what was last followed is on the disk.
    void flush();

    /// For when the user has saved the work, or has said to drop it.
    void discard();

private:
    struct Snapshot {
        std::optional<Level> level; ///< none if there is nothing to lose, and in a project
        std::string heading;
        Path superseded;
        std::optional<ProjectState> project = {};

        [[nodiscard]] bool hasWork() const { return level || project; }

        friend bool operator==(const Snapshot&, const Snapshot&) = default;
    };

    void queue(Snapshot snapshot);
    void work();
    [[nodiscard]] Result<> store(const Snapshot& snapshot);

    Path file_;
    std::chrono::milliseconds delay_;
    std::optional<FileLock> lock_;       // the thread's; taken before the first write
    UnsavedProjectWriter projectWriter_; // the thread's
    Snapshot synced_;

    std::mutex mutex_; // for those below
    std::condition_variable changed_;
    std::optional<Snapshot> waiting_;
    bool writing_ = false;
    bool hurry_ = false;
    bool stopping_ = false;
    std::string failure_;
    bool reported_ = false;

    std::thread thread_; // last, so that all else is ready for it
};

} // namespace scarp

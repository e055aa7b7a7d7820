#include "core/editor/document/recovery.h"

#include "core/formats/open.h"
#include "core/io/json/json_reader.h"
#include "core/io/level_file/level_file.h"
#include "core/io/platform/system.h"

#include <utility>

namespace scarp {
namespace {

Path lockOf(Path file) {
    return file.replace_extension(".lock");
}

std::string wholePath(const Path& path) {
    std::error_code ignored;
    return path.empty() ? "" : absolute(path, ignored).string();
}

} // namespace

std::string stampOf(std::optional<std::filesystem::file_time_type> time) {
    return time ? std::to_string(time->time_since_epoch().count()) : "";
}

std::optional<std::filesystem::file_time_type> timeIfUnchanged(const Path& file, const std::string& stamp) {
    return stampOf(lastWritten(file)) == stamp ? lastWritten(file) : std::nullopt;
}

std::optional<RecoveryFile> readRecoveryFile(const Path& file) {
    constexpr std::size_t longestHeading = 1 << 18; // it has two paths
    std::string line = readFileStart(file, longestHeading);
    line.resize(std::min(line.find('\n'), line.size()));
    const Json heading = parseJson(line.starts_with("//") ? line.substr(2) : "").value_or(Json());
    const JsonReader reader(heading);
    const auto time = lastWritten(file);
    const RecoveryFile work = {file, reader["path"].text(), reader["source"].text(), reader["stamp"].text(),
                               time ? formatTime(*time) : ""};
    return reader.status() ? std::optional(work) : std::nullopt;
}

std::vector<RecoveryFile> findRecoveryFiles(const Path& folder) {
    std::vector<RecoveryFile> found;
    for (const std::string& name : namesIfAnyIn(folder)) {
        const Path file = (folder / name).replace_extension(".scarp");
        if (!name.ends_with(".lock") || !FileLock(folder / name).isHeld()) {
            continue;
        }
        if (const std::optional<RecoveryFile> work = readRecoveryFile(file)) {
            found.push_back(*work);
        } else if (!lastWritten(file)) {
            discardRecoveryFile(file); // its editor had nothing unsaved when it died
        }
    }
    std::ranges::sort(found, std::greater(), [](const RecoveryFile& work) { return lastWritten(work.file); });
    return found;
}

void discardRecoveryFile(const Path& file) {
    std::error_code ignored;
    remove(file, ignored);
    remove(lockOf(file), ignored);
}

void openRecoveryFile(Workspace& workspace, const RecoveryFile& work, const Level& level) {
    replaceDocument(workspace, {level, {}, true}, {});
    Document& document = workspace.document;
    document.file.saved = {};
    document.file.path = work.path;
    document.file.source = work.source;
    document.file.recoveredFrom = work.file;
    document.file.writtenAt = timeIfUnchanged(work.path, work.stamp);
}

Autosave::Autosave(const Path& folder, std::chrono::milliseconds delay)
    : file_(folder / (uniqueName() + ".scarp")), delay_(delay), thread_([this] { work(); }) {}

Autosave::~Autosave() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = hurry_ = true;
    }
    changed_.notify_all();
    thread_.join();
    if (!lastWritten(file_)) {
        discardRecoveryFile(file_);
    }
}

void Autosave::sync(Workspace& workspace) {
    const Document& document = workspace.document;
    Snapshot snapshot = {std::nullopt, "", document.file.recoveredFrom};
    if (workspace.project) {
        snapshot.superseded = workspace.project->recoveredFrom;
    }
    if (workspace.project && hasUnsavedWork(workspace)) {
        snapshot.project = stateOfProject(workspace);
        snapshot.heading = formatLine(
            Json::Object{{"path", workspace.project->path.string()}, {"source", ""}, {"stamp", ""}});
    } else if (document.hasUnsavedWork()) {
        snapshot.level = document.history.level();
        snapshot.heading = formatLine(Json::Object{{"path", wholePath(document.file.path)},
                                                   {"source", wholePath(document.file.source)},
                                                   {"stamp", stampOf(document.file.writtenAt)}});
    }
    queue(std::move(snapshot));
    const std::scoped_lock lock(mutex_);
    if (!failure_.empty() && !std::exchange(reported_, true)) {
        workspace.notify("Autosave is not working: " + failure_, Notice::Kind::Failure);
    }
}

void Autosave::queue(Snapshot snapshot) {
    if (snapshot != synced_) {
        synced_ = snapshot;
        const std::scoped_lock lock(mutex_);
        if (waiting_ && snapshot.superseded.empty()) {
            snapshot.superseded = waiting_->superseded;
        }
        waiting_ = std::move(snapshot);
        changed_.notify_all();
    }
}

void Autosave::flush() {
    std::unique_lock lock(mutex_);
    hurry_ = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return !waiting_ && !writing_; });
    hurry_ = false;
}

void Autosave::discard() {
    queue({std::nullopt, "", synced_.superseded});
    flush();
}

void Autosave::work() {
    yieldToOtherThreads();
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return waiting_ || stopping_; });
        if (!waiting_) {
            return;
        }
        changed_.wait_for(lock, delay_, [&] { return hurry_ || !waiting_->hasWork(); });
        Snapshot snapshot = *std::exchange(waiting_, std::nullopt);
        writing_ = true;
        lock.unlock();
        const Result<> stored = store(snapshot);
        lock.lock();
        writing_ = false;
        failure_ = stored ? "" : stored.error().message;
        if (stored) {
            reported_ = false;
        }
        if (!stored && !waiting_ && !hurry_) {
            waiting_ = std::move(snapshot); // to be tried again
        }
        changed_.notify_all();
    }
}

Result<> Autosave::store(const Snapshot& snapshot) {
    std::error_code reportedByTheWrite;
    if (snapshot.hasWork()) {
        makePrivateFolder(file_.parent_path());
        if (!lock_ || !lock_->isHeld() || !lastWritten(lockOf(file_))) {
            lock_.emplace(lockOf(file_));
        }
        std::string text = snapshot.project ? projectWriter_.format(*snapshot.project)
                                            : formatLevel(*snapshot.level, file_.parent_path());
        SCARP_TRY(writeFile(file_, text.insert(0, fmt::format("// {}\n", snapshot.heading))));
    } else {
        remove(file_, reportedByTheWrite);
    }
    if (!snapshot.superseded.empty()) {
        discardRecoveryFile(snapshot.superseded);
    }
    return {};
}

} // namespace scarp

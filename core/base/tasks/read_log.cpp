#include "core/base/tasks/read_log.h"

#include <utility>

namespace scarp {
namespace {

thread_local ReadLog* innermostLog = nullptr;

} // namespace

ReadLog::ReadLog() : ReadLog(innermostLog) {}

ReadLog::ReadLog(ReadLog* outer) : outer_(outer), previous_(std::exchange(innermostLog, this)) {}

ReadLog::~ReadLog() {
    innermostLog = previous_;
}

ReadLog* ReadLog::current() {
    return innermostLog;
}

const ReadLog& ReadLog::outermost() const {
    return outer_ != nullptr ? outer_->outermost() : *this;
}

void ReadLog::note(const std::string& file) {
    if (outer_ != nullptr) {
        outer_->note(file);
    }
    const std::lock_guard lock(mutex_);
    files_.insert(file);
}

std::set<std::string> ReadLog::files() const {
    const std::lock_guard lock(mutex_);
    return files_;
}

} // namespace scarp

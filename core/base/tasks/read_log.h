#pragma once

#include <mutex>
#include <set>
#include <string>

namespace scarp {

/// While it lasts, it lists the files that this thread reads, itself or through parallelFor(). readFile()
/// writes in it and writeFile() looks in it, so that no command can replace one of its own inputs.
/// Logs nest: what is noted in one is noted in those round it.
class ReadLog {
public:
    ReadLog();
    ~ReadLog();
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;

    /// For a thread that helps the one whose log is `outer`, which may be null.
    explicit ReadLog(ReadLog* outer);

    /// This thread's innermost log, or null.
    [[nodiscard]] static ReadLog* current();

    /// The one round all others that this is in.
    [[nodiscard]] const ReadLog& outermost() const;

    void note(const std::string& file);
    [[nodiscard]] std::set<std::string> files() const;

private:
    ReadLog* outer_;
    ReadLog* previous_; // what current() gave before
    mutable std::mutex mutex_;
    std::set<std::string> files_;
};

} // namespace scarp

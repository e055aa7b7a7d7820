#pragma once

#include "tests/support/paths.h"

namespace scarp::test {

using Words = std::vector<std::string>;

struct Outcome {
    int status = 0; ///< 128 and more for a signal
    std::string out;
    std::string err;
};

/// A child process, which is ended with this object if it has not ended by then.
class Process {
public:
    /// `words` go to env(1), so they may begin with NAME=VALUE. No shell sees them.
    Process(const Words& words, const Path& folder, std::string_view input = "");
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] std::string outputSoFar() const { return streams_.read("out"); }
    Outcome wait();

private:
    Scratch streams_;
    int id_ = 0;
};

/// The program under test: this build's, or what SCARP_PROGRAM names, which runs that for Windows under Wine.
[[nodiscard]] std::string scarpProgram();

} // namespace scarp::test

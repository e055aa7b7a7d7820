#include "tests/support/process.h"

#include "core/base/check.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

namespace scarp::test {

Process::Process(const Words& words, const Path& folder, std::string_view input) {
    std::vector<const char*> arguments = {"env"};
    for (const std::string& word : words) {
        arguments.push_back(word.c_str());
    }
    arguments.push_back(nullptr);
    const std::array files = {streams_.write("in", input), streams_.write("out", ""),
                              streams_.write("err", "")};

    id_ = fork();
    SCARP_CHECK(id_ >= 0);
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM); // a test that is killed leaves nothing running
        for (int stream = 0; stream < 3; ++stream) {
            dup2(open(files[stream].c_str(), O_RDWR | O_CLOEXEC), stream);
        }
        if (chdir(folder.c_str()) == 0) {
            execvp("env", const_cast<char* const*>(arguments.data()));
        }
        _exit(127);
    }
}

Process::~Process() {
    if (id_ != 0) {
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
}

Outcome Process::wait() {
    int status = 0;
    SCARP_CHECK(id_ != 0 && waitpid(id_, &status, 0) == id_);
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams_.read("out"),
            streams_.read("err")};
}

std::string scarpProgram() {
    const char* other = std::getenv("SCARP_PROGRAM");
    return other != nullptr ? other : (buildFolder() / "scarp").string();
}

} // namespace scarp::test

#include "core/io/platform/desktop/program.h"

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace scarp {

std::vector<std::string> startProgram(int count, char** words) {
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file size should be a failed write, not the end
    return {words + std::min(count, 1), words + count};
}

void showLastWords(const std::string& text) {
    std::fprintf(stderr, "scarp: %s\n", text.c_str());
}

} // namespace scarp

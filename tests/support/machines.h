#pragma once

#include "core/editor/script.h"
#include "core/editor/workspace.h"
#include "core/io/platform/file.h"
#include "tests/support/paths.h"

namespace scarp::test {

/// Throws the reason if the script is refused, which a test then shows.
[[nodiscard]] inline Level scripted(const Level& level, std::string_view script) {
    Workspace workspace(level);
    if (const Result<> done = runScript(workspace, script); !done) {
        throw std::runtime_error(done.error().message);
    }
    return workspace.level();
}

/// tests/data/machines.jsonl: one of each joint, a lift, and each behaviour.
[[nodiscard]] inline Level machineShop() {
    return scripted(newLevel({1024, 512, 64}).value(),
                    readFile(sourceFolder() / "tests/data/machines.jsonl").value());
}

} // namespace scarp::test

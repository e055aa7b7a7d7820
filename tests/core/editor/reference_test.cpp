#include "core/editor/command.h"
#include "tests/support/paths.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace scarp::test {
namespace {

std::string referencePage() {
    std::string keys = "| Key | Does |\n|---|---|\n";
    std::string scripts = "| Command | Does | Arguments |\n|---|---|---|\n";
    for (const Command& command : commands()) {
        const std::string_view label = command.label.substr(0, command.label.find("…"));
        if (!command.keys.empty()) {
            keys += fmt::format("| `{}` | {} |\n", fmt::join(command.keys, "`, `"), label);
        }
        if (command.isScriptable()) {
            scripts +=
                fmt::format("| `{}` | {} | {} |\n", command.id, label, fmt::join(command.parameters, ", "));
        }
    }
    return fmt::format("# Keys and commands\n\nThese tables are made from the editor's command table, by "
                       "`scripts/make-docs`.\n\n"
                       "## Keys\n\nThese are the defaults, which F1 lets you change. Where a key is listed "
                       "twice, the first that applies has it.\n\n{}\n"
                       "## Script commands\n\n[Edit scripts](edit-scripts.md) and "
                       "[simulating](simulating.md) explain the arguments.\n\n{}",
                       keys, scripts);
}

TEST(Reference, ThePageIsWhatTheCommandTableGives) {
    if (const char* output = std::getenv("SCARP_WRITE_REFERENCE")) {
        ASSERT_TRUE(writeFile(output, referencePage()));
    }
    EXPECT_EQ(readFile(sourceFolder() / "docs/reference.md").value(), referencePage())
        << "run scripts/make-docs";
}

} // namespace

} // namespace scarp::test

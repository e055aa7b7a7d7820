#pragma once

#include "core/editor/script.h"
#include "core/editor/workspace.h"
#include "core/io/image/png.h"
#include "tests/support/art.h"
#include "tests/support/paths.h"

namespace scarp::test {

/// The level that tests/data/bestiary.jsonl makes, with types, sprites, paths and every kind of property.
[[nodiscard]] inline Level bestiary() {
    const Scratch folder;
    folder.write("bat.png", encodePng(paintedDisc(24, 8)));
    folder.write("sheet.png", encodePng(paintedDisc(32, 16)));
    std::string script = readFile(sourceFolder() / "tests/data/bestiary.jsonl").value();
    constexpr std::string_view image = R"("image": ")";
    for (std::size_t at = script.find(image); at != std::string::npos; at = script.find(image, at + 1)) {
        script.insert(at + image.size(), folder.path().string() + "/");
    }
    Workspace workspace(newLevel({256, 128}).value());
    if (const Result<> done = runScript(workspace, script); !done) {
        throw std::runtime_error(done.error().message);
    }
    return workspace.level();
}

} // namespace scarp::test

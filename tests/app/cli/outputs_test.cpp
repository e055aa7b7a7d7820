#include "core/io/image/png.h"
#include "tests/app/cli/command_line.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(CommandLine, NoCommandWritesOverAnythingThatItRead) {
    for (const char* name : {"tiles.png", "spare.png", "map.sky.png", "stamp"}) {
        folder.write(name, encodePng(Image(8, 8, rgb(0x336699))));
    }
    folder.write("set.json", R"({"tilewidth": 8, "tileheight": 8, "image": "tiles.png"})");
    folder.write("map.tmj", R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "source": "set.json"},
                     {"firstgid": 2, "tilewidth": 8, "tileheight": 8, "image": "spare.png"}],
        "layers": [{"type": "imagelayer", "name": "sky", "image": "map.sky.png"},
                   {"type": "tilelayer", "name": "solid", "width": 1, "height": 1, "data": [1]}]})");
    folder.write("script", R"({"do": "copyImage", "path": "stamp"})");
    makeFloor();
    const auto contents = [&] {
        std::vector<std::string> files = folder.names();
        for (std::string& name : files) {
            name += folder.read(name);
        }
        return files;
    };
    const std::vector<std::string> before = contents();

    const std::vector<Words> commands = {
        {"export", "map.tmj", "-o", "tiles.png"},
        {"export", "map.tmj", "-o", "spare.png"},
        {"export", "map.tmj", "-o", "set.json"},
        {"export", "map.tmj", "-o", "map.tscn"},
        {"export", "map.tmj", "-o", "map.png", "--per-layer"},
        {"export", "map.tmj", "-o", "map.json", "--images"},
        {"render", "map.tmj", "-o", "tiles.png"},
        {"look", "map.tmj", "--at", "1,1", "-o", "tiles.png"},
        {"edit", "a.scarp", "script", "-o", "script"},
        {"edit", "a.scarp", "script", "-o", "stamp"},
        {"simulate", "a.scarp", "--steps", "1", "--script", "script", "-o", "script"}};
    for (const Words& words : commands) {
        const Outcome outcome = scarp(words);
        EXPECT_EQ(outcome.status, 1) << words.back();
        EXPECT_THAT(outcome.err, HasSubstr("would replace an input"));
        ASSERT_EQ(contents(), before);
    }
    EXPECT_EQ(scarp({"export", "map.tmj", "-o", "other.tscn"}).status, 0);
}

TEST_F(CommandLine, OutputCanGoToStandardOutputWhichIsNeverReplaced) {
    makeFloor();
    ASSERT_EQ(scarp({"export", "a.scarp", "-o", "a.json"}).status, 0);
    const std::vector<std::string> names = folder.names();
    EXPECT_EQ(scarp({"export", "a.scarp", "-o", "-"}).out, folder.read("a.json"));
    EXPECT_EQ(scarp({"edit", "a.scarp", "-", "-o", "-"}).out, folder.read("a.scarp"));
    EXPECT_EQ(scarp({"simulate", "a.scarp", "--steps", "1", "-o", "-"}).out, folder.read("a.scarp"));
    EXPECT_THAT(scarp({"look", "a.scarp", "--at", "1,1", "--device", "cpu", "-o", "-"}).out,
                StartsWith("\x89PNG"));
    EXPECT_THAT(scarp({"export", "a.scarp", "-o", "-", "--images"}).err, HasSubstr("several files"));
    EXPECT_EQ(scarp({"simulate", "a.scarp", "--steps", "1", "--json", "-o", "-"}).status, 2);
    EXPECT_EQ(folder.names(), names);

    folder.write("log", "before\n");
    const Words appending = {"sh", "-c", R"("$0" export a.scarp --format json -o /dev/stdout >>log)",
                             scarpProgram()};
    EXPECT_EQ(Process(appending, folder.path()).wait().status, 0);
    EXPECT_EQ(folder.read("log"), "before\n" + folder.read("a.json"));
}

} // namespace
} // namespace scarp::test

#pragma once

#include "core/io/image/png.h"
#include "core/io/json/property_json.h"
#include "core/io/level_file/level_file.h"
#include "core/level/definitions/object_type.h"
#include "core/level/objects/references.h"
#include "tests/core/editor/driving.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {

/// A level with the type "bat" and two instances: "b1" as the type has it, and "b2" with an hp of 9.
/// In a script, ART/ stands for a folder with bat.png, which is 32x16, and opaque in [4, 12) x [2, 14) of
/// each half.
class Bestiary : public testing::Test {
protected:
    Bestiary() {
        Image image(32, 16);
        for (const int left : {4, 20}) {
            forEachIn(PixelRect{left, 2, left + 8, 14},
                      [&](Pixel at) { image.at(at) = rgb(0x803090 + left); });
        }
        art.write("bat.png", encodePng(image));
        edit(
            R"({"do": "type.add", "id": "bat", "kind": "prop", "shape": {"circle": [0, 0, 8]}, "sprite": {"image": "ART/bat.png", "frames": 2}, "properties": {"hp": {"type": "integer", "value": 3, "min": 1, "max": 20, "help": "Hits"}}}
{"do": "object.add", "id": "b1", "type": "bat", "at": [100, 80]}
{"do": "object.add", "id": "b2", "type": "bat", "at": [200, 80], "properties": {"hp": 9}})");
    }

    [[nodiscard]] std::string withArt(std::string script) const {
        for (std::size_t at = script.find("ART/"); at != std::string::npos; at = script.find("ART/", at)) {
            script.replace(at, 3, art.path().string());
        }
        return script;
    }

    /// Also checks that the result comes back from its file as it is.
    void edit(const std::string& script) {
        const Result<> done = runScript(workspace, withArt(script));
        ASSERT_TRUE(done) << done.error().message;
        std::vector<std::string> notices;
        const Result<Level> read = parseLevel(formatLevel(level()), &notices);
        ASSERT_TRUE(read) << read.error().message;
        EXPECT_THAT(notices, testing::IsEmpty());
        EXPECT_EQ(formatLevel(*read), formatLevel(level()));
        EXPECT_TRUE(read->objects.toVector() == level().objects.toVector()) << script;
    }

    [[nodiscard]] std::string refused(const std::string& script) const {
        return refusal(level(), withArt(script));
    }
    [[nodiscard]] const Level& level() const { return workspace.level(); }
    [[nodiscard]] const Object& object(std::string_view id) const {
        return level().objects[findObject(level(), id).value()];
    }
    [[nodiscard]] const LevelPath& path(std::string_view id) const {
        return level().paths[findPath(level(), id).value()];
    }

    /// As JSON, or "none".
    [[nodiscard]] std::string valueOf(std::string_view id, std::string_view name) const {
        const Property* property = propertyNamed(object(id).properties, name);
        return property != nullptr ? formatLine(valueToJson(*property)) : "none";
    }

    Scratch art;
    Workspace workspace{newLevel({512, 512, 64}).value()};
};

} // namespace scarp::test

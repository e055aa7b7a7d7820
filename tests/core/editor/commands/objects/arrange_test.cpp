#include "core/level/objects/object_set.h"
#include "tests/core/editor/commands/objects/bestiary.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Arranging : public Bestiary {
protected:
    Arranging() {
        edit(R"({"do": "path.add", "id": "route", "points": [[100, 400], [100, 100], [300, 100]]}
{"do": "object.set", "object": "b1", "properties": {"beat": {"type": "path", "value": "route"}, "mate": {"type": "object", "value": "b2"}, "nest": {"type": "point", "value": [110, 90]}}}
{"do": "object.add", "id": "box", "shape": {"rect": [400, 0, 40, 20]}})");
    }

    [[nodiscard]] std::string order() const {
        std::string ids;
        for (const Object& each : level().objects) {
            ids += (ids.empty() ? "" : " ") + each.id;
        }
        return ids;
    }
};

TEST_F(Arranging, APathNeedsNoAreaAndCurvesThroughItsPoints) {
    edit(R"({"do": "path.set", "path": "route", "smooth": true}
{"do": "object.set", "object": ["route", "b1"], "loop": true})");
    EXPECT_THAT(refused(R"({"do": "object.set", "object": "b1", "loop": true})"), HasSubstr("only a path"));
    const std::vector<Point> line = lineOf(path("route"));
    EXPECT_GT(line.size(), 20);
    EXPECT_THAT(line, testing::IsSupersetOf(path("route").points));
    EXPECT_EQ(line.back(), line.front());
    EXPECT_THAT(refused(R"({"do": "path.add", "points": [[1, 1]]})"), HasSubstr("2 to 4096 points"));
    EXPECT_THAT(refused(R"({"do": "path.add", "id": "b1", "points": [[1, 1], [2, 2]]})"),
                HasSubstr("already taken"));
    EXPECT_THAT(refused(R"({"do": "object.set", "object": "route", "friction": 1})"), HasSubstr("no field"));
}

TEST_F(Arranging, AGroupMovesTurnsAndIsCopiedAsOne) {
    edit(R"({"do": "object.group", "object": ["b1", "route"], "id": "patrol"}
{"do": "object.move", "object": "patrol", "by": [10, 0]}
{"do": "object.duplicate", "object": "patrol", "by": [0, 50]}
{"do": "object.turn", "object": "patrol", "turn": "flipX"})");
    EXPECT_EQ(object("b1").center(), (Point{210, 80}));
    EXPECT_EQ(path("route").points[2], (Point{10, 100}));
    const Object& copy = level().objects[3];
    EXPECT_NE(copy.group, "patrol");
    EXPECT_THAT(idsOf(level(), membersOf(level(), copy.group)),
                ElementsAre(copy.id, *propertyOf<std::string>(copy.properties, "beat")));
    edit(R"({"do": "object.set", "object": "patrol", "locked": true}
{"do": "object.ungroup", "object": "patrol"})");
    EXPECT_TRUE(path("route").locked);
    EXPECT_FALSE(isGroup(level(), "patrol"));
}

TEST_F(Arranging, APrefabKeepsItsInternalReferencesAndFollowsTypes) {
    edit(R"({"do": "prefab.add", "id": "nest", "object": ["b1", "route"]}
{"do": "type.set", "type": "bat", "properties": {"hp": 5}}
{"do": "prefab.place", "prefab": "nest", "at": [0, 0]}
{"do": "prefab.place", "prefab": "nest", "at": [100, 0], "layer": "terrain"})");
    for (const std::size_t i : {0, 1}) {
        const Object& bat = level().objects[3 + i];
        EXPECT_EQ(*propertyOf<std::string>(bat.properties, "beat"), level().paths[1 + i].id);
        EXPECT_EQ(valueOf(bat.id, "mate"), "null");
        EXPECT_EQ(valueOf(bat.id, "hp"), "5");
        EXPECT_EQ(*propertyOf<Point>(bat.properties, "nest") - bat.center(), (Point{10, 10}));
        EXPECT_EQ(membersOf(level(), bat.group).size(), 2);
    }
    EXPECT_EQ(level().objects[4].center() - level().objects[3].center(), (Point{100, 0}));
    EXPECT_EQ(level().objects[4].layer, "terrain");
}

TEST_F(Arranging, APrefabsCopiesNeverTakeTheIdsOfItsOriginals) {
    edit(R"({"do": "prefab.add", "id": "one", "object": "box"}
{"do": "object.delete", "object": "box"}
{"do": "prefab.place", "prefab": "one", "at": [0, 0]})");
    EXPECT_EQ(order(), "b1 b2 box1");
    EXPECT_NE(object("box1").uid, "");
}

TEST_F(Arranging, ObjectsAreAlignedAndSpacedEvenly) {
    edit(R"({"do": "object.align", "object": ["b1", "b2", "box"], "to": "top"}
{"do": "object.distribute", "object": ["b1", "b2", "box"], "axis": "x"})");
    EXPECT_EQ(object("b1").center(), (Point{100, 8}));
    EXPECT_EQ(object("b2").center(), (Point{254, 8}));
    edit(R"({"do": "object.group", "object": ["b1", "b2"]}
{"do": "object.align", "object": ["b1", "b2", "box"], "to": "right"})");
    EXPECT_EQ(object("b1").center().x, 278);
    EXPECT_EQ(object("b2").center().x, 432);
}

TEST_F(Arranging, ObjectsGoAnywhereInTheOrder) {
    edit(R"({"do": "object.add", "id": "d", "at": [0, 0]}
{"do": "object.add", "id": "e", "at": [0, 0]}
{"do": "object.order", "object": ["b1", "e"], "behind": "d"})");
    EXPECT_EQ(order(), "b2 box b1 e d");
    edit(R"({"do": "object.order", "object": "d", "inFrontOf": "b2"})");
    EXPECT_EQ(order(), "b2 d box b1 e");
    edit(R"({"do": "object.set", "object": "box", "layer": "terrain"}
{"do": "object.order", "object": "d", "to": "forward"}
{"do": "object.order", "object": "e", "to": "backward"})");
    EXPECT_EQ(order(), "b2 box b1 e d");
}

TEST_F(Arranging, APropertyIsTakenFromManyThoughOnlySomeHaveIt) {
    edit(R"({"do": "object.set", "object": ["b1", "box"], "properties": {"mate": null}})");
    EXPECT_EQ(valueOf("b1", "mate"), "none");
    EXPECT_THAT(refused(R"({"do": "object.set", "object": ["b1", "box"], "properties": {"mate": null}})"),
                HasSubstr("no such property"));
}

TEST_F(Arranging, OtherToolsFieldsInFormatOneAreNotTakenForOurs) {
    const Level old =
        parseLevel(
            R"({"format": "scarp-level", "version": 1, "width": 64, "height": 64, "chunkSize": 64, "types": 7,
"materials": [{"id": "dirt"}], "layers": [{"id": "terrain", "chunks": []}],
"objects": [{"id": "a", "shape": {"circle": [0, 0, 4]}, "type": "orc", "visible": "no", "properties": {"hp": {"type": "number", "value": 1, "min": "x"}}}]})")
            .value();
    EXPECT_EQ(old.objects[0].type, "");
    for (const char* kept : {R"("format1.types": 7)", R"("format1.type": "orc")",
                             R"("format1.visible": "no")", R"("format1.min": "x")"}) {
        EXPECT_THAT(formatLevel(old), HasSubstr(kept));
    }
}

} // namespace
} // namespace scarp::test

#include "core/io/export/game_export.h"
#include "tests/support/bestiary.h"
#include "tests/support/game.h"

#include <cstring>
#include <gmock/gmock.h>
#include <scarp/scarp.h>

namespace scarp::test {
namespace {

/// From the level file, and from exports in two frames.
std::vector<Terrain> bestiaryTerrains() {
    Level level = bestiary();
    std::vector<Terrain> terrains = {terrainOf(level), Terrain::parse(formatExport(level).value()).value()};
    level.exporting.yAxis = YAxis::Up;
    level.exporting.units = Units::Meters;
    terrains.push_back(Terrain::parse(formatExport(level).value()).value());
    return terrains;
}

const FieldValue& valueIn(const Fields& fields, std::string_view name, std::size_t item = 0) {
    const Field* field = findField(fields, name);
    if (field == nullptr) {
        throw std::out_of_range(std::string(name));
    }
    return field->values.at(item);
}

TEST(LibraryObjects, AnInstanceHasItsTypeLayerGroupAndFields) {
    for (const Terrain& terrain : bestiaryTerrains()) {
        const ObjectInfo& plain = terrain.objects().at(0);
        const ObjectInfo& strong = terrain.objects().at(1);
        EXPECT_EQ(std::tie(plain.type, plain.group, plain.layer), std::tuple("bat", "flock", -1));
        EXPECT_EQ(terrain.layers().at(strong.layer).id, "terrain");
        EXPECT_EQ(plain.fields.at(0).kind, FieldKind::Integer);
        EXPECT_EQ(valueIn(plain.fields, "hp").number, 3);
        EXPECT_EQ(valueIn(plain.fields, "route").index, -1);
        EXPECT_EQ(valueIn(strong.fields, "hp").number, 9);
        EXPECT_EQ(valueIn(strong.fields, "mood").index, 1);
        EXPECT_EQ(strong.fields.at(1).enumId, "mood");
        EXPECT_EQ(valueIn(strong.fields, "nest").point.y, 30.7);
        EXPECT_EQ(terrain.paths().at(valueIn(strong.fields, "route").index).id, "route");
        EXPECT_EQ(findField(strong.fields, "mp"), nullptr);
        EXPECT_EQ(valueIn(terrain.fields(), "start").point.y, 96);
        EXPECT_EQ(valueIn(terrain.layers().at(terrain.objects().at(2).layer).fields, "horizon").point.y, 64);

        const ObjectInfo& type = terrain.types().at(0);
        EXPECT_EQ(std::tie(type.id, type.name, type.radius, type.center.y), std::tuple("bat", "Bat", 4, 0));
        EXPECT_EQ(valueIn(type.fields, "hp").number, 3);
    }
}

TEST(LibraryObjects, EveryKindOfFieldHasItsRealTypeAndAText) {
    for (const Terrain& terrain : bestiaryTerrains()) {
        const ObjectInfo& door = terrain.objects().at(4);
        EXPECT_FALSE(door.visible);
        const FieldValue& to = valueIn(door.fields, "to");
        EXPECT_EQ(std::tie(to.level, to.text, to.index), std::tuple("cave", "in", -1));
        EXPECT_EQ(valueIn(door.fields, "guards", 0).index, 1);
        EXPECT_EQ(valueIn(door.fields, "guards", 1).text, "b1");
        EXPECT_EQ(valueIn(door.fields, "stops", 1).point.x, 3.5);
        EXPECT_TRUE(findField(door.fields, "codes")->isList &&
                    findField(door.fields, "codes")->values.empty());
        EXPECT_EQ(findField(door.fields, "sound")->kind, FieldKind::File);
        EXPECT_EQ(valueIn(door.fields, "sign").text, "Keep\n\"out\"");
        EXPECT_TRUE(valueIn(door.fields, "open").flag);
        EXPECT_EQ(valueIn(door.fields, "tint").color, 0xff8000U);
        EXPECT_EQ(valueIn(door.fields, "side").index, 1);
        EXPECT_EQ(door.properties.at("to"), "cave/in");
        EXPECT_EQ(door.properties.at("stops"), "[[1, 2], [3.5, 4]]");
    }
}

TEST(LibraryObjects, ASpriteHasItsPixelsFramesAndPlace) {
    for (const Terrain& terrain : bestiaryTerrains()) {
        ASSERT_EQ(terrain.images().size(), 2U);
        const SpriteInfo& bat = terrain.objects().at(1).sprite.value();
        EXPECT_EQ(std::tie(bat.pivot.y, bat.scale.x, bat.scale.y), std::tuple(0.9, -2, 2));
        EXPECT_EQ(bat.frames.at(2).area.x, 16);
        const ImageInfo& image = terrain.images().at(bat.image);
        ASSERT_EQ(std::tie(image.width, image.height, image.isTileset), std::tuple(24, 8, false));
        EXPECT_EQ(std::memcmp(image.rgba, paintedDisc(24, 8).pixels.data(), 24 * 8 * sizeof(Color)), 0);

        const ObjectInfo& torch = terrain.objects().at(3);
        EXPECT_TRUE(torch.kind == "decoration" && torch.radius == 0 && torch.pieces.empty());
        EXPECT_EQ(terrain.images().at(torch.sprite.value().image).id, "sheet");
        std::vector<int> shown;
        for (const double seconds : {0.0, 0.099, 0.1, 0.399, 0.4, 4000.15, -1.0, std::nan(""), HUGE_VAL}) {
            shown.push_back(torch.sprite.value().frameAt(seconds));
        }
        EXPECT_THAT(shown, testing::ElementsAre(0, 0, 1, 1, 0, 1, 0, 0, 0));
    }
}

TEST(LibraryObjects, APathStopsAtItsEndsUnlessItIsALoop) {
    for (const Terrain& terrain : bestiaryTerrains()) {
        const PathInfo& rail = terrain.paths().at(1);
        EXPECT_EQ(rail.distances.back(), 70);
        for (const auto& [distance, x, y] :
             {std::tuple(-5.0, 100, 10), std::tuple(15.0, 115, 10), std::tuple(40.0, 130, 20),
              std::tuple(99.0, 130, 50), std::tuple(std::nan(""), 100, 10)}) {
            EXPECT_EQ(rail.pointAt(distance).x, x);
            EXPECT_EQ(rail.pointAt(distance).y, y);
        }
        const PathInfo& route = terrain.paths().at(0);
        EXPECT_GT(route.line.size(), 10U);
        EXPECT_EQ(route.points.at(1).y, 20.3);
        EXPECT_NEAR(route.pointAt(20 - route.distances.back()).x,
                    route.pointAt(20 + 2 * route.distances.back()).x, 1e-9);
        EXPECT_GT(route.pointAt(20).x, 35);
    }
}

template <class Sized>
Sized withSize() {
    Sized result = {};
    result.size = sizeof(Sized);
    return result;
}

class LibraryObjectsInC : public testing::Test {
protected:
    LibraryObjectsInC() {
        const std::string text = formatLevel(bestiary());
        scarp_parse(text.data(), text.size(), &terrain);
    }
    ~LibraryObjectsInC() override { scarp_free(terrain); }

    scarp_terrain* terrain = nullptr;
};

TEST_F(LibraryObjectsInC, GivesTypesAndFields) {
    auto counts = withSize<scarp_counts>();
    ASSERT_EQ(scarp_get_counts(terrain, &counts), SCARP_OK);
    EXPECT_EQ(std::tie(counts.type_count, counts.path_count, counts.image_count), std::tuple(1, 2, 2));
    scarp_object type;
    ASSERT_EQ(scarp_get_type(terrain, 0, &type), SCARP_OK);
    EXPECT_STREQ(type.name, "Bat");
    auto placement = withSize<scarp_placement>();
    ASSERT_EQ(scarp_get_placement(terrain, 1, &placement), SCARP_OK);
    EXPECT_EQ(fmt::format("{} {} {}", placement.type, placement.group, placement.visible), "bat flock 1");

    auto field = withSize<scarp_field>();
    std::vector<int> kinds;
    for (int number = 0; scarp_get_field(terrain, SCARP_OF_OBJECT, 4, number, &field) == SCARP_OK; ++number) {
        kinds.push_back(field.kind);
    }
    EXPECT_THAT(kinds, testing::ElementsAre(SCARP_FIELD_OBJECT, SCARP_FIELD_OBJECT, SCARP_FIELD_POINT,
                                            SCARP_FIELD_INTEGER, SCARP_FIELD_FILE, SCARP_FIELD_TEXT,
                                            SCARP_FIELD_BOOL, SCARP_FIELD_COLOR, SCARP_FIELD_CHOICE));
    auto value = withSize<scarp_value>();
    ASSERT_EQ(scarp_get_value(terrain, SCARP_OF_OBJECT, 4, "stops", 1, &value), SCARP_OK);
    EXPECT_EQ(value.point.x, 3.5);
    ASSERT_EQ(scarp_get_value(terrain, SCARP_OF_PATH, 0, "pace", 0, &value), SCARP_OK);
    EXPECT_EQ(std::tie(value.kind, value.number), std::tuple(int{SCARP_FIELD_NUMBER}, 2.5));
    EXPECT_EQ(scarp_get_value(terrain, SCARP_OF_OBJECT, 4, "stops", 2, &value), SCARP_NOTHING);
    EXPECT_EQ(scarp_get_value(terrain, SCARP_OF_TYPE, 0, "mp", 0, &value), SCARP_NOTHING);
}

TEST_F(LibraryObjectsInC, GivesSpritesAndPathsThatOutlastEdits) {
    auto sprite = withSize<scarp_sprite>();
    auto image = withSize<scarp_image>();
    auto frame = withSize<scarp_frame>();
    auto path = withSize<scarp_path>();
    ASSERT_EQ(scarp_get_sprite(terrain, SCARP_OF_TYPE, 0, &sprite), SCARP_OK);
    ASSERT_EQ(scarp_get_image(terrain, sprite.image, &image), SCARP_OK);
    ASSERT_EQ(scarp_get_path(terrain, 1, &path), SCARP_OK);
    ASSERT_EQ(scarp_carve(terrain, 50, 110, 20), SCARP_OK);
    EXPECT_EQ(std::memcmp(image.rgba, paintedDisc(24, 8).pixels.data(), 24 * 8 * sizeof(Color)), 0);
    EXPECT_EQ(std::tie(path.length, path.line_count, path.line[2].y), std::tuple(70, 3, 50));

    ASSERT_EQ(scarp_frame_at(terrain, SCARP_OF_OBJECT, 3, 0.2, &frame), SCARP_OK);
    EXPECT_EQ(std::tie(frame.millis, frame.area.x, frame.area.y), std::tuple(300, 16, 8));
    EXPECT_EQ(scarp_get_frame(terrain, SCARP_OF_TYPE, 0, sprite.frame_count - 1, &frame), SCARP_OK);
    EXPECT_EQ(scarp_get_frame(terrain, SCARP_OF_TYPE, 0, sprite.frame_count, &frame), SCARP_NOTHING);
    EXPECT_EQ(scarp_get_sprite(terrain, SCARP_OF_LAYER, 0, &sprite), SCARP_NOTHING);
    scarp_vec2 point;
    ASSERT_EQ(scarp_point_at(terrain, 1, 40, &point), SCARP_OK);
    EXPECT_EQ(point.y, 20);
}

TEST_F(LibraryObjectsInC, RefusesBadArguments) {
    auto value = withSize<scarp_value>();
    auto path = withSize<scarp_path>();
    auto frame = withSize<scarp_frame>();
    scarp_counts unsized = {};
    scarp_vec2 point;
    for (const scarp_status status : {scarp_get_counts(terrain, &unsized), scarp_get_counts(terrain, nullptr),
                                      scarp_get_path(nullptr, 0, &path), scarp_get_path(terrain, 2, &path),
                                      scarp_get_value(terrain, SCARP_OF_TYPE, 1, "hp", 0, &value),
                                      scarp_get_value(terrain, 5, 0, "hp", 0, &value),
                                      scarp_get_value(terrain, SCARP_OF_TYPE, 0, nullptr, 0, &value),
                                      scarp_get_value(terrain, SCARP_OF_TYPE, 0, "hp", -1, &value),
                                      scarp_get_frame(terrain, SCARP_OF_TYPE, 0, -1, &frame),
                                      scarp_frame_at(terrain, SCARP_OF_TYPE, 0, std::nan(""), &frame),
                                      scarp_point_at(terrain, 0, HUGE_VAL, &point)}) {
        EXPECT_EQ(status, SCARP_BAD_ARGUMENT);
    }
}

} // namespace
} // namespace scarp::test

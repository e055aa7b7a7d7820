#include "core/io/level_file/level_file.h"
#include "core/sdf/hull.h"
#include "core/sdf/shape_set.h"
#include "tests/core/editor/driving.h"
#include "tests/core/play/scene.h"
#include "tests/support/object_shapes.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

/// From the sides of its outline, one by one.
double bruteDistance(const Object& object, Point point) {
    const double outer = distanceTo(ObjectShape(Polygon{outlineOf(object.shape, object.angle)}), 0, point);
    const auto* ring = std::get_if<ParametricShape>(&object.shape);
    return ring != nullptr && ring->form == ParametricShape::Form::Ring
               ? std::max(
                     outer,
                     -distanceTo(ObjectShape(Polygon{outlineOf(Circle{ring->at, ring->inner}, 0)}), 0, point))
               : outer;
}

double totalArea(const std::vector<std::vector<Point>>& polygons) {
    double area = 0;
    for (const std::vector<Point>& polygon : polygons) {
        for (std::size_t i = 2; i < polygon.size(); ++i) {
            area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]) / 2;
        }
    }
    return area;
}

TEST(Shapes, EveryDistanceFunctionAgreesWithBruteForceAndWithItsPolygons) {
    Dice dice(1);
    for (int number = 0; number < 5 * shapeForms; ++number) {
        SCOPED_TRACE(number);
        const Object object = randomShape(dice, number, {100, 100}, 120);
        std::vector<Float2> corners;
        const Primitive primitive = primitiveOf(object, corners);
        for (int i = 0; i < 150; ++i) {
            const Point point = dice.point({0, 0, 200, 200});
            ASSERT_NEAR(distanceTo(primitive, corners, toFloats(point)), bruteDistance(object, point),
                        0.16); // outlines have corners for curves
        }
        const double area = totalArea(convexPolygonsOf(object.shape, object.angle));
        EXPECT_NEAR(totalArea(tessellate({object, {}}).polygons), area, 0.05 * area);

        const Level level = with(flatGround(), object);
        EXPECT_EQ(parseLevel(formatLevel(level)).value().objects[0], object);
    }
}

TEST(Shapes, TheGridNeverOverstatesAndIsExactCloseBy) {
    Dice dice(2);
    std::vector<VisibleShape> shapes;
    shapes.reserve(60);
    for (int number = 0; number < 60; ++number) {
        shapes.push_back({{randomShape(dice, number, dice.point({0, 0, 900, 300}), 40), {}}});
    }
    const ShapeSet set(shapes);
    for (int i = 0; i < 3000; ++i) {
        const Float2 point = toFloats(dice.point({-300, -300, 1200, 600}));
        float exact = 1e9;
        for (const Primitive& primitive : set.primitives()) {
            exact = std::min(exact, distanceTo(primitive, set.corners(), point));
        }
        ASSERT_LE(set.nearest(point).distance, exact + 1e-3);
        ASSERT_GE(set.nearest(point).distance, std::min(exact, 5.0F) - 1e-3);
    }
}

constexpr std::string_view cupAndBlobs = R"(
    {"do": "object.add", "id": "cup", "shape": {"rect": [100, 100, 100, 60]}}
    {"do": "object.add", "id": "bite", "shape": {"circle": [150, 100, 40]}, "combine": "subtract"}
    {"do": "object.add", "id": "left", "shape": {"circle": [400, 200, 20]}}
    {"do": "object.add", "id": "right", "shape": {"circle": [444, 200, 20]}, "combine": "blend", "smoothing": 30})";

TEST(Shapes, WhatIsSubtractedOrBlendedCollidesAsItIsSeen) {
    const Level level = after(flatGround(), cupAndBlobs).value();
    PlayScene scene(with(with(level, thing("a", Circle{{150, 60}, 5})), thing("b", Circle{{422, 160}, 1.5})));
    scene.run(200);
    EXPECT_NEAR(scene.at(2).y, 135, 1);
    EXPECT_NEAR(scene.at(3).y, 200 - std::sqrt(27.5 * 27.5 - 22 * 22) - 1.5, 1); // on the neck between them
    EXPECT_EQ(scene.events.at(0).a, "left");
    EXPECT_NEAR(shapesOf(level).nearest({150, 135}).distance, 5, 1e-3);
}

TEST(Shapes, CanBeStampedIntoTheGroundAndCarvedOutOfIt) {
    const Level level = after(flatGround(), cupAndBlobs).value();
    const Level stamped =
        after(level, R"({"do": "object.stamp", "object": "cup", "material": "rock"})").value();
    EXPECT_NEAR(static_cast<double>(Ground(stamped).solidPixels()),
                1024 * 112 + 6000 - std::numbers::pi * 800, 10);
    EXPECT_EQ(stamped.objects.size(), 2U);
    const Level carved =
        after(stamped, R"({"do": "object.add", "id": "hole", "shape": {"ring": [500, 450, 30, 20]}}
        {"do": "object.carve", "object": "hole", "keep": true})")
            .value();
    EXPECT_NEAR(static_cast<double>(Ground(stamped).solidPixels() - Ground(carved).solidPixels()),
                std::numbers::pi * 500, 15);
    EXPECT_EQ(carved.objects.size(), 3U);
}

TEST(Shapes, ASubtractorThatIsSelectedTooStaysAHole) {
    const Level level = after(flatGround(), cupAndBlobs).value();
    EXPECT_EQ(
        bitmapOf(
            after(level, R"({"do": "object.stamp", "object": ["bite", "cup"], "material": "rock"})").value()),
        bitmapOf(after(level, R"({"do": "object.stamp", "object": "cup", "material": "rock"})").value()));
}

TEST(Shapes, AThinRemnantOfALargeShapeStillCollides) {
    PlayScene scene(
        after(flatGround(), R"({"do": "object.add", "id": "plank", "shape": {"rect": [-1300, 200, 3000, 100]}}
        {"do": "object.add", "shape": {"rect": [-2000, 202, 5000, 200]}, "combine": "subtract"}
        {"do": "object.add", "shape": {"circle": [200, 180, 5]}, "body": "dynamic"})")
            .value());
    scene.run(90);
    EXPECT_NEAR(scene.at(1).y, 195, 1);
}

} // namespace
} // namespace scarp::test

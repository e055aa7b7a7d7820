#include "core/base/tasks/task.h"
#include "core/level/edit/tile_edit.h"
#include "core/physics/comparison.h"
#include "core/physics/fixture_view.h"
#include "tests/support/collider_faults.h"
#include "tests/support/dice.h"
#include "tests/support/tiles.h"

#include <box2d/box2d.h>
#include <gtest/gtest.h>

#include <map>

namespace scarp::test {
namespace {

/// A level in a world of its own.
struct PhysicsScene {
    Level level;
    b2World world{{0, 9.8F}};
    TerrainPhysics terrain{world};

    explicit PhysicsScene(Level start = newLevel({512, 256, 64}).value()) : level(std::move(start)) {
        terrain.sync(level);
    }

    PhysicsChanges edit(const Shape& shape, Ink ink) {
        editTerrain(level, 0, shape, ink);
        return terrain.sync(level);
    }

    b2Body& add(const b2Shape& shape, Point at, Point velocity, float friction) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = terrain.scale().toMeters(at);
        definition.linearVelocity = terrain.scale().toMeters(velocity);
        b2Body& body = *world.CreateBody(&definition);
        body.CreateFixture(&shape, 1)->SetFriction(friction);
        return body;
    }

    b2Body& addBall(Point at, Point velocity = {}, float friction = 0.6F) {
        b2CircleShape circle;
        circle.m_radius = terrain.scale().toMeters(6.0);
        return add(circle, at, velocity, friction);
    }

    b2Body& addCrate(Point at, Point velocity = {}, float friction = 0.6F) {
        b2PolygonShape box;
        box.SetAsBox(terrain.scale().toMeters(6.0), terrain.scale().toMeters(6.0));
        return add(box, at, velocity, friction);
    }

    void step(int count) {
        for (int i = 0; i < count; ++i) {
            world.Step(1.0F / 60, 8, 3);
        }
    }

    [[nodiscard]] Point at(const b2Body& body) const { return terrain.scale().toPixels(body.GetPosition()); }

    /// All that the world holds, as numbers in a fixed order.
    [[nodiscard]] std::vector<std::vector<double>> fixtures() const {
        std::vector<std::vector<double>> all;
        for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
            for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr;
                 fixture = fixture->GetNext()) {
                const FixtureView view = viewOf(*fixture, terrain.scale());
                std::vector<Point> points(view.points().begin(), view.points().end());
                if (view.ghosts) {
                    points.insert(points.end(), view.ghosts->begin(), view.ghosts->end());
                }
                all.push_back({1.0 * view.surface, fixture->GetFriction(), fixture->GetRestitution()});
                for (const Point point : points) {
                    all.back().insert(all.back().end(), {point.x, point.y});
                }
            }
        }
        std::sort(all.begin(), all.end());
        return all;
    }
};

TEST(TerrainPhysics, TheWorldEqualsANewOneAfterRandomEditsAndUndos) {
    for (int seed = 0; seed < 24; ++seed) {
        Dice dice(seed);
        PhysicsScene scene(dice.level());
        std::vector<Level> history = {scene.level};
        for (int step = 0; step < 14; ++step) {
            if (dice.chance(0.2)) {
                scene.level = history[dice.integer(0, step)];
            } else if (dice.chance(0.12)) {
                scene.level.settings.colliders = colliderKinds[dice.integer(0, 3)];
            } else if (dice.chance(0.08)) {
                scene.level.settings.pixelsPerMeter = dice.chance(0.5) ? limits::pixelsPerMeter : 1;
            } else {
                dice.edit(scene.level);
            }
            history.push_back(scene.level);
            scene.terrain.sync(scene.level);
            ASSERT_TRUE(scene.fixtures() == PhysicsScene(scene.level).fixtures())
                << "seed " << seed << ", step " << step;
            ASSERT_EQ(scene.world.GetProxyCount(), scene.terrain.colliders().count());
        }
    }
}

TEST(TerrainPhysics, TheWorldEqualsANewOneAfterRandomTileEdits) {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        Level level = tiledLevel(dice);
        level.settings.colliders = colliderKinds[seed % 4];
        level.layers.back().filter.oneWay = seed % 3 == 0;
        PhysicsScene scene(level);
        for (int step = 0; step < 8; ++step) {
            editTiles(dice, scene.level, dice.integer(0, static_cast<int>(level.layers.size()) - 1));
            scene.terrain.sync(scene.level);
            ASSERT_EQ(scene.fixtures(), PhysicsScene(scene.level).fixtures()) << "seed " << seed;
            ASSERT_EQ(std::ssize(scene.fixtures()), scene.terrain.colliders().count());
        }
    }
}

TEST(TerrainPhysics, AnEditReplacesOnlyTheFixturesThatChanged) {
    PhysicsScene scene;
    scene.edit(Rectangle{{0, 100}, 512, 156}, Ink::fill(0));
    const PhysicsChanges changes = scene.edit(Rectangle{{80, 110}, 10, 10}, Ink::erase());
    EXPECT_EQ(changes.fixturesMade, 4);
    EXPECT_EQ(changes.fixturesDestroyed, 0);
}

TEST(TerrainPhysics, DitherIsSpreadOverBodiesThatGoWithIt) {
    Bitmap dither(64, 64);
    forEachIn(PixelRect{0, 0, 64, 64},
              [&](Pixel at) { dither.set(at, (at.x + at.y) % 2 == 0 ? 0 : Bitmap::air); });
    PhysicsScene scene(levelOf(dither, 64));
    std::map<const b2Body*, int> fixturesOn;
    for (const b2Fixture* fixture : scene.terrain.fixturesOf({})) {
        ASSERT_LE(++fixturesOn[fixture->GetBody()], 128);
    }
    EXPECT_EQ(scene.world.GetProxyCount(), 4 * 2048);
    scene.edit(Rectangle{{0, 0}, 64, 64}, Ink::erase());
    EXPECT_EQ(scene.world.GetBodyCount(), 1);
}

TEST(TerrainPhysics, FixturesTakeFrictionAndBounceFromTheirMaterialAndFollowIt) {
    PhysicsScene scene;
    scene.edit(Rectangle{{0, 0}, 8, 8}, Ink::fill(findMaterial(scene.level, "rubber").value()));
    EXPECT_FLOAT_EQ(scene.terrain.fixturesOf({})[0]->GetRestitution(), 0.85F);

    std::vector<Material> materials = *scene.level.materials;
    materials[findMaterial(scene.level, "rubber").value()].friction = 0.25;
    scene.level.materials = std::make_shared<const std::vector<Material>>(materials);
    scene.terrain.sync(scene.level);
    EXPECT_FLOAT_EQ(scene.terrain.fixturesOf({})[0]->GetFriction(), 0.25F);
}

TEST(TerrainPhysics, EverySideOfASquareAndOfASquareHoleStopsABall) {
    for (const ColliderKind kind : colliderKinds) {
        for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            PhysicsScene scene;
            scene.level.settings.colliders = kind;
            scene.world.SetGravity({0, 0});
            scene.edit(Rectangle{{88, 88}, 80, 80}, Ink::fill(0));
            scene.edit(Rectangle{{103, 103}, 50, 50}, Ink::erase());
            const Point center = {128, 128};
            const b2Body& outside = scene.addBall(center + way * 80, way * -200);
            const b2Body& inside = scene.addBall(center, way * 200);
            scene.step(30);
            EXPECT_NEAR(dot(scene.at(outside) - center, way), 46, 1) << nameOf(kind);
            EXPECT_NEAR(dot(scene.at(inside) - center, way), 19, 1) << nameOf(kind);
        }
    }
}

TEST(TerrainPhysics, ABallRestsOnTheFloorOfARingRoundAnIsland) {
    PhysicsScene scene;
    scene.edit(Circle{{128, 128}, 100}, Ink::fill(0));
    scene.edit(Circle{{128, 128}, 80}, Ink::erase());
    scene.edit(Circle{{128, 128}, 30}, Ink::fill(0));
    const b2Body& ball = scene.addBall({128, 175});
    scene.step(200);
    EXPECT_NEAR(scene.at(ball).y, 202, 2);
}

TEST(TerrainPhysics, ThinBarsStopABallAtEveryTolerance) {
    for (const double tolerance : {0, 1, 2}) {
        for (const auto& [bar, way] : {std::pair(Rectangle{{55, 64}, 18, 1}, Point{0, 1}),
                                       std::pair(Rectangle{{64, 55}, 1, 18}, Point{1, 0})}) {
            PhysicsScene scene;
            scene.level.settings.tolerance = tolerance;
            scene.world.SetGravity({0, 0});
            scene.edit(bar, Ink::fill(0));
            const b2Body& ball = scene.addBall(Point{64, 64} - way * 40, way * 900);
            scene.step(10);
            EXPECT_LT(dot(scene.at(ball), way), 64) << "tolerance " << tolerance;
        }
    }
}

TEST(TerrainPhysics, BodiesSlideOverChunksMaterialsLayersAndTilesWithoutASnag) {
    for (const bool crate : {true, false}) {
        for (const double speed : {150.0, -150.0}) {
            PhysicsScene scene;
            scene.level.layers.push_back(newLayer(scene.level.layout, "other", "Other"));
            editTerrain(scene.level, 1, Rectangle{{300, 200}, 212, 56}, Ink::fill(0));
            scene.level.layers.push_back(scene.level.layers[0]);
            scene.level.layers[2].kind = LayerKind::Tiles;
            scene.level.layers[2].cell = 20;
            layTiles(scene.level, 2, {scene.level.layout, 20}, cellsIn({18, 10, 22, 11}),
                     {TileForm::Block, 3});
            editTerrain(scene.level, 1, Rectangle{{360, 200}, 60, 56}, Ink::erase());
            scene.edit(Rectangle{{0, 200}, 300, 56}, Ink::fill(0));
            scene.edit(Rectangle{{150, 200}, 70, 20}, Ink::fill(1));
            const Point start = {speed > 0 ? 30.0 : 480.0, 193.6};
            b2Body& body = crate ? scene.addCrate(start, {}, 0) : scene.addBall(start, {}, 0);
            scene.step(20);
            const double height = scene.at(body).y;
            body.SetLinearVelocity(scene.terrain.scale().toMeters(Point{speed, 0}));
            for (int step = 0; step < 170; ++step) {
                scene.step(1);
                ASSERT_NEAR(scene.terrain.scale().toPixels(body.GetLinearVelocity()).x, speed, 1.5);
                ASSERT_NEAR(scene.at(body).y, height, 0.2);
            }
        }
    }
}

TEST(TerrainPhysics, ASleepingCrateFallsWithinTwoStepsOfLosingItsSupport) {
    PhysicsScene scene;
    scene.edit(Rectangle{{0, 200}, 512, 56}, Ink::fill(0));
    const b2Body& crate = scene.addCrate({100, 193});
    scene.step(120);
    ASSERT_FALSE(crate.IsAwake());
    const double rest = scene.at(crate).y;
    scene.edit(Circle{{100, 200}, 20}, Ink::erase());
    scene.step(2);
    EXPECT_GT(scene.at(crate).y, rest);
}

TEST(TerrainPhysics, ACrateFallsWhenTheTileUnderItIsErasedFromALongBox) {
    Level level = tileLevel("................;################");
    level.settings.colliders = ColliderKind::Merged;
    PhysicsScene scene(level);
    const b2Body& crate = scene.addCrate({200, 9});
    scene.step(120);
    ASSERT_FALSE(crate.IsAwake());
    const double rest = scene.at(crate).y;
    editTerrain(scene.level, 1, Circle{{200, 24}, 4}, Ink::erase());
    scene.terrain.sync(scene.level);
    scene.step(2);
    EXPECT_GT(scene.at(crate).y, rest);
}

TEST(TerrainPhysics, ALayerOnlyStopsTheCategoriesInItsMask) {
    PhysicsScene scene;
    scene.level.layers[0].filter.mask = {2};
    scene.edit(Rectangle{{0, 200}, 512, 56}, Ink::fill(0));
    const b2Body& passing = scene.addBall({100, 180});
    b2Body& stopped = scene.addBall({200, 180});
    b2Filter second;
    second.categoryBits = 2;
    stopped.GetFixtureList()->SetFilterData(second);
    scene.step(90);
    EXPECT_GT(scene.at(passing).y, 256);
    EXPECT_NEAR(scene.at(stopped).y, 194, 1);
}

TEST(TerrainPhysics, NewGroundWakesWhatItTouchesAndNothingElse) {
    PhysicsScene scene;
    scene.edit(Rectangle{{0, 200}, 512, 56}, Ink::fill(0));
    const b2Body& near = scene.addCrate({100, 193});
    const b2Body& far = scene.addCrate({300, 193});
    scene.step(120);
    scene.edit(Circle{{100, 182}, 6}, Ink::fill(0));
    EXPECT_TRUE(near.IsAwake());
    EXPECT_FALSE(far.IsAwake());
}

TEST(TerrainPhysics, DiggingElsewhereInItsChunkDoesNotMoveACrateOnASlope) {
    PhysicsScene scene;
    scene.edit(Polygon{{{0, 60}, {256, 124}, {256, 256}, {0, 256}}}, Ink::fill(0));
    const b2Body& crate = scene.addCrate({96, 77});
    scene.step(200);
    const Point rest = scene.at(crate);
    Dice dice(1);
    for (int dig = 0; dig < 200; ++dig) {
        scene.edit(Circle{{dice.real(66, 126), dice.real(104, 126)}, 2}, Ink::erase());
        scene.step(1);
    }
    EXPECT_LT(length(scene.at(crate) - rest), 1);
}

TEST(TerrainPhysics, TheFixtureNearAPointHasItsMaterialAndAnOutwardNormal) {
    PhysicsScene scene;
    scene.edit(Rectangle{{10, 20}, 30, 30}, Ink::fill(2));
    const FixtureView top = fixtureNear(scene.terrain, {25, 18}, 4).value();
    EXPECT_EQ(materialOf(scene.level, top.surface).id, "rock");
    EXPECT_EQ(top.normal(0), (Point{0, -1}));
    EXPECT_FALSE(fixtureNear(scene.terrain, {25, 35}, 4));

    scene.level.settings.colliders = ColliderKind::Merged;
    scene.terrain.sync(scene.level);
    EXPECT_EQ(fixtureNear(scene.terrain, {25, 35}, 4).value().count, 4);
}

TEST(Comparison, MeasuresShapesAndErrorForEveryKind) {
    PhysicsScene scene;
    scene.edit(Circle{{100, 100}, 50}, Ink::fill(0));
    const Progress progress;
    for (const ColliderKind kind : colliderKinds) {
        const bool exact = kind != ColliderKind::Outline && kind != ColliderKind::Convex;
        scene.level.settings.colliders = kind;
        const KindMetrics metrics = measureKind(scene.level, progress).value();
        EXPECT_EQ(metrics.shapes, collidersOf(scene.level, kind).count());
        EXPECT_EQ(metrics.largestError > 0.5, !exact);
        EXPECT_LE(metrics.largestError, exact ? 0 : 1);
        EXPECT_TRUE(metrics.carveSeconds.has_value());
    }
}

TEST(TerrainPhysics, GroundPastItsBudgetHasNoFixturesUntilItFitsAgain) {
    Level level = newLevel({64, 64}).value();
    editTerrain(level, 0, Rectangle{{2, 2}, 8, 8}, Ink::fill(0));
    const Level fitting = level;
    editTerrain(level, 0, Rectangle{{20, 20}, 8, 8}, Ink::fill(0));
    level.settings.pixelsPerMeter = 16;
    b2World world({0, 0});
    TerrainPhysics physics(world, 4);
    for (const bool fits : {true, false, false, true}) {
        physics.sync(fits ? fitting : level);
        EXPECT_EQ(world.GetProxyCount(), fits ? 4 : 0);
        EXPECT_EQ(physics.colliders().refusal().has_value(), !fits);
    }
}

} // namespace
} // namespace scarp::test

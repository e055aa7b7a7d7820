#include "core/editor/overlays/water_drawing.h"
#include "core/editor/play/particle_drawing.h"
#include "tests/core/play/scene.h"
#include "tests/support/game.h"

#include <gmock/gmock.h>
#include <scarp/scarp.h>

namespace scarp::test {
namespace {

std::int64_t countOfKind(const Playground& playground, Particle::Kind kind) {
    return std::ranges::count(playground.particles().all(), kind, &Particle::kind);
}

/// With water from row 300 down.
Level lake(double waves) {
    Level level = flatGround();
    level.settings.waterLine = 300;
    level.settings.buoyancy = true;
    level.settings.waves = waves;
    return level;
}

TEST(Particles, ABlastThrowsSparksSmokeAndChipsInTheColoursOfItsGround) {
    Level level = flatGround();
    std::vector<Material> materials = *level.materials;
    materials[0].pattern = Pattern::Plain;
    materials[0].color = rgb(0x1234ab);
    setMaterials(level, materials);
    PlayScene scene(level);
    scene.blast({{200, 400}, 40});
    EXPECT_GE(countOfKind(scene, Particle::Kind::Spark), 20);
    EXPECT_GE(countOfKind(scene, Particle::Kind::Chip), 10);
    const auto isOfTheGround = [](const Particle& particle) { return particle.color == rgb(0x1234ab); };
    EXPECT_GT(std::ranges::count_if(scene.particles().all(), isOfTheGround),
              countOfKind(scene, Particle::Kind::Chip))
        << "some of the smoke is its dust";
    for (int step = 0; step < 60; ++step) {
        scene.run(1);
        for (const Particle& particle : scene.particles().all()) {
            if (particle.kind == Particle::Kind::Chip) {
                ASSERT_TRUE(isOfTheGround(particle));
                ASSERT_FALSE(materialAt(scene.level().layers[0].chunks, level.layout, toPixel(particle.at)));
            }
        }
    }
}

TEST(Particles, ADrillSparksAndShinesOnlyWhileItBites) {
    PlayScene scene(flatGround());
    scene.drill({{200, 100}, 12});
    EXPECT_THAT(scene.particles().all(), testing::IsEmpty());
    for (int i = 0; i < 5; ++i) {
        scene.drill({{200.0 + 30 * i, 450}, 12});
    }
    EXPECT_GT(countOfKind(scene, Particle::Kind::Spark), 0);
    ASSERT_EQ(scene.particles().flashes().size(), 1U);
    EXPECT_EQ(scene.particles().flashes()[0].at, (Point{320, 450}));
}

TEST(Waves, ABodySplashesAndItsRippleSpreadsAndDies) {
    PlayScene scene(with(lake(1), thing("stone", Circle{{500, 200}, 12})));
    while (scene.particles().ripples().empty() && scene.steps() < 120) {
        scene.run(1);
    }
    EXPECT_GE(countOfKind(scene, Particle::Kind::Drop), 10);
    const auto dipAt = [&](double x) {
        return waterSurfaceAt(scene.level().settings, x, 0, scene.particles().ripples()) -
               waterSurfaceAt(scene.level().settings, x, 0);
    };
    scene.run(6);
    EXPECT_GT(dipAt(500), 1);
    EXPECT_EQ(dipAt(570), 0);
    scene.run(54);
    EXPECT_GT(dipAt(570), 1);
    scene.run(600);
    EXPECT_THAT(scene.particles().ripples(), testing::IsEmpty());
}

TEST(Waves, TheyMoveTheDrawnSurfaceAndNoBody) {
    const Camera camera = {{0, 0, 1024, 512}, {}, 1};
    const auto drawn = [&](const Level& level, double seconds) {
        DrawList drawList;
        drawWater(level, camera, {seconds}, drawList);
        return drawList;
    };
    EXPECT_NE(drawn(lake(4), 0), drawn(lake(4), 0.5));
    EXPECT_EQ(drawn(lake(0), 0), drawn(lake(0), 0.5));
    PlayScene rough(with(lake(20), thing("raft", Circle{{500, 280}, 12})));
    PlayScene calm(with(lake(0), thing("raft", Circle{{500, 280}, 12})));
    rough.run(90);
    calm.run(90);
    EXPECT_EQ(rough.at(), calm.at());
}

TEST(Waves, AGameGetsTheSameSurface) {
    Terrain terrain = terrainOf(lake(4));
    std::vector<double> rows(1000);
    for (std::size_t x = 0; x < rows.size(); ++x) {
        rows[x] = terrain.waterSurfaceAt(static_cast<double>(x), 2).value();
    }
    EXPECT_THAT(std::ranges::min(rows), testing::DoubleNear(296.5, 0.5));
    EXPECT_THAT(std::ranges::max(rows), testing::DoubleNear(303.5, 0.5));
    EXPECT_EQ(rows[77], waterSurfaceAt(lake(4).settings, 77, 2));
    EXPECT_FALSE(terrainOf(flatGround()).waterSurfaceAt(0, 0));

    const std::string text = terrain.save();
    scarp_terrain* handle = nullptr;
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &handle), SCARP_OK);
    double row = 0;
    EXPECT_EQ(scarp_water_surface_at(handle, 77, 2, &row), SCARP_OK);
    EXPECT_EQ(row, rows[77]);
    scarp_free(handle);

    b2World world({0, 10});
    Box2DLevel level(world, terrain);
    level.blast({500, 300}, 30);
    for (int step = 0; step < 6; ++step) {
        level.step();
    }
    EXPECT_GT(std::ranges::count(level.dust(), Box2DLevel::Dust::Kind::Drop, &Box2DLevel::Dust::kind), 10);
    EXPECT_GT(level.waterSurfaceAt(500).value(), terrain.waterSurfaceAt(500, 0.1).value() + 1);
}

TEST(Waves, DropsAreCutOffAtTheEdgesOfTheLevel) {
    Particles particles;
    particles.splash({2, 300}, 40, 400, rgb(0x2f7fc1));
    DrawList drawList;
    drawParticles(particles, 0, drawList);
    ASSERT_EQ(drawList.passes.size(), 1U);
    EXPECT_TRUE(drawList.passes[0].clipped);
    EXPECT_EQ(drawList.passes[0].end, drawList.mark());
}

} // namespace
} // namespace scarp::test

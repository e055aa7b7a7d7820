#pragma once

#include "core/base/drawing/image.h"
#include "core/io/level_file/level_file.h"

#include <box2d/box2d.h>
#include <scarp/box2d.h>

#include <algorithm>

// What a game would make of a terrain, in forms that can be compared.

namespace scarp::test {

[[nodiscard]] inline Terrain terrainOf(const Level& level) {
    return Terrain::parse(formatLevel(level)).value();
}

[[nodiscard]] inline Image pictureOf(const Terrain& terrain) {
    Image image(terrain.width(), terrain.height());
    terrain.readPixels({0, 0, image.width, image.height}, &image.pixels[0].r);
    return image;
}

/// Shapes by chunk, and a texture.
struct Game {
    std::map<int, std::vector<double>> shapes;
    Image texture;

    /// What a game has that starts with this terrain.
    [[nodiscard]] static Game of(Terrain terrain) {
        Game game;
        game.sync(terrain);
        return game;
    }

    void sync(Terrain& terrain) {
        syncShapes(terrain);
        if (texture.width != terrain.width() || texture.height != terrain.height()) {
            texture = Image(terrain.width(), terrain.height());
        }
        for (const Area area : terrain.takeChangedPixels()) {
            Image part(area.width, area.height);
            terrain.readPixels(area, &part.pixels[0].r);
            forEachIn(part.bounds(), [&](Pixel at) { texture.at(at + Pixel{area.x, area.y}) = part.at(at); });
        }
    }

    void syncShapes(Terrain& terrain) {
        for (const int chunk : terrain.takeChangedChunks()) {
            shapes.erase(chunk);
            for (const TerrainShape& shape : terrain.shapesOf(chunk)) {
                for (const Vec2 point : shape.points) {
                    shapes[chunk].insert(shapes[chunk].end(),
                                         {point.x, point.y, shape.before.x, shape.after.y,
                                          1.0 * shape.substance.layer, 1.0 * shape.substance.material});
                }
            }
        }
    }

    friend bool operator==(const Game&, const Game&) = default;
};

/// The substance, friction and vertices of each fixture, sorted.
using FixtureList = std::vector<std::vector<float>>;

[[nodiscard]] inline FixtureList fixturesIn(b2World& world, const Box2DTerrain& ground) {
    FixtureList list;
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        for (b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
            if (!ground.owns(fixture)) {
                continue;
            }
            const Substance substance = ground.substanceOf(fixture).value_or(Substance{-1, -1});
            std::vector<float>& numbers = list.emplace_back();
            numbers = {static_cast<float>(substance.layer), static_cast<float>(substance.material),
                       fixture->GetFriction(), body->GetPosition().x, body->GetPosition().y};
            if (fixture->GetType() == b2Shape::e_edge) {
                const auto& edge = static_cast<b2EdgeShape&>(*fixture->GetShape());
                for (const b2Vec2 vertex : {edge.m_vertex0, edge.m_vertex1, edge.m_vertex2, edge.m_vertex3}) {
                    numbers.insert(numbers.end(), {vertex.x, vertex.y});
                }
            } else {
                const auto& polygon = static_cast<b2PolygonShape&>(*fixture->GetShape());
                for (int i = 0; i < polygon.m_count; ++i) {
                    numbers.insert(numbers.end(), {polygon.m_vertices[i].x, polygon.m_vertices[i].y});
                }
            }
        }
    }
    std::ranges::sort(list);
    return list;
}

/// Those of a new world.
[[nodiscard]] inline FixtureList fixturesFor(const Terrain& terrain) {
    b2World world({0, 0});
    return fixturesIn(world, Box2DTerrain(world, terrain));
}

/// `at` and `radius` are pixels, at 32 to the metre.
inline b2Body* addBall(b2World& world, Point at, float radius = 8) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {static_cast<float>(at.x / 32), static_cast<float>(at.y / 32)};
    b2CircleShape circle;
    circle.m_radius = radius / 32;
    b2Body* ball = world.CreateBody(&definition);
    ball->CreateFixture(&circle, 1);
    return ball;
}

} // namespace scarp::test

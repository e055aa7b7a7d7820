// A game written against Scarp 0.1. It prints what it finds, and must print the same with every later
// release.
//
//     game describe LEVEL    what is in any level, and its colliders after some craters
//     game play ARENA        edits, queries and physics, in levels/arena.scarp or its export

#include <box2d/box2d.h>
#include <scarp/box2d.h>
#include <scarp/terrain.h>

#include <cmath>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <limits>
#include <utility>

namespace {

using Pixels = std::vector<std::uint8_t>;
using Shapes = std::map<int, std::vector<scarp::TerrainShape>>;

constexpr std::uint32_t emptyDigest = 2166136261U;

std::uint32_t mixed(std::uint32_t digest, long value) {
    digest = (digest ^ static_cast<std::uint32_t>(value)) * 16777619U;
    return digest ^ (digest >> 15U);
}

std::uint32_t mixed(std::uint32_t digest, scarp::Vec2 point) {
    return mixed(mixed(digest, std::lround(point.x * 16)), std::lround(point.y * 16));
}

/// To one decimal, and never a negative zero.
double rounded(double value) {
    return std::round(value * 10) / 10 + 0.0;
}

void say(const char* statement, bool holds) {
    std::printf("%s: %s\n", statement, holds ? "yes" : "no");
}

void print(const scarp::PropertyMap& properties) {
    for (const auto& [name, value] : properties) {
        std::printf("  %s = %s\n", name.c_str(), value.c_str());
    }
}

void print(const char* label, std::optional<scarp::Substance> substance) {
    if (substance) {
        std::printf("%s: layer %d, material %d\n", label, substance->layer, substance->material);
    } else {
        std::printf("%s: nothing\n", label);
    }
}

/// The order of shapes is not promised, so their digests are added up.
void print(const char* label, const Shapes& shapes) {
    std::map<std::pair<int, int>, std::pair<int, std::uint32_t>> totals;
    for (const auto& chunk : shapes) {
        for (const scarp::TerrainShape& shape : chunk.second) {
            std::uint32_t digest = emptyDigest;
            for (const scarp::Vec2 point : shape.points) {
                digest = mixed(digest, point);
            }
            if (shape.points.size() == 2) {
                digest = mixed(mixed(digest, shape.before), shape.after);
            }
            auto& total = totals[{shape.substance.layer, shape.substance.material}];
            total.first += 1;
            total.second += digest;
        }
    }
    for (const auto& [key, total] : totals) {
        std::printf("%s, layer %d, material %d: %d shapes, %08x\n", label, key.first, key.second, total.first,
                    total.second);
    }
}

void print(const char* label, const Pixels& pixels) {
    std::uint32_t digest = emptyDigest;
    for (std::size_t i = 0; i < pixels.size(); i += 4) {
        const long color = pixels[i + 3] == 0 ? 0 : pixels[i] << 16 | pixels[i + 1] << 8 | pixels[i + 2];
        digest = mixed(mixed(digest, color), pixels[i + 3]);
    }
    std::printf("pixels of %s: %08x\n", label, digest);
}

void print(const scarp::ObjectInfo& object) {
    std::printf("object %s \"%s\": %s, %s, at %g %g, angle %g, radius %g, color %06x, velocity %g %g\n",
                object.id.c_str(), object.name.c_str(), object.kind.c_str(), object.body.c_str(),
                rounded(object.center.x), rounded(object.center.y), object.angle, object.radius, object.color,
                object.velocity.x, object.velocity.y);
    std::printf("  density %g, friction %g, restitution %g, fixed %d, bullet %d, view %g, range %g\n",
                object.density, object.friction, object.restitution, object.fixedRotation, object.bullet,
                object.fieldOfView, object.range);
    // How a concave object is cut into pieces is not promised.
    if (object.pieces.size() == 1) {
        std::uint32_t digest = 0;
        for (const scarp::Vec2 point : object.pieces[0]) {
            digest += mixed(emptyDigest, point);
        }
        std::printf("  one piece of %zu points, %08x\n", object.pieces[0].size(), digest);
    } else {
        say("  has pieces", !object.pieces.empty());
    }
    print(object.properties);
}

void takeShapes(scarp::Terrain& terrain, Shapes& shapes) {
    for (const int chunk : terrain.takeChangedChunks()) {
        shapes[chunk] = terrain.shapesOf(chunk);
    }
}

Pixels pictureOf(const scarp::Terrain& terrain, std::optional<int> layer = std::nullopt) {
    Pixels pixels(static_cast<std::size_t>(terrain.width() * terrain.height() * 4));
    terrain.readPixels({0, 0, terrain.width(), terrain.height()}, pixels.data(), layer);
    return pixels;
}

void takePixels(scarp::Terrain& terrain, Pixels& picture) {
    for (const scarp::Area area : terrain.takeChangedPixels()) {
        for (int y = area.y; y < area.y + area.height; ++y) {
            terrain.readPixels({area.x, y, area.width, 1},
                               &picture.at(static_cast<std::size_t>(y * terrain.width() + area.x) * 4));
        }
    }
}

void describe(scarp::Terrain& terrain) {
    std::printf("level: %d by %d, %g pixels a metre, gravity %g %g, water %d\n", terrain.width(),
                terrain.height(), terrain.pixelsPerMeter(), terrain.gravity().x, terrain.gravity().y,
                terrain.waterLine().value_or(-1));
    print(terrain.properties());
    for (const scarp::Area wall : terrain.walls()) {
        std::printf("wall: %d %d %d %d\n", wall.x, wall.y, wall.width, wall.height);
    }
    for (const scarp::MaterialInfo& material : terrain.materials()) {
        std::printf(
            "material %s: friction %g, restitution %g, hardness %g, indestructible %d, density %g, %06x\n",
            material.id.c_str(), material.friction, material.restitution, material.hardness,
            material.indestructible, material.density, material.color);
    }
    for (const scarp::LayerInfo& layer : terrain.layers()) {
        std::printf("layer %s: solid %d, one way %d, filter %d %d, visible %d, opacity %g, parallax %g %g, "
                    "destructible %d, cell %d\n",
                    layer.id.c_str(), layer.solid, layer.oneWay, layer.category, layer.mask, layer.visible,
                    layer.opacity, layer.parallax.x, layer.parallax.y, layer.destructible, layer.cell);
        print(layer.properties);
    }
    for (const scarp::ObjectInfo& object : terrain.objects()) {
        print(object);
    }
    print("the level", pictureOf(terrain));

    Shapes shapes;
    takeShapes(terrain, shapes);
    print("as stored", shapes);
    for (int i = 1; i < 12; ++i) {
        terrain.carve({terrain.width() * i / 12.0, terrain.height() * (6 + i % 4) / 10.0}, 18.5 + 2 * i);
        takeShapes(terrain, shapes);
    }
    print("after craters", shapes);
}

void query(const scarp::Terrain& terrain) {
    print("in the floor", terrain.at({10.5, 200.5}));
    print("in the plank", terrain.at({70.5, 120.5}));
    print("in the scenery", terrain.at({240.5, 60.5}));
    for (const auto& [from, to] :
         std::vector<std::pair<scarp::Vec2, scarp::Vec2>>{{{300.5, 92}, {300.5, 292}},
                                                          {{360, 176.5}, {460, 176.5}},
                                                          {{300.5, 220}, {300.5, 240}},
                                                          {{10, 10}, {900, 10}}}) {
        const std::optional<scarp::RayHit> hit = terrain.raycast(from, to);
        say("a ray hits", hit.has_value());
        if (hit) {
            std::printf("  at %g %g, normal %g %g, fraction %g\n", rounded(hit->point.x),
                        rounded(hit->point.y), rounded(hit->normal.x), rounded(hit->normal.y),
                        rounded(hit->fraction));
            print("  of", hit->substance);
        }
    }
    Pixels corner(static_cast<std::size_t>(16 * 16 * 4), 1);
    terrain.readPixels({-8, 248, 16, 16}, corner.data());
    print("a corner", corner);
    print("the scenery", pictureOf(terrain, 2));
}

void edit(scarp::Terrain terrain) {
    const scarp::Terrain snapshot(terrain);
    Shapes shapes;
    Pixels picture(pictureOf(terrain).size());
    takeShapes(terrain, shapes);
    takePixels(terrain, picture);
    say("nothing changes by itself",
        terrain.takeChangedChunks().empty() && terrain.takeChangedPixels().empty());

    say("carving air changes it", terrain.carve({600, 40}, 10));
    say("carving at no number changes it",
        terrain.carve({std::numeric_limits<double>::quiet_NaN(), 200}, 10));
    say("filling no layer changes it", terrain.fill({600, 40}, 10, {99, 0}));
    say("carving steel, rock and dirt changes it", terrain.carve({432, 186}, 30));
    say("filling changes it", terrain.fill({600, 190}, 20, scarp::Substance{0, 4}));
    say("a polygon changes it", terrain.fillPolygon({{700, 100}, {760, 110}, {720, 120}, {710, 160}}, 0, 2));
    say("erasing steel changes it",
        terrain.fillPolygon({{396, 156}, {420, 156}, {396, 180}}, 0, std::nullopt));
    takeShapes(terrain, shapes);
    takePixels(terrain, picture);
    print("edited", shapes);
    print("the edited level", picture);
    say("the changed pixels cover the change", picture == pictureOf(terrain));
    print("in the copy", snapshot.at({600.5, 180.5}));

    scarp::Terrain moved(std::move(terrain));
    print("after a move", moved.at({600.5, 180.5}));
    moved = snapshot;
    takeShapes(moved, shapes);
    takePixels(moved, picture);
    print("rolled back", shapes);
    say("the picture is rolled back", picture == pictureOf(snapshot));
}

struct Listener : b2ContactListener {
    scarp::Box2DTerrain* ground = nullptr;
    bool updatedInAStep = false;
    std::optional<scarp::Substance> touched;

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        updatedInAStep = ground->update() || updatedInAStep;
        if (ground->passesThrough(contact)) {
            contact->SetEnabled(false);
            return;
        }
        b2Fixture* first = contact->GetFixtureA();
        touched = ground->substanceOf(ground->owns(first) ? first : contact->GetFixtureB());
    }
};

void simulate(scarp::Terrain terrain) {
    const auto scale = static_cast<float>(terrain.pixelsPerMeter());
    b2World world({static_cast<float>(terrain.gravity().x), static_cast<float>(terrain.gravity().y)});
    {
        Listener listener;
        scarp::Box2DTerrain ground(world, terrain);
        listener.ground = &ground;
        world.SetContactListener(&listener);

        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        b2Body* ball = world.CreateBody(&definition);
        b2CircleShape circle;
        circle.m_radius = 8 / scale;
        b2Fixture* fixture = ball->CreateFixture(&circle, 1);
        say("the ball is Scarp's", ground.owns(fixture));
        print("the ball's substance", ground.substanceOf(fixture));

        const auto restsAt = [&](float y) {
            for (int step = 0; step < 240; ++step) {
                world.Step(1.0F / 60, 8, 3);
            }
            return std::abs(ball->GetPosition().y * scale - y) < 2;
        };
        const auto launch = [&](float x, float y, b2Vec2 velocity) {
            ball->SetTransform({x / scale, y / scale}, 0);
            ball->SetLinearVelocity(velocity);
            ball->SetAwake(true);
        };
        launch(96, 170, {0, -9});
        say("thrown up through the plank, the ball rests on it", restsAt(104));
        print("it touches", listener.touched);
        launch(300, 150, {0, 0});
        say("dropped, it rests on the floor", restsAt(184));
        print("it touches", listener.touched);

        scarp::Terrain moved(std::move(terrain));
        moved.fillPolygon({{270, 180}, {330, 180}, {330, 224}, {270, 224}}, 0, std::nullopt);
        say("an update is made", ground.update());
        say("it wakes, and falls into the pit", restsAt(216));
        launch(30, 184, {-8, 0});
        say("the wall keeps it in", restsAt(184) && ball->GetPosition().x > 0);
        say("an update is made during a step", listener.updatedInAStep);
        world.SetContactListener(nullptr);
    }
    std::printf("bodies left: %d\n", world.GetBodyCount());
}

void parse(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    const std::string text((std::istreambuf_iterator<char>(stream)), std::istreambuf_iterator<char>());
    print("parsed", scarp::Terrain::parse(text).value().at({410.5, 170.5}));
    std::string error;
    say("other text is refused, with a reason", !scarp::Terrain::parse("[1", &error) && !error.empty());
    say("a missing file is refused", !scarp::Terrain::load("missing.scarp"));
}

} // namespace

int main(int count, char** words) { // NOLINT(bugprone-exception-escape): that fails the test, as it should
    if (count != 3) {
        return 2;
    }
    std::string error;
    std::optional<scarp::Terrain> terrain = scarp::Terrain::load(words[2], &error);
    if (!terrain) {
        std::fprintf(stderr, "%s\n", error.c_str());
        return 1;
    }
    if (std::string_view(words[1]) == "describe") {
        describe(*terrain);
        return 0;
    }
    parse(words[2]);
    query(*terrain);
    edit(*terrain);
    simulate(*terrain);
    return 0;
}

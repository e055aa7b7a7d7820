#include <box2d/box2d.h>
#include <scarp/box2d.h>

#include <cstdio>

int main(int count, char** words) {
    std::string error;
    std::optional<scarp::Terrain> terrain =
        scarp::Terrain::load(count > 1 ? words[1] : "level.scarp", &error);
    if (!terrain) {
        std::fprintf(stderr, "%s\n", error.c_str());
        return 1;
    }
    const auto meters = [&](double pixels) { return static_cast<float>(pixels / terrain->pixelsPerMeter()); };

    // The world is the game's. Scarp only keeps the ground in it.
    b2World world({0, static_cast<float>(terrain->gravity().y)});
    scarp::Box2DTerrain ground(world, *terrain);

    // A ball starts at the first spawn point or dynamic object, or else above the middle.
    scarp::Vec2 start = {terrain->width() / 2.0, 0};
    for (const scarp::ObjectInfo& object : terrain->objects()) {
        if (object.kind == "spawn" || object.body == "dynamic") {
            start = object.center;
            break;
        }
    }
    constexpr double radius = 10;
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {meters(start.x), meters(start.y)};
    definition.fixedRotation = true; // so that it does not roll away
    b2CircleShape circle;
    circle.m_radius = meters(radius);
    b2Body* ball = world.CreateBody(&definition);
    ball->CreateFixture(&circle, 1);

    const auto settle = [&](const char* when) {
        for (int step = 0; step < 3600 && ball->IsAwake(); ++step) {
            world.Step(1.0F / 60, 8, 3);
        }
        const double scale = terrain->pixelsPerMeter();
        const scarp::Vec2 at = {ball->GetPosition().x * scale, ball->GetPosition().y * scale};
        if (at.y > terrain->height()) {
            std::printf("%s, the ball falls out of the level\n", when);
        } else {
            std::printf("%s, the ball rests at %.1f\n", when, at.y);
        }
        return at;
    };
    if (terrain->gravity().y == 0) {
        std::puts("the level has no gravity, so the ball stays where it starts");
    }
    const scarp::Vec2 rest = settle("at first");
    terrain->carve({rest.x, rest.y + radius}, 48);
    ground.update(); // which also wakes the ball
    settle("after the blast");
}

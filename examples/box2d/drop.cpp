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

    const scarp::ObjectInfo start = terrain->objects().at(0);
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {meters(start.center.x), meters(start.center.y)};
    b2CircleShape circle;
    circle.m_radius = meters(start.radius);
    b2Body* ball = world.CreateBody(&definition);
    ball->CreateFixture(&circle, 1);

    const auto settle = [&] {
        for (int step = 0; step < 300; ++step) {
            world.Step(1.0F / 60, 8, 3);
        }
        std::printf("rests at %.1f\n", ball->GetPosition().y * terrain->pixelsPerMeter());
    };
    settle();
    terrain->carve({start.center.x, 240}, 48);
    ground.update(); // which also wakes the ball
    settle();
}

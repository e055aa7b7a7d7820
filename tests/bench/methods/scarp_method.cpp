#include "core/io/level_file/level_file.h"
#include "tests/bench/methods/fixture_check.h"
#include "tests/bench/methods/method.h"

namespace scarp::bench {
namespace {

class ScarpMethod : public Method {
public:
    ScarpMethod(b2World& world, Terrain terrain) : terrain_(std::move(terrain)), ground_(world, terrain_) {}
    ScarpMethod(b2World& world, Terrain terrain, const Streaming& streaming)
        : terrain_(std::move(terrain)), ground_(world, terrain_, streaming) {}

    void apply(const Circle& circle, Ink ink) override {
        const Vec2 center = {circle.center.x, circle.center.y};
        if (ink.material) {
            terrain_.fill(center, circle.radius, {0, *ink.material});
        } else {
            terrain_.carve(center, circle.radius);
        }
        ground_.update();
    }

private:
    Terrain terrain_;
    Box2DTerrain ground_;
};

} // namespace

Contender scarpOn(const Level& map, std::optional<Streaming> streaming) {
    const Terrain terrain = Terrain::parse(formatLevel(map)).value();
    const auto start = [=](b2World& world) {
        return streaming ? std::make_unique<ScarpMethod>(world, terrain, *streaming)
                         : std::make_unique<ScarpMethod>(world, terrain);
    };
    return {"scarp", map, {.boundary = toleranceOf(map)}, start};
}

} // namespace scarp::bench

#include "core/level/edit/edit.h"
#include "core/physics/terrain_physics.h"
#include "tests/bench/methods/fixture_check.h"
#include "tests/bench/methods/method.h"

namespace scarp::bench {
namespace {

class ScarpMethod : public Method {
public:
    ScarpMethod(b2World& world, Level map, FrameProfile* profile)
        : level_(std::move(map)), physics_(world), profile_(profile) {
        physics_.sync(level_);
    }

    std::int64_t apply(const Circle& circle, Ink ink) override {
        {
            const ScopedTimer timer(profile_, Stage::Edit);
            editTerrain(level_, 0, circle, ink);
        }
        return physics_.sync(level_, profile_).fixturesMade;
    }

private:
    Level level_;
    TerrainPhysics physics_;
    FrameProfile* profile_;
};

} // namespace

Contender scarpOn(const Level& map, FrameProfile* profile) {
    const auto start = [=](b2World& world) { return std::make_unique<ScarpMethod>(world, map, profile); };
    return {"scarp", map, {.boundary = toleranceOf(map)}, start};
}

} // namespace scarp::bench

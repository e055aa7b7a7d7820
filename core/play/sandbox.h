#pragma once

#include "core/physics/terrain_physics.h"

namespace scarp {

class World;
struct Body;

struct Ball {
    Point center;
    double radius = 0;
    double angle = 0; ///< radians
    bool awake = false;
};

/// The world that the editor keeps in step with the level, and balls to try the ground with.
class Sandbox {
public:
    static constexpr std::size_t maxBalls = 500;
    static constexpr int maxSteps = 4; ///< in one advance()

    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Brings the ground up to date. A ball that it buries comes out on top.
    /// With a `view`, a streamed level has ground only near the balls, and in the view unless that is
    /// very large.
    PhysicsChanges sync(const Level& level, FrameProfile* profile = nullptr,
                        std::optional<PixelRect> view = {});

    /// Needs a sync() first. Past `maxBalls`, the oldest goes.
    void dropBall(Point center, double radius);
    void clearBalls();

    /// Takes the fixed steps that are due, but no more than a few: a slow machine gets slow motion.
    /// Balls that have left the level for good, or sunk, are removed.
    void advance(double seconds, FrameProfile* profile = nullptr);

    [[nodiscard]] std::vector<Ball> balls() const;
    [[nodiscard]] bool isMoving() const;
    [[nodiscard]] const TerrainPhysics& terrain() const;

private:
    void unbury(const Body& ball);

    std::unique_ptr<World> world_;
    Level level_;
    double secondsDue_ = 0;
};

} // namespace scarp

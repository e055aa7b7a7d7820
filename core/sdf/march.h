#pragma once

#include "core/sdf/distance_field.h"
#include "core/sdf/light/lamp.h"
#include "core/sdf/shape_set.h"

// The raymarcher on the CPU. It is the reference for shaders/march.comp, which takes the same steps.

namespace scarp {

class LightField;

/// What rays see, kept in step with a level.
struct Scene {
    Level level;
    DistanceField field;
    std::shared_ptr<const ShapeSet> shapes = std::make_shared<const ShapeSet>();
    bool showsLight = true;
    std::vector<Lamp> flashes;         ///< which shine besides the level's own lights
    std::shared_ptr<LightField> light; ///< lightSights() keeps its work here

    [[nodiscard]] bool isLit() const { return showsLight && hasLight(level); }

    /// The shapes are the level's own, unless `moving` ones are given in their place.
    void sync(const Level& next, std::shared_ptr<const ShapeSet> moving = {});

    /// Whether the shapes are not the level's own.
    [[nodiscard]] bool isInPlay() const { return !objects_; }

private:
    std::optional<SharedList<Object>> objects_; // that `shapes` was made from
};

/// As the shader reads and writes it.
struct Ray {
    /// From OnShape on, a state is that plus the primitive that was hit.
    enum State : std::int32_t { Marching, WantsTile, OutOfRange, OutOfSteps, OnGround, OnShape };

    Float2 direction;
    float travelled = 0;
    float range = 0;
    Pixel pixel; ///< that it is in, counted from the eye's
    std::int32_t steps = 0;
    std::int32_t state = Marching;

    [[nodiscard]] bool hasEnded() const { return state > WantsTile; }
};

/// Rays from one point.
struct Fan {
    Point eye;
    int stepLimit = 0;
    std::vector<Ray> rays;

    /// Floats count from the eye's pixel, so that they stay exact far from the level's origin.
    [[nodiscard]] Pixel base() const { return toPixel(eye); }
    [[nodiscard]] Float2 offset() const { return toFloats(eye - toPoint(base())); }
};

/// Where a step began, and how much room there was.
struct MarchStep {
    Point at;
    double room = 0;
};

/// Marches one of the fan's rays to its end, and adds each step to `steps` if that is given.
[[nodiscard]] Ray marchRay(Scene& scene, const Fan& fan, Ray ray, std::vector<MarchStep>* steps = nullptr);

/// Takes all rays to their ends, from wherever they have got to.
void march(Scene& scene, Fan& fan);

} // namespace scarp

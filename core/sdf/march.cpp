#include "core/sdf/march.h"

#include <limits>

namespace scarp {
namespace {

/// Pixels from a shape at which a ray has hit it.
constexpr float touching = 0.02F;

/// A step stops this short of the ground, so that it cannot land on the point where two pixels touch.
constexpr float caution = 0.25F;

/// How far along the ray it leaves its pixel on one axis.
float exitOf(int pixel, float origin, float direction) {
    if (direction == 0) {
        return std::numeric_limits<float>::max();
    }
    const int boundary = direction > 0 ? pixel + 1 : pixel;
    return (static_cast<float>(boundary) - origin) / direction;
}

} // namespace

void Scene::sync(const Level& next, std::shared_ptr<const ShapeSet> moving) {
    level = next;
    field.sync(level);
    if (moving) {
        shapes = std::move(moving);
        objects_.reset();
    } else if (objects_ != level.objects) {
        shapes = std::make_shared<const ShapeSet>(shapesOf(level));
        objects_ = level.objects;
    }
}

// Next to the ground the field has no distance left to give, so there the ray goes from pixel to pixel
// through their sides. That makes the hit exact, and leaves no way through a thin wall or a corner.
Ray marchRay(Scene& scene, const Fan& fan, Ray ray, std::vector<MarchStep>* steps) {
    const Pixel base = fan.base();
    const Float2 origin = fan.offset();
    const Float2 direction = ray.direction;
    for (; ray.travelled <= ray.range; ++ray.steps) {
        const int value = scene.field.at(base + ray.pixel);
        const Float2 at = toFloats(toPoint(base)) + (origin + direction * ray.travelled);
        const Nearest shape = scene.shapes->nearest(at);
        if (value == 0) {
            ray.state = Ray::OnGround;
            return ray;
        }
        if (shape.distance < touching) {
            ray.state = Ray::OnShape + shape.primitive;
            return ray;
        }
        if (ray.steps == fan.stepLimit) {
            ray.state = Ray::OutOfSteps;
            return ray;
        }
        const float room = std::min(static_cast<float>(value - 1) - caution, shape.distance);
        if (steps != nullptr) {
            steps->push_back({{at.x, at.y}, std::max(room, 0.0F)});
        }
        const Float2 exit = {exitOf(ray.pixel.x, origin.x, direction.x),
                             exitOf(ray.pixel.y, origin.y, direction.y)};
        if (value > 1) {
            ray.travelled += room;
            const Float2 reached = origin + direction * ray.travelled;
            ray.pixel = toPixel({reached.x, reached.y});
        } else if (ray.travelled + shape.distance < std::min(exit.x, exit.y)) {
            ray.travelled += shape.distance;
        } else {
            ray.travelled = std::max(ray.travelled, std::min(exit.x, exit.y));
            if (exit.x <= exit.y) {
                ray.pixel.x += direction.x > 0 ? 1 : -1;
            } else {
                ray.pixel.y += direction.y > 0 ? 1 : -1;
            }
        }
    }
    ray.state = Ray::OutOfRange;
    return ray;
}

void march(Scene& scene, Fan& fan) {
    for (Ray& ray : fan.rays) {
        if (!ray.hasEnded()) {
            ray = marchRay(scene, fan, ray);
        }
    }
}

} // namespace scarp

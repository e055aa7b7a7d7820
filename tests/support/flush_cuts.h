#pragma once

#include "core/sdf/flatland/sight.h"

namespace scarp::test {

/// Rays at a shape whose face is also that of a cut. All hit `hit`, no nearer than `distance`.
struct FlushCut {
    const char* name;
    Level level;
    Viewpoint view;
    std::string hit;
    double distance = 0;
};

[[nodiscard]] inline std::vector<FlushCut> flushCuts() {
    // The first shape is the base, and the others are cut from it. All are turned about `at`, where the eye
    // is.
    const auto cut = [](const char* name, Point at, double angle, const std::vector<ObjectShape>& shapes,
                        const char* hit, double distance) {
        Level level = newLevel({limits::levelSide, 1024}).value();
        for (const ObjectShape& shape : shapes) {
            const Point center = boxOf(shape).center();
            Object object;
            object.id = level.objects.empty() ? "base" : std::to_string(level.objects.size());
            object.combine = level.objects.empty() ? Combine::None : Combine::Subtract;
            object.shape = movedBy(shape, at + rotated(center, angle) - center);
            object.angle = angle;
            level.objects.set(level.objects.size(), object);
        }
        return FlushCut{name, level, {at, angle, {.fieldOfView = 10, .rays = 101}}, hit, distance};
    };
    const Rectangle box = {{100, -50}, 100, 100};
    const Rectangle notch = {{100, -20}, 60, 40};
    return {cut("turned", {100, 100}, 31, {box, notch}, "base", 160),
            cut("far from the origin", {65'000.3, 100}, 31, {box, notch}, "base", 160),
            cut("two cuts that meet", {100, 100}, 0,
                {box, Rectangle{{90, -20}, 40, 40}, Rectangle{{130, -20}, 50, 40}}, "base", 180),
            cut("right through", {100, 100}, 0, {box, Rectangle{{100, -20}, 100, 40}}, "", 0),
            cut("all of a circle", {100, 100}, 0, {Circle{{100, 0}, 30}, Circle{{100, 0}, 30}}, "", 0)};
}

} // namespace scarp::test

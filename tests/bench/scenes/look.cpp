#include "core/base/tasks/profile.h"
#include "core/io/platform/desktop/headless.h"
#include "core/level/edit/random_carves.h"
#include "core/sdf/flatland/sight.h"
#include "render/gl.h"
#include "render/raymarcher.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/object_shapes.h"

namespace scarp::bench {
namespace {

/// The plain method: every shape at every step. It has the same distance functions and no ground to look at.
constexpr std::string_view everyShape = R"(
void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= rayCount) {
        return;
    }
    Ray ray = rays[index];
    ray.state = outOfRange;
    for (; ray.travelled <= ray.range && ray.steps < stepLimit && ray.state == outOfRange; ++ray.steps) {
        vec2 point = base + (origin + ray.direction * ray.travelled);
        float nearest = huge;
        int which = 0;
        for (int i = 0; i < primitiveCount; ++i) {
            float other = distanceTo(primitives[i], point);
            which = other < nearest ? i : which;
            nearest = min(nearest, other);
        }
        ray.state = nearest < touching ? onShape + which : outOfRange;
        ray.travelled += nearest < touching ? 0.0 : nearest;
    }
    rays[index] = ray;
})";

/// Shapes of every form over 2048 x 2048 pixels, smaller as they get more, with a clearing in the middle.
Level scattered(int count) {
    Level level = newLevel({2048, 2048, 64}).value();
    const double size = 768 / std::sqrt(count);
    test::Dice dice(1);
    std::vector<Object> shapes;
    while (std::ssize(shapes) < count) {
        if (const Point at = {dice.real(0, 2048), dice.real(0, 2048)};
            length(at - Point{1024, 1024}) > 2 * size) {
            shapes.push_back(test::randomShape(dice, static_cast<int>(shapes.size()), at, size));
        }
    }
    level.objects = SharedList(shapes);
    return level;
}

/// Milliseconds by the wall clock, with the wait for the GPU. Fails unless nearly all rays agree with the
/// CPU's.
Result<double> timeMarching(Raymarcher& marcher, const Level& level, const Viewpoint& view, int runs) {
    Scene scene;
    scene.sync(level);
    const Fan start = aim(scene, view);
    Fan fan;
    std::vector<double> millis;
    for (int run = -2; run < 10 * runs; ++run) {
        fan = start;
        const double before = steadySeconds();
        SCARP_TRY(marcher.march(scene, fan));
        millis.push_back((steadySeconds() - before) * 1e3);
    }
    int wrong = 0;
    for (std::size_t i = 0; i < fan.rays.size(); ++i) {
        const Ray right = marchRay(scene, start, start.rays[i]);
        const bool hit = right.state >= Ray::OnGround;
        wrong += hit != (fan.rays[i].state >= Ray::OnGround) ||
                         (hit && std::abs(right.travelled - fan.rays[i].travelled) > 1)
                     ? 1
                     : 0;
    }
    if (wrong > view.lens.rays / 100) {
        return fail("{} of {} rays differ from the CPU's", wrong, view.lens.rays);
    }
    return median({millis.begin() + 2, millis.end()});
}

/// With every tile built, so that each one near a carve is rebuilt.
double fieldMicros(Level level) {
    DistanceField field;
    field.sync(level);
    forEachIn(PixelRect{0, 0, field.tilesAcross().x, field.tilesAcross().y}, [&](Pixel tile) {
        field.need({tile.x * DistanceField::side, tile.y * DistanceField::side});
    });
    std::vector<Level> carved;
    while (carved.size() < 300 &&
           carveAtRandom(level, level.layout.bounds(), 16, static_cast<int>(carved.size()))) {
        carved.push_back(level);
    }
    return carved.empty() ? 0 : mean(timeEach(carved.size(), [&](std::size_t i) { field.sync(carved[i]); }));
}

} // namespace

Result<Report> lookScene(const Level& map, int runs, int rays) {
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);
    Result<Raymarcher> ours = Raymarcher::create();
    SCARP_TRY(ours);
    Result<Raymarcher> plain = Raymarcher::create(everyShape);
    SCARP_TRY(plain);
    // Few enough steps for the plain method to stay under llvmpipe's limit on loops.
    const Viewpoint view = {{1024, 1024}, 0, {.fieldOfView = 360, .rays = rays, .stepLimit = 128}};
    const Result<double> few = timeMarching(*ours, scattered(256), view, runs);
    SCARP_TRY(few);
    const Result<double> brute = timeMarching(*plain, scattered(256), view, runs);
    SCARP_TRY(brute);
    const Result<double> many = timeMarching(*ours, scattered(10'000), view, runs);
    SCARP_TRY(many);
    const double field = fieldMicros(map) / 1e3;
    return Report{fmt::format("{} rays on {}\n\n", rays, rendererName()) +
                      formatTable({{"", "ms", "against the first"},
                                   {"256 shapes", fixed(*few, 2), ""},
                                   {"256 shapes, every one at every step", fixed(*brute, 2),
                                    fixed(*brute / *few) + "x"},
                                   {"10,000 shapes", fixed(*many, 2), fixed(*many / *few) + "x"},
                                   {"the map's field after a carve of radius 16", fixed(field, 3), ""}}),
                  {{"renderer", rendererName()},
                   {"fewMillis", rounded(*few)},
                   {"bruteMillis", rounded(*brute)},
                   {"manyMillis", rounded(*many)},
                   {"fieldMillis", rounded(field)}}};
}

} // namespace scarp::bench

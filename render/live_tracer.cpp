#include "render/live_tracer.h"

#include "core/base/tasks/profile.h"
#include "core/sdf/flatland/lit_sights.h"

namespace scarp {
namespace {

/// For the shader, on the caller's thread. They take about half a millisecond.
constexpr int tilesPerView = 16;

} // namespace

LiveTracer::Traced LiveTracer::Job::finish(Scene& scene) {
    const double start = steadySeconds();
    scene.showsLight = showsLight;
    scene.flashes = std::move(flashes);
    scene.sync(level, shapes);
    march(scene, fan);
    traced.sights = sightsOf(scene, traced.view, fan);
    lightSights(scene, traced.view, traced.sights);
    traced.seconds += steadySeconds() - start;
    return std::move(traced);
}

Result<> LiveTracer::start(Scene& scene, const Viewpoint& view, bool onGpu) {
    SCARP_CHECK(canStart());
    const double start = steadySeconds();
    const Fan fan = aim(scene, view);
    next_ = {scene.level, scene.shapes, scene.showsLight, scene.flashes, {{view, fan, {}}}, fan};
    Result<> started = onGpu ? startOnGpu(scene) : Result<>();
    next_->traced.seconds = steadySeconds() - start;
    handToThread();
    return started;
}

Result<> LiveTracer::startOnGpu(const Scene& scene) {
    if (!gpu_) {
        SCARP_TRY(Raymarcher::create().map([&](Raymarcher marcher) { gpu_ = std::move(marcher); }));
    }
    SCARP_TRY(gpu_->startRound(scene, next_->fan));
    next_->isOnGpu = true;
    return {};
}

std::optional<LiveTracer::Traced> LiveTracer::poll(Scene& scene) {
    std::optional<Traced> traced;
    if (task_ && task_->finished()) {
        traced = std::exchange(task_, nullptr)->take();
    }
    if (next_ && next_->isOnGpu && gpu_->isRoundDone()) {
        const double start = steadySeconds();
        gpu_->finishRound(scene, next_->fan, tilesPerView);
        next_->isOnGpu = false;
        next_->traced.seconds += steadySeconds() - start;
    }
    handToThread();
    return traced;
}

void LiveTracer::handToThread() {
    if (next_ && !next_->isOnGpu && !task_) {
        task_ = std::make_unique<Task<Traced>>([job = std::move(*next_), scene = threadsScene_](
                                                   Progress&) mutable { return job.finish(*scene); });
        next_.reset();
    }
}

} // namespace scarp

#include "ui/panels/flatland/flatland_tracer.h"

namespace scarp {

void FlatlandTracer::collect() {
    if (std::optional<LiveTracer::Traced> traced = live_.poll(scene_); traced && view_) {
        traced_ = std::move(traced);
    }
}

void FlatlandTracer::update(Workspace& workspace, double now) {
    FlatlandOptions& options = workspace.tools.flatland;
    const OverlayOptions& overlays = workspace.view().overlays;
    const bool shown =
        (workspace.preferences.dock == Dock::Flatland && !workspace.preferences.panelsHidden) ||
        workspace.view().isInside();
    if (!options.onGpu) {
        options.onGpu = !isSoftwareRenderer();
    }
    const std::optional<Viewpoint> view = shown ? viewpointOf(workspace) : std::nullopt;
    isStale_ = isStale_ || view != view_ || isOnGpu_ != options.onGpu;
    view_ = view;
    if (!view) {
        traced_.reset();
        options.animated = false;
    }
    if (!view && !overlays.sight && !overlays.distance && !overlays.clearance) {
        return;
    }
    const ScopedTimer timer(&workspace.profiler.current, Stage::Raymarch);
    isStale_ = syncScene(workspace, scene_) || isStale_;
    if (view && isStale_ && live_.canStart()) {
        start(workspace);
    }
    if (traced_ && options.animated && now >= nextStepAt_) {
        const int steps = traced_->sights[options.rayOf(traced_->view.lens.rays)].steps;
        options.stepsShown = options.stepsShown >= steps ? 0 : options.stepsShown + 1;
        nextStepAt_ = now + (options.stepsShown == steps ? 1 : std::min(0.3, 6.0 / (steps + 1)));
    }
}

void FlatlandTracer::start(Workspace& workspace) {
    isOnGpu_ = workspace.tools.flatland.onGpu == true;
    isStale_ = false;
    if (const Result<> started = live_.start(scene_, *view_, isOnGpu_); !started) {
        workspace.notify("Flatland has gone over to the CPU: " + started.error().message,
                         Notice::Kind::Failure);
        workspace.tools.flatland.onGpu = isOnGpu_ = false;
    }
}

void FlatlandTracer::drawUnder(const Workspace& workspace, DrawList& drawList) {
    const int maxCells = workspace.play ? 50'000 : 500'000; // in play they are measured anew in every frame
    distances_.draw(scene_, workspace.view().overlays, workspace.tools.flatland.clearance,
                    workspace.view().camera, maxCells, drawList);
}

void FlatlandTracer::drawOver(const Workspace& workspace, DrawList& drawList) {
    const FlatlandOptions& options = workspace.tools.flatland;
    if (workspace.view().overlays.sight) {
        const std::optional<Viewpoint> view = viewpointOf(workspace);
        if (workspace.tools.pointer || view) {
            drawLineOfSight(scene_, workspace.tools.pointer ? *workspace.tools.pointer : view->at,
                            workspace.view().camera, drawList);
        }
    }
    if (traced_ && options.showsRays && !workspace.view().isInside()) {
        drawRays(scene_, *traced_, options, drawList);
    }
    if (traced_ && options.hovered) {
        drawSpot(*traced_, FlatlandOptions::rayAt(*options.hovered, traced_->view.lens.rays),
                 workspace.view().screenPixel(), drawList);
    }
}

} // namespace scarp

#pragma once

#include "core/editor/overlays/flatland.h"
#include "render/live_tracer.h"

namespace scarp {

/// Keeps what the editor's camera sees up to date, on the device that is selected, for as long as anything
/// shows it.
class FlatlandTracer {
public:
    /// Once a frame, before the panels. Takes a view that has been finished since the last one.
    void collect();

    /// Once a frame, after them. It only starts to trace if something has changed, and does not wait.
    void update(Workspace& workspace, double now);

    /// The overlays that lie on the ground, under the objects.
    void drawUnder(const Workspace& workspace, DrawList& drawList);
    void drawOver(const Workspace& workspace, DrawList& drawList);

    /// None without a camera, and while nothing shows it.
    [[nodiscard]] const std::optional<LiveTracer::Traced>& traced() const { return traced_; }

    /// Whether a newer view is still to come.
    [[nodiscard]] bool isWorking() const { return live_.isWorking() || (view_ && isStale_); }

private:
    void start(Workspace& workspace);

    Scene scene_;
    LiveTracer live_;
    DistanceOverlays distances_;
    std::optional<Viewpoint> view_; // that is wanted
    bool isOnGpu_ = false;
    bool isStale_ = false; // nothing has been started since it, or the scene, changed
    std::optional<LiveTracer::Traced> traced_;
    double nextStepAt_ = 0;
};

} // namespace scarp

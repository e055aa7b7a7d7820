#pragma once

#include "core/editor/overlays/flatland.h"
#include "render/raymarcher.h"

namespace scarp {

/// Keeps what the editor's camera sees up to date, on the device that is selected, for as long as anything
/// shows it.
class FlatlandTracer {
public:
    /// Once a frame. It only marches if something has changed.
    void update(Workspace& workspace, double now);

    /// The overlays that lie on the ground, under the objects.
    void drawUnder(const Workspace& workspace, DrawList& drawList);
    void drawOver(const Workspace& workspace, DrawList& drawList);

    /// None without a camera, and while nothing shows it.
    [[nodiscard]] const std::optional<TracedView>& traced() const { return traced_; }
    [[nodiscard]] double seconds() const { return seconds_; } ///< that the last march took

private:
    void march(Workspace& workspace, Fan& fan);

    Scene scene_;
    std::optional<Raymarcher> gpu_;
    DistanceOverlays distances_;
    std::optional<TracedView> traced_;
    bool tracedOnGpu_ = false;
    double seconds_ = 0;
    double nextStepAt_ = 0;
};

} // namespace scarp

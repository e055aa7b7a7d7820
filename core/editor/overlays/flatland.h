#pragma once

#include "core/editor/workspace.h"
#include "core/sdf/distance_map.h"
#include "core/sdf/flatland/sight.h"

// The level as it is seen from inside, and the overlays that come of measuring it.

namespace scarp {

/// The selected camera, or else the first; null if the level has none.
[[nodiscard]] const Object* cameraOf(const Workspace& workspace);

/// That camera's, or in play from inside, the character's.
[[nodiscard]] std::optional<Viewpoint> viewpointOf(const Workspace& workspace);

/// Brings a scene up to date with what the editor shows: in play, with bodies and debris where they are
/// drawn. Returns whether anything may have changed.
bool syncScene(const Workspace& workspace, Scene& scene);

/// The point itself, or if it is in the ground, a way out.
[[nodiscard]] Point freePlaceNear(const Workspace& workspace, Point point);

/// In play from inside: digs into the ground straight ahead, if it is near.
void digAhead(Workspace& workspace);

/// The fan of rays, and for the selected one the circle of each step, as far as `options` say.
void drawRays(Scene& scene, const TracedView& traced, const FlatlandOptions& options, DrawList& drawList);

/// A mark where a ray ends.
void drawSpot(const TracedView& traced, int ray, double screenPixel, DrawList& drawList);

/// Lights what can be seen from a point, and darkens the rest.
void drawLineOfSight(Scene& scene, Point from, const Camera& camera, DrawList& drawList);

/// The distance and clearance overlays, which are kept until the scene or the view changes.
class DistanceOverlays {
public:
    /// A cell is a screen pixel, or more if there would be over `maxCells`.
    void draw(const Scene& scene, const OverlayOptions& overlays, double radius, const Camera& camera,
              std::int64_t maxCells, DrawList& drawList);

private:
    struct Inputs {
        ChunkGrid ground;
        std::shared_ptr<const ShapeSet> shapes;
        Patch patch;
        double radius = 0;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    Inputs inputs_;
    std::shared_ptr<const Image> distance_;
    std::shared_ptr<const Image> clearance_;
};

} // namespace scarp

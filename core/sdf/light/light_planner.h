#pragma once

#include "core/base/drawing/camera.h"
#include "core/sdf/light/light_field.h"
#include "core/sdf/march.h"

#include <map>

namespace scarp {

/// What has to be computed for one frame. Tiles are those of the LightField.
struct LightPlan {
    struct Job {
        Pixel tile;
        std::span<const Lamp> lamps; ///< which last until the next plan
    };

    std::vector<Job> jobs;
    std::vector<Pixel> dark;       ///< nothing shines on these, so they only have to be cleared
    std::vector<Pixel> fieldTiles; ///< all that the jobs read. They have been built
};

/// Decides which tiles of a view need their light computed: those that have come into view, those whose lamps
/// have changed, and those with a change between them and a lamp or the sun. It knows nothing of OpenGL.
class LightPlanner {
public:
    [[nodiscard]] LightPlan plan(const Scene& scene, const Camera& camera);

    /// The next plan has all that is in view.
    void forget() { lit_.clear(); }

    /// The cells of a camera's light are from 0.75 to 1.5 screen pixels, or when zoomed in, a level's pixel.
    [[nodiscard]] static int stepFor(const Camera& camera);

    /// The tiles that a camera sees.
    [[nodiscard]] static PixelRect tilesInView(const Layout& layout, const Camera& camera);

    [[nodiscard]] LightField& field() { return field_; }
    [[nodiscard]] const LightField& field() const { return field_; }

private:
    struct Inputs {
        Level level;
        std::shared_ptr<const ShapeSet> shapes;
        std::vector<Lamp> flashes;
        PixelRect tiles;
        int step = 0;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    Inputs inputs_;
    LightField field_;
    std::map<Pixel, std::vector<Lamp>> lit_; // the tiles in view, with the lamps that they were lit by
};

} // namespace scarp

#pragma once

#include "core/base/drawing/camera.h"
#include "core/shading/shade.h"

#include <map>

namespace scarp {

/// Names one texture's worth of a level, sampled every `step` pixels.
struct PageKey {
    static constexpr int side = 512; ///< texels

    int step = 1;
    int column = 0;
    int row = 0;

    /// The page's texels that lie over the level.
    [[nodiscard]] PixelRect texels(const Layout& layout) const;

    friend auto operator<=>(const PageKey&, const PageKey&) = default;
};

/// What has to happen to the textures for one frame, in this order.
struct PagePlan {
    struct Upload {
        PageKey page;
        Pixel at; ///< in the page
        Image image;
    };

    std::vector<PageKey> dropped;
    std::vector<Upload> uploads; ///< a page that is new gets one that covers it
    std::vector<PageKey> shown;
    std::optional<std::int64_t> nextMillis; ///< when an animated tile in view has its next frame

    [[nodiscard]] std::int64_t bytes() const;
};

/// Decides which pages exist, and computes their pixels. It knows nothing of OpenGL.
///
/// Only pages in view are made. Zoomed out they sample the level coarsely, so their number depends on the
/// size of the viewport and not of the level. A change costs its own rectangle.
class PagePlanner {
public:
    /// Pages that are out of view are kept for later, up to this many.
    static constexpr std::size_t sparePages = 48;

    /// `millis` is the clock of animated tiles. Far out, where they are specks, they stand still.
    [[nodiscard]] PagePlan plan(const Level& level, const Camera& camera, std::int64_t millis = 0);

private:
    void planChanges(const Level& level, PagePlan& plan);
    void planAnimation(const Level& level, std::int64_t millis, PagePlan& plan);
    void dropSpares(PagePlan& plan);

    Level level_; // what the pages show
    std::map<PageKey, std::int64_t> lastShown_;
    std::map<PageKey, std::int64_t> millis_; // that each page shows
    std::int64_t frame_ = 0;
};

} // namespace scarp

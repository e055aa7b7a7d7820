#pragma once

#include "core/base/drawing/camera.h"
#include "ui/panels/project/level_pictures.h"
#include "ui/shell/ui.h"

namespace scarp {

/// A project's levels as thumbnails, where they lie in the world, with the references between them.
class Overview {
public:
    /// It paints on Dear ImGui's background, so that notices lie over it.
    void show(Ui& ui, ScreenRect area);

    /// For the frames in which it is out of sight.
    void hide(const Workspace& workspace);

    [[nodiscard]] bool isWorking() const { return pictures_.isWorking(); }

private:
    struct Drag {
        std::string level;
        Point grip; ///< from its corner to the pointer, in the world
        Pixel at;   ///< where it would be dropped
    };

    /// Of each level, with the one that is being dragged where it would be dropped.
    [[nodiscard]] std::vector<PixelRect> areasOf(const Workspace& workspace) const;

    void takePointer(Ui& ui, std::span<const PixelRect> areas);
    void goOnDragging(Ui& ui, std::span<const PixelRect> areas);
    void drawLevel(const Workspace& workspace, std::size_t index, PixelRect area);
    void drawLinks(const Workspace& workspace, std::span<const PixelRect> areas);
    void showButtons(Ui& ui);

    Camera camera_;
    bool fitted_ = true; // the camera shows all levels, and keeps doing so
    std::optional<Drag> drag_;
    bool panning_ = false;
    LevelPictures pictures_;
    Path project_; // that the camera and the pictures are of
};

} // namespace scarp

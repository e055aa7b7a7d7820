#pragma once

#include "core/base/tasks/task.h"
#include "core/editor/project/level_links.h"
#include "ui/widgets/ui_texture.h"

#include <map>

namespace scarp {

/// Thumbnails of a project's levels, made on another thread as they are asked for.
class LevelPictures {
public:
    struct Picture {
        Level level; ///< that it shows
        UiTexture texture;
        std::vector<LevelLink> links;
    };

    /// The newest that there is, which may be empty or of an earlier state of the level; keep asking.
    [[nodiscard]] const Picture& of(const std::string& name, const Level& level);

    /// As of the newest picture of that level.
    [[nodiscard]] std::span<const LevelLink> linksIn(const std::string& name) const;

    /// Takes in those that have been made, and starts on those asked for since the last call. Once a frame,
    /// before any is shown.
    void update();

    [[nodiscard]] bool isWorking() const { return task_ != nullptr || !wanted_.empty(); }

    void clear() { pictures_.clear(); }

private:
    struct Order {
        std::string name;
        Level level;
        Image image = {};
        std::vector<LevelLink> links = {};
    };

    std::map<std::string, Picture> pictures_;
    std::vector<Order> wanted_;
    std::unique_ptr<Task<std::vector<Order>>> task_;
};

} // namespace scarp

#pragma once

#include "core/base/tasks/task.h"
#include "core/io/platform/file.h"
#include "ui/widgets/ui_texture.h"

#include <map>

namespace scarp {

/// Small pictures of image and level files, read on another thread as they are asked for.
class Thumbnails {
public:
    struct Thumbnail {
        UiTexture picture; ///< empty if the file cannot be read
        Pixel size;        ///< of the original
    };

    /// Null until it is ready; keep asking. It lasts as long as this object.
    [[nodiscard]] const Thumbnail* of(const Path& file);

    /// Whether one is being read, or has been and is yet to be collected.
    [[nodiscard]] bool isWorking() const { return task_ != nullptr; }

    /// Takes in the one that has been read, if any. Once a frame.
    void collect();

private:
    std::map<Path, Thumbnail> ready_;
    Path reading_;
    std::unique_ptr<Task<std::pair<Image, Pixel>>> task_;
};

} // namespace scarp

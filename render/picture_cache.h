#pragma once

#include "render/gl.h"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace scarp {

/// Keeps the pictures of draw lists in textures. Small ones share an atlas, so that thousands of sprites in
/// any order take one draw call.
class PictureCache {
public:
    struct Place {
        unsigned texture = 0;
        Pixel corner; ///< of the picture in it
    };

    /// Where each of a frame's pictures is. Those that are new are uploaded.
    [[nodiscard]] std::vector<Place> place(std::span<const std::shared_ptr<const Image>> pictures);

private:
    static constexpr int atlasSide = 2048;
    static constexpr int largestShared = 512;
    static constexpr int framesKept = 600; ///< of a picture that is out of view

    struct Entry {
        Place place;
        GlObject own; // of a large picture
        std::int64_t lastFrame = 0;
    };

    [[nodiscard]] Place addToAtlas(const Image& image);
    void dropStale();

    std::map<std::shared_ptr<const Image>, Entry> entries_;
    std::vector<GlObject> atlases_;
    PixelRect shelf_;              // what is filled of the last row of the last atlas
    std::int64_t atlasPixels_ = 0; // of all that was put there, whether or not it is still wanted
    std::int64_t frame_ = 0;
};

} // namespace scarp

#include "render/picture_cache.h"

#include <algorithm>

namespace scarp {

std::vector<PictureCache::Place> PictureCache::place(std::span<const std::shared_ptr<const Image>> pictures) {
    ++frame_;
    dropStale();
    std::vector<Place> places;
    for (const std::shared_ptr<const Image>& picture : pictures) {
        const auto [found, isNew] = entries_.try_emplace(picture);
        Entry& entry = found->second;
        if (isNew && std::max(picture->width, picture->height) > largestShared) {
            entry.own = makeTexture(picture->width, picture->height);
            entry.place = {entry.own.name(), {}};
            upload(entry.own, {}, *picture);
        } else if (isNew) {
            entry.place = addToAtlas(*picture);
        }
        entry.lastFrame = frame_;
        places.push_back(entry.place);
    }
    return places;
}

PictureCache::Place PictureCache::addToAtlas(const Image& image) {
    if (shelf_.right + image.width > atlasSide) {
        shelf_ = {0, shelf_.bottom, 0, shelf_.bottom};
    }
    if (atlases_.empty() || shelf_.top + image.height > atlasSide) {
        atlases_.push_back(makeTexture(atlasSide, atlasSide));
        shelf_ = {};
    }
    const Pixel corner = {shelf_.right, shelf_.top};
    shelf_.right += image.width;
    shelf_.bottom = std::max(shelf_.bottom, shelf_.top + image.height);
    atlasPixels_ += image.bounds().area();
    upload(atlases_.back(), corner, image);
    return {atlases_.back().name(), corner};
}

/// An atlas has no way to free a part, so all are started afresh once they are mostly waste.
void PictureCache::dropStale() {
    std::erase_if(entries_, [&](const auto& entry) {
        return entry.first.use_count() == 1 || frame_ - entry.second.lastFrame > framesKept;
    });
    if (atlases_.size() < 2) {
        return;
    }
    const auto isShared = [](const auto& entry) { return entry.second.own.name() == 0; };
    std::int64_t wanted = 0;
    for (const auto& entry : entries_) {
        wanted += isShared(entry) ? entry.first->bounds().area() : 0;
    }
    if (2 * wanted < atlasPixels_) {
        std::erase_if(entries_, isShared);
        atlases_.clear();
        atlasPixels_ = 0;
    }
}

} // namespace scarp

#pragma once

#include "core/formats/opened_level.h"
#include "core/io/image/image_ground.h"

namespace scarp {

/// levelFromImage(), as an import.
[[nodiscard]] inline Result<OpenedLevel> importImage(const Image& art, const Image* mask,
                                                     const SolidRule& rule, int chunkSize,
                                                     Progress* progress = nullptr, ImageOrigin origin = {}) {
    return levelFromImage(art, mask, rule, chunkSize, progress, origin).map([](ImageLevel made) {
        return OpenedLevel{std::move(made.level), std::move(made.notices), true};
    });
}

} // namespace scarp

#pragma once

#include "core/level/definitions/definition_list.h"
#include "core/level/level.h"

namespace scarp {

// The pictures behind sprites, and where they are drawn.

struct SpriteImage {
    std::string id; ///< from its pixels, so that one picture is kept once, and has the same id in every level
    std::shared_ptr<const Texture> texture;
    std::string unknown = {}; ///< see Level::unknown

    friend bool operator==(const SpriteImage&, const SpriteImage&) = default;
};

/// Those that a sprite shows. The level's own list may have more, which no file gets.
[[nodiscard]] std::vector<SpriteImage> imagesInUse(const Level& level);

/// Returns its id. If the level has those pixels already, they only take its source.
[[nodiscard]] Result<std::string> addSpriteImage(Level& level, std::shared_ptr<const Texture> texture);

/// Refuses a picture that the level lacks, and a region or frame that lies outside it. All below rely on
/// this.
[[nodiscard]] Result<> checkSprite(const Level& level, const Sprite& sprite);

/// A part of a picture.
struct SpriteFrame {
    std::shared_ptr<const Image> picture;
    PixelRect area;
    int millis = 0; ///< how long it shows

    [[nodiscard]] Point size() const { return toPoint({area.width(), area.height()}); }
};

/// At least one. A sprite of one frame that is an animated tile has that tile's.
[[nodiscard]] std::vector<SpriteFrame> framesOf(const Level& level, const Sprite& sprite);

/// Which of the frames shows so long after the start, and when the next one comes.
[[nodiscard]] std::pair<std::size_t, std::int64_t> frameAt(std::span<const SpriteFrame> frames,
                                                           std::int64_t millis);

/// Where a frame is drawn: its top left corner, and the ways from there along its top and its left side.
struct SpritePlace {
    Point corner;
    Point across;
    Point down;

    /// For a place in the frame, from 0, 0 to 1, 1.
    [[nodiscard]] Point at(Point share) const { return corner + across * share.x + down * share.y; }
    [[nodiscard]] std::array<Point, 4> corners() const {
        return {corner, at({1, 0}), at({1, 1}), at({0, 1})};
    }
};

/// Pixels of the level to one of its sprite's, with both scales and the flips. Negative mirrors.
[[nodiscard]] Point drawnScaleOf(const Object& object);

/// `object` must have a sprite. `size` is that of the frame.
[[nodiscard]] SpritePlace placeOfSprite(const Object& object, Point size);

/// What a frame shows at a point of the level. None outside it.
[[nodiscard]] std::optional<Color> colorAt(const SpriteFrame& frame, const SpritePlace& place, Point point);

/// Whether the first frame of its sprite, if it has one, is not transparent there.
[[nodiscard]] bool spriteCovers(const Level& level, const Object& object, Point point);

/// Whether it has a sprite, and is as large as the level: a background.
[[nodiscard]] bool coversLevel(const Object& object, const Level& level);

} // namespace scarp

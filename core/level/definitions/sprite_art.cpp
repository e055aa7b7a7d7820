#include "core/level/definitions/sprite_art.h"

#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/tileset.h"
#include "core/level/find_by_id.h"
#include "core/level/ids.h"
#include "core/level/objects/keys.h"

#include <set>

namespace scarp {
namespace {

std::string idOfPixels(const Image& image) {
    const std::string_view bytes(reinterpret_cast<const char*>(image.pixels.data()),
                                 image.pixels.size() * sizeof(Color));
    return uidFrom(fmt::format("{} {}", image.width, uidFrom(bytes)));
}

/// Frames follow the first to the right, and go on in the next row where the picture ends.
PixelRect regionOfFrame(PixelRect first, int frame, int pictureWidth) {
    const int inFirstRow = (pictureWidth - first.left) / first.width();
    if (frame < inFirstRow) {
        return first.moved({frame * first.width(), 0});
    }
    const int skipped = first.left / first.width();
    const int columns = skipped + inFirstRow;
    const int place = skipped + frame;
    return first.moved({(place % columns - skipped) * first.width(), place / columns * first.height()});
}

std::shared_ptr<const Image> pictureOf(const Level& level, const Sprite& sprite) {
    if (sprite.image.empty()) {
        return tilesetNamed(level, sprite.tileset)->picture;
    }
    const std::shared_ptr<const Texture>& texture = withId(level.images, sprite.image)->texture;
    return {texture, &texture->image};
}

} // namespace

std::vector<SpriteImage> imagesInUse(const Level& level) {
    std::set<std::string_view> named;
    const auto note = [&](const Object& object) {
        if (object.sprite) {
            named.insert(object.sprite->image);
        }
    };
    std::ranges::for_each(typesOf(level), note, &ObjectType::defaults);
    for (const Prefab& prefab : prefabsOf(level)) {
        std::ranges::for_each(prefab.contents.objects, note);
    }
    std::vector<SpriteImage> used;
    std::ranges::copy_if(spanOf(level.images), std::back_inserter(used), [&](const SpriteImage& image) {
        return named.contains(image.id) || level.objects.hasKey(keyOf(KeyKind::Picture, image.id));
    });
    return used;
}

Result<std::string> addSpriteImage(Level& level, std::shared_ptr<const Texture> texture) {
    const std::string id = idOfPixels(texture->image);
    const SpriteImage* known = withId(level.images, id);
    if (known != nullptr && (known->texture->source == texture->source || texture->source.path.empty())) {
        return id;
    }
    const auto hasRoom = [&] {
        std::size_t pixels = texture->image.pixels.size();
        for (const SpriteImage& image : spanOf(level.images)) {
            pixels += image.texture->image.pixels.size();
        }
        return spanOf(level.images).size() < limits::spriteImages &&
               pixels * sizeof(Color) <= limits::unpackedBytes;
    };
    if (known == nullptr && !hasRoom()) {
        setList(level.images, imagesInUse(level));
        if (!hasRoom()) {
            return fail("a level's sprites can have at most {} images, of {} MB together",
                        limits::spriteImages, limits::unpackedBytes >> 20);
        }
    }
    putInList(level.images, SpriteImage{id, std::move(texture)});
    return id;
}

Result<> checkSprite(const Level& level, const Sprite& sprite) {
    if (!sprite.image.empty() && withId(level.images, sprite.image) == nullptr) {
        return fail("the level has no image \"{}\"", sprite.image);
    }
    if (sprite.image.empty()) {
        const Result<std::size_t> index = findById(tilesetsOf(level), sprite.tileset, "tileset");
        SCARP_TRY(index);
        if (!sprite.region) {
            SCARP_TRY(checkTileNumber(tilesetsOf(level)[*index], sprite.tile));
            return within("its last frame",
                          checkTileNumber(tilesetsOf(level)[*index], sprite.tile + sprite.frames - 1));
        }
    }

    const PixelRect bounds = pictureOf(level, sprite)->bounds();
    const auto isInside = [&](PixelRect area) { return !area.empty() && intersection(area, bounds) == area; };
    if (!sprite.region && bounds.width() < sprite.frames) {
        return fail("the image is {} pixels wide, which is too few for {} frames", bounds.width(),
                    sprite.frames);
    }
    if (sprite.region && !isInside(*sprite.region)) {
        return fail("the region is not inside the image, which is {}x{}", bounds.width(), bounds.height());
    }
    if (sprite.region && !isInside(regionOfFrame(*sprite.region, sprite.frames - 1, bounds.width()))) {
        return fail("the image is {}x{}, and ends before frame {}", bounds.width(), bounds.height(),
                    sprite.frames);
    }
    return {};
}

std::vector<SpriteFrame> framesOf(const Level& level, const Sprite& sprite) {
    const std::shared_ptr<const Image> picture = pictureOf(level, sprite);
    std::vector<SpriteFrame> frames;
    if (sprite.region || !sprite.image.empty()) {
        const PixelRect first =
            sprite.region.value_or(PixelRect{0, 0, picture->width / sprite.frames, picture->height});
        for (int i = 0; i < sprite.frames; ++i) {
            frames.push_back({picture, regionOfFrame(first, i, picture->width), sprite.millis});
        }
        return frames;
    }

    const Tileset& tileset = *tilesetNamed(level, sprite.tileset);
    if (sprite.frames == 1) {
        for (const TileFrame& frame : tileset.settingsOf(sprite.tile).frames) {
            frames.push_back({picture, tileset.areaOf(frame.tile), frame.millis});
        }
    }
    for (int i = frames.empty() ? 0 : sprite.frames; i < sprite.frames; ++i) {
        frames.push_back({picture, tileset.areaOf(sprite.tile + i), sprite.millis});
    }
    return frames;
}

std::pair<std::size_t, std::int64_t> frameAt(std::span<const SpriteFrame> frames, std::int64_t millis) {
    std::int64_t cycle = frames[0].millis;
    for (const SpriteFrame& frame : frames.subspan(1)) {
        cycle += frame.millis;
    }
    std::size_t shown = 0;
    std::int64_t next = millis - millis % cycle + frames[0].millis;
    while (next <= millis) {
        next += frames[++shown].millis;
    }
    return {shown, next};
}

Point drawnScaleOf(const Object& object) {
    const Sprite& sprite = *object.sprite;
    return {sprite.scale.x * object.scale.x * (sprite.flipX ? -1 : 1),
            sprite.scale.y * object.scale.y * (sprite.flipY ? -1 : 1)};
}

SpritePlace placeOfSprite(const Object& object, Point size) {
    const Point scale = drawnScaleOf(object);
    const Point across = rotated({size.x * scale.x, 0}, object.angle);
    const Point down = rotated({0, size.y * scale.y}, object.angle);
    return {object.center() - across * object.sprite->pivot.x - down * object.sprite->pivot.y, across, down};
}

std::optional<Color> colorAt(const SpriteFrame& frame, const SpritePlace& place, Point point) {
    const auto& [corner, across, down] = place;
    const Point share = {dot(point - corner, across) / dot(across, across),
                         dot(point - corner, down) / dot(down, down)};
    if (share.x < 0 || share.x >= 1 || share.y < 0 || share.y >= 1) {
        return std::nullopt;
    }
    return frame.picture->at(frame.area.origin() +
                             toPixel({share.x * frame.size().x, share.y * frame.size().y}));
}

bool spriteCovers(const Level& level, const Object& object, Point point) {
    if (!object.sprite) {
        return false;
    }
    const SpriteFrame frame = framesOf(level, *object.sprite).front();
    return colorAt(frame, placeOfSprite(object, frame.size()), point).value_or(Color()).a > 0;
}

bool coversLevel(const Object& object, const Level& level) {
    const Rectangle box = boxOf(object.shape);
    return object.sprite && box.width >= level.layout.width && box.height >= level.layout.height;
}

} // namespace scarp

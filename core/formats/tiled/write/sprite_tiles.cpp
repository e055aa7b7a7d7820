#include "core/formats/tiled/write/sprite_tiles.h"

#include "core/formats/image/tileset_files.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/definitions/tileset.h"
#include "core/level/ids.h"

#include <map>

namespace scarp {
namespace {

/// Returns its id, or none if the level cannot have it.
std::optional<std::string> addAnimation(Level& level, std::span<const SpriteFrame> frames,
                                        const std::string& name) {
    const Pixel size = {frames[0].area.width(), frames[0].area.height()};
    const auto hasThatSize = [&](const SpriteFrame& frame) { return frame.size() == frames[0].size(); };
    if (tilesetsOf(level).size() >= limits::tilesets || !std::ranges::all_of(frames, hasThatSize) ||
        !tilesFitInSheet(std::ssize(frames), size)) {
        return std::nullopt;
    }
    Tileset tileset;
    std::vector<Image> pictures;
    for (const SpriteFrame& frame : frames) {
        tileset.tiles[0].frames.push_back({static_cast<int>(pictures.size()), frame.millis});
        pictures.push_back(cropped(*frame.picture, frame.area));
    }
    tileset.sheet = std::make_shared<const Texture>(Texture{packTiles(pictures, size, tileset), {}});
    applyKey(tileset);
    int number = 1;
    tileset.id = tileset.name = takeIdLike(name + "-animation", number, [&](const std::string& id) {
        return tilesetNamed(level, id) != nullptr;
    });
    putInList(level.tilesets, tileset);
    return tileset.id;
}

/// Only the picture of the result counts. `source` is the level as it was.
std::optional<Sprite> addTileFor(Level& level, const Level& source, const Sprite& sprite) {
    const std::vector<SpriteFrame> frames = framesOf(source, sprite);
    const Texture& whole = sprite.image.empty() ? *tilesetNamed(source, sprite.tileset)->sheet
                                                : *withId(source.images, sprite.image)->texture;
    const std::string name = whole.source.path.empty() ? "sprite" : Path(whole.source.path).stem().string();
    Sprite tile;
    if (const auto id = frames.size() > 1 ? addAnimation(level, frames, name) : std::nullopt) {
        tile.tileset = *id;
        return tile;
    }
    const Result<std::string> id = addSpriteImage(
        level,
        std::make_shared<const Texture>(Texture{cropped(*frames[0].picture, frames[0].area), whole.source}));
    if (!id) {
        return std::nullopt;
    }
    tile.image = *id;
    return tile;
}

} // namespace

Level withSpritesAsTiles(Level level) {
    const Level source = level;
    using Picture = std::tuple<std::string, std::string, int, std::array<int, 4>, int, int>;
    std::map<Picture, std::optional<Sprite>> tiles;
    for (std::size_t i = 0; i < source.objects.size(); ++i) {
        if (!source.objects[i].sprite || isOneTile(*source.objects[i].sprite)) {
            continue;
        }
        Object object = source.objects[i];
        Sprite& sprite = *object.sprite;
        const auto [left, top, right, bottom] = sprite.region.value_or(PixelRect());
        const auto [entry, isNew] = tiles.try_emplace({sprite.image,
                                                       sprite.tileset,
                                                       sprite.tile,
                                                       {left, top, right, bottom},
                                                       sprite.frames,
                                                       sprite.millis});
        if (isNew) {
            entry->second = addTileFor(level, source, sprite);
        }
        if (const std::optional<Sprite>& tile = entry->second) {
            sprite.image = tile->image;
            sprite.tileset = tile->tileset;
            sprite.tile = 0;
            sprite.region.reset();
            sprite.frames = 1;
            level.objects.set(i, std::move(object));
        }
    }
    return level;
}

} // namespace scarp

#include "core/level/definitions/tileset.h"

#include "core/base/text.h"

#include <numeric>

namespace scarp {

PixelRect Tileset::squareOf(int number) const {
    const int across = columns();
    return PixelRect{0, 0, tile.x, tile.y}.moved(
        {margin + number % across * (tile.x + spacing), margin + number / across * (tile.y + spacing)});
}

PixelRect Tileset::areaOf(int number) const {
    PixelRect area = squareOf(number);
    if (!images.empty()) {
        area.right = area.left + images[number].size.x;
        area.top = area.bottom - images[number].size.y;
    }
    return area;
}

const TileSettings& Tileset::settingsOf(int number) const {
    // Never destroyed, since a game's own static objects may be destroyed later.
    static const auto& plain = *new TileSettings();
    const auto found = tiles.find(number);
    return found != tiles.end() ? found->second : plain;
}

void applyKey(Tileset& tileset) {
    if (!tileset.key) {
        tileset.picture = {tileset.sheet, &tileset.sheet->image};
        return;
    }
    Image picture = tileset.sheet->image;
    for (Color& color : picture.pixels) {
        if (withAlpha(color, 255) == *tileset.key) {
            color = {};
        }
    }
    tileset.picture = std::make_shared<const Image>(std::move(picture));
}

Result<> checkTileNumber(const Tileset& tileset, int number) {
    if (number < 0 || number >= tileset.count()) {
        return fail("there is no tile {} in the tileset \"{}\", whose tiles are 0 to {}", number, tileset.id,
                    tileset.count() - 1);
    }
    return {};
}

Result<> checkTileset(const Tileset& tileset) {
    const int squares = tileset.columns() * tileset.rows();
    if (squares == 0) {
        return fail("the image is {}x{}, which has no room for a tile of {}x{} with a margin of {}",
                    tileset.picture->width, tileset.picture->height, tileset.tile.x, tileset.tile.y,
                    tileset.margin);
    }
    if (tileset.count() > limits::tiles) {
        return fail("that makes {} tiles, and a tileset can have at most {}", withCommas(tileset.count()),
                    withCommas(limits::tiles));
    }
    const auto fits = [&](const TileImage& image) {
        return image.size.x <= tileset.tile.x && image.size.y <= tileset.tile.y;
    };
    if (tileset.count() > squares || !std::ranges::all_of(tileset.images, fits)) {
        return fail("its images do not fit in the sheet");
    }
    for (const auto& [number, settings] : tileset.tiles) {
        SCARP_TRY(checkTileNumber(tileset, number));
        for (const TileFrame& frame : settings.frames) {
            SCARP_TRY(
                within(fmt::format("the frames of tile {}", number), checkTileNumber(tileset, frame.tile)));
        }
    }
    return {};
}

bool keepsPlaces(const Tileset& old, const Tileset& fresh) {
    return old.tile == fresh.tile && old.margin == fresh.margin && old.spacing == fresh.spacing &&
           old.images.empty() && fresh.images.empty();
}

std::optional<int> numberInNewSheet(const Tileset& old, const Tileset& fresh, int number) {
    const int column = number % old.columns();
    const int row = number / old.columns();
    return column < fresh.columns() && row < fresh.rows() ? std::optional(row * fresh.columns() + column)
                                                          : std::nullopt;
}

bool isOpaque(const Tileset& tileset, int number) {
    bool opaque = true;
    forEachIn(tileset.areaOf(number), [&](Pixel at) { opaque = opaque && tileset.picture->at(at).a == 255; });
    return opaque;
}

int frameAt(const Tileset& tileset, int number, std::int64_t millis) {
    const std::vector<TileFrame>& frames = tileset.settingsOf(number).frames;
    std::int64_t cycle = 0;
    for (const TileFrame& frame : frames) {
        cycle += frame.millis;
    }
    millis %= std::max<std::int64_t>(cycle, 1);
    for (const TileFrame& frame : frames) {
        millis -= frame.millis;
        if (millis < 0) {
            return frame.tile;
        }
    }
    return number;
}

std::size_t pickByWeight(std::span<const double> weights, double roll) {
    double left = roll * std::accumulate(weights.begin(), weights.end(), 0.0);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        left -= weights[i];
        if (left < 0) {
            return i;
        }
    }
    return static_cast<std::size_t>(roll * static_cast<double>(weights.size()));
}

std::span<const Tileset> tilesetsOf(const Level& level) {
    return spanOf(level.tilesets);
}

const Tileset* tilesetNamed(const Level& level, std::string_view id) {
    return withId(level.tilesets, id);
}

void setTilesets(Level& level, std::vector<Tileset> tilesets) {
    setList(level.tilesets, std::move(tilesets));
}

} // namespace scarp

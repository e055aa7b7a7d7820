#include "core/formats/common/map_record.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/base64.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/definitions/tileset.h"
#include "core/level/tile_map/map_edit.h"

#include <charconv>
#include <future>
#include <zlib.h>

namespace scarp {
namespace {

std::shared_ptr<const Texture> blankLike(const Texture& texture) {
    return std::make_shared<const Texture>(Texture{Image(texture.image.width, texture.image.height), {}});
}

/// The number of bytes, a space, and then those as zlib's data in base 64.
std::string packText(std::string_view text) {
    const auto length = static_cast<uLong>(text.size());
    uLongf size = compressBound(length);
    std::string bytes(size, '\0');
    compress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
             length);
    bytes.resize(size);
    return fmt::format("{} {}", text.size(), encodeBase64(bytes));
}

Result<std::string> unpackText(std::string_view packed) {
    uLongf size = 0;
    std::from_chars(packed.data(), packed.data() + packed.size(), size);
    const Result<std::string> bytes = decodeBase64(packed.substr(packed.find(' ') + 1));
    SCARP_TRY(bytes);
    constexpr std::size_t bestRatio = 1032; // of zlib
    std::string text(std::min<std::size_t>({size, bestRatio * bytes->size(), limits::fileBytes}), '\0');
    size = static_cast<uLong>(text.size());
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                   reinterpret_cast<const Bytef*>(bytes->data()),
                   static_cast<uLong>(bytes->size())) != Z_OK) {
        return fail("it is damaged");
    }
    return text;
}

} // namespace

std::function<std::string()> recordOf(Level imported) {
    const auto pack = [](Level level) {
        editList(level.tilesets, [](Tileset& tileset) {
            tileset.sheet = blankLike(*tileset.sheet);
            applyKey(tileset);
        });
        editList(level.images, [](SpriteImage& image) { image.texture = blankLike(*image.texture); });
        return packText(formatLevel(level));
    };
    return
        [text = std::async(std::launch::deferred, pack, std::move(imported)).share()] { return text.get(); };
}

Result<Level> recordedImportOf(const Level& level, const Level& fresh) {
    Result<Level> imported = within("the level's record of its last import",
                                    unpackText(level.source->record()).and_then([](const std::string& text) {
                                        return parseLevel(text);
                                    }));
    SCARP_TRY(imported);
    for (const Level* lender : {&fresh, &level}) {
        editList(imported->tilesets, [&](Tileset& tileset) {
            if (const Tileset* now = tilesetNamed(*lender, tileset.id);
                now != nullptr && now->picture->bounds() == tileset.picture->bounds()) {
                tileset.sheet = now->sheet;
                tileset.picture = now->picture;
            }
        });
        editList(imported->images, [&](SpriteImage& image) {
            if (const SpriteImage* now = withId(lender->images, image.id)) {
                image.texture = now->texture;
            }
        });
    }
    for (Layer& layer : imported->layers) {
        if (layer.map) { // some tiles collide by their pixels
            refreshGround(*imported, layer);
        }
    }
    return imported;
}

} // namespace scarp

#include "core/api/core/online/checksum.h"
#include "core/api/core/online/patch.h"
#include "core/colliders/collider_cache.h"
#include "core/io/level_file/level_file.h"
#include "core/shading/shade.h"
#include "tests/fuzz/targets.h"
#include "tests/support/tile_maps.h"

#include <scarp/terrain.h>
#include <zlib.h>

namespace scarp::test {
namespace {

/// A tile layer with a tileset and rules, one of plain tiles, and pixels.
Level levelToPatch() {
    Level level = caveLevel({100, 70, 32}, 8);
    level.layers.push_back(newLayer(level.layout, "tiles", "Tiles"));
    level.layers[1].kind = LayerKind::Tiles;
    level.layers[1].cell = 7;
    level.layers.push_back(newLayer(level.layout, "pixels", "Pixels"));
    return level;
}

/// As docs/online.md describes it.
std::string wrapped(std::string_view contents) {
    std::string packed(compressBound(contents.size()), '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(contents.data()),
             contents.size());
    ByteWriter body;
    body.count(contents.size());
    body.bytes += packed.substr(0, size);
    ByteWriter all = {std::string("SCD\1")};
    all.word(crc32_z(0, reinterpret_cast<const Bytef*>(body.bytes.data()), body.bytes.size()));
    return all.bytes + body.bytes;
}

} // namespace

bool fuzzDifference(std::string_view bytes) {
    static const Level start = levelToPatch();
    static const Terrain base = Terrain::parse(formatLevel(start)).value();
    ByteWriter contents;
    contents.word(identityOf(start));
    contents.word(base.checksum());
    contents.bytes += bytes;
    bool accepted = false;
    for (const std::string& difference : {std::string(bytes), wrapped(contents.bytes)}) {
        Terrain terrain = base;
        accepted = terrain.apply(reinterpret_cast<const std::uint8_t*>(difference.data()), difference.size());
        SCARP_CHECK(accepted || terrain.checksum() == base.checksum());
    }

    // A search cannot guess the last checksum, but a cheat can work it out. So what gets that far has to be
    // usable.
    ByteReader in(bytes);
    in.take(4 * sizeof(double) * in.count(4096));
    Level level = start;
    applyPatch(in, level);
    if (in.isSound()) {
        ColliderCache colliders;
        colliders.sync(level);
        const Level stored = parseLevel(formatLevel(level)).value();
        SCARP_CHECK(shade(stored, {}, level.layout.bounds()) == shade(level, {}, level.layout.bounds()));
    }
    return accepted;
}

} // namespace scarp::test

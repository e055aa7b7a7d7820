#include "core/level/tile_map/tile_ground.h"

#include "core/base/tasks/parallel.h"

#include <bitset>
#include <unordered_map>

namespace scarp {
namespace {

/// One cell's ground, from its top-left corner.
struct Footprint {
    Mask pixels;
    MaterialId material = 0;
    std::size_t part = 0; ///< in TileMap::parts
};

/// The tile that gives a cell its ground: the one laid by hand, or its terrain's lowest that has no offset.
/// Null if the cell's form does, or nothing.
const PlacedTile* groundTileOf(const MapCell& cell) {
    if (cell.byHand) {
        return &cell.tiles.back();
    }
    const auto found = std::ranges::find(cell.tiles, Pixel(), &PlacedTile::offset);
    return cell.form && cell.takesRules() && found != cell.tiles.end() ? &*found : nullptr;
}

Mask formMask(TileForm form, int cell) {
    return TileGrid{{cell, cell}, cell}.pixelsOf(cellsIn({0, 0, 1, 1}), form);
}

Mask movedMask(const Mask& mask, Pixel by) {
    return maskOver(mask.bounds().left + by.x, mask.bounds().right + by.x, [&](Mask& moved, int x) {
        for (const Span span : mask.column(x - by.x)) {
            moved.add({span.begin + by.y, span.end + by.y});
        }
    });
}

/// Whether a mask has just the pixels of a form, leaving aside those that a slope's diagonal passes through.
bool hasForm(const Mask& mask, TileForm form, int cell) {
    const Mask wanted = formMask(form, cell);
    const Mask missing = without(wanted, mask);
    const bool rises = form == TileForm::Rising || form == TileForm::RisingCeiling;
    for (int x = missing.bounds().left; x < missing.bounds().right; ++x) {
        const int diagonal = rises ? cell - 1 - x : x;
        for (const Span span : missing.column(x)) {
            if (form == TileForm::Block || span != Span{diagonal, diagonal + 1}) {
                return false;
            }
        }
    }
    return without(mask, wanted).bounds().empty();
}

/// Numbers the footprints of a layer's cells. All whole blocks of one material get the same number.
class Footprints {
public:
    static constexpr int none = -1;

    Footprints(const Level& level, int cell) : level_(level), cell_(cell) {}

    /// The cell must outlive this.
    [[nodiscard]] int numberOf(const MapCell& cell) {
        if (&cell != last_) {
            last_ = &cell;
            const auto [entry, isNew] = byCell_.try_emplace(&cell);
            if (isNew) {
                entry->second = lookUp(cell);
            }
            lastNumber_ = entry->second;
        }
        return lastNumber_;
    }

    [[nodiscard]] const Footprint& operator[](int number) const { return list_[number]; }

private:
    [[nodiscard]] int lookUp(const MapCell& cell) {
        if (const TerrainCollision own = terrainCollisionOf(level_, cell);
            own != TerrainCollision::AsItsTiles) {
            return own == TerrainCollision::None
                       ? none
                       : ofForm(*cell.form, cell.material,
                                own == TerrainCollision::OneWay ? TileMap::oneWay : 0);
        }
        const PlacedTile* tile = groundTileOf(cell);
        if (tile == nullptr) {
            return cell.form ? ofForm(*cell.form, cell.material, 0) : none;
        }
        const auto [entry, isNew] = byTile_.try_emplace({*tile, cell.material, cell.byHand});
        if (isNew) {
            entry->second = ofTile(*tile, cell);
        }
        return entry->second;
    }

    [[nodiscard]] int ofForm(TileForm form, MaterialId material, std::size_t part) {
        const auto [entry, isNew] =
            byForm_.try_emplace({form, material, part}, static_cast<int>(list_.size()));
        if (isNew) {
            list_.push_back({formMask(form, cell_), material, part});
        }
        return entry->second;
    }

    [[nodiscard]] int ofTile(const PlacedTile& tile, const MapCell& cell) {
        const Tileset& tileset = *tilesetNamed(level_, tile.tileset);
        const TileSettings& settings = tileset.settingsOf(tile.tile);
        const MaterialId material = settings.material.value_or(cell.material);
        const std::size_t part = settings.oneWay ? TileMap::oneWay : 0;
        const PixelRect area = areaInCell(tileset, tile, cell_);
        const PixelRect square = {0, 0, cell_, cell_};
        if (settings.collision == TileCollision::Full &&
            (!cell.byHand || enclosing(area, square) == square)) {
            return ofForm(TileForm::Block, material, part);
        }
        Mask pixels = movedMask(collisionOf(tileset, tile.tile, tile.flips), area.origin());
        if (pixels.bounds().empty()) {
            return none;
        }
        // A shape that is a slope gets its true diagonal. Opaque pixels stay exactly what they are.
        const std::size_t forms = settings.collision == TileCollision::Shapes ? tileSymbols.size() : 1;
        for (std::size_t form = 0; form < forms; ++form) {
            if (hasForm(pixels, static_cast<TileForm>(form), cell_)) {
                return ofForm(static_cast<TileForm>(form), material, part);
            }
        }
        list_.push_back({std::move(pixels), material, part + TileMap::rough});
        return static_cast<int>(list_.size()) - 1;
    }

    const Level& level_;
    int cell_;
    std::vector<Footprint> list_;
    std::map<std::tuple<TileForm, MaterialId, std::size_t>, int> byForm_;
    std::map<std::tuple<PlacedTile, MaterialId, bool>, int> byTile_;
    std::unordered_map<const MapCell*, int> byCell_;
    const MapCell* last_ = nullptr;
    int lastNumber_ = none;
};

/// All that one chunk of ground depends on.
struct ChunkRecipe {
    struct Entry {
        bool whole = false; ///< these come last, so that nothing cuts into them
        Pixel corner;       ///< of its cell, from the chunk's
        int footprint = 0;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    Pixel size; ///< of the part that is inside the level
    const Chunk* holes = nullptr;
    std::vector<Entry> entries;

    friend bool operator==(const ChunkRecipe&, const ChunkRecipe&) = default;

    struct Hash {
        std::size_t operator()(const ChunkRecipe& recipe) const {
            std::size_t hash = std::hash<const Chunk*>()(recipe.holes);
            for (const Entry& entry : recipe.entries) {
                for (const int number : {entry.corner.x, entry.corner.y, entry.footprint}) {
                    hash = hash * 1'000'003 + number;
                }
            }
            return hash;
        }
    };
};

bool isChipped(const ChunkGrid& holes, const Layout& layout, PixelRect area) {
    bool found = false;
    forEachIn(layout.chunksTouching(area), [&](ChunkCoord at) {
        const PixelRect part = intersection(area, layout.squareOf(at)).moved(Pixel{} - layout.originOf(at));
        found = found || hasGroundIn(holes.at(at), part);
    });
    return found;
}

void readRecipe(const TileMap& map, const TileGrid& grid, ChunkCoord chunk, Footprints& footprints,
                ChunkRecipe& recipe) {
    const PixelRect area = intersection(grid.layout.squareOf(chunk), grid.layout.bounds());
    const bool hasHoles = map.holes != ChunkGrid();
    recipe.size = {area.width(), area.height()};
    recipe.holes = map.holes.at(chunk);
    recipe.entries.clear();
    forEachCell(map.cells, grid.touching(area.grown(map.overhang)), [&](TileCoord at, const MapCell& cell) {
        const int number = footprints.numberOf(cell);
        const PixelRect square = grid.squareOf(at);
        if (number != Footprints::none &&
            !intersection(footprints[number].pixels.bounds().moved(square.origin()), area).empty()) {
            const bool whole = (footprints[number].part & TileMap::rough) == 0 &&
                               !(hasHoles && isChipped(map.holes, grid.layout, square));
            recipe.entries.push_back({whole, square.origin() - area.origin(), number});
        }
    });
}

/// A chunk of each of TileMap::parts, and then all of them in one.
using DerivedChunks = std::array<ChunkPtr, 5>;

/// `pixels` go column by column. Each is 0 for air, or else 1 + its part * limits::materials + its material.
ChunkPtr chunkOfPart(const std::vector<std::uint16_t>& pixels, int size, std::optional<int> part) {
    ChunkBuilder builder(size);
    for (int x = 0; x < size; ++x) {
        const std::uint16_t* column = &pixels[static_cast<std::size_t>(x) * size];
        if (x > 0 && std::equal(column, column + size, column - size)) {
            builder.repeatColumn();
            continue;
        }
        for (int begin = 0, end = 0; begin < size; begin = end) {
            while (end < size && column[end] == column[begin]) {
                ++end;
            }
            if (const int value = column[begin] - 1;
                value >= 0 && (!part || value / limits::materials == *part)) {
                builder.add(begin, end, static_cast<MaterialId>(value % limits::materials));
            }
        }
        builder.endColumn();
    }
    return std::move(builder).finish();
}

DerivedChunks bakeRecipe(ChunkRecipe recipe, const Footprints& footprints, int size) {
    std::vector<std::uint16_t> pixels(static_cast<std::size_t>(size) * size);
    const auto fill = [&](int x, int begin, int end, std::size_t value) {
        std::fill_n(&pixels[static_cast<std::size_t>(x) * size + begin], end - begin,
                    static_cast<std::uint16_t>(value));
    };
    std::bitset<4> parts;
    std::sort(recipe.entries.begin(), recipe.entries.end());
    for (const ChunkRecipe::Entry& entry : recipe.entries) {
        const Footprint& footprint = footprints[entry.footprint];
        const std::size_t part = footprint.part | (entry.whole ? 0 : TileMap::rough);
        const PixelRect covered = footprint.pixels.bounds().moved(entry.corner);
        parts.set(part);
        for (int x = std::max(covered.left, 0); x < std::min(covered.right, recipe.size.x); ++x) {
            footprint.pixels.forEachSpan(
                x - entry.corner.x, -entry.corner.y, recipe.size.y - entry.corner.y, [&](int begin, int end) {
                    fill(x, begin, end, 1 + part * limits::materials + footprint.material);
                });
        }
    }
    for (int x = 0; x < size; ++x) {
        for (const Range& hole : columnOf(recipe.holes, x)) {
            fill(x, hole.begin, hole.end, 0);
        }
    }
    DerivedChunks chunks;
    chunks.back() = chunkOfPart(pixels, size, std::nullopt);
    for (int part = 0; part < 4; ++part) {
        if (parts[part]) {
            chunks[part] = parts.count() == 1 ? chunks.back() : chunkOfPart(pixels, size, part);
        }
    }
    return chunks;
}

} // namespace

TerrainCollision terrainCollisionOf(const Level& level, const MapCell& cell) {
    const AutoTile* terrain =
        cell.byHand || !cell.form || cell.terrain.empty() ? nullptr : autoTileNamed(level, cell.terrain);
    return terrain != nullptr ? terrain->collision : TerrainCollision::AsItsTiles;
}

Mask collisionOf(const Tileset& tileset, int number, Flips flips) {
    constexpr int mostTransparent = 127;
    const TileSettings& settings = tileset.settingsOf(number);
    const PixelRect area = tileset.areaOf(number);
    std::vector<Mask> shapes;
    for (const ObjectShape& shape : settings.shapes) {
        const auto* circle = std::get_if<Circle>(&shape);
        shapes.push_back(rasterize(circle != nullptr ? Shape(*circle) : Polygon{outlineOf(shape, 0)},
                                   {0, 0, area.width(), area.height()}));
    }
    const auto isSolid = [&](Pixel at) {
        switch (settings.collision) {
        case TileCollision::Full: return true;
        case TileCollision::Pixels: return tileset.picture->at(area.origin() + at).a > mostTransparent;
        default: return std::ranges::any_of(shapes, [&](const Mask& shape) { return shape.contains(at); });
        }
    };
    const Pixel size = flips.sizeOf({area.width(), area.height()});
    return maskOver(0, size.x, [&](Mask& mask, int x) {
        for (int y = 0; y < size.y; ++y) {
            if (isSolid(flips.sourceOf({x, y}, size))) {
                mask.add({y, y + 1});
            }
        }
    });
}

void deriveGround(const Level& level, Layer& layer, std::span<const PixelRect> areas) {
    const TileGrid grid = gridOf(level, layer);
    TileMap& map = *layer.map;
    ChunkRect bounds;
    for (const PixelRect area : areas) {
        bounds = enclosing(bounds, level.layout.chunksTouching(area));
    }
    const auto indexOf = [&](ChunkCoord at) {
        return (at.y - bounds.top) * bounds.width() + at.x - bounds.left;
    };

    Footprints footprints(level, layer.cell);
    std::unordered_map<ChunkRecipe, int, ChunkRecipe::Hash> numbers;
    std::vector<const ChunkRecipe*> recipes;
    std::vector<int> recipeAt(bounds.area(), -1);
    ChunkRecipe recipe;
    for (const PixelRect area : areas) {
        forEachIn(level.layout.chunksTouching(area), [&](ChunkCoord at) {
            if (int& number = recipeAt[indexOf(at)]; number < 0) {
                readRecipe(map, grid, at, footprints, recipe);
                const auto [entry, isNew] = numbers.try_emplace(recipe, static_cast<int>(recipes.size()));
                number = entry->second;
                if (isNew) {
                    recipes.push_back(&entry->first);
                }
            }
        });
    }
    std::vector<DerivedChunks> baked(recipes.size());
    parallelFor(recipes.size(), 64, [&](std::size_t i) {
        baked[i] = bakeRecipe(*recipes[i], footprints, level.layout.chunkSize);
    });

    for (std::size_t part = 0; part <= map.parts.size(); ++part) {
        ChunkGrid& chunks = part < map.parts.size() ? map.parts[part] : layer.chunks;
        chunks = chunks.updated(bounds, [&](ChunkCoord at, const Chunk* old) -> std::optional<ChunkPtr> {
            const int number = recipeAt[indexOf(at)];
            if (number < 0 || (old != nullptr && baked[number][part] && *old == *baked[number][part])) {
                return std::nullopt;
            }
            return baked[number][part];
        });
    }
}

int overhangOf(const Level& level, const CellBlock& block, int cell) {
    int most = 0;
    for (const MapCell& kind : block.palette) {
        for (const PlacedTile& tile : kind.tiles) {
            const PixelRect area = areaInCell(*tilesetNamed(level, tile.tileset), tile, cell);
            most = std::max({most, -area.left, -area.top, area.right - cell, area.bottom - cell});
        }
    }
    return most;
}

} // namespace scarp

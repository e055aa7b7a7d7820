#include "core/level/tile_map/auto_tiler.h"

#include "core/base/tasks/parallel.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/tile_map/rule_dice.h"

#include <bitset>
#include <utility>

namespace scarp {
namespace {

/// A terrain as a small number: its auto-tile's place in the level's list, or one of these.
using TerrainValue = std::uint8_t;
constexpr TerrainValue noTerrain = 254;
constexpr TerrainValue pastTheEdge = 255;
static_assert(limits::autoTiles <= noTerrain);

using ValueSet = std::bitset<256>;

TerrainValue valueOf(const Level& level, std::string_view id) {
    const AutoTile* autoTile = autoTileNamed(level, id);
    return autoTile != nullptr ? static_cast<TerrainValue>(autoTile - level.autoTiles->data()) : noTerrain;
}

ValueSet withThoseThatCountAs(const Level& level, TerrainValue value) {
    ValueSet values = ValueSet().set(value);
    const std::span<const AutoTile> all = autoTilesOf(level);
    for (std::size_t i = 0; i < all.size() && value < all.size(); ++i) {
        values[i] = values[i] || all[i].countsAs == all[value].id;
    }
    return values;
}

/// The terrain in a rectangle, which may reach past the level.
class TerrainWindow {
public:
    TerrainWindow(const Level& level, const CellGrid& cells, TileRect bounds, TileRect area)
        : area_(area), values_(area.area(), pastTheEdge) {
        const TileRect inside = intersection(area, bounds);
        forEachIn(inside, [&](TileCoord at) { values_[indexOf(at)] = noTerrain; });
        std::string_view id;
        TerrainValue value = noTerrain;
        forEachCell(cells, inside, [&](TileCoord at, const MapCell& cell) {
            if (cell.terrain != id) {
                id = cell.terrain;
                value = valueOf(level, id);
            }
            values_[indexOf(at)] = value;
        });
    }

    [[nodiscard]] TerrainValue at(TileCoord cell) const { return values_[indexOf(cell)]; }

private:
    [[nodiscard]] int indexOf(TileCoord cell) const {
        return (cell.y - area_.top) * area_.width() + cell.x - area_.left;
    }

    TileRect area_;
    std::vector<TerrainValue> values_;
};

/// A rule, with its pattern turned into sets of values.
class ReadyRule {
public:
    const TileRule& rule;
    const Tileset* tileset;
    int depth; ///< its tiles lie over those of a lower one
    Randomness randomness;
    RuleDice dice;

    ReadyRule(const Level& level, const Layer& layer, const AutoTile& autoTile, const TileRule& source,
              int place)
        : rule(source), tileset(tilesetNamed(level, autoTile.tileset)), depth(place),
          randomness(autoTile.randomness), dice(autoTile, source, tileset, layer) {
        const TerrainValue own = valueOf(level, autoTile.isTerrain() ? autoTile.id : autoTile.terrain);
        const char outside =
            rule.outside.empty() ? (autoTile.joinsEdges ? symbol::own : symbol::empty) : rule.outside[0];
        const ValueSet pastEdge =
            rule.outside == TileRule::nothingOutside
                ? ValueSet()
                : ValueSet().set(outside == symbol::empty ? noTerrain
                                 : outside == symbol::own ? own
                                                          : valueOf(level, rule.values[outside - 'a']));
        const int side = static_cast<int>(rule.pattern.size());
        forEachIn(TileRect{0, 0, side, side}, [&](TileCoord at) {
            const char asked = rule.pattern[at.y][at.x];
            if (asked != symbol::anything) {
                ValueSet accepted = valuesOf(level, asked, own);
                accepted[pastTheEdge] = (accepted & pastEdge).any();
                tests_.push_back({at - TileCoord{side / 2, side / 2}, accepted});
                if (tests_.back().offset == TileCoord()) {
                    middle_ = accepted;
                }
            }
        });
        for (std::size_t variant = 0; variant < rule.tiles.size(); ++variant) {
            stops_.push_back(rule.stop || (rule.opaqueStops && hasOpaquePart(variant)));
        }
    }

    [[nodiscard]] bool mayFit(TerrainValue middle) const { return middle_[middle]; }

    [[nodiscard]] bool fits(const TerrainWindow& terrain, TileCoord at, Flips mirror) const {
        return std::ranges::all_of(tests_, [&](const CellTest& test) {
            const auto [x, y] = test.offset;
            return test.accepted[terrain.at(at + TileCoord{mirror.x ? -x : x, mirror.y ? -y : y})];
        });
    }

    /// `place` is a cell as it was before any resizing.
    [[nodiscard]] bool appliesAt(TileCoord place) const { return isOnModulo(place) && dice.allows(place); }

    [[nodiscard]] bool stopsWith(std::size_t variant) const { return stops_[variant]; }

    /// Such a rule's tile is shared by four cells. So it also runs just past the right and bottom edges, from
    /// where its tiles reach into the level.
    [[nodiscard]] bool liesOnCorners() const {
        return randomness == Randomness::Scarp && rule.offset.x < 0 && rule.offset.y < 0;
    }

    /// How many cells away it can lay a tile.
    [[nodiscard]] int spreadOn(int cell) const {
        const int stamp = std::max(rule.stamp.x, rule.stamp.y) - (liesOnCorners() ? 0 : 1);
        if (randomness == Randomness::Scarp || tileset == nullptr) {
            return stamp;
        }
        const int moved =
            std::max(std::abs(rule.offset.x) + rule.jitter.x, std::abs(rule.offset.y) + rule.jitter.y);
        const int pixels =
            moved + 2 * std::max(std::abs(tileset->tile.x - cell), std::abs(tileset->tile.y - cell));
        return stamp + std::min((pixels + cell - 1) / cell, 4 * limits::stamp);
    }

    /// Calls `visit(part, tile)` for the stamp of one of its variants.
    template <class Visit>
    void forEachPart(std::size_t variant, const Visit& visit) const {
        forEachIn(PixelRect{0, 0, rule.stamp.x, rule.stamp.y}, [&](Pixel part) {
            const auto place =
                (static_cast<std::int64_t>(variant) * rule.stamp.y + part.y) * rule.stamp.x + part.x;
            if (!std::ranges::binary_search(rule.gaps, place)) {
                visit(part, rule.tiles[variant] + part.y * tileset->columns() + part.x);
            }
        });
    }

private:
    struct CellTest {
        TileCoord offset;
        ValueSet accepted;
    };

    [[nodiscard]] bool hasOpaquePart(std::size_t variant) const {
        bool found = false;
        forEachPart(variant, [&](Pixel, int tile) { found = found || isOpaque(*tileset, tile); });
        return found;
    }

    [[nodiscard]] ValueSet valuesOf(const Level& level, char asked, TerrainValue own) const {
        switch (asked) {
        case symbol::own: return withThoseThatCountAs(level, own);
        case symbol::notOwn: return ~withThoseThatCountAs(level, own);
        case symbol::empty: return ValueSet().set(noTerrain);
        case symbol::anyTerrain: return ~ValueSet().set(noTerrain);
        default: break;
        }
        const bool isSmall = asked >= 'a';
        const ValueSet some =
            withThoseThatCountAs(level, valueOf(level, rule.values[asked - (isSmall ? 'a' : 'A')]));
        return isSmall ? some : ~some;
    }

    [[nodiscard]] bool isOnModulo(TileCoord place) const {
        int x = place.x - rule.moduloOffset.x;
        int y = place.y - rule.moduloOffset.y;
        if (rule.checker == Checker::Rows && y / rule.modulo.y % 2 != 0) {
            ++x;
        } else if (rule.checker == Checker::Columns && x / rule.modulo.x % 2 != 0) {
            ++y;
        }
        return x % rule.modulo.x == 0 && y % rule.modulo.y == 0;
    }

    std::vector<CellTest> tests_;
    ValueSet middle_ = ~ValueSet();
    std::vector<bool> stops_; // by variant
};

/// One layer's rules. Any thread may run them.
class AutoTiler {
public:
    AutoTiler(const Level& level, const Layer& layer) : level_(level), grid_(gridOf(level, layer)) {
        const std::optional<std::size_t> followed = findFollowed(level, layer);
        if (const std::optional<TileMap>& map = followed ? level.layers[*followed].map : layer.map) {
            terrain_ = map->cells;
        }
        origin_ = grid_.cellAt(toPoint(grid_.aligned(level.origin)));
        for (const std::string& id : layer.autoTiles) {
            const AutoTile& autoTile = *autoTileNamed(level, id);
            std::vector<ReadyRule>& rules = groups_.emplace_back();
            int depth = static_cast<int>(groups_.size()) * limits::rules;
            for (const TileRule& rule : autoTile.rules) {
                if (rule.enabled) {
                    rules.emplace_back(level, layer, autoTile, rule, depth--);
                    sight_ = std::max(sight_, static_cast<int>(rule.pattern.size()) / 2);
                    spread_ = std::max(spread_, rules.back().spreadOn(grid_.cell));
                }
            }
        }
    }

    /// How many cells away a change of terrain can show.
    [[nodiscard]] int reach() const { return sight_ + spread_; }

    /// `area` is part of the block.
    [[nodiscard]] std::optional<CellGrid::Ptr> run(const CellBlock* block, TileRect area) const {
        const TerrainWindow terrain(level_, terrain_, grid_.bounds(), area.grown(reach()));
        std::vector<LaidTile> laid;
        TileRect sources = grid_.bounds();
        ++sources.right;
        ++sources.bottom;
        forEachIn(intersection(area.grown(spread_), sources), [&](TileCoord at) {
            for (const std::vector<ReadyRule>& rules : groups_) {
                tryRules(rules, terrain, at, laid);
            }
        });
        if (block == nullptr && laid.empty()) {
            return std::nullopt;
        }
        std::erase_if(laid, [&](const LaidTile& tile) { return !area.contains(tile.at); });
        std::ranges::stable_sort(laid, {}, [](const LaidTile& tile) {
            return std::tuple(tile.at.y, tile.at.x, tile.rule->depth);
        });

        auto next = laid.begin();
        return changedBlock(block, area, [&](TileCoord at, MapCell& cell) {
            const auto first = next;
            next = std::find_if(next, laid.end(), [&](const LaidTile& tile) { return tile.at != at; });
            // What stays is the tile that was laid by hand, if there is one.
            const int own = cell.byHand ? 1 : 0;
            cell.tiles.erase(cell.tiles.begin(), cell.tiles.end() - own);
            for (const LaidTile& tile :
                 std::span(next - std::min<std::ptrdiff_t>(next - first, limits::tilesInCell - own), next)) {
                const TileRule& rule = tile.rule->rule;
                if (cell.takesRules() || tile.rule->liesOnCorners()) {
                    const auto alpha = static_cast<std::uint8_t>(std::lround(rule.opacity * 255));
                    cell.tiles.insert(cell.tiles.end() - own,
                                      {tile.rule->tileset->id, tile.number, tile.flips, tile.offset, alpha});
                }
            }
        });
    }

private:
    struct LaidTile {
        TileCoord at;
        const ReadyRule* rule;
        int number;
        Flips flips;
        Pixel offset;
    };

    void tryRules(std::span<const ReadyRule> rules, const TerrainWindow& terrain, TileCoord at,
                  std::vector<LaidTile>& laid) const {
        const TerrainValue middle = terrain.at(at);
        for (const ReadyRule& ready : rules) {
            if (ready.mayFit(middle) && (middle != pastTheEdge || ready.liesOnCorners()) &&
                tryRule(ready, terrain, at, laid)) {
                return;
            }
        }
    }

    /// Returns whether it stops the others.
    bool tryRule(const ReadyRule& ready, const TerrainWindow& terrain, TileCoord at,
                 std::vector<LaidTile>& laid) const {
        const TileRule& rule = ready.rule;
        bool stops = false;
        for (const Flips mirror : {Flips{}, Flips{true}, Flips{false, true}, Flips{true, true}}) {
            const bool isTried = (rule.mirrorX || !mirror.x) && (rule.mirrorY || !mirror.y);
            if (!isTried || !ready.fits(terrain, at, mirror) || !ready.appliesAt(at - origin_)) {
                continue;
            }
            if (rule.tiles.empty()) {
                return rule.stop;
            }
            const std::size_t variant = ready.dice.variantAt(at - origin_, mirror);
            layStamp(ready, variant, at, mirror, laid);
            stops = stops || ready.stopsWith(variant);
            if (rule.stop || ready.randomness == Randomness::OldLdtk) {
                break;
            }
        }
        return stops;
    }

    void layStamp(const ReadyRule& ready, std::size_t variant, TileCoord at, Flips mirror,
                  std::vector<LaidTile>& laid) const {
        const TileRule& rule = ready.rule;
        const auto mirrored = [&](Pixel step) {
            return Pixel{mirror.x ? -step.x : step.x, mirror.y ? -step.y : step.y};
        };
        const Pixel pivot =
            toPixel({rule.pivot.x * (rule.stamp.x - 1) + 0.5, rule.pivot.y * (rule.stamp.y - 1) + 0.5});
        // A cell past the edge lends its tiles to the last one inside.
        const TileRect bounds = grid_.bounds();
        const TileCoord home = {std::min(at.x, bounds.right - 1), std::min(at.y, bounds.bottom - 1)};
        const Pixel offset = mirrored(rule.offset + ready.dice.jitterAt(at - origin_, mirror)) +
                             grid_.squareOf(at - home).origin();
        ready.forEachPart(variant, [&](Pixel part, int tile) {
            const Pixel step = mirrored(part - pivot);
            LaidTile& added =
                laid.emplace_back(LaidTile{home + TileCoord{step.x, step.y}, &ready, tile, mirror, offset});
            if (ready.randomness != Randomness::Scarp && !hangFromCorner(added)) {
                laid.pop_back();
            }
        });
    }

    /// In LDtk a tile hangs from the top-left corner of its cell, and is flipped about the cell's middle. It
    /// goes to the nearest cell, as those in a file do. Returns false if it is outside the level.
    bool hangFromCorner(LaidTile& laid) const {
        const Tileset& tileset = *laid.rule->tileset;
        const Pixel spare = Pixel{grid_.cell, grid_.cell} - tileset.tile;
        const Pixel corner = grid_.squareOf(laid.at).origin() + laid.offset +
                             Pixel{laid.flips.x ? spare.x : 0, laid.flips.y ? spare.y : 0};
        PlacedTile tile = {"", laid.number, laid.flips};
        laid.at = placeByCorner(grid_, tileset, tile, corner);
        laid.offset = tile.offset;
        return !intersection(PixelRect{0, 0, tileset.tile.x, tileset.tile.y}.moved(corner),
                             grid_.layout.bounds())
                    .empty();
    }

    const Level& level_;
    TileGrid grid_;
    CellGrid terrain_;
    TileCoord origin_;
    std::vector<std::vector<ReadyRule>> groups_; // by auto-tile
    int sight_ = 0;                              // how far a pattern looks
    int spread_ = 0;                             // how far a stamp reaches
};

} // namespace

bool areVariants(const Level& level, const Layer& layer, const MapCell& a, const MapCell& b) {
    const auto shareARule = [&](PlacedTile one, const PlacedTile& other) {
        const int number = std::exchange(one.tile, other.tile);
        const auto hasBoth = [&](const TileRule& rule) {
            return std::ranges::count(rule.tiles, number) > 0 &&
                   std::ranges::count(rule.tiles, other.tile) > 0;
        };
        return one == other &&
               (number == other.tile || std::ranges::any_of(layer.autoTiles, [&](const std::string& id) {
                    return std::ranges::any_of(autoTileNamed(level, id)->rules, hasBoth);
                }));
    };
    return std::ranges::equal(a.tiles, b.tiles, shareARule);
}

CellGrid withRulesRun(const Level& level, const Layer& layer, std::span<const TileRect> changed) {
    const AutoTiler tiler(level, layer);
    std::map<ChunkCoord, TileRect> byBlock;
    for (const TileRect rect : changed) {
        const TileRect area = intersection(rect.grown(tiler.reach()), gridOf(level, layer).bounds());
        forEachIn(blocksOf(area), [&](ChunkCoord place) {
            byBlock[place] = enclosing(byBlock[place], intersection(area, cellsOfBlock(place)));
        });
    }
    const std::vector<std::pair<ChunkCoord, TileRect>> areas(byBlock.begin(), byBlock.end());
    std::vector<std::optional<CellGrid::Ptr>> blocks(areas.size());
    CellGrid cells = layer.map->cells;
    parallelFor(areas.size(), 16,
                [&](std::size_t i) { blocks[i] = tiler.run(cells.at(areas[i].first), areas[i].second); });
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (blocks[i]) {
            cells = cells.with(areas[i].first, *blocks[i]);
        }
    }
    return cells;
}

} // namespace scarp

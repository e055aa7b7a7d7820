#include "core/level/tile_map/auto_tiler.h"

#include "core/base/noise.h"
#include "core/base/tasks/parallel.h"
#include "core/level/definitions/auto_tile.h"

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

/// What a rule draws its random numbers for.
enum class Roll : std::uint8_t { Chance, Variant, JitterX, JitterY, Noise };

/// A rule, with its pattern turned into sets of values.
class ReadyRule {
public:
    const TileRule& rule;
    const Tileset* tileset;
    int depth; ///< its tiles lie over those of a lower one

    ReadyRule(const Level& level, const AutoTile& autoTile, const TileRule& source, int place)
        : rule(source), tileset(tilesetNamed(level, autoTile.tileset)), depth(place) {
        const TerrainValue own = valueOf(level, autoTile.isTerrain() ? autoTile.id : autoTile.terrain);
        const char outside =
            rule.outside.empty() ? (autoTile.joinsEdges ? symbol::own : symbol::empty) : rule.outside[0];
        const ValueSet pastEdge =
            rule.outside == TileRule::nothingOutside ? ValueSet() : valuesOf(level, outside, own);
        const int side = static_cast<int>(rule.pattern.size());
        // The seed goes by what the rule is, and not by where it is in the list.
        seed_ = static_cast<std::uint32_t>(autoTile.seed) * 7919U + static_cast<std::uint32_t>(rule.seed);
        forEachIn(TileRect{0, 0, side, side}, [&](TileCoord at) {
            const char asked = rule.pattern[at.y][at.x];
            if (asked != symbol::anything) {
                ValueSet accepted = valuesOf(level, asked, own);
                accepted[pastTheEdge] = (accepted & pastEdge).any();
                tests_.push_back({at - TileCoord{side / 2, side / 2}, accepted});
                seed_ = seed_ * 31U + static_cast<std::uint32_t>(asked);
                if (tests_.back().offset == TileCoord()) {
                    middle_ = accepted;
                }
            }
        });
        seed_ = seed_ * 31U + static_cast<std::uint32_t>(rule.tiles.empty() ? 0 : rule.tiles[0]);
        for (const int tile : rule.tiles) {
            weights_.push_back(tileset->settingsOf(tile).weight);
        }
    }

    [[nodiscard]] bool mayFit(TerrainValue middle) const { return middle_[middle]; }

    [[nodiscard]] bool fits(const TerrainWindow& terrain, TileCoord at, Flips mirror) const {
        return std::ranges::all_of(tests_, [&](const CellTest& test) {
            const auto [x, y] = test.offset;
            return test.accepted[terrain.at(at + TileCoord{mirror.x ? -x : x, mirror.y ? -y : y})];
        });
    }

    // For these three, a `place` is a cell as it was before any resizing.

    [[nodiscard]] bool appliesAt(TileCoord place) const {
        return isOnModulo(place) && (rule.chance == 1 || roll(place, Roll::Chance) < rule.chance) &&
               (rule.noise == 0 || noiseAt(place) < rule.noiseCover);
    }

    [[nodiscard]] int tileAt(TileCoord place) const {
        return rule.tiles[pickByWeight(weights_, roll(place, Roll::Variant))];
    }

    [[nodiscard]] Pixel offsetAt(TileCoord place) const {
        const auto jitter = [&](int most, Roll use) {
            return static_cast<int>(roll(place, use) * (2 * most + 1)) - most;
        };
        return rule.offset +
               Pixel{jitter(rule.jitter.x, Roll::JitterX), jitter(rule.jitter.y, Roll::JitterY)};
    }

private:
    struct CellTest {
        TileCoord offset;
        ValueSet accepted;
    };

    [[nodiscard]] ValueSet valuesOf(const Level& level, char asked, TerrainValue own) const {
        switch (asked) {
        case symbol::own: return ValueSet().set(own);
        case symbol::notOwn: return ~ValueSet().set(own);
        case symbol::empty: return ValueSet().set(noTerrain);
        case symbol::anyTerrain: return ~ValueSet().set(noTerrain);
        default: break;
        }
        const bool isSmall = asked >= 'a';
        const ValueSet one = ValueSet().set(valueOf(level, rule.values[asked - (isSmall ? 'a' : 'A')]));
        return isSmall ? one : ~one;
    }

    [[nodiscard]] double roll(TileCoord place, Roll use) const {
        return hashUnit(place.x, place.y, seed_ * 16U + static_cast<std::uint32_t>(use));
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

    /// In [0, 1). Rules with the same seed and scale get the same patches, so that they can be layered.
    [[nodiscard]] double noiseAt(TileCoord place) const {
        double sum = 0;
        double most = 0;
        for (int octave = 0; octave < rule.octaves; ++octave) {
            const double fineness = 1 << octave;
            const Point at = Point{place.x + 0.5, place.y + 0.5} * (fineness / std::max(rule.noise, 1.0));
            sum += smoothNoise(at, static_cast<std::uint32_t>(rule.seed * 8 + octave)) / fineness;
            most += 1 / fineness;
        }
        return (sum / most + 1) / 2;
    }

    std::vector<CellTest> tests_;
    ValueSet middle_ = ~ValueSet();
    std::vector<double> weights_;
    std::uint32_t seed_ = 0;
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
                    rules.emplace_back(level, autoTile, rule, depth--);
                    sight_ = std::max(sight_, static_cast<int>(rule.pattern.size()) / 2);
                    spread_ = std::max(spread_,
                                       std::max(rule.stamp.x, rule.stamp.y) - (liesOnCorners(rule) ? 0 : 1));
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
                if (cell.takesRules() || liesOnCorners(rule)) {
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

    /// Such a rule's tile is shared by four cells. So it also runs just past the right and bottom edges, from
    /// where its tiles reach into the level.
    static bool liesOnCorners(const TileRule& rule) { return rule.offset.x < 0 && rule.offset.y < 0; }

    void tryRules(std::span<const ReadyRule> rules, const TerrainWindow& terrain, TileCoord at,
                  std::vector<LaidTile>& laid) const {
        const TerrainValue middle = terrain.at(at);
        for (const ReadyRule& ready : rules) {
            const TileRule& rule = ready.rule;
            if (!ready.mayFit(middle) || (middle == pastTheEdge && !liesOnCorners(rule))) {
                continue;
            }
            for (const Flips mirror : {Flips{}, Flips{true}, Flips{false, true}, Flips{true, true}}) {
                const bool isTried = (rule.mirrorX || !mirror.x) && (rule.mirrorY || !mirror.y);
                if (isTried && ready.fits(terrain, at, mirror) && ready.appliesAt(at - origin_)) {
                    layStamp(ready, at, mirror, laid);
                    if (rule.stop) {
                        return;
                    }
                }
            }
        }
    }

    void layStamp(const ReadyRule& ready, TileCoord at, Flips mirror, std::vector<LaidTile>& laid) const {
        const TileRule& rule = ready.rule;
        if (rule.tiles.empty()) {
            return;
        }
        const auto mirrored = [&](Pixel step) {
            return Pixel{mirror.x ? -step.x : step.x, mirror.y ? -step.y : step.y};
        };
        const int first = ready.tileAt(at - origin_);
        const Pixel pivot =
            toPixel({rule.pivot.x * (rule.stamp.x - 1) + 0.5, rule.pivot.y * (rule.stamp.y - 1) + 0.5});
        // A cell past the edge lends its tiles to the last one inside.
        const TileRect bounds = grid_.bounds();
        const TileCoord home = {std::min(at.x, bounds.right - 1), std::min(at.y, bounds.bottom - 1)};
        const Pixel offset = mirrored(ready.offsetAt(at - origin_)) + grid_.squareOf(at - home).origin();
        forEachIn(PixelRect{0, 0, rule.stamp.x, rule.stamp.y}, [&](Pixel part) {
            const Pixel step = mirrored(part - pivot);
            laid.push_back({home + TileCoord{step.x, step.y}, &ready,
                            first + part.y * ready.tileset->columns() + part.x, mirror, offset});
        });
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

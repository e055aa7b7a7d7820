#include "core/sim/loose.h"

#include <map>
#include <unordered_map>
#include <utility>

namespace scarp {
namespace {

/// What keeps ground in place.
struct Holds {
    std::vector<bool> layers; ///< by part of the ground
    bool edges = false;
    std::int64_t pixels = INT64_MAX; ///< being larger than this
    int side = limits::levelSide;    ///< or wider or taller than this
};

/// Numbers the connected pieces of a grid as they are asked about. It stops at the first hold that it finds,
/// so a piece that is held may get several numbers.
class PieceFinder {
public:
    struct Piece {
        bool held = false;
        std::int64_t pixels = 0;
        PixelRect bounds;
        std::vector<std::pair<int, Span>> runs;
    };

    /// It sees no ground outside `window`.
    PieceFinder(const ChunkGrid& chunks, const Layout& layout, PixelRect window, Holds holds)
        : chunks_(chunks), layout_(layout), window_(intersection(window, layout.bounds())),
          holds_(std::move(holds)) {}

    /// Calls `visit(number, pixel)` for each run of ground in `area`.
    template <class Visit>
    void forEachPieceIn(PixelRect area, const Visit& visit) {
        for (int x = area.left; x < area.right; ++x) {
            for (Run& run : runsIn(x, {area.top, area.bottom})) {
                if (run.piece == unseen) {
                    flood(x, run);
                }
                visit(run.piece, Pixel{x, std::max(run.rows.begin, area.top)});
            }
        }
    }

    [[nodiscard]] std::optional<int> pieceAt(Pixel pixel) {
        std::optional<int> found;
        forEachPieceIn(rectOf(pixel), [&](int number, Pixel) { found = number; });
        return found;
    }

    [[nodiscard]] const Piece& operator[](int number) const { return pieces_[number]; }
    [[nodiscard]] int count() const { return static_cast<int>(pieces_.size()); }

    [[nodiscard]] Mask maskOf(int number) {
        Piece& piece = pieces_[number];
        std::sort(piece.runs.begin(), piece.runs.end(), [](const auto& a, const auto& b) {
            return std::pair(a.first, a.second.begin) < std::pair(b.first, b.second.begin);
        });
        auto run = piece.runs.begin();
        return maskOver(piece.bounds.left, piece.bounds.right, [&](Mask& mask, int x) {
            for (; run != piece.runs.end() && run->first == x; ++run) {
                mask.add(run->second);
            }
        });
    }

private:
    static constexpr int unseen = -1;

    struct Run {
        Span rows;
        bool held;
        int piece = unseen;
    };

    std::span<Run> runsIn(int x, Span rows) {
        if (x < window_.left || x >= window_.right) {
            return {};
        }
        const auto [entry, isNew] = columns_.try_emplace(x);
        std::vector<Run>& runs = entry->second;
        if (isNew) {
            readColumn(x, runs);
        }
        const auto first = std::partition_point(runs.begin(), runs.end(),
                                                [&](const Run& run) { return run.rows.end <= rows.begin; });
        return {first,
                std::find_if(first, runs.end(), [&](const Run& run) { return run.rows.begin >= rows.end; })};
    }

    void readColumn(int x, std::vector<Run>& runs) const {
        forEachRun(chunks_, layout_, x, {window_.top, window_.bottom},
                   [&](Span rows, std::optional<Surface> surface) {
                       if (!surface) {
                           return;
                       }
                       if (runs.empty() || runs.back().rows.end != rows.begin) {
                           runs.push_back({rows, false});
                       }
                       const std::size_t layer = partOf(*surface);
                       const bool atEdge =
                           x == 0 || x == layout_.width - 1 || rows.begin == 0 || rows.end == layout_.height;
                       runs.back().rows.end = rows.end;
                       const bool layerHolds = layer < holds_.layers.size() && holds_.layers[layer];
                       if (layerHolds || (holds_.edges && atEdge)) {
                           runs.back().held = true;
                       }
                   });
    }

    void flood(int startX, Run& start) {
        const int number = count();
        Piece& piece = pieces_.emplace_back();
        std::vector<std::pair<int, Span>> pending;
        const auto reach = [&](int x, Run& run) {
            if (run.piece != unseen) {
                if (run.piece != number) {
                    piece.held = true; // only a held piece leaves neighbours unseen
                }
                return;
            }
            run.piece = number;
            pending.emplace_back(x, run.rows);
            piece.runs.emplace_back(x, run.rows);
            piece.pixels += run.rows.end - run.rows.begin;
            piece.bounds = enclosing(piece.bounds, {x, run.rows.begin, x + 1, run.rows.end});
            const bool tooLarge = piece.pixels > holds_.pixels ||
                                  std::max(piece.bounds.width(), piece.bounds.height()) > holds_.side;
            if (run.held || tooLarge) {
                piece.held = true;
            }
        };
        reach(startX, start);
        while (!pending.empty() && !piece.held) {
            const auto [x, rows] = pending.back();
            pending.pop_back();
            for (const int beside : {x + 1, x - 1}) {
                for (Run& run : runsIn(beside, rows)) {
                    reach(beside, run);
                }
            }
        }
    }

    const ChunkGrid& chunks_;
    const Layout& layout_;
    PixelRect window_;
    Holds holds_;
    std::unordered_map<int, std::vector<Run>> columns_;
    std::vector<Piece> pieces_;
};

Holds holdsOf(const Level& level, int factor) {
    Holds holds = {{}, true, maxLoosePixels * factor, maxLooseSide * factor};
    for (const GroundPart& part : groundPartsOf(level)) {
        const Layer& layer = level.layers[part.layer];
        holds.layers.push_back(!layer.destructible || !layer.debris);
    }
    return holds;
}

/// Whether ground that has only been dug into still hangs together close round the hole as it did, and had no
/// hold there to lose. Most craters are like that, and it is far quicker to see than where the ground is
/// held.
bool isJoinedAsBefore(const Level& level, const ChunkGrid& before, const ChunkGrid& after, PixelRect hole) {
    const PixelRect window = intersection(hole.grown(4), level.layout.bounds());
    if (std::max(window.width(), window.height()) > maxLooseSide / 4) {
        return false;
    }
    PieceFinder now(after, level.layout, window, {});
    PieceFinder then(before, level.layout, window, holdsOf(level, 1));
    bool isJoined = true;
    then.forEachPieceIn(window, [&](int old, Pixel) { isJoined = isJoined && !then[old].held; });
    std::vector<int> becomes(then.count(), -1);
    now.forEachPieceIn(isJoined ? window : PixelRect(), [&](int number, Pixel pixel) {
        const int other = std::exchange(becomes[*then.pieceAt(pixel)], number);
        isJoined = isJoined && (other == -1 || other == number);
    });
    return isJoined;
}

bool hasNewGround(const Chunk* was, const Chunk* now) {
    for (int x = 0; now != nullptr && x < now->size(); ++x) {
        const Column old = columnOf(was, x);
        for (const Range& range : now->column(x)) {
            const auto holdsIt = [&](const Range& each) {
                return each.begin <= range.begin && range.end <= each.end;
            };
            if (std::ranges::none_of(old, holdsIt)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::vector<Mask> findLoose(const Level& level, const ChunkGrid& before, const ChunkGrid& after) {
    const Layout& layout = level.layout;
    std::vector<PixelRect> changes;
    PixelRect area;
    bool isOnlyDug = true;
    after.forEachChangeSince(before, [&](ChunkCoord at, const Chunk* was, const Chunk* now) {
        isOnlyDug = isOnlyDug && !hasNewGround(was, now);
        if (const PixelRect changed = changedPixels(was, now); was != nullptr && !changed.empty()) {
            changes.push_back(intersection(changed.moved(layout.originOf(at)).grown(1), layout.bounds()));
            area = enclosing(area, changes.back());
        }
    });
    if (area.empty() || (isOnlyDug && isJoinedAsBefore(level, before, after, area))) {
        return {};
    }

    // A piece that reaches the edge of a window is too large. The old ground is searched twice as far.
    // Otherwise an island that is just too large would fall as soon as it lost a crumb.
    PieceFinder now(after, layout, area.grown(maxLooseSide + 1), holdsOf(level, 1));
    PieceFinder then(before, layout, area.grown(2 * maxLooseSide + 1), holdsOf(level, 2));
    std::map<int, Pixel> seeds; // by piece: one of its pixels that was ground before as well
    for (const PixelRect changed : changes) {
        now.forEachPieceIn(changed, [&](int number, Pixel pixel) {
            if (!seeds.contains(number) && materialAt(before, layout, pixel)) {
                seeds.emplace(number, pixel);
            }
        });
    }
    if (std::all_of(seeds.begin(), seeds.end(), [&](const auto& seed) { return now[seed.first].held; })) {
        return {};
    }

    const auto sizeOf = [&](int number) { return now[number].held ? INT64_MAX : now[number].pixels; };
    std::map<int, int> largestParts; // by old piece: the largest of what it has become
    for (const auto& [number, pixel] : seeds) {
        int& largest = largestParts.try_emplace(*then.pieceAt(pixel), number).first->second;
        if (sizeOf(number) > sizeOf(largest)) {
            largest = number;
        }
    }
    std::vector<Mask> loose;
    for (const auto& [number, pixel] : seeds) {
        const int old = *then.pieceAt(pixel);
        if (!now[number].held && (then[old].held || largestParts[old] != number)) {
            loose.push_back(now.maskOf(number));
        }
    }
    return loose;
}

std::vector<Mask> findPieces(const ChunkGrid& chunks, const Layout& layout) {
    PieceFinder finder(chunks, layout, layout.bounds(), {});
    finder.forEachPieceIn(layout.bounds(), [](int, Pixel) {});
    std::vector<Mask> pieces(finder.count());
    for (int number = 0; number < finder.count(); ++number) {
        pieces[number] = finder.maskOf(number);
    }
    return pieces;
}

} // namespace scarp

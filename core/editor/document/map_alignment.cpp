#include "core/editor/document/map_alignment.h"
#include "core/editor/merge/lists.h"
#include "core/level/tile_map/cells.h"

#include <deque>
#include <fmt/format.h>

namespace scarp {

namespace {

constexpr std::string_view lentUid = "reload ";

/// A cell on the rim of something, which looks right in few other places.
struct Landmark {
    const Layer* layer = nullptr; ///< of the new import
    TileCoord at;
    MapCell cell;
};

std::vector<Landmark> landmarksOf(const Level& base, const Level& fresh) {
    constexpr std::size_t enough = 256;
    const auto layers = indexById(fresh.layers);
    std::vector<Landmark> all;
    for (const Layer& old : base.layers) {
        const Layer* now = lookUp(layers, old.id);
        if (now == nullptr || !now->map || !old.map || now->cell != old.cell) {
            continue;
        }
        forEachCell(old.map->cells, gridOf(base, old).bounds(), [&](TileCoord at, const MapCell& cell) {
            if (cell.isAuthored() && !mapCellAt(old.map->cells, {at.x, at.y - 1}).isAuthored()) {
                all.push_back({now, at, cell.authored()});
                all.push_back({now, {at.x, at.y - 1}, {}});
            }
        });
    }
    std::vector<Landmark> spread;
    for (std::size_t i = 0; i < all.size(); i += 2 * (all.size() / enough + 1)) {
        spread.insert(spread.end(), {all[i], all[i + 1]});
    }
    return spread;
}

/// The one that most cells and objects agree with. Where they cannot tell, the corner has stayed.
Pixel shiftOfResize(const Level& base, const Level& fresh) {
    const Pixel growth = {fresh.layout.width - base.layout.width, fresh.layout.height - base.layout.height};
    if (growth == Pixel()) {
        return {};
    }
    std::map<std::pair<int, int>, int> votes = {{{0, 0}, 1}};
    const auto objects = indexById(fresh.objects);
    for (const Object& old : base.objects) {
        if (const Object* now = lookUp(objects, old.id)) {
            const Pixel moved = toPixel(now->center() - old.center() + Point{0.5, 0.5});
            ++votes[{moved.x, moved.y}];
        }
    }

    const std::vector<Landmark> landmarks = landmarksOf(base, fresh);
    if (!landmarks.empty()) {
        constexpr std::int64_t mostTried = 20'000;
        const int cell = landmarks[0].layer->cell;
        const PixelRect shifts = enclosing(rectOf(Pixel()), rectOf(Pixel{growth.x / cell, growth.y / cell}));
        forEachIn(shifts.area() <= mostTried ? shifts : PixelRect(), [&](Pixel by) {
            votes.try_emplace({by.x * cell, by.y * cell});
        });
    }

    Pixel best;
    int bestCount = 0;
    for (auto [shift, count] : votes) {
        for (const auto& [layer, at, cell] : landmarks) {
            const TileCoord there = {at.x + shift.first / layer->cell, at.y + shift.second / layer->cell};
            count += mapCellAt(layer->map->cells, there).authored() == cell ? 1 : 0;
        }
        if (count > bestCount) {
            best = {shift.first, shift.second};
            bestCount = count;
        }
    }
    return best;
}

/// The old id of each new thing that has no uid: that of the same thing in the same place, or else of the
/// first of its kind that is left over. `kindOf` and `whereIs` take either.
template <class T>
std::map<std::string, std::string> matchByPlace(const SharedList<T>& before, const SharedList<T>& after,
                                                Pixel shift, const auto& kindOf, const auto& whereIs) {
    std::map<std::string, std::string> oldIds;
    std::set<std::string> taken;
    for (const bool byPlace : {true, false}) {
        const auto keyOf = [&](const T& thing, Pixel moved) {
            const Pixel at = byPlace ? toPixel(whereIs(thing)) + moved : Pixel();
            return std::tuple(kindOf(thing), at.x, at.y);
        };
        std::map<std::tuple<std::string, int, int>, std::deque<std::string>> waiting;
        for (const T& old : before) {
            if (old.uid.empty() && !taken.contains(old.id)) {
                waiting[keyOf(old, shift)].push_back(old.id);
            }
        }
        for (const T& now : after) {
            if (std::deque<std::string>& ids = waiting[keyOf(now, {})];
                now.uid.empty() && !oldIds.contains(now.id) && !ids.empty()) {
                taken.insert(oldIds[now.id] = ids.front());
                ids.pop_front();
            }
        }
    }
    return oldIds;
}

template <class T>
void editEach(SharedList<T>& list, const auto& edit) {
    std::vector<T> things(list.begin(), list.end());
    std::ranges::for_each(things, edit);
    list = SharedList(things);
}

template <class T>
void lendUids(Versions<Level>& levels, SharedList<T> Level::*list,
              const std::map<std::string, std::string>& oldIds) {
    for (Level* level : {&levels.base, &levels.ours}) {
        editEach(level->*list, [](T& thing) {
            if (thing.uid.empty()) {
                thing.uid = fmt::format("{}old {}", lentUid, thing.id);
            }
        });
    }
    editEach(levels.theirs.*list, [&](T& thing) {
        if (const auto old = oldIds.find(thing.id); old != oldIds.end()) {
            thing.uid = fmt::format("{}old {}", lentUid, old->second);
        } else if (thing.uid.empty()) {
            thing.uid = fmt::format("{}new {}", lentUid, thing.id);
        }
    });
}

} // namespace

void alignWithMap(Versions<Level>& levels) {
    const auto& [base, ours, fresh] = levels;
    const Pixel shift = shiftOfResize(base, fresh);
    if (!fresh.source->tiled) { // which numbers its objects for good
        const auto typeOf = std::mem_fn(&Object::type);
        lendUids(levels, &Level::objects,
                 matchByPlace(base.objects, fresh.objects, shift, typeOf, std::mem_fn(&Object::center)));
        const auto startOf = [](const LevelPath& path) { return path.points.front(); };
        lendUids(
            levels, &Level::paths,
            matchByPlace(
                base.paths, fresh.paths, shift, [](const LevelPath&) { return std::string(); }, startOf));
    }
    // The new import keeps its origin, since the random choices of its rules count from there.
    levels.base.origin = base.origin - shift;
    levels.ours.origin = ours.origin - shift;
}

void forgetAlignment(Level& merged) {
    const auto forget = [](auto& thing) {
        if (thing.uid.starts_with(lentUid)) {
            thing.uid.clear();
        }
    };
    editEach(merged.objects, forget);
    editEach(merged.paths, forget);
}

} // namespace scarp

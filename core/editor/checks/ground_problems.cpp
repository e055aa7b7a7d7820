#include "core/base/tasks/parallel.h"
#include "core/base/text.h"
#include "core/colliders/collider_cache.h"
#include "core/editor/checks/problem_kinds.h"
#include "core/io/json/json_fields.h"
#include "core/level/coverage.h"
#include "core/level/edit/specks.h"
#include "core/shading/shade.h"
#include "core/terrain/ink.h"

namespace scarp {
namespace {

/// Problems with the ground are reported for squares of this many pixels, so that dither makes a few and not
/// thousands.
constexpr int squareSide = 256;

constexpr std::size_t maxOfAKind = 100;

Point middleOf(PixelRect rect) {
    return toPoint({rect.left + rect.right, rect.top + rect.bottom}) / 2;
}

/// Whether a chunk there has both ground and air, or the chunks differ.
bool hasBoundary(const Ground& ground, PixelRect area) {
    const ChunkRect chunks = ground.layout().chunksTouching(area.grown(1));
    std::int64_t pixels = 0;
    forEachIn(chunks, [&](ChunkCoord at) {
        pixels += ground.chunks().at(at) != nullptr ? ground.chunks().at(at)->solidPixels() : 0;
    });
    return pixels > 0 && pixels < chunks.area() * ground.layout().chunkSize * ground.layout().chunkSize;
}

std::optional<Problem> specksIn(const Level& level, const Ground& ground, PixelRect area) {
    std::vector<Speck> specks = hasBoundary(ground, area) ? findSpecks(ground, area) : std::vector<Speck>();
    // Those in a tile map are its tiles' own, or chips, and despeckle leaves them alone.
    std::erase_if(specks, [&](const Speck& speck) {
        const std::optional<Surface> surface =
            ground.surfaceAt(speck.pixels[0] - Pixel{0, speck.solid ? 0 : 1});
        return surface && layerOf(level, *surface).map;
    });
    if (specks.empty()) {
        return std::nullopt;
    }
    const std::int64_t solid = std::ranges::count_if(specks, &Speck::solid);
    const std::int64_t holes = std::ssize(specks) - solid;
    const std::string what =
        fmt::format("{}{}{}", solid > 0 ? counted(solid, "speck") : "", solid > 0 && holes > 0 ? " and " : "",
                    holes > 0 ? counted(holes, "pinhole") : "");
    return Problem{Problem::Severity::Warning,
                   solid > 0 ? "speck" : "pinhole",
                   toPoint(specks[0].pixels[0]) + Point{0.5, 0.5},
                   fmt::format("{} of up to {} pixels near here cost{} colliders", what, Speck::maxPixels,
                               specks.size() == 1 ? "s" : ""),
                   "",
                   Problem::Fix{"Remove", {"despeckle", {{"within", toJson(area)}}}}};
}

std::optional<Problem> costliestIn(const Level& level, const CollisionGroups& groups, PixelRect area) {
    const Layout& layout = level.layout;
    const std::int64_t budget = std::max(layout.chunkSize * layout.chunkSize / 16, 64);
    std::int64_t most = budget;
    ChunkCoord worst;
    forEachIn(layout.chunksTouching(area), [&](ChunkCoord at) {
        const std::int64_t count =
            area.contains(layout.originOf(at))
                ? groups.build(at, level.settings.colliders, level.settings.tolerance).count()
                : 0;
        if (count > most) {
            worst = at;
            most = count;
        }
    });
    if (most == budget) {
        return std::nullopt;
    }
    return Problem{Problem::Severity::Warning, "collider-budget",
                   middleOf(intersection(layout.squareOf(worst), layout.bounds())),
                   fmt::format("this chunk takes {} {} colliders, and the budget is {}; smooth it, or choose "
                               "another kind or tolerance",
                               withCommas(most), nameOf(level.settings.colliders), budget)};
}

void addFound(std::vector<std::optional<Problem>>& found, std::vector<Problem>& problems) {
    std::erase_if(found, [](const std::optional<Problem>& problem) { return !problem; });
    if (found.size() > maxOfAKind) {
        found[maxOfAKind - 1]->message += fmt::format(
            " (and so do {} more places)", withCommas(std::ssize(found) - std::int64_t{maxOfAKind}));
        found.resize(maxOfAKind);
    }
    for (std::optional<Problem>& problem : found) {
        problems.push_back(std::move(*problem));
    }
}

bool shows(const Layer& layer) {
    return layer.visible && layer.opacity > 0;
}

/// Art need not follow collision to the pixel, so half is enough.
std::optional<Problem> invisibleGround(const Level& level, const Layer& layer) {
    std::int64_t pixels = 0;
    std::int64_t allUncovered = 0;
    std::int64_t mostUncovered = 0;
    ChunkCoord where;
    layer.chunks.forEach([&](ChunkCoord at, const Chunk& chunk) {
        ChunkPtr seen;
        for (const Layer& other : level.layers) {
            if (shows(other) && (other.solid || other.parallax == Point{1, 1})) {
                seen = overlay(seen, other.chunks.share(at), 0);
            }
        }
        const int uncovered = chunk.solidPixels() - sharedPixels(seen, layer.chunks.share(at));
        pixels += chunk.solidPixels();
        allUncovered += uncovered;
        if (uncovered > mostUncovered) {
            where = at;
            mostUncovered = uncovered;
        }
    });
    if (2 * allUncovered <= pixels) {
        return std::nullopt;
    }
    return Problem{
        Problem::Severity::Warning,
        "invisible-ground",
        middleOf(intersection(level.layout.squareOf(where), level.layout.bounds())),
        fmt::format("the layer {} is solid but hidden, and {}% of it has nothing visible over it",
                    formatLine(layer.name), 100 * allUncovered / pixels),
        "",
        Problem::Fix{
            "Show it",
            {"layer.set",
             {{"layer", layer.id}, {"opacity", layer.opacity > 0 ? layer.opacity : 1}, {"visible", true}}}}};
}

} // namespace

void findGroundProblems(const Level& level, const CollisionGroups& groups, std::vector<Problem>& problems,
                        Progress* progress) {
    for (const Layer& layer : level.layers) {
        const bool hasArt = std::ranges::any_of(
            level.layers, [&](const Layer& art) { return art.follows == layer.id && shows(art); });
        if (std::optional<Problem> problem =
                layer.solid && !shows(layer) && !hasArt ? invisibleGround(level, layer) : std::nullopt) {
            problems.push_back(std::move(*problem));
        }
    }
    const Result<> affordable = checkColliderBudget(groups.whole(), level.settings.colliders);
    if (!affordable) {
        problems.push_back({Problem::Severity::Error, "bad-geometry", middleOf(level.layout.bounds()),
                            affordable.error().message, "",
                            Problem::Fix{"Use outlines", {"level.set", {{"colliders", "outline"}}}}});
    }
    const PixelRect squares = Sampling{squareSide}.texelsOver(level.layout.bounds());
    std::vector<std::optional<Problem>> specks(squares.area());
    std::vector<std::optional<Problem>> costs(squares.area());
    parallelFor(
        specks.size(), 4,
        [&](std::size_t i) {
            const Pixel corner = {static_cast<int>(i) % squares.width() * squareSide,
                                  static_cast<int>(i) / squares.width() * squareSide};
            const PixelRect area =
                intersection(PixelRect{0, 0, squareSide, squareSide}.moved(corner), level.layout.bounds());
            specks[i] = specksIn(level, groups.whole(), area);
            costs[i] = affordable ? costliestIn(level, groups, area) : std::nullopt;
        },
        progress);
    addFound(specks, problems);
    addFound(costs, problems);
}

} // namespace scarp

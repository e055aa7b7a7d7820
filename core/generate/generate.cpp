#include "core/generate/generate.h"

#include "core/base/tasks/parallel.h"
#include "core/generate/landform.h"
#include "core/generate/strata.h"
#include "core/level/edit/edit.h"

#include <mutex>

namespace scarp {
namespace {

/// Samples `depth` on the lattice, without details too small to play on.
Relief survey(const Layout& layout, const Depth& depth, Progress* progress) {
    Relief relief(layout.width, layout.height);
    parallelFor(
        relief.rows(), 2, [&](std::size_t row) { relief.sampleRow(static_cast<int>(row), depth); }, progress);
    if (!isCancelled(progress)) {
        relief.soften();
        relief.removeSpecks();
    }
    return relief;
}

/// The chunks from the top of the level to its bottom, at `across` chunks from the left.
std::vector<ChunkPtr> buildStrip(const Strata& strata, const Layout& layout, int across) {
    const PixelRect top = intersection(layout.squareOf({across, 0}), layout.bounds());
    std::vector<std::vector<Stratum>> columns;
    for (int x = top.left; x < top.right; ++x) {
        columns.push_back(strata.column(x));
    }
    std::vector<std::span<const Stratum>> remaining(columns.begin(), columns.end());

    std::vector<ChunkPtr> strip;
    for (int down = 0; down < layout.chunks().bottom; ++down) {
        const PixelRect square = layout.squareOf({across, down});
        const auto within = [&](std::span<const Stratum> column) {
            const auto below = [&](const Stratum& stratum) { return stratum.begin >= square.bottom; };
            return column.first(std::find_if(column.begin(), column.end(), below) - column.begin());
        };
        std::size_t ranges = 0; // counted first, so that no chunk holds spare capacity
        for (std::span<const Stratum>& column : remaining) {
            while (!column.empty() && column.front().end <= square.top) {
                column = column.subspan(1);
            }
            ranges += within(column).size();
        }
        if (ranges == 0) {
            strip.emplace_back();
            continue;
        }
        ChunkBuilder builder(layout.chunkSize, ranges);
        for (const std::span<const Stratum> column : remaining) {
            for (const Stratum& stratum : within(column)) {
                builder.add(std::max(stratum.begin, square.top) - square.top,
                            std::min(stratum.end, square.bottom) - square.top, stratum.material);
            }
            builder.endColumn();
        }
        strip.push_back(std::move(builder).finish());
    }
    return strip;
}

} // namespace

Result<Level> generateLevel(Generator generator, const Layout& layout, std::uint32_t seed,
                            Progress* progress) {
    Result<Level> level = newLevel(layout);
    SCARP_TRY(level);

    constexpr std::array landforms = {island, caves, hills};
    Random random(seed);
    const Landform landform =
        landforms.at(static_cast<std::size_t>(generator))(toPoint({layout.width, layout.height}), random);
    beginStage(progress, 0, 0.25);
    const Relief ground = survey(layout, landform.ground, progress);
    beginStage(progress, 0.25, 0.4);
    const Relief rock = survey(layout, bedrock(ground, landform.soil, random), progress);
    const Strata strata(ground, rock, *level, random);

    ChunkGrid& chunks = level->layers.front().chunks;
    std::mutex mutex;
    const auto addStrip = [&](std::size_t index) {
        const auto across = static_cast<int>(index);
        const std::vector<ChunkPtr> strip = buildStrip(strata, layout, across);
        const std::lock_guard lock(mutex);
        chunks = chunks.updated({across, 0, across + 1, layout.chunks().bottom},
                                [&](ChunkCoord at, const Chunk*) { return std::optional(strip[at.y]); });
    };
    beginStage(progress, 0.4, 1);
    parallelFor(layout.chunks().right, 2, addStrip, progress);
    if (isCancelled(progress)) {
        return fail("cancelled");
    }
    beginStage(progress, 1, 1);
    return level;
}

Result<Level> newFlatland(const Layout& layout) {
    Result<Level> level = newLevel(layout);
    SCARP_TRY(level);
    level->settings.gravity = {};
    level->settings.borders = Borders::Closed;
    const Point size = toPoint({layout.width, layout.height});
    const double wall = std::min(16, std::min(layout.width, layout.height) / 8);
    editTerrain(*level, 0, Rectangle{{}, size.x, size.y}, Ink::fill(findMaterial(*level, "rock").value()));
    editTerrain(*level, 0, Rectangle{{wall, wall}, size.x - 2 * wall, size.y - 2 * wall}, Ink::erase());
    Object camera = newObject(ObjectKind::Camera);
    camera.id = "camera";
    camera.name = "Camera";
    camera.lens.fogDensity =
        std::min(camera.lens.fogDensity, std::ceil(15000 / length(size)) / 100); // the far wall shows
    camera.shape = movedBy(camera.shape, size / 2);
    level->objects.set(0, std::move(camera));
    return level;
}

} // namespace scarp

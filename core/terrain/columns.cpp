#include "core/terrain/columns.h"

namespace scarp {

std::optional<MaterialId> materialAt(const ChunkGrid& chunks, const Layout& layout, Pixel pixel) {
    if (!layout.bounds().contains(pixel)) {
        return std::nullopt;
    }
    const ChunkCoord at = layout.chunkAt(pixel);
    const Chunk* chunk = chunks.at(at);
    return chunk != nullptr ? chunk->materialAt(pixel - layout.originOf(at)) : std::nullopt;
}

Mask clipToGround(const Mask& mask, const ChunkGrid& grid, const Layout& layout, bool solid) {
    return maskOver(mask.bounds().left, mask.bounds().right, [&](Mask& clipped, int x) {
        for (const Span span : mask.column(x)) {
            forEachRun(grid, layout, x, span, [&](Span run, std::optional<MaterialId> material) {
                if (material.has_value() == solid) {
                    clipped.add(run);
                }
            });
        }
    });
}

Mask floodFrom(Pixel seed, const ChunkGrid& grid, const Layout& layout, bool anyMaterial) {
    if (!layout.bounds().contains(seed)) {
        return Mask();
    }
    const std::optional<MaterialId> wanted = materialAt(grid, layout, seed);

    struct Run {
        Span rows;
        bool reached;
    };
    std::vector<std::optional<std::vector<Run>>> columns(layout.width); // read when the flood first arrives
    std::vector<std::pair<int, Span>> pending = {{seed.x, {seed.y, seed.y + 1}}};
    while (!pending.empty()) {
        const int x = pending.back().first;
        const Span rows = pending.back().second;
        pending.pop_back();
        if (x < 0 || x >= layout.width) {
            continue;
        }
        if (!columns[x]) {
            columns[x].emplace();
            forEachRun(
                grid, layout, x, {0, layout.height}, [&](Span run, std::optional<MaterialId> material) {
                    if (anyMaterial ? material.has_value() == wanted.has_value() : material == wanted) {
                        std::vector<Run>& runs = *columns[x];
                        if (!runs.empty() && runs.back().rows.end == run.begin) {
                            runs.back().rows.end = run.end;
                        } else {
                            runs.push_back({run, false});
                        }
                    }
                });
        }
        auto run = std::partition_point(columns[x]->begin(), columns[x]->end(),
                                        [&](const Run& r) { return r.rows.end <= rows.begin; });
        for (; run != columns[x]->end() && run->rows.begin < rows.end; ++run) {
            if (!run->reached) {
                run->reached = true;
                pending.insert(pending.end(), {{x - 1, run->rows}, {x + 1, run->rows}});
            }
        }
    }

    Mask mask(0, layout.width);
    for (const std::optional<std::vector<Run>>& column : columns) {
        for (const Run& run : column ? std::span<const Run>(*column) : std::span<const Run>()) {
            if (run.reached) {
                mask.add(run.rows);
            }
        }
        mask.endColumn();
    }
    return mask;
}

} // namespace scarp

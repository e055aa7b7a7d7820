#include "core/io/export/layer_columns.h"

#include "core/base/tasks/parallel.h"

namespace scarp {
namespace {

struct Stretch {
    Span rows;
    MaterialId material;

    friend bool operator==(const Stretch&, const Stretch&) = default;
};

using Stretches = std::vector<Stretch>;

Json formatColumns(int x, int width, const Stretches& stretches) {
    std::string text = fmt::format(R"({{"x": {}, "width": {}, "ranges": [)", x, width);
    for (const Stretch& stretch : stretches) {
        fmt::format_to(std::back_inserter(text), "{}[{}, {}, {}]", &stretch == stretches.data() ? "" : ", ",
                       stretch.rows.begin, stretch.rows.end, stretch.material);
    }
    return Json::Line{text + "]}"};
}

/// There are too many ranges for each to get a reader, so this looks at the values itself.
std::optional<Stretch> asStretch(const Json& value, Span room, std::size_t materials) {
    const auto* items = value.as<Json::Array>();
    std::array<int, 3> numbers = {};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const double* number = items != nullptr && items->size() == 3 ? (*items)[i].as<double>() : nullptr;
        if (number == nullptr || *number < 0 || *number > limits::levelSide ||
            *number != std::floor(*number)) {
            return std::nullopt;
        }
        numbers[i] = static_cast<int>(*number);
    }
    if (numbers[0] < room.begin || numbers[1] <= numbers[0] || numbers[1] > room.end ||
        numbers[2] >= static_cast<int>(materials)) {
        return std::nullopt;
    }
    return Stretch{{numbers[0], numbers[1]}, static_cast<MaterialId>(numbers[2])};
}

/// One column of chunks, from the top. `columns` has the level's columns, null where they are empty.
std::vector<ChunkPtr> buildStrip(const Layout& layout, int strip, std::span<const Stretches* const> columns) {
    const int size = layout.chunkSize;
    columns = columns.subspan(strip * size, std::min(size, layout.width - strip * size));
    std::vector<std::size_t> next(columns.size());
    std::vector<ChunkPtr> chunks;
    for (int top = 0; top < layout.height; top += size) {
        ChunkBuilder builder(size);
        for (std::size_t x = 0; x < columns.size(); ++x) {
            for (; columns[x] != nullptr && next[x] < columns[x]->size(); ++next[x]) {
                const Stretch& stretch = (*columns[x])[next[x]];
                builder.add(std::max(stretch.rows.begin - top, 0), std::min(stretch.rows.end - top, size),
                            stretch.material);
                if (stretch.rows.end > top + size) {
                    break;
                }
            }
            builder.endColumn();
        }
        chunks.push_back(std::move(builder).finish());
    }
    return chunks;
}

} // namespace

Json::Array writeColumns(const Layout& layout, const ChunkGrid& chunks) {
    Json::Array lines;
    Stretches held;
    for (int x = 0, first = 0; x <= layout.width; ++x) {
        Stretches column;
        if (x < layout.width) {
            forEachRun(chunks, layout, x, {0, layout.height},
                       [&](Span rows, std::optional<MaterialId> material) {
                           if (material) {
                               column.push_back({rows, *material});
                           }
                       });
        }
        if (column != held) {
            if (!held.empty()) {
                lines.push_back(formatColumns(first, x - first, held));
            }
            held = std::move(column);
            first = x;
        }
    }
    return lines;
}

ChunkGrid readColumns(const JsonReader& list, const Level& level) {
    const Layout& layout = level.layout;
    std::vector<Stretches> runs(list.size());
    std::vector<const Stretches*> columns(layout.width);
    int free = 0;
    for (std::size_t i = 0; i < runs.size() && list.status(); ++i) {
        const JsonReader run = list.item(i);
        const JsonReader ranges = run["ranges"];
        for (std::size_t k = 0; k < ranges.size(); ++k) {
            const Span room = {runs[i].empty() ? 0 : runs[i].back().rows.end, layout.height};
            const std::optional<Stretch> stretch =
                asStretch((*ranges.value()->as<Json::Array>())[k], room, level.materials->size());
            if (!stretch) {
                ranges.item(k).refuse(
                    "expected [top, bottom, material], below the range before it and inside the level");
                return {};
            }
            runs[i].push_back(*stretch);
        }
        const int x = run["x"].integer(free, layout.width - 1);
        free = std::min(x + run["width"].integer(1, layout.width - x), layout.width);
        std::fill(columns.begin() + x, columns.begin() + free, &runs[i]);
    }
    std::vector<std::vector<ChunkPtr>> strips(layout.chunks().width());
    parallelFor(strips.size(), 8, [&](std::size_t strip) {
        strips[strip] = buildStrip(layout, static_cast<int>(strip), columns);
    });
    return ChunkGrid(layout.chunks()).updated(layout.chunks(), [&](ChunkCoord at, const Chunk*) {
        return std::optional(strips[at.x][at.y]);
    });
}

} // namespace scarp

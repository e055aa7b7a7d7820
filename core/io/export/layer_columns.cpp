#include "core/io/export/layer_columns.h"

#include "core/base/tasks/parallel.h"

#include <fmt/format.h>

namespace scarp {
namespace {

/// A range in the level's rows, which may cross chunks.
struct ColumnRange {
    Span rows;
    MaterialId material;

    friend bool operator==(const ColumnRange&, const ColumnRange&) = default;
};

using ColumnRanges = std::vector<ColumnRange>;

Json formatColumns(int x, int width, const ColumnRanges& ranges) {
    fmt::memory_buffer text;
    fmt::format_to(fmt::appender(text), R"({{"x": {}, "width": {}, "ranges": [)", x, width);
    for (const ColumnRange& range : ranges) {
        fmt::format_to(fmt::appender(text), "{}[{}, {}, {}]", &range == ranges.data() ? "" : ", ",
                       range.rows.begin, range.rows.end, range.material);
    }
    return Json::Line{fmt::to_string(text) + "]}"};
}

/// There are too many ranges for each to get a reader, so this looks at the values itself.
std::optional<ColumnRange> readColumnRange(const Json& value, Span allowed, std::size_t materials) {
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
    if (numbers[0] < allowed.begin || numbers[1] <= numbers[0] || numbers[1] > allowed.end ||
        numbers[2] >= static_cast<int>(materials)) {
        return std::nullopt;
    }
    return ColumnRange{{numbers[0], numbers[1]}, static_cast<MaterialId>(numbers[2])};
}

/// One column of chunks, from the top. `columns` has the level's columns, null where they are empty.
std::vector<ChunkPtr> buildStrip(const Layout& layout, int strip,
                                 std::span<const ColumnRanges* const> columns) {
    const int size = layout.chunkSize;
    columns = columns.subspan(strip * size, std::min(size, layout.width - strip * size));
    std::vector<std::size_t> next(columns.size());
    std::vector<ChunkPtr> chunks;
    for (int top = 0; top < layout.height; top += size) {
        ChunkBuilder builder(size);
        for (std::size_t x = 0; x < columns.size(); ++x) {
            for (; columns[x] != nullptr && next[x] < columns[x]->size(); ++next[x]) {
                const ColumnRange& range = (*columns[x])[next[x]];
                builder.add(std::max(range.rows.begin - top, 0), std::min(range.rows.end - top, size),
                            range.material);
                if (range.rows.end > top + size) {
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
    ColumnRanges previous;
    for (int x = 0, first = 0; x <= layout.width; ++x) {
        ColumnRanges column;
        if (x < layout.width) {
            forEachRun(chunks, layout, x, {0, layout.height},
                       [&](Span rows, std::optional<MaterialId> material) {
                           if (material) {
                               column.push_back({rows, *material});
                           }
                       });
        }
        if (column != previous) {
            if (!previous.empty()) {
                lines.push_back(formatColumns(first, x - first, previous));
            }
            previous = std::move(column);
            first = x;
        }
    }
    return lines;
}

ChunkGrid readColumns(const JsonReader& list, const Level& level) {
    const Layout& layout = level.layout;
    std::vector<ColumnRanges> runs(list.size());
    std::vector<const ColumnRanges*> columns(layout.width);
    int nextColumn = 0;
    for (std::size_t i = 0; i < runs.size() && list.status(); ++i) {
        const JsonReader run = list.item(i);
        const JsonReader ranges = run["ranges"];
        for (std::size_t k = 0; k < ranges.size(); ++k) {
            const Span allowed = {runs[i].empty() ? 0 : runs[i].back().rows.end, layout.height};
            const std::optional<ColumnRange> range =
                readColumnRange((*ranges.value()->as<Json::Array>())[k], allowed, level.materials->size());
            if (!range) {
                ranges.item(k).refuse(
                    "expected [top, bottom, material], below the range before it and inside the level");
                return {};
            }
            runs[i].push_back(*range);
        }
        const int x = run["x"].integer(nextColumn, layout.width - 1);
        nextColumn = std::min(x + run["width"].integer(1, layout.width - x), layout.width);
        std::fill(columns.begin() + x, columns.begin() + nextColumn, &runs[i]);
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

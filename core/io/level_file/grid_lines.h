#pragma once

#include "core/base/tasks/parallel.h"
#include "core/io/json/json_fields.h"

// A shared grid as a list with a line for each of its squares.

namespace scarp {

/// A list of objects with "at" and the members that `format(at, value)` gives, if it gives any.
template <class T, class Format>
[[nodiscard]] Json writeGrid(const SharedGrid<T>& grid, Progress* progress, const Format& format) {
    std::vector<ChunkCoord> coords;
    grid.forEach([&](ChunkCoord at, const T&) { coords.push_back(at); });
    std::sort(coords.begin(), coords.end(),
              [](ChunkCoord a, ChunkCoord b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
    Json::Array lines(coords.size());
    parallelFor(
        coords.size(), 32,
        [&](std::size_t i) {
            if (Json::Object members = format(coords[i], *grid.at(coords[i])); !members.empty()) {
                members.insert(members.begin(), {"at", toJson(coords[i])});
                lines[i] = Json::Line{formatLine(std::move(members))};
            }
        },
        progress);
    std::erase_if(lines, [](const Json& line) { return line.isNull(); });
    return lines;
}

/// `parse(index, at, text)` may be called on any thread.
template <class T, class Parse>
[[nodiscard]] SharedGrid<T> readGrid(const JsonReader& list, const char* key, ChunkRect all,
                                     Progress* progress, const Parse& parse) {
    struct Entry {
        ChunkCoord at;
        const std::string* text;
        Result<typename SharedGrid<T>::Ptr> value;
    };
    const std::vector<JsonReader> readers = list.present() ? list.items() : std::vector<JsonReader>();
    std::vector<Entry> entries;
    for (const JsonReader& reader : readers) {
        const std::vector<JsonReader> at = reader["at"].tuple(2, "[column, row]");
        entries.push_back(
            {{at[0].integer(0, all.right - 1), at[1].integer(0, all.bottom - 1)}, &reader[key].text(), {}});
    }
    parallelFor(
        entries.size(), 32,
        [&](std::size_t i) { entries[i].value = parse(i, entries[i].at, *entries[i].text); }, progress);

    SharedGrid<T> grid(all);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!entries[i].value) {
            readers[i][key].refuse(entries[i].value.error().message);
            break;
        }
        if (grid.at(entries[i].at) != nullptr) {
            readers[i]["at"].refuse("this chunk is listed twice");
        }
        grid = grid.with(entries[i].at, *entries[i].value);
    }
    return grid;
}

} // namespace scarp

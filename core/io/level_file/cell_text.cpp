#include "core/io/level_file/cell_text.h"

#include <charconv>
#include <utility>

namespace scarp {
namespace {

template <class T>
std::size_t placeAmong(std::vector<T>& known, const T& value) {
    const std::size_t place = std::ranges::find(known, value) - known.begin();
    if (place == known.size()) {
        known.push_back(value);
    }
    return place;
}

void appendCell(std::string& text, const MapCell& cell, BlockNames& names) {
    const auto out = std::back_inserter(text);
    if (cell.byHand) {
        text += '!';
    }
    text += cell.form ? tileSymbols[static_cast<std::size_t>(*cell.form)] : '.';
    if (cell.isAuthored()) {
        fmt::format_to(out, "{}", placeAmong(names.materials, cell.material));
    }
    if (!cell.terrain.empty()) {
        fmt::format_to(out, ":{}", placeAmong(names.terrains, cell.terrain));
    }
    for (const PlacedTile& tile : cell.tiles) {
        fmt::format_to(out, " {}:{}{}{}{}", placeAmong(names.tilesets, tile.tileset), tile.tile,
                       tile.flips.x ? "x" : "", tile.flips.y ? "y" : "", tile.flips.diagonal ? "d" : "");
        if (tile.offset != Pixel()) {
            fmt::format_to(out, "@{},{}", tile.offset.x, tile.offset.y);
        }
        if (tile.alpha != 255) {
            fmt::format_to(out, "%{}", tile.alpha);
        }
    }
}

/// Takes text from the front. After the first thing that is wrong, it gives harmless values.
class CellScanner {
public:
    explicit CellScanner(std::string_view text) : rest_(text), size_(text.size()) {}

    [[nodiscard]] bool isSound() const { return !faultAt_; }
    [[nodiscard]] bool hasMore() const { return isSound() && !rest_.empty(); }
    [[nodiscard]] std::size_t faultAt() const { return *faultAt_; }

    bool take(char wanted) {
        const bool found = rest_.starts_with(wanted);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    void require(bool condition) {
        if (!condition && isSound()) {
            faultAt_ = size_ - rest_.size() + 1;
        }
    }

    int number(int low, int high) {
        int value = low;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        require(error == std::errc() && value >= low && value <= high);
        rest_.remove_prefix(end - rest_.data());
        return isSound() ? value : low;
    }

    template <class T>
    T oneOf(const std::vector<T>& known) {
        const int place = number(0, static_cast<int>(known.size()) - 1);
        return isSound() ? known[place] : T();
    }

private:
    std::string_view rest_;
    std::size_t size_;
    std::optional<std::size_t> faultAt_;
};

PlacedTile scanTile(CellScanner& scanner, const BlockNames& names) {
    constexpr int farthest = 2 * limits::tileOffset + limits::cell;
    PlacedTile tile = {scanner.oneOf(names.tilesets)};
    scanner.require(scanner.take(':'));
    tile.tile = scanner.number(0, INT32_MAX);
    tile.flips = {scanner.take('x'), scanner.take('y'), scanner.take('d')};
    if (scanner.take('@')) {
        tile.offset.x = scanner.number(-farthest, farthest);
        scanner.require(scanner.take(','));
        tile.offset.y = scanner.number(-farthest, farthest);
    }
    if (scanner.take('%')) {
        tile.alpha = static_cast<std::uint8_t>(scanner.number(0, 255));
    }
    return tile;
}

MapCell scanCell(CellScanner& scanner, const BlockNames& names) {
    MapCell cell;
    cell.byHand = scanner.take('!');
    for (std::size_t form = 0; form < tileSymbols.size() && !cell.form; ++form) {
        if (scanner.take(tileSymbols[form])) {
            cell.form = static_cast<TileForm>(form);
        }
    }
    scanner.require(cell.form || scanner.take('.'));
    if (cell.isAuthored()) {
        cell.material = scanner.oneOf(names.materials);
    }
    if (cell.form && scanner.take(':')) {
        cell.terrain = scanner.oneOf(names.terrains);
    }
    while (scanner.isSound() && scanner.take(' ')) {
        scanner.require(cell.tiles.size() < limits::tilesInCell);
        cell.tiles.push_back(scanTile(scanner, names));
    }
    scanner.require(!cell.byHand || !cell.tiles.empty());
    return cell;
}

} // namespace

std::string formatCellPalette(const CellBlock& block, BlockNames& names) {
    std::string text;
    for (const MapCell& cell : std::span(block.palette).subspan(1)) {
        text += text.empty() ? "" : ";";
        appendCell(text, cell, names);
    }
    return text;
}

std::string formatCellPlaces(const CellBlock& block) {
    const std::span<const std::uint16_t> places = block.places;
    std::string text;
    for (auto run = places.begin(), end = run; run != places.end(); run = end) {
        end = std::find_if(run, places.end(), [&](std::uint16_t place) { return place != *run; });
        if (end == places.end() && *run == 0) {
            break;
        }
        text += text.empty() ? "" : " ";
        if (end - run > 1) {
            fmt::format_to(std::back_inserter(text), "{}*", end - run);
        }
        fmt::format_to(std::back_inserter(text), "{}", *run);
    }
    return text;
}

Result<CellGrid::Ptr> parseBlock(std::string_view palette, std::string_view places, const BlockNames& names,
                                 TileRect inLevel) {
    CellBlock block = {{MapCell()}};
    const int all = static_cast<int>(block.places.size());
    CellScanner scanner(palette);
    while (scanner.hasMore()) {
        scanner.require(std::ssize(block.palette) <= all && (block.palette.size() == 1 || scanner.take(';')));
        block.palette.push_back(scanCell(scanner, names));
    }
    if (!scanner.isSound()) {
        return fail("its palette cannot be read at character {}", scanner.faultAt());
    }

    scanner = CellScanner(places);
    for (int next = 0; scanner.hasMore();) {
        scanner.require(next == 0 || scanner.take(' '));
        int count = 1;
        int place = scanner.number(0, all);
        if (scanner.take('*')) {
            count = std::exchange(place, scanner.number(0, all));
        }
        scanner.require(count > 0 && next + count <= all && place < std::ssize(block.palette));
        for (const int end = next + count; next < end && scanner.isSound(); ++next) {
            scanner.require(place == 0 || (next % CellBlock::side < inLevel.width() &&
                                           next / CellBlock::side < inLevel.height()));
            block.places[next] = static_cast<std::uint16_t>(place);
        }
    }
    if (!scanner.isSound()) {
        return fail("at character {}: expected a place in the palette, or count*place, inside the block and "
                    "the level",
                    scanner.faultAt());
    }
    return sealBlock(std::move(block));
}

} // namespace scarp

#include "core/formats/tiled/read/tiled_cells.h"

#include "core/formats/common/optional_fields.h"
#include "core/io/text/base64.h"

#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace scarp {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Stops a little past `expected` bytes, which is enough to say that there are too many.
Result<std::string> decompress(std::string packed, std::string_view method, std::size_t expected) {
    if (method.empty()) {
        return packed;
    }
    std::string bytes(expected + 4, '\0');
    if (method == "zstd") {
        const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        if (ZSTD_isError(size) != 0) {
            return fail("its zstd data is damaged, or is for more cells than it has ({})",
                        ZSTD_getErrorName(size));
        }
        bytes.resize(size);
        return bytes;
    }
    if (method != "zlib" && method != "gzip") {
        return fail("the compression \"{}\" is not known; Tiled has zlib, gzip and zstd", method);
    }
    z_stream stream = {};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int eitherHeader = 32;
    const bool ended =
        inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!ended && stream.avail_out > 0) {
        return fail("its {} data is damaged or cut short", method);
    }
    bytes.resize(stream.total_out);
    return bytes;
}

Result<Numbers> fromBase64(std::string text, std::string_view method, std::size_t count) {
    std::erase_if(text, [](unsigned char c) { return c <= ' '; });
    const Result<std::string> bytes = decodeBase64(text).and_then(
        [&](std::string packed) { return decompress(std::move(packed), method, 4 * count); });
    SCARP_TRY(bytes);
    Numbers numbers(bytes->size() / 4);
    for (std::size_t i = 0; i < 4 * numbers.size(); ++i) {
        numbers[i / 4] |= std::uint32_t{static_cast<std::uint8_t>((*bytes)[i])} << (i % 4 * 8);
    }
    return numbers;
}

Result<Numbers> fromCsv(std::string_view text) {
    constexpr std::string_view gaps = ", \t\r\n";
    Numbers numbers;
    for (std::size_t at = text.find_first_not_of(gaps); at < text.size();
         at = text.find_first_not_of(gaps, at)) {
        const auto [end, error] =
            std::from_chars(text.data() + at, text.data() + text.size(), numbers.emplace_back());
        if (error != std::errc()) {
            return fail("its data has something other than a tile's number after {} values",
                        numbers.size() - 1);
        }
        at = end - text.data();
    }
    return numbers;
}

Result<Numbers> numbersOf(const JsonReader& data, const JsonReader& layer, std::size_t count) {
    if (const auto* text = data.present() ? data.value()->as<std::string>() : nullptr) {
        const std::string encoding = textOr(layer["encoding"], "base64");
        if (encoding != "csv" && encoding != "base64") {
            return fail("the encoding \"{}\" is not known; Tiled has csv and base64", encoding);
        }
        return encoding == "csv" ? fromCsv(*text) : fromBase64(*text, textOr(layer["compression"]), count);
    }
    Numbers numbers(data.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const double* number = (*data.value()->as<Json::Array>())[i].as<double>();
        const bool plain =
            number != nullptr && *number >= 0 && *number <= UINT32_MAX && *number == std::floor(*number);
        numbers[i] = plain ? static_cast<std::uint32_t>(*number) : readGid(data.item(i)).bits;
        SCARP_TRY(data.status());
    }
    return numbers;
}

} // namespace

Gid readGid(const JsonReader& reader) {
    const double number = numberOr(reader, 0, {0, UINT32_MAX});
    if (number != std::floor(number)) {
        reader.refuse("must be a whole number");
    }
    return {static_cast<std::uint32_t>(number)};
}

Result<std::vector<TiledCell>> readCells(const JsonReader& layer, bool infinite, UnpackBudget& budget) {
    constexpr int farthest = 1'000'000;
    std::vector<TiledCell> cells;
    const bool chunked = layer["chunks"].present() || infinite;
    for (const JsonReader& block : chunked ? layer["chunks"].itemsIfAny() : std::vector{layer}) {
        const TileCoord corner = {integerOr(block["x"], 0, -farthest, farthest),
                                  integerOr(block["y"], 0, -farthest, farthest)};
        const int width = block["width"].integer(0, limits::levelSide);
        const int height = block["height"].integer(0, limits::levelSide);
        const std::size_t count = static_cast<std::size_t>(width) * height;
        SCARP_TRY(budget.spend(4.0 * static_cast<double>(count)));
        const Result<Numbers> numbers = numbersOf(block["data"], layer, count);
        SCARP_TRY(layer.status());
        SCARP_TRY(numbers);
        if (numbers->size() != count) {
            return fail("its data has {} values, but {}x{} cells need {}",
                        numbers->size() < count ? fmt::format("only {}", numbers->size()) : "too many", width,
                        height, count);
        }
        SCARP_TRY(budget.spend(32.0 * static_cast<double>(count - std::ranges::count(*numbers, 0U))));
        for (std::size_t i = 0; i < count; ++i) {
            if (const Gid gid = {(*numbers)[i]}; gid.number() != 0) {
                cells.push_back(
                    {corner + TileCoord{static_cast<int>(i % width), static_cast<int>(i / width)}, gid});
            }
        }
    }
    return cells;
}

} // namespace scarp

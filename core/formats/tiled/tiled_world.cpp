#include "core/formats/tiled/tiled_world.h"
#include "core/formats/common/linked_files.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/common/unique_names.h"
#include "core/formats/tiled/read/tmx.h"
#include "core/formats/tiled/tiled_import.h"
#include "core/io/text/unicode.h"

#include <charconv>

namespace scarp {
namespace {

struct WorldMap {
    LevelEntry entry;
    std::string file;
};

/// The two numbers in a file's name, for a pattern such as "ow-p0*(\\d+)-n0*(\\d+)\\.tmx". Of a regular
/// expression, only its text before the first group and its extension are looked at.
std::optional<Pixel> placeByName(std::string_view name, std::string_view pattern) {
    const std::string_view start =
        pattern.substr(0, pattern.find_first_of("\\(.*[0")).substr(pattern.starts_with('^') ? 1 : 0);
    const std::string_view end = pattern.substr(pattern.rfind('.') + 1, 3);
    if (!name.starts_with(start) || Path(name).extension().string().substr(0, 4) != "." + std::string(end)) {
        return std::nullopt;
    }
    const bool hasSigns = pattern.find("(-") != std::string_view::npos;
    std::vector<int> numbers;
    for (std::size_t at = name.find_first_of("0123456789", start.size()); at != std::string_view::npos;
         at = name.find_first_of("0123456789", name.find_first_not_of("0123456789", at))) {
        std::from_chars(name.data() + at - (hasSigns && at > 0 && name[at - 1] == '-' ? 1 : 0),
                        name.data() + name.size(), numbers.emplace_back());
    }
    return numbers.size() >= 2 ? std::optional(Pixel{numbers[0], numbers[1]}) : std::nullopt;
}

Result<std::vector<WorldMap>> mapsOf(const ImportFile& file) {
    constexpr Between reach = {-1e8, 1e8};
    const JsonReader world(file.json);
    std::vector<WorldMap> maps;
    UniqueNames names;
    const auto add = [&](const std::string& name, Point at) {
        maps.push_back(
            {{names.take(Path(name).stem().string()),
              toPixel({std::clamp(at.x, reach.low, reach.high), std::clamp(at.y, reach.low, reach.high)})},
             name});
    };
    for (const JsonReader& map : world["maps"].itemsIfAny()) {
        add(map["fileName"].text(), {numberOr(map["x"], 0, reach), numberOr(map["y"], 0, reach)});
    }
    std::vector<std::string> neighbours;
    if (hasAny(world["patterns"])) {
        neighbours = namesIfAnyIn(absoluteOf(file.path).parent_path());
        std::ranges::sort(neighbours);
    }
    for (const JsonReader& pattern : world["patterns"].itemsIfAny()) {
        for (const std::string& name : neighbours) {
            if (const std::optional<Pixel> place = placeByName(name, pattern["regexp"].text())) {
                add(name, {place->x * numberOr(pattern["multiplierX"], 1) + numberOr(pattern["offsetX"], 0),
                           place->y * numberOr(pattern["multiplierY"], 1) + numberOr(pattern["offsetY"], 0)});
            }
        }
    }
    SCARP_TRY(world.status());
    return maps.empty() ? fail("the world has no maps") : Result<std::vector<WorldMap>>(std::move(maps));
}

} // namespace

bool looksLikeTiledWorld(const Json& document) {
    return document.find("maps") != nullptr || document.find("patterns") != nullptr;
}

Result<std::vector<LevelEntry>> listTiledWorld(const ImportFile& file) {
    return mapsOf(file).map([](const std::vector<WorldMap>& maps) {
        std::vector<LevelEntry> entries(maps.size());
        std::ranges::transform(maps, entries.begin(), &WorldMap::entry);
        return entries;
    });
}

Result<OpenedLevel> importFromTiledWorld(const ImportFile& file, const ImportOptions& options,
                                         Progress* progress) {
    const Result<std::vector<WorldMap>> maps = mapsOf(file);
    SCARP_TRY(maps);
    const auto map = std::ranges::find_if(
        *maps, [&](const WorldMap& each) { return each.entry.name == options.map.level; });
    const Result<Path> path = map != maps->end() ? findLinkedFile(file.path.parent_path(), map->file)
                                                 : fail("its maps have just changed");
    SCARP_TRY(path);
    Result<std::string> bytes = readFile(*path);
    SCARP_TRY(bytes);
    return within(
        path->string(),
        decodeText(std::move(*bytes)).and_then(parseTiledDocument).and_then([&](const Json& document) {
            return importTiled(document, path->parent_path(), options, *file.session, progress);
        }));
}

} // namespace scarp

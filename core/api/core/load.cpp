#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/io/export/game_export.h"
#include "core/io/image/image_file.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/unicode.h"

namespace scarp {
namespace {

Result<std::shared_ptr<Terrain::State>> stateFrom(std::string bytes, const std::optional<Path>& folder) {
    const DefaultFloats floats;
    if (looksLikeImage(bytes)) {
        return fail("this is an image; make a level of it first, with scarp import");
    }
    const Result<Json> json =
        decodeText(std::move(bytes)).and_then([](const std::string& text) { return parseJson(text); });
    SCARP_TRY(json);
    const Result<Level> level =
        formatNameOf(*json) == "scarp-export" ? readExport(*json, folder) : readLevel(*json);
    SCARP_TRY(level);
    TerrainSnapshot snapshot = {*level, std::make_shared<const TerrainFacts>(factsOf(*level)),
                                Ground(*level)};
    SCARP_TRY(checkColliderBudget(snapshot.ground, level->settings.colliders));
    return std::make_shared<Terrain::State>(std::make_shared<const TerrainSnapshot>(std::move(snapshot)));
}

bool succeeded(const Result<std::shared_ptr<Terrain::State>>& state, std::string* error) {
    if (error != nullptr) {
        *error = state ? "" : state.error().message;
    }
    return state.has_value();
}

} // namespace

std::optional<Terrain> Terrain::load(const std::filesystem::path& file, std::string* error) {
    const auto state = readFile(file).and_then([&](std::string bytes) {
        return within(file.string(), stateFrom(std::move(bytes), file.parent_path()));
    });
    return succeeded(state, error) ? std::optional(Terrain(*state)) : std::nullopt;
}

std::optional<Terrain> Terrain::parse(std::string_view text, std::string* error) {
    const auto state = stateFrom(std::string(text), std::nullopt);
    return succeeded(state, error) ? std::optional(Terrain(*state)) : std::nullopt;
}

} // namespace scarp

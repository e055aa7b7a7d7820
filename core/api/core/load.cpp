#include "core/api/core/arguments.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/base/text.h"
#include "core/generate/generate.h"
#include "core/io/export/game_export.h"
#include "core/io/image/image_file.h"
#include "core/io/image/image_ground.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "core/io/project_file/gathering.h"
#include "core/io/project_file/project_file.h"
#include "core/io/project_file/shared_definitions.h"
#include "core/io/text/unicode.h"

namespace scarp {

namespace {

Result<Json> jsonFrom(std::string bytes) {
    if (looksLikeImage(bytes)) {
        return fail("this is an image; make a level of it first, with scarp import, or read it as an image");
    }
    return decodeText(std::move(bytes)).and_then([](const std::string& text) { return parseJson(text); });
}

Result<Level> levelFrom(std::string bytes, const std::optional<Path>& folder) {
    const Result<Json> json = jsonFrom(std::move(bytes));
    SCARP_TRY(json);
    if (formatNameOf(*json) == "scarp-project") {
        return fail("this is a project; load one of its levels by name");
    }
    return formatNameOf(*json) == "scarp-export" ? readExport(*json, folder) : readLevel(*json);
}

/// An error names the file.
auto readWith(const Path& file, const auto& read) {
    return readFile(file).and_then(
        [&](std::string bytes) { return within(file.string(), read(std::move(bytes))); });
}

Result<Level> levelIn(const Path& file) {
    return readWith(file, [&](std::string bytes) { return levelFrom(std::move(bytes), file.parent_path()); });
}

Result<ProjectFile> projectIn(const Path& file) {
    return readWith(file, [&](std::string bytes) {
        return jsonFrom(std::move(bytes)).and_then([&](const Json& json) {
            return readProject(json, file.parent_path());
        });
    });
}

std::vector<std::string> levelNamesOf(const ProjectFile& project) {
    std::vector<std::string> names(project.levels.size());
    std::ranges::transform(project.levels, names.begin(), &ListedLevel::name);
    return names;
}

/// As `scarp export` has it.
Result<Level> levelOfProject(const Path& file, std::string_view name) {
    Result<ProjectFile> project = projectIn(file);
    SCARP_TRY(project);
    const std::vector<std::string> names = levelNamesOf(*project);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        return fail("{}: there is no level \"{}\"; {}", file.string(), name,
                    suggestName(name, std::vector<std::string_view>(names.begin(), names.end())));
    }
    Result<Level> level = levelIn(project->levels[found - names.begin()].path);
    SCARP_TRY(level);
    SCARP_TRY(joinDefinitions(project->definitions, *level, *found, Rivals::ProjectWins));
    return withExportedDefinitions(std::move(*level));
}

Result<Level> levelOfImage(const Image& image, ImageOrigin origin) {
    return levelFromImage(image, nullptr, {}, Layout().chunkSize, nullptr, origin).map([](ImageLevel made) {
        return std::move(made.level);
    });
}

template <class T>
std::optional<T> withError(Result<T> result, std::string* error) {
    if (error != nullptr) {
        *error = result ? "" : result.error().message;
    }
    return result ? std::optional(std::move(*result)) : std::nullopt;
}

/// `makeLevel()` gives a Result<Level>.
std::optional<Terrain> makeTerrain(std::string* error, const auto& makeLevel) {
    const DefaultFloats floats;
    return withError(makeLevel().and_then([](Level level) -> Result<Terrain> {
        // What only an editor needs, to reload its sources, would make a save larger.
        level.source = nullptr;
        for (Layer& layer : level.layers) {
            layer.source = nullptr;
        }
        const Ground ground(level);
        SCARP_TRY(checkColliderBudget(ground, level.settings.colliders));
        return TerrainAccess::terrainOf(std::make_shared<const TerrainSnapshot>(TerrainSnapshot{
            level, std::make_shared<const TerrainFacts>(factsOf(level)), ground, ground.chunks()}));
    }),
                     error);
}

} // namespace

std::optional<Terrain> Terrain::load(const std::filesystem::path& file, std::string* error) {
    return makeTerrain(error, [&] { return levelIn(file); });
}

std::optional<Terrain> Terrain::parse(std::string_view text, std::string* error) {
    return makeTerrain(error, [&] { return levelFrom(std::string(text), std::nullopt); });
}

std::optional<Terrain> Terrain::loadLevel(const std::filesystem::path& project, std::string_view name,
                                          std::string* error) {
    return makeTerrain(error, [&] { return levelOfProject(project, name); });
}

std::optional<std::vector<std::string>> Terrain::levelsOf(const std::filesystem::path& project,
                                                          std::string* error) {
    const DefaultFloats floats;
    return withError(projectIn(project).map(levelNamesOf), error);
}

std::optional<Terrain> Terrain::empty(int width, int height, std::string* error) {
    return makeTerrain(error, [&] { return newLevel({width, height}); });
}

std::optional<Terrain> Terrain::fromPixels(RgbaView pixels, std::string* error) {
    return makeTerrain(error, [&]() -> Result<Level> {
        if (!isSane(pixels)) {
            return fail("there must be from 1 to {} pixels along each side, in rows that do not overlap",
                        limits::imageSide);
        }
        return levelOfImage(fromPublic(pixels), {.isGames = true});
    });
}

std::optional<Terrain> Terrain::fromImage(const std::filesystem::path& file, std::string* error) {
    const auto read = [](const std::string& bytes) -> Result<Level> {
        const Result<Image> image = decodeImage(bytes, limits::imageSide);
        SCARP_TRY(image);
        const std::string metadata =
            bytes.starts_with(pngSignature) ? checkPng(bytes).value_or(PngInfo()).metadata : "";
        const Result<MaskPalette> palette = metadata.empty() ? MaskPalette() : parsePalette(metadata);
        SCARP_TRY(palette);
        return levelOfImage(*image, {metadata.empty() ? nullptr : &*palette, isLossyImage(bytes)});
    };
    return makeTerrain(error, [&] { return readWith(file, read); });
}

std::optional<Terrain> Terrain::generate(std::string_view generator, int width, int height,
                                         std::uint32_t seed, std::string* error) {
    return makeTerrain(error, [&]() -> Result<Level> {
        const auto names = namesOf(Generator());
        const auto found = std::ranges::find(names, generator);
        if (found == names.end()) {
            return fail("there is no generator \"{}\"; {}", generator, suggestName(generator, names));
        }
        return generateLevel(static_cast<Generator>(found - names.begin()), {width, height}, seed);
    });
}

std::string Terrain::save() const {
    const DefaultFloats floats;
    return formatLevel(state_->level());
}

} // namespace scarp

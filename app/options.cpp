#include "app/options.h"

#include <fmt/format.h>

namespace scarp {
namespace {

void addRoles(CLI::App& app, MapChoices& choices, const std::string& group) {
    const auto addList = [&](const char* name, const char* form, const std::string& help,
                             const std::function<void(const std::string&)>& take) {
        app.add_option_function<std::vector<std::string>>(
               name, [take](const std::vector<std::string>& items) { std::ranges::for_each(items, take); },
               help)
            ->type_name(form)
            ->delimiter(',')
            ->allow_extra_args(false)
            ->group(group);
    };
    addList("--one-way", "NAME,...", "The layers, values, tiles or classes that are one-way platforms",
            [&choices](const std::string& name) { choices.roles[name] = ImportRole::OneWay; });
    addList("--passable", "NAME,...", "Those that do not collide",
            [&choices](const std::string& name) { choices.roles[name] = ImportRole::Passable; });
    addList("--role", "NAME=ROLE,...",
            fmt::format("Gives any of them a role: {}", fmt::join(namesOf(ImportRole()), ", ")),
            [&choices](const std::string& item) {
                const std::size_t sign = item.rfind('=');
                const std::string word = sign != std::string::npos ? item.substr(sign + 1) : "";
                const Result<ImportRole> role = parseName<ImportRole>(word == "one-way" ? "oneWay" : word);
                if (!role) {
                    throw CLI::ValidationError(
                        "--role", fmt::format("\"{}\" is no NAME=ROLE: {}", item, role.error().message));
                }
                choices.roles[item.substr(0, sign)] = *role;
            });
    addParsed(app, "--tile-shapes", "full|pixels", choices.tileShapes, parseName<BareTiles>,
              "What collides of a solid tile that has no shapes")
        ->group(group);
}

} // namespace

Result<Pixel> parseSize(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    const std::optional<int> width = parseNumber<int>(text.substr(0, cross));
    const std::optional<int> height =
        cross != std::string::npos ? parseNumber<int>(text.substr(cross + 1)) : std::nullopt;
    if (!width || !height) {
        return fail("expected a size such as 1024x512, not \"{}\"", text);
    }
    SCARP_TRY(checkLayout({*width, *height}));
    return Pixel{*width, *height};
}

Result<Point> parsePoint(const std::string& text) {
    const auto coordinate = between(-limits::coordinate, limits::coordinate);
    const std::size_t comma = std::min(text.find(','), text.size());
    const Result<double> x = coordinate(text.substr(0, comma));
    const Result<double> y =
        coordinate(text.substr(std::min(text.find_first_not_of(' ', comma + 1), text.size())));
    if (!x || !y) {
        return fail("expected a place such as 300,120, not \"{}\"", text);
    }
    return Point{*x, *y};
}

Result<Path> parsePath(const std::string& text) {
    return text.empty() ? Result<Path>(fail("the file name is empty")) : Path(text);
}

Result<Path> parseOutput(const std::string& text) {
    return text == "-" ? standardOutput() : parsePath(text);
}

CLI::Option* addSource(CLI::App& app, Source& source, const char* name) {
    std::string group = "Importing an image";
    SolidRule& rule = source.options.rule;
    addParsed(app, "--alpha-threshold", "N", rule.alphaThreshold, between(0, 255),
              "Solid above this alpha (127)")
        ->group(group);
    addParsed(app, "--key", "#RRGGBB", rule.key, parseColor, "The colour that is empty")->group(group);
    addParsed(app, "--mask", "FILE", source.options.mask, parsePath, "Another image that says what is solid")
        ->group(group);
    app.add_flag("--invert", rule.invert, "Swap solid and empty")->group(group);
    app.add_option_function<std::vector<std::string>>(
           "--material",
           [&rule](const std::vector<std::string>& items) {
               for (const std::string& item : items) {
                   const Result<Color> color = parseColor(item.substr(0, item.find('=')));
                   if (!color || item.find('=') == std::string::npos) {
                       throw CLI::ValidationError(
                           "--material",
                           fmt::format("expected a choice such as '#ff0000=steel', not \"{}\"", item));
                   }
                   std::erase_if(rule.materials,
                                 [&](const ColorChoice& earlier) { return earlier.color == *color; });
                   rule.materials.push_back({*color, item.substr(item.find('=') + 1)});
               }
           },
           "What a colour of the mask is made of, or air")
        ->type_name("#RRGGBB=ID,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->group(group);
    group = "Importing from " + listMapEditors();
    app.add_option_function<std::string>(
           "--level", [&source](const std::string& level) { source.options.map.level = level; },
           fmt::format("Of a Scarp project, or of {} (the first)", listProjectFormats()))
        ->type_name("NAME")
        ->group(group);
    app.add_option_function<std::vector<std::string>>(
           "--solid",
           [&source](const std::vector<std::string>& names) {
               std::erase(source.options.map.solid.emplace(names), "");
           },
           fmt::format("The {} that collide", listSolidChoices()))
        ->type_name("NAME,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->group(group);
    addRoles(app, source.options.map, group);
    addChunkSize(app, source.options.chunkSize);
    return addParsed(app, name, "", source.path, parsePath,
                     "A .scarp level, a .scarp-project, " + listImportFormats());
}

void addOutput(CLI::App& app, Path& output, const char* form) {
    addParsed(app, "-o,--output", form, output, parseOutput, "The file to write; - for standard output")
        ->required();
}

void addColliders(CLI::App& app, std::optional<ColliderKind>& kind) {
    addParsed(app, "--colliders", "KIND", kind, parseName<ColliderKind>,
              "outline, convex, merged, quadtree or cells (the level's own)");
}

void addJsonFlag(CLI::App& app, bool& json) {
    app.add_flag("--json", json, "For programs to read");
}

void checkOneOutput(const std::optional<Path>& output, bool json) {
    if (json && output == standardOutput()) {
        throw CLI::ValidationError("--json", "it needs standard output, which -o has taken");
    }
}

} // namespace scarp

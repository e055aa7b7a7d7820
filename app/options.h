#pragma once

#include "app/cli/subcommands.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>

#include <charconv>

// The kinds of value that the command line takes, and the options that several subcommands have.

namespace scarp {

template <class Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A parser of the numbers in that range.
template <class Number>
[[nodiscard]] auto between(Number low, Number high) {
    return [=](const std::string& text) -> Result<Number> {
        if (const std::optional<Number> number = parseNumber<Number>(text);
            number && *number >= low && *number <= high) {
            return *number;
        }
        return fail("expected a {}number from {} to {}, not \"{}\"",
                    std::is_integral_v<Number> ? "whole " : "", low, high, text);
    };
}

template <class Enum>
[[nodiscard]] Result<Enum> parseName(const std::string& text) {
    const auto names = namesOf(Enum());
    const auto found = std::find(names.begin(), names.end(), text);
    if (found == names.end()) {
        return fail("\"{}\" is not known; {}", text, suggestName(text, names));
    }
    return static_cast<Enum>(found - names.begin());
}

[[nodiscard]] Result<Pixel> parseSize(const std::string& text);
[[nodiscard]] Result<Point> parsePoint(const std::string& text);
[[nodiscard]] Result<Path> parsePath(const std::string& text);

/// As parsePath(), but "-" is standard output.
[[nodiscard]] Result<Path> parseOutput(const std::string& text);

/// An option whose text `parse` turns into a value, or into the reason that it is wrong.
template <class Target, class Parse>
CLI::Option* addParsed(CLI::App& app, const std::string& name, const char* form, Target& target, Parse parse,
                       const std::string& help) {
    const auto store = [name, &target, parse](const std::string& text) {
        const auto value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name, value.error().message);
        }
        target = *value;
    };
    return app.add_option_function<std::string>(name, store, help)->type_name(form);
}

template <class Target>
void addChunkSize(CLI::App& app, Target& target) {
    addParsed(app, "--chunk-size", "N", target, between(limits::minChunk, limits::maxChunk),
              "Pixels along a chunk's side, 16 to 256 (64)");
}

/// Adds the file to open, which it returns, and all the options for importing one.
CLI::Option* addSource(CLI::App& app, Source& source, const char* name = "LEVEL");

void addOutput(CLI::App& app, Path& output, const char* form);
void addColliders(CLI::App& app, std::optional<ColliderKind>& kind);
void addJsonFlag(CLI::App& app, bool& json);

/// Refuses to send two things to standard output.
void checkOneOutput(const std::optional<Path>& output, bool json);

} // namespace scarp

#include "core/editor/merge/merge.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/formats/image/sources.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/unicode.h"

namespace scarp {
namespace {

struct SavedLevel {
    Level level;
    bool isFormat1 = false;
};

Result<SavedLevel> readVersion(const Path& file, std::string_view role, const LevelFolder& folder) {
    const Result<std::string> text = readFile(file).and_then(decodeText);
    SCARP_TRY(within(role, text));
    if (text->empty() && role == "BASE") { // as git passes it
        return fail("both sides made this level anew, so there is no earlier version to merge from");
    }
    const auto read = [&](const Json& json) {
        return readLevel(json, nullptr, folder).map([&](Level level) {
            return SavedLevel{std::move(level), JsonReader(json)["version"].integer(1, INT32_MAX) == 1};
        });
    };
    return within(fmt::format("{} ({})", role, file.string()), parseJson(*text).and_then(read));
}

/// Format 1 does not say which way a resize moved things.
void reportFormat1(const Versions<SavedLevel>& saved, MergeReport& report) {
    if (saved.ours.isFormat1) {
        report.notes.emplace_back("it is of level format 2 now, which Scarp 0.1 cannot open");
    }
    for (const auto& [side, branch] :
         {std::pair(&saved.ours, Branch::Ours), std::pair(&saved.theirs, Branch::Theirs)}) {
        if (side->isFormat1 && side->level.layout.bounds() != saved.base.level.layout.bounds()) {
            report.conflicts.push_back(
                {"the level",
                 fmt::format(
                     "{} resized it in Scarp 0.1, which does not record the anchor; unless that was the "
                     "top-left corner, the other side's edits are out of place",
                     nameOf(branch))});
        }
    }
}

std::string mergeAsJson(const MergeReport& report) {
    Json::Array conflicts;
    for (const Conflict& conflict : report.conflicts) {
        conflicts.emplace_back(Json::Object{{"place", conflict.place},
                                            {"area", conflict.area.empty() ? Json() : toJson(conflict.area)},
                                            {"message", conflict.message}});
    }
    return formatDocument(
        Json::Object{{"conflicts", std::move(conflicts)}, {"notes", toJsonList(report.notes)}});
}

void printMerge(const MergeReport& report, const std::string& name) {
    constexpr std::size_t most = 100;
    for (const std::string& note : std::span(report.notes).first(std::min(report.notes.size(), most))) {
        fmt::print(stderr, "scarp: note: {}: {}\n", name, note);
    }
    for (const Conflict& conflict :
         std::span(report.conflicts).first(std::min(report.conflicts.size(), most))) {
        const PixelRect area = conflict.area;
        const std::string where =
            fmt::format(", {} x {} px at {}, {}", area.width(), area.height(), area.left, area.top);
        fmt::print(stderr, "scarp: conflict: {}: {}{}: {}\n", name, conflict.place, area.empty() ? "" : where,
                   conflict.message);
    }
    if (std::max(report.notes.size(), report.conflicts.size()) > most) {
        fmt::print(stderr, "scarp: note: {}: there are more; --json lists them all\n", name);
    }
}

} // namespace

Result<> run(const MergeArguments& arguments) {
    const Path output = arguments.output.value_or(arguments.ours);
    const std::string name = arguments.name.empty() ? output.string() : arguments.name;
    const bool inPlace = isSameFile(output, arguments.ours);
    if (!inPlace) {
        SCARP_TRY(checkOutput(output, levelExtension));
    }
    // Git's copies are not where the level lives, so in place the paths of its images must stay as written.
    const LevelFolder from = inPlace ? LevelFolder() : arguments.ours.parent_path();
    const LevelFolder to = inPlace ? LevelFolder() : folderOfOutput(output);

    const Result<SavedLevel> base = within(name, readVersion(arguments.base, "BASE", from));
    SCARP_TRY(base);
    const Result<SavedLevel> ours = within(name, readVersion(arguments.ours, "OURS", from));
    SCARP_TRY(ours);
    const Result<SavedLevel> theirs = within(name, readVersion(arguments.theirs, "THEIRS", from));
    SCARP_TRY(theirs);
    MergeReport report = {arguments.takeTheirs ? Branch::Theirs : Branch::Ours};
    reportFormat1({*base, *ours, *theirs}, report);
    const Result<Level> merged = within(name, mergeLevels({base->level, ours->level, theirs->level}, report));
    SCARP_TRY(merged);
    SCARP_TRY(checkNotSource(*merged, output));
    const std::string text = formatLevel(*merged, to);
    SCARP_TRY(inPlace ? rewriteFile(output, text) : writeFile(output, text));

    if (arguments.json) {
        SCARP_TRY(writeStandardOutput(mergeAsJson(report)));
    } else {
        printMerge(report, name);
    }
    if (!report.conflicts.empty() && !arguments.takeOurs && !arguments.takeTheirs) {
        return fail("{}: {}; all else is merged, and the level can be opened to settle {}", name,
                    counted(std::ssize(report.conflicts), "conflict"),
                    report.conflicts.size() == 1 ? "it" : "them");
    }
    return {};
}

} // namespace scarp

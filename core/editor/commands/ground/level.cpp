#include "core/editor/checks/problems.h"
#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/commands/objects/object_arguments.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/edit.h"
#include "core/level/edit/relayout.h"

#include <numeric>

namespace scarp {
namespace {

void setLevel(Level& level, const JsonReader& arguments) {
    readFields(arguments, level.settings);
    checkProperties(level, arguments, level.settings.properties);
    if (arguments["colliders"].present()) {
        report(arguments, checkColliderBudget(Ground(level), level.settings.colliders));
    }
    if (const JsonReader size = arguments["chunkSize"]; size.present()) {
        level = withChunkSize(level, size.integer(limits::minChunk, limits::maxChunk)).value();
    }
}

/// An offset that moves all tile layers by whole cells, so that they stay in line with the rest. It is never
/// larger than the one asked for, which would push ground out of a level that is growing.
Pixel alignedToTiles(const Level& level, Pixel offset) {
    int step = 1;
    for (const Layer& layer : level.layers) {
        step = std::min(std::lcm(step, gridOf(level, layer).cell), limits::levelSide + 1);
    }
    return {offset.x / step * step, offset.y / step * step};
}

Job resizeLevel(const Workspace& workspace, const JsonReader& arguments) {
    const Level& level = workspace.level();
    const Layout layout = {arguments["width"].integer(1, limits::levelSide),
                           arguments["height"].integer(1, limits::levelSide), level.layout.chunkSize};
    const Point anchor = arguments["anchor"].present() ? arguments["anchor"].point({0, 1}) : Point();
    const Pixel offset = toPixel(
        {(layout.width - level.layout.width) * anchor.x, (layout.height - level.layout.height) * anchor.y});
    return [level, layout, offset](Progress& progress) -> Result<Completion> {
        Result<Level> result = withLayout(level, layout, alignedToTiles(level, offset), &progress);
        SCARP_TRY(result);
        return [resized = std::move(*result)](Workspace& target) {
            commitDraft(target, {"level.resize"}, resized);
            return Result<>();
        };
    };
}

void fixProblems(Level& level, const JsonReader& arguments) {
    const std::string& kind = arguments["kind"].text();
    std::optional<Problem::Severity> severity;
    if (arguments["severity"].present()) {
        readField(arguments["severity"], severity.emplace());
    }
    if (!arguments.status()) {
        return;
    }
    bool found = false;
    for (const Problem& problem : findProblems(level)) {
        if (problem.kind != kind || (severity && problem.severity != severity) || !problem.fix) {
            continue;
        }
        found = true;
        // An earlier fix may have taken away what this one is about.
        if (Level fixed = level; applyEdit(fixed, problem.fix->call)) {
            level = std::move(fixed);
        }
    }
    if (!found) {
        arguments["kind"].refuse("the level has no problem of that kind that has a fix");
    }
}

} // namespace

std::vector<Command> levelCommands() {
    return {
        {.id = "level.set",
         .label = "Change level settings",
         .parameters = fieldNames<Settings>({"chunkSize"}),
         .handler = Edit{setLevel}},
        {.id = "level.fix",
         .label = "Fix problems",
         .parameters = {"kind", "severity"},
         .handler = Edit{fixProblems}},
        {.id = "level.resize",
         .label = "Resize the level…",
         .parameters = {"width", "height", "anchor"},
         .handler = BackgroundAction{resizeLevel},
         .runsInScripts = true,
         .whyDisabled = notInPlay},
    };
}

} // namespace scarp

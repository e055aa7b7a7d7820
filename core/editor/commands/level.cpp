#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/json_fields.h"
#include "core/level/edit.h"
#include "core/level/relayout.h"

namespace scarp {
namespace {

void set(Level& level, const JsonReader& arguments) {
    readFields(arguments, level.settings);
    if (arguments["colliders"].present()) {
        report(arguments, checkColliderBudget(Ground(level), level.settings.colliders));
    }
    if (const JsonReader size = arguments["chunkSize"]; size.present()) {
        level = withChunkSize(level, size.integer(limits::smallestChunk, limits::largestChunk)).value();
    }
}

void resize(Level& level, const JsonReader& arguments) {
    const Layout layout = {arguments["width"].integer(1, limits::levelSide),
                           arguments["height"].integer(1, limits::levelSide), level.layout.chunkSize};
    const Point anchor = arguments["anchor"].present() ? arguments["anchor"].point({0, 1}) : Point();
    const Pixel offset = toPixel(
        {(layout.width - level.layout.width) * anchor.x, (layout.height - level.layout.height) * anchor.y});
    level = withLayout(level, layout, offset).value();
}

} // namespace

std::vector<Command> levelCommands() {
    return {
        {.id = "level.set",
         .label = "Change level settings",
         .parameters = fieldNames<Settings>({"chunkSize"}),
         .edit = set},
        {.id = "level.resize",
         .label = "Resize the level…",
         .parameters = {"width", "height", "anchor"},
         .edit = resize},
    };
}

} // namespace scarp

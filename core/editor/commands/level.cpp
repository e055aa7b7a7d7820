#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/json_fields.h"
#include "core/level/edit.h"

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

} // namespace

std::vector<Command> levelCommands() {
    return {
        {.id = "level.set",
         .label = "Change level settings",
         .parameters = fieldNames<Settings>({"chunkSize"}),
         .edit = set},
    };
}

} // namespace scarp

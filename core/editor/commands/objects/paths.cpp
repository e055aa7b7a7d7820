#include "core/editor/commands/objects/object_arguments.h"
#include "core/io/json/json_fields.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

void addPath(Level& level, const JsonReader& arguments) {
    LevelPath path;
    path.id = path.name = readNewObjectId(level, arguments, "path");
    if (level.paths.size() >= limits::paths) {
        arguments.refuse(fmt::format("a level can have at most {} paths", limits::paths));
    }
    readField(arguments["points"], path.points, anywhere);
    readPathFields(level, arguments, path);
    if (!arguments.status()) {
        return;
    }
    if (!arguments["id"].present()) {
        path.uid = uidOfNew(path);
    }
    level.paths.set(level.paths.size(), std::move(path));
}

void setPath(Level& level, const JsonReader& arguments) {
    if (const Result<std::size_t> index = findPath(level, arguments["path"].text());
        report(arguments["path"], index)) {
        LevelPath path = level.paths[*index];
        readPathFields(level, arguments, path);
        level.paths.set(*index, std::move(path));
    }
}

void deletePath(Level& level, const JsonReader& arguments) {
    if (const std::string& id = arguments["path"].text(); report(arguments["path"], findPath(level, id))) {
        removeObjects(level, std::span(&id, 1));
    }
}

} // namespace

void readPathFields(const Level& level, const JsonReader& arguments, LevelPath& path) {
    readFields(arguments, path);
    report(arguments["points"], checkPathPoints(path.points));
    checkProperties(level, arguments, path.properties);
}

std::vector<Command> pathCommands() {
    return {
        {.id = "path.add",
         .label = "Add path",
         .parameters = fieldNames<LevelPath>({"id"}),
         .handler = Edit{addPath}},
        {.id = "path.set",
         .label = "Change path",
         .parameters = fieldNames<LevelPath>({"path"}),
         .handler = Edit{setPath}},
        {.id = "path.delete", .label = "Delete path", .parameters = {"path"}, .handler = Edit{deletePath}},
    };
}

} // namespace scarp

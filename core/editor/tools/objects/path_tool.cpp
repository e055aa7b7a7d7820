#include "core/editor/tools/objects/path_tool.h"

#include "core/editor/icons.h"
#include "core/editor/tools/objects/object_gestures.h"
#include "core/editor/tools/objects/placing.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

struct PathSettings {
    bool smooth = false;
    bool loop = false;
};

void chooseBetween(OptionsForm& form, const char* label, bool& isSecond,
                   const std::array<std::string_view, 2>& names) {
    std::size_t index = isSecond ? 1 : 0;
    form.choice(label, index, names, 96);
    isSecond = index == 1;
}

} // namespace

std::optional<Call> pathCall(const Workspace& workspace, const Gesture& gesture) {
    if (gesture.grip) {
        return gripCall(workspace, gesture);
    }
    std::vector<Point> points = gesture.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 2) {
        return std::nullopt;
    }
    const auto settings = gesture.options.settings<PathSettings>();
    return Call("path.add", {{"name", freeName(workspace.level().paths, "Path")},
                             {"points", toJsonList(points)},
                             {"loop", settings.loop || gesture.closed},
                             {"smooth", settings.smooth}});
}

void pathOptions(const Workspace& /*workspace*/, ToolOptions& options, OptionsForm& form) {
    auto& settings = options.settings<PathSettings>();
    chooseBetween(form, "Course", settings.smooth, {"straight", "smooth"});
    chooseBetween(form, "Ends", settings.loop, {"open", "closed"});
    form.beginGroup();
    form.commandButton("selection.duplicate", icon::copy);
    form.commandButton("selection.delete", icon::trash);
}

} // namespace scarp

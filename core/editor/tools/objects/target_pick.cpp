#include "core/editor/tools/objects/target_pick.h"

#include "core/editor/command.h"
#include "core/editor/project/project.h"
#include "core/editor/tools/objects/object_marks.h"
#include "core/editor/tools/objects/picking.h"
#include "core/io/json/json_fields.h"
#include "core/io/json/property_json.h"

namespace scarp {
namespace {

Point pickedPoint(const ToolOptions& options, Point at) {
    const double step = options.snap ? options.grid : 1;
    return Point{std::round(at.x / step), std::round(at.y / step)} * step;
}

Hit targetAt(const Workspace& workspace, Point at) {
    const TargetPick& pick = *workspace.tools.pick;
    if (const Joint* joint = pick.isField && pick.property.isList() ? jointUnder(workspace, at) : nullptr) {
        return {.joint = joint}; // for a switch
    }
    switch (pick.property.valueType()) {
    case PropertyType::Reference: return {.object = objectUnder(workspace, at)};
    case PropertyType::PathReference: return {.path = pathUnder(workspace, at)};
    default: return {};
    }
}

/// The level whose property it is, if the pick has gone on into another of the project's.
std::optional<std::size_t> levelLeftBy(const Workspace& workspace, const TargetPick& pick) {
    if (!workspace.project || pick.isField || pick.property.valueType() != PropertyType::Reference ||
        pick.levelName == levelName(workspace)) {
        return std::nullopt;
    }
    const Result<std::size_t> index = findOpenLevel(*workspace.project, pick.levelName);
    return index ? std::optional(*index) : std::nullopt;
}

} // namespace

std::string_view hintOf(const TargetPick& pick) {
    if (pick.property.isList() && pick.item == pick.property.items.size()) {
        return pick.isField ? "Click each object or joint that it works  ·  Esc ends it"
                            : "Click each one to add to the list  ·  Esc ends it";
    }
    switch (pick.property.valueType()) {
    case PropertyType::Reference: return "Click the object  ·  Esc cancels";
    case PropertyType::PathReference: return "Click the path  ·  Esc cancels";
    default: return "Click the point  ·  Esc cancels";
    }
}

void pressToPickTarget(Workspace& workspace, Point at, bool secondary) {
    const bool isPoint = workspace.tools.pick->property.valueType() == PropertyType::Position;
    const std::string id = targetAt(workspace, at).id();
    if (!secondary && !isPoint && id.empty()) {
        return;
    }
    TargetPick pick = *std::exchange(workspace.tools.pick, std::nullopt);
    if (secondary) {
        return;
    }
    Property& property = pick.property;
    const bool adds = property.isList() && pick.item == property.items.size();
    if (adds) {
        property.items.emplace_back();
    }
    property.values()[pick.item] =
        isPoint ? PropertyValue(pickedPoint(workspace.tools, at)) : PropertyValue(id);
    if (const std::optional<std::size_t> owner = levelLeftBy(workspace, pick)) {
        property.values()[pick.item] = PropertyValue(ForeignReference{levelName(workspace), id});
        switchLevel(workspace, *owner);
    }
    Call call = pick.call;
    if (pick.isField) {
        call.arguments.push_back({property.name, valueToJson(property)});
    } else {
        call.arguments.push_back({"properties", Json::Object{{property.name, toJson(property)}}});
    }
    if (runOrNotify(workspace, call) && adds) {
        ++pick.item;
        pick.level = workspace.level();
        workspace.tools.pick = std::move(pick);
    }
}

void dropStalePick(Workspace& workspace) {
    std::optional<TargetPick>& pick = workspace.tools.pick;
    if (!pick) {
        return;
    }
    const std::optional<std::size_t> owner = levelLeftBy(workspace, *pick);
    if (workspace.play ||
        pick->level != (owner ? documentOf(workspace, *owner)->history.level() : workspace.level())) {
        pick.reset();
    }
}

void drawTargetPick(const Workspace& workspace, DrawList& drawList) {
    if (!workspace.tools.pointer) {
        return;
    }
    constexpr Color white = rgb(0xffffff);
    const double screenPixel = workspace.view().screenPixel();
    Point at = *workspace.tools.pointer;
    drawHit(workspace, targetAt(workspace, at), white, drawList);
    if (workspace.tools.pick->property.valueType() == PropertyType::Position) {
        at = pickedPoint(workspace.tools, at);
        drawList.loop(ellipsePoints(at, Point{4, 4} * screenPixel), white, DrawList::Weight::Bold);
    }
    if (const Object* source = soleObject(workspace, workspace.level());
        source != nullptr && !levelLeftBy(workspace, *workspace.tools.pick)) {
        drawArrow(source->center() + parallaxOffsetOf(workspace, *source), at, white, screenPixel, drawList);
    }
}

} // namespace scarp

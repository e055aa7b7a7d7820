#include "core/editor/tools/objects/scatter_tool.h"

#include "core/editor/command.h"
#include "core/editor/key_bindings.h"
#include "core/editor/tools/ground_gestures.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/scatter.h"

namespace scarp {
namespace {

/// The selected type if it can be scattered, or else the first decoration or light. Null if there is none.
const ObjectType* typeToScatter(const Level& level, const ToolOptions& options) {
    if (const ObjectType* selected = typeNamed(level, options.type);
        selected != nullptr && takesRoot(selected->defaults.kind)) {
        return selected;
    }
    for (const ObjectKind kind : {ObjectKind::Decoration, ObjectKind::Light}) {
        for (const ObjectType& type : typesOf(level)) {
            if (type.defaults.kind == kind) {
                return &type;
            }
        }
    }
    return nullptr;
}

void chooseScatteredType(const Level& level, ToolOptions& options, OptionsForm& form) {
    const ObjectType* current = typeToScatter(level, options);
    if (current == nullptr) {
        form.beginGroup();
        if (form.button("Add a type…", true)) {
            form.trigger("type.new");
        }
        form.help("The brush strews a type whose kind is Decoration or Light", "");
        return;
    }
    std::vector<const ObjectType*> types;
    std::vector<std::string_view> names;
    std::size_t index = 0;
    for (const ObjectType& type : typesOf(level)) {
        if (takesRoot(type.defaults.kind)) {
            index = &type == current ? types.size() : index;
            types.push_back(&type);
            names.emplace_back(type.name);
        }
    }
    if (form.choice("Type", index, names, 112)) {
        options.type = types[index]->id;
        options.placing = Placing::Type;
    }
}

} // namespace

void pressToScatter(Workspace& workspace, Point at, bool secondary) {
    ActiveTool options = activeTool(workspace);
    if (!secondary && typeToScatter(workspace.level(), options) == nullptr) {
        workspace.notify("There is nothing to scatter. Add a type whose kind is Decoration.");
    } else if (checkLayerShows(workspace)) {
        options.mode = secondary ? BuildMode::Erase : BuildMode::Add;
        workspace.view().overlays.objects = true;
        beginGesture(workspace, options, at);
    }
}

void finishScattering(Workspace& workspace, const Gesture& gesture) {
    workspace.tools.lastPoint = gesture.points.back();
    const std::optional<Call> call = callOf(workspace, gesture);
    // A stroke that changes nothing is no step; one that is refused says why.
    if (Level result = workspace.level();
        call && (!applyEdit(result, *call) || result != workspace.level())) {
        runOrNotify(workspace, *call);
    }
}

std::optional<Call> scatterCall(const Workspace& workspace, const Gesture& gesture) {
    Gesture onLayer = {gesture.options, gesture.points};
    for (Point& point : onLayer.points) {
        point = point - workspace.parallaxOffsetOf(workspace.activeLayer());
    }
    if (gesture.options.mode == BuildMode::Erase) {
        return callWithShape("scatter.clear", onLayer);
    }
    const ObjectType* type = typeToScatter(workspace.level(), gesture.options);
    if (type == nullptr) {
        return std::nullopt;
    }
    Call call = callWithShape("scatter", onLayer);
    call.arguments.push_back({"type", type->id});
    writeFields(gesture.options.settings<Scatter>(), call.arguments);
    return call;
}

void scatterOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    chooseScatteredType(workspace.level(), options, form);
    form.number("Size", options.brushSize, ToolOptions::maxBrush, "px");
    form.help("Drag, or click to type", sizeKeys(workspace));
    auto& scatter = options.settings<Scatter>();
    form.choice("On", scatter.on, 100);
    form.number("Spacing", scatter.spacing, Scatter::maxSpacing, "px");
    form.percent("Turn", scatter.turn);
    form.help("How far each is turned to the slope", "");
    form.percent("Vary", scatter.variation);
    form.help("How much larger or smaller than its type each may be", "");
}

void adaptScatter(ActiveTool& active) {
    active.squareBrush = false;
    active.tip.reset();
}

} // namespace scarp

#include "ui/panels/level/inspector.h"

#include "core/editor/icons.h"
#include "core/editor/tools/object_gestures.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

void showId(std::string_view id) {
    formLabel("Id");
    text(fitted(id, ImGui::GetContentRegionAvail().x), theme::faint);
}

void showLink(Ui& ui, const Layer& layer) {
    const std::vector<Layer>& layers = ui.level().layers;
    const std::optional<std::size_t> linked = findLinked(ui.level(), layer);
    formLabel("Edit along with");
    if (linked) {
        if (ImGui::Button("##unlink", {-FLT_MIN, 0})) {
            ui.calls.push_back(
                {"layer.set", {{"layer", layer.link.empty() ? layers[*linked].id : layer.id}, {"link", ""}}});
        }
        textOnItem(px(8), "Unlink " + layers[*linked].name);
    } else if (ImGui::BeginCombo("##link", "No other layer")) {
        bool any = false;
        for (const Layer& other : layers) {
            if (other.id != layer.id && !findLinked(ui.level(), other)) {
                any = true;
                if (listRow(static_cast<int>(&other - layers.data()), other.name, false)) {
                    ui.calls.push_back({"layer.set", {{"layer", layer.id}, {"link", other.id}}});
                }
            }
        }
        if (!any) {
            text("Add a layer first", theme::faint);
        }
        ImGui::EndCombo();
    }
}

void showMaterial(Ui& ui) {
    const Level& level = ui.level();
    const MaterialId index = findMaterial(level, ui.workspace.activeMaterial().id).value_or(0);
    const Material& material = (*level.materials)[index];
    const Call call = {"material.set", {{"material", material.id}}};
    ImGui::PushID(index);
    editFields(ui, material, call, fieldsBut(material, {"color", "pattern", "trim", "trimColor"}));
    formLabel("Image");
    if (textButton(material.texture ? "Remove" : "Choose…", {-FLT_MIN, 0})) {
        if (material.texture) {
            ui.calls.emplace_back(call).arguments.push_back({"texture", ""});
        } else {
            ui.triggers.emplace_back("material.texture");
        }
    }
    tooltip(material.texture ? material.texture->source.path
                             : "An image that tiles over the material, in place of its pattern");
    editFields(ui, material, call, {"color", "pattern", "trim", "trimColor"});
    showId(material.id);
    ImGui::PopID();
}

void showPlacement(Ui& ui, const Object& object, const Call& call) {
    const Rectangle box = boxOf(object.shape);
    Point center = box.center();
    Point size = box.size();
    std::optional<ObjectShape> changed;
    if (formRow("Centre", center, Between{-limits::coordinate / 2, limits::coordinate / 2})) {
        changed = movedBy(object.shape, center - box.center());
    }
    const bool round = isRadial(object.shape);
    if (round ? formRow("Diameter", size.x, Between{1, limits::levelSide})
              : formRow("Size", size, Between{1, limits::levelSide})) {
        if (round) {
            size.y = size.x;
        }
        changed = fittedTo(object.shape, {center - size / 2, size.x, size.y});
    }
    if (const auto* old = std::get_if<ParametricShape>(&object.shape)) {
        ParametricShape parametric = *old;
        const bool rounded = parametric.form == ParametricShape::Form::RoundedBox;
        if (parametric.hasInnerRadius()) {
            formRow(rounded ? "Corner radius" : "Inner radius", parametric.inner,
                    rounded ? Between{0, std::min(box.width, box.height) / 2}
                            : Between{box.width * 0.01, box.width * 0.49});
        }
        if (parametric.count > 0) {
            formRow(parametric.form == ParametricShape::Form::Star ? "Points" : "Sides", parametric.count,
                    Between{3, limits::objectCorners / 4.0});
        }
        if (parametric != *old) {
            changed = parametric;
        }
    }
    if (changed) {
        ui.adjustments.emplace_back(call).arguments.push_back({"shape", toJson(*changed)});
    }
}

void showRole(Ui& ui, const std::vector<std::size_t>& selected, const Call& call) {
    const PlayRole role = roleOf(ui.level().objects[selected.back()]);
    const bool alike = std::ranges::all_of(
        selected, [&](std::size_t index) { return roleOf(ui.level().objects[index]) == role; });
    constexpr std::array<std::string_view, 3> labels = {"Nothing special", "Pickup", "Goal"};
    formLabel("In play");
    if (beginDropDown("##role", alike ? labels[static_cast<std::size_t>(role)] : "Mixed")) {
        for (const PlayRole each : {PlayRole::None, PlayRole::Pickup, PlayRole::Goal}) {
            const bool current = alike && each == role;
            if (listRow(static_cast<int>(each), labels[static_cast<std::size_t>(each)], current) &&
                !current) {
                ui.calls.emplace_back(call).arguments.push_back({"role", toJson(each)});
            }
        }
        ImGui::EndCombo();
    }
    tooltip("A pickup is taken and counted. A goal pauses the play and gives the time. A text property named "
            "message is shown too.");
}

void showObjectChoice(Ui& ui, const std::vector<std::size_t>& selected) {
    const Level& level = ui.level();
    const std::string summary =
        selected.empty() ? "Select an object" : fmt::format("{} objects", selected.size());
    ImGui::SetNextItemWidth(-2 * ImGui::GetFrameHeight() - px(4));
    if (const auto id =
            pickObject(level, selected.size() == 1 ? level.objects[selected[0]].id : "", summary.c_str())) {
        ui.selectedObjects = {*id};
        if (!ui.tools.tool->worksOnObjects()) {
            ui.triggers.emplace_back("tool.arrange");
        }
        const Result<std::size_t> index = findObject(level, *id);
        if (index &&
            !ui.workspace.view().camera.visible().contains(toPixel(level.objects[*index].center()))) {
            ui.calls.push_back({"view.center", {{"at", toJson(level.objects[*index].center())}}});
        }
    }
    ImGui::BeginDisabled(selected.empty());
    for (const bool front : {true, false}) {
        ImGui::SameLine(0, px(2));
        if (iconButton(front ? icon::front : icon::back, front ? "Bring to the front" : "Send to the back")) {
            ui.calls.push_back(
                {"object.order", {{"object", selectedIds(ui.workspace)}, {"to", front ? "front" : "back"}}});
        }
    }
    ImGui::EndDisabled();
}

} // namespace

// The values come from the level that is shown, which has the adjustment in progress.
void Inspector::show(Ui& ui, SheetPictures& pictures) {
    constexpr std::array<const char*, 5> all = {"Layer", "Material", "Object", "Level", "Tile"};
    const auto subjects = std::span(all).first(ui.level().tilesets ? all.size() : all.size() - 1);
    if (ui.inspected == Inspected::Tile && !ui.level().tilesets) {
        ui.inspected = Inspected::Layer;
    }
    // Each button gets its word's width, and an equal share of the rest.
    float spare = ImGui::GetContentRegionAvail().x + px(2);
    for (const char* subject : subjects) {
        spare -= ImGui::CalcTextSize(subject).x + px(2);
    }
    spare = std::floor(spare / static_cast<float>(subjects.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        ImGui::PushStyleColor(
            ImGuiCol_Button,
            theme::packed(ui.inspected == static_cast<Inspected>(i) ? theme::selected : theme::field));
        if (textButton(subjects[i], {ImGui::CalcTextSize(subjects[i]).x + spare, 0})) {
            ui.inspected = static_cast<Inspected>(i);
        }
        ImGui::PopStyleColor();
        ImGui::SameLine(0, px(2));
    }
    ImGui::PopStyleVar();
    ImGui::NewLine();

    ImGui::BeginChild(fmt::format("{} form", subjects[static_cast<std::size_t>(ui.inspected)]).c_str());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    switch (ui.inspected) {
    case Inspected::Layer: showLayer(ui); break;
    case Inspected::Material: showMaterial(ui); break;
    case Inspected::Object: showObject(ui); break;
    case Inspected::Level: showLevel(ui); break;
    case Inspected::Tile: tiles_.show(ui, pictures); break;
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void Inspector::showLayer(Ui& ui) {
    const std::size_t index = findLayer(ui.level(), ui.workspace.activeLayer().id).value_or(0);
    const Layer& layer = ui.level().layers[index];
    const Call call = {"layer.set", {{"layer", layer.id}}};
    ImGui::PushID(static_cast<int>(index));
    editFields(ui, layer, call, fieldsBut(layer, {"visible", "locked", "link", "follows"}));
    if (layer.hasTiles() && ui.level().autoTiles) {
        showLayerRules(ui, layer);
    }
    showLink(ui, layer);
    showId(layer.id);
    properties_.show(ui, layer.properties, call);
    ImGui::PopID();
}

/// With several, the form shows the frontmost, and a change goes to them all.
void Inspector::showObject(Ui& ui) {
    const std::vector<std::size_t> selected = ui.workspace.selectedObjects();
    showObjectChoice(ui, selected);
    if (selected.empty()) {
        wrappedText(commandNamed("tool.place").isAvailable(ui.workspace)
                        ? "Press A and click to place an object, or V and click to select one."
                        : "Stop playing to place or move objects.",
                    theme::faint);
        return;
    }
    const Object& object = ui.level().objects[selected.back()];
    const Call call = {"object.set", {{"object", selectedIds(ui.workspace)}}};
    ImGui::PushID(static_cast<int>(selected.back()));
    if (selected.size() == 1) {
        editFields(ui, object, call, {"name"});
        showPlacement(ui, object, call);
    } else {
        text("A change goes to them all.", theme::faint);
    }
    if (std::ranges::none_of(selected,
                             [&](std::size_t index) { return ui.level().objects[index].isMarker(); })) {
        showRole(ui, selected, call);
    }
    editFields(ui, object, call, fieldsBut(object, {"name"}));
    if (selected.size() == 1) {
        showId(object.id);
        properties_.show(ui, object.properties, call);
    }
    ImGui::PopID();
}

void Inspector::showLevel(Ui& ui) {
    const Level& level = ui.level();
    formLabel("Size");
    if (textButton(fmt::format("{} × {}", level.layout.width, level.layout.height).c_str(), {-FLT_MIN, 0})) {
        ui.triggers.emplace_back("level.resize");
    }
    tooltip("Resize the level");
    std::optional<int> line = level.settings.waterLine;
    editFields(ui, level.settings, {"level.set"},
               fieldsBut(level.settings, {"colliders", "tolerance", "water"}));
    if (bool wet = line.has_value(); formRow("Water line", wet)) {
        const int height = level.layout.height;
        if (!wet) {
            line.reset();
        } else if (lastWaterLine_ && *lastWaterLine_ < height) {
            line = lastWaterLine_;
        } else {
            line = height * 9 / 10;
        }
    }
    if (line) {
        lastWaterLine_ = line;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        editField(*line, {0, 1.0 * std::max(level.layout.height, *line)});
        tooltip("The row at which the water begins");
        if (Color color = level.settings.water; formRow("Water", color)) {
            ui.adjustments.push_back({"level.set", {{"water", toJson(color)}}});
        }
    }
    if (line != level.settings.waterLine) {
        ui.adjustments.push_back({"level.set", {{"waterLine", toJson(line)}}});
    }
    properties_.show(ui, level.settings.properties, {"level.set"});
}

} // namespace scarp

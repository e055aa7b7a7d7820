#include "ui/panels/level/inspector.h"

#include "ui/panels/objects/body_rows.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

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

void showImageRow(Ui& ui, const Material& material, const MaterialImage& image, const char* label,
                  const char* help) {
    const std::shared_ptr<const Texture>& texture = material.*image.member;
    ImGui::PushID(image.name);
    formLabel(label);
    bool chooses = false;
    if (texture) {
        const std::string name = Path(texture->source.path).filename().string();
        const std::string size = fmt::format("{} × {}", texture->image.width, texture->image.height);
        text(fitted(name.empty() ? size : name, ImGui::GetContentRegionAvail().x));
        tooltip(name.empty() ? size : texture->source.path);
        const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
        chooses = textButton("Replace…", {half, 0});
        tooltip(help);
        ImGui::SameLine();
        if (textButton("Remove", {-FLT_MIN, 0})) {
            ui.calls.push_back({"material.set", {{"material", material.id}, {image.name, ""}}});
        }
    } else {
        chooses = textButton("Choose…", {-FLT_MIN, 0});
        tooltip(help);
    }
    if (chooses) {
        ui.triggers.push_back(fmt::format("material.{}", image.name));
    }
    ImGui::PopID();
}

void showMaterial(Ui& ui) {
    const Level& level = ui.level();
    const MaterialId index = findMaterial(level, ui.workspace.activeMaterial().id).value_or(0);
    const Material& material = (*level.materials)[index];
    const Call call = {"material.set", {{"material", material.id}}};
    ImGui::PushID(index);
    editFields(ui, material, call,
               fieldsBut(material, {"color", "pattern", "trim", "trimColor", "bevel", "glow", "glowRange"}));
    showImageRow(ui, material, materialImages[0], "Image",
                 "An image that tiles over the material, in place of its pattern");
    editFields(ui, material, call, {"color", "pattern", "trim", "trimColor"});
    showImageRow(ui, material, edgeImages[0], "Top", "An image that tiles along its floors, such as grass");
    showImageRow(ui, material, edgeImages[1], "Sides",
                 "An image that tiles down its walls. Draw it with the air on the left.");
    showImageRow(ui, material, edgeImages[2], "Underside", "An image that tiles along its ceilings");
    editFields(ui, material, call, {"bevel", "glow", "glowRange"});
    showIdRow(material.id);
    ImGui::PopID();
}

/// From the form of an instance, the tab Type leads to its own type.
void turnTo(Ui& ui, Inspected subject) {
    const Object* object = soleObject(ui.workspace, ui.level());
    if (subject == Inspected::Type && ui.preferences.inspected == Inspected::Object && object != nullptr &&
        !object->type.empty()) {
        ui.tools.type = object->type;
        ui.tools.placing = Placing::Type;
    }
    ui.preferences.inspected = subject;
}

} // namespace

// The values come from the level that is shown, which has the adjustment in progress.
void Inspector::show(Ui& ui, SheetPictures& pictures) {
    constexpr std::array<const char*, 6> names = {"Layer", "Material", "Object", "Type", "Level", "Tile"};
    const Level& level = ui.level();
    std::vector subjects = {Inspected::Layer, Inspected::Material, Inspected::Object, Inspected::Level};
    if (level.types || level.prefabs || level.enums) {
        subjects.insert(subjects.end() - 1, Inspected::Type);
    }
    if (level.tilesets) {
        subjects.push_back(Inspected::Tile);
    }
    if (std::ranges::count(subjects, ui.preferences.inspected) == 0) {
        ui.preferences.inspected =
            ui.preferences.inspected == Inspected::Type ? Inspected::Object : Inspected::Layer;
    }
    const auto nameFor = [&](Inspected subject) { return names[static_cast<std::size_t>(subject)]; };

    // Each button gets its word's width, and an equal share of the rest.
    float spare = ImGui::GetContentRegionAvail().x + px(2);
    for (const Inspected subject : subjects) {
        spare -= ImGui::CalcTextSize(nameFor(subject)).x + px(2);
    }
    spare = std::floor(spare / static_cast<float>(subjects.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (const Inspected subject : subjects) {
        ImGui::PushStyleColor(
            ImGuiCol_Button,
            theme::packed(ui.preferences.inspected == subject ? theme::selected : theme::field));
        if (textButton(nameFor(subject), {ImGui::CalcTextSize(nameFor(subject)).x + spare, 0})) {
            turnTo(ui, subject);
        }
        ImGui::PopStyleColor();
        ImGui::SameLine(0, px(2));
    }
    ImGui::PopStyleVar();
    ImGui::NewLine();

    ImGui::BeginChild(fmt::format("{} form", nameFor(ui.preferences.inspected)).c_str());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    switch (ui.preferences.inspected) {
    case Inspected::Layer: showLayer(ui); break;
    case Inspected::Material: showMaterial(ui); break;
    case Inspected::Object: objects_.show(ui, pictures); break;
    case Inspected::Type: types_.show(ui, pictures); break;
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
    showIdRow(layer.id);
    properties_.show(ui, layer.properties, call);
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
               fieldsBut(level.settings, fieldNames<Lighting>({"colliders", "tolerance", "water", "waves",
                                                               "buoyancy", "waterDensity"})));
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
    editFields(ui, level.settings, {"level.set"}, {"waves", "buoyancy", "waterDensity"});
    editFields(ui, level.settings.lighting, {"level.set"}, fieldNames<Lighting>());
    if (line != level.settings.waterLine) {
        ui.adjustments.push_back({"level.set", {{"waterLine", toJson(line)}}});
    }
    properties_.show(ui, level.settings.properties, {"level.set"});
}

} // namespace scarp

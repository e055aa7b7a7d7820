#include "core/editor/icons.h"
#include "core/editor/tools/gesture.h"
#include "core/editor/tools/object_tools.h"
#include "ui/panels/bars/bars.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

/// Starts an option: its label, and a width for the widget that follows.
void option(const char* label, float width) {
    ImGui::SameLine(0, px(14));
    text(label, theme::faint);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(width));
}

void percentOption(const char* label, double& share) {
    option(label, 52);
    auto percent = static_cast<int>(std::lround(share * 100));
    if (ImGui::DragInt(fmt::format("##{}", label).c_str(), &percent, 0.5F, 0, 100, "%d%%",
                       ImGuiSliderFlags_AlwaysClamp)) {
        share = percent / 100.0;
    }
}

void pixelOption(const char* label, int& pixels, int most, const char* format = "%d px") {
    option(label, 68);
    const float speed = std::max(static_cast<float>(pixels) / 60, 0.1F);
    ImGui::DragInt(fmt::format("##{}", label).c_str(), &pixels, speed, 1, most, format,
                   ImGuiSliderFlags_AlwaysClamp);
}

void showFillMode(ToolOptions& options) {
    option("Mode", 164);
    editField(options.mode);
    tooltip(options.mode == BuildMode::UnderPaint
                ? "Changes what the ground is made of, and keeps its art. 9 hides the art."
                : "");
}

void showSelectOptions(Ui& ui) {
    option("By", 150);
    editField(ui.tools.selectBy);
    for (const auto& [id, glyph] :
         {std::pair("selection.flipX", icon::flipX), std::pair("selection.flipY", icon::flipY),
          std::pair("selection.rotate", icon::rotate), std::pair("selection.delete", icon::trash)}) {
        ImGui::SameLine(0, px(4));
        commandButton(ui, id, glyph);
    }
}

void showBrushOptions(Ui& ui, bool onTiles) {
    ToolOptions& options = ui.tools;
    if (onTiles) {
        pixelOption("Size", options.tileBrush, ToolOptions::maxTileBrush,
                    options.tileBrush == 1 ? "%d tile" : "%d tiles");
    } else {
        pixelOption("Size", options.brushSize, ToolOptions::maxBrush);
    }
    tooltip("Drag, or click to type", "[ and ]");
    for (const bool square : {false, true}) {
        ImGui::SameLine(0, px(square ? 2 : 8));
        if (iconButton(square ? icon::rectangle : icon::ellipse, square ? "A square brush" : "A round brush",
                       !options.tip && options.squareBrush == square)) {
            options.squareBrush = square;
            options.tip.reset();
        }
    }
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::stamp, "A brush in the shape of an image…", options.tip != nullptr)) {
        ui.triggers.emplace_back("tool.tip");
    }
}

void showTileForms(TileForm& selected) {
    option("Tile", 0);
    for (std::size_t i = 0; i < tileSymbols.size(); ++i) {
        const auto form = static_cast<TileForm>(i);
        ImGui::PushID(static_cast<int>(i));
        if (iconButton("", "", form == selected)) {
            selected = form;
        }
        ImGui::PopID();
        const ImVec2 corner = ImGui::GetItemRectMin();
        const auto side = static_cast<int>(ImGui::GetItemRectSize().x);
        const PixelRect glyph =
            PixelRect{0, 0, side, side}.moved(toPixel({corner.x, corner.y})).grown(-side / 4);
        const auto at = [](Pixel pixel) {
            return ImVec2(static_cast<float>(pixel.x), static_cast<float>(pixel.y));
        };
        const ImU32 color = theme::packed(form == selected ? theme::accent : theme::faint);
        if (const auto [a, b, c] = triangleOf(form, glyph); form != TileForm::Block) {
            ImGui::GetWindowDrawList()->AddTriangleFilled(at(a), at(b), at(c), color);
        } else {
            ImGui::GetWindowDrawList()->AddRectFilled(at(glyph.origin()), at({glyph.right, glyph.bottom}),
                                                      color);
        }
        tooltip(sentenceCase(nameOf(form)), "Z");
        ImGui::SameLine(0, px(2));
    }
}

void showObjectOptions(Ui& ui) {
    if (ui.tools.tool == Tool::Place) {
        option("Kind", 96);
        ImGui::PushID("kind");
        if (editField(ui.tools.objectKind)) {
            ui.tools.objectColor.reset();
        }
        ImGui::PopID();
        if (ui.tools.objectKind < ObjectKind::Spawn) {
            option("Shape", 146);
            editField(ui.tools.placeAs);
            option("Colour", 104);
            if (Color color = objectToPlace(ui.tools, {}).color; colorField("##color", color)) {
                ui.tools.objectColor = color;
            }
        }
    }
    ImGui::SameLine(0, px(14));
    commandButton(ui, "selection.duplicate", icon::copy);
    ImGui::SameLine(0, px(4));
    commandButton(ui, "selection.delete", icon::trash);
    ImGui::BeginDisabled(ui.editor.selectedObjects().empty());
    for (const bool stamp : {true, false}) {
        ImGui::SameLine(0, px(stamp ? 14 : 4));
        if (ImGui::Button(stamp ? "Stamp" : "Carve")) {
            Call& call = ui.calls.emplace_back(
                Call(stamp ? "object.stamp" : "object.carve",
                     {{"object", selectedIds(ui.editor)}, {"layer", ui.editor.activeLayer().id}}));
            if (stamp) {
                call.arguments.push_back({"material", ui.editor.activeMaterial().id});
            }
        }
        const std::string& layer = ui.editor.activeLayer().name;
        tooltip(stamp ? fmt::format("Turn the chosen objects into {} on {}", ui.editor.activeMaterial().name,
                                    layer)
                      : "Cut the chosen objects out of " + layer);
    }
    ImGui::EndDisabled();
}

void showToolOptions(Ui& ui) {
    ToolOptions& options = ui.tools;
    const bool onTiles = ui.editor.toolOptions().onTiles;
    if (hasBrush(options.tool) && (!onTiles || options.tool != Tool::Line)) {
        showBrushOptions(ui, onTiles);
    }
    if (worksOnObjects(options.tool)) {
        showObjectOptions(ui);
    } else if (options.tool == Tool::Smooth) {
        if (!onTiles) {
            pixelOption("Reach", options.smoothing, limits::smoothing);
        }
    } else if (options.tool == Tool::Paint) {
        option("Colour", 104);
        colorField("##color", options.tint.color);
        option("Mode", 96);
        editField(options.tint.mode);
        percentOption("Opacity", options.tint.opacity);
        percentOption("Softness", options.tint.softness);
    } else if (options.tool == Tool::Select) {
        showSelectOptions(ui);
    } else if (options.tool == Tool::Stamp) {
        ImGui::SameLine(0, px(14));
        if (ImGui::Button("Choose an image…")) {
            ui.triggers.emplace_back("copyImage");
        }
    } else if (options.tool != Tool::Eraser && options.tool != Tool::Picker) {
        showFillMode(options);
        if (onTiles && options.tool == Tool::Brush) {
            showTileForms(options.tile);
        }
    }
}

} // namespace

void showOptionsBar(Ui& ui) {
    ImGui::AlignTextToFramePadding();
    if (ui.tools.holdsToy) {
        strongText(toyTable[static_cast<std::size_t>(ui.tools.toy)].name);
        if (ui.tools.toy <= Toy::Gun) {
            pixelOption("Power", ui.tools.blastRadius, ToolOptions::maxBlast);
            tooltip("A blast's radius; the drill and the gun take a third of it", "[ and ]");
        }
    } else {
        strongText(infoOf(ui.tools.tool).name);
        showToolOptions(ui);
    }
    if ((ui.editor.overlays.grid || ui.tools.snap) && !ui.editor.toolOptions().onTiles) {
        pixelOption("Grid", ui.tools.grid, 1024);
    }

    if (ui.editor.overlays.clearance) {
        pixelOption("Clearance", ui.tools.flatland.clearance, 256);
        tooltip("Gaps that are too narrow for a disc of this radius are red");
    }

    constexpr std::array<std::pair<const char*, const char*>, 10> buttons = {
        {{"undo", icon::undo},
         {"redo", icon::redo},
         {"ball.drop", icon::ball},
         {"view.grid", icon::grid},
         {"view.snap", icon::snap},
         {"view.colliders", icon::colliders},
         {"view.quadtree", icon::quadtree},
         {"view.chunks", icon::chunks},
         {"view.fit", icon::fit},
         {"play", icon::play}}};
    ImGui::SameLine();
    // All of these are in the menus too, so in a narrow window the first ones give way.
    const float pitch = ImGui::GetFrameHeight() + px(4);
    const float room = std::max(ImGui::GetWindowWidth() - px(6) - ImGui::GetCursorPosX(), 0.0F);
    const std::size_t shown = std::min(static_cast<std::size_t>(room / pitch), buttons.size());
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room - static_cast<float>(shown) * pitch);
    for (const auto& [id, glyph] : std::span(buttons).last(shown)) {
        commandButton(ui, id, glyph);
        ImGui::SameLine(0, px(4));
    }
}

} // namespace scarp

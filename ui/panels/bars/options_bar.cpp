#include "core/editor/icons.h"
#include "core/editor/play/toy_controls.h"
#include "core/editor/tools/options_form.h"
#include "ui/panels/bars/bars.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

class OptionsRow final : public OptionsForm {
public:
    explicit OptionsRow(Ui& ui) : ui_(ui) {}

    void number(const char* label, int& value, int max, std::string_view unit) override {
        beginOption(label, 68);
        const float speed = std::max(static_cast<float>(value) / 60, 0.1F);
        ImGui::DragInt(fmt::format("##{}", label).c_str(), &value, speed, 1, max,
                       unit == "%" ? "%d%%" : fmt::format("%d {}", unit).c_str(),
                       ImGuiSliderFlags_AlwaysClamp);
    }

    void percent(const char* label, double& share) override {
        beginOption(label, 52);
        auto percent = static_cast<int>(std::lround(share * 100));
        if (ImGui::DragInt(fmt::format("##{}", label).c_str(), &percent, 0.5F, 0, 100, "%d%%",
                           ImGuiSliderFlags_AlwaysClamp)) {
            share = percent / 100.0;
        }
    }

    void angle(const char* label, double& degrees) override {
        beginOption(label, 56);
        auto whole = static_cast<int>(std::lround(degrees));
        if (ImGui::DragInt(fmt::format("##{}", label).c_str(), &whole, 1, 0, 0, "%d°")) {
            degrees = std::remainder(whole, 360) + 0.0;
        }
    }

    bool color(const char* label, Color& color) override {
        beginOption(label, 104);
        return colorField(fmt::format("##{}", label).c_str(), color);
    }

    bool choice(const char* label, std::size_t& index, std::span<const std::string_view> names,
                float width) override {
        beginOption(label, width);
        ImGui::PushID(label);
        const bool changed = editChoice(index, names);
        ImGui::PopID();
        return changed;
    }

    void brushShape(ToolOptions& options) override {
        ImGui::SameLine(0, px(8));
        if (iconButton(icon::round, "A round brush", !options.tip && !options.squareBrush)) {
            options.squareBrush = false;
            options.tip.reset();
        }
        ImGui::SameLine(0, px(2));
        if (iconButton(icon::square, "A square brush", !options.tip && options.squareBrush)) {
            options.squareBrush = true;
            options.tip.reset();
        }
        ImGui::SameLine(0, px(2));
        if (iconButton(icon::picture, "A brush in the shape of an image…", options.tip != nullptr)) {
            trigger("tool.tip");
        }
    }

    void tileForm(TileForm& selected) override {
        beginOption("Tile", 0);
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
            tooltip(sentenceCase(nameOf(form)), keyOf(ui_.workspace, "tool.nextTile"));
            ImGui::SameLine(0, px(2));
        }
    }

    void beginGroup() override { gap_ = groupGap; }

    bool button(const char* label, bool enabled) override {
        beginButton();
        ImGui::BeginDisabled(!enabled);
        const bool pressed = textButton(label);
        ImGui::EndDisabled();
        return pressed;
    }

    void commandButton(std::string_view id, const char* icon) override {
        beginButton();
        scarp::commandButton(ui_, id, icon);
    }

    void help(std::string_view words, std::string_view key) override { tooltip(words, key); }
    void run(Call call) override { ui_.calls.push_back(std::move(call)); }
    void trigger(std::string_view id) override { ui_.triggers.emplace_back(id); }

private:
    static constexpr float buttonGap = 4;
    static constexpr float groupGap = 14;

    /// Its label, and a width for the widget that follows.
    static void beginOption(const char* label, float width) {
        ImGui::SameLine(0, px(groupGap));
        text(label, theme::faint);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(px(width));
        labelNextItem(label);
    }

    void beginButton() {
        ImGui::SameLine(0, px(gap_));
        gap_ = buttonGap;
    }

    Ui& ui_;
    float gap_ = buttonGap;
};

void showViewButtons(Ui& ui) {
    constexpr std::array<std::pair<const char*, const char*>, 10> buttons = {
        {{"ball.drop", icon::ball},
         {"view.chunks", icon::chunks},
         {"view.quadtree", icon::quadtree},
         {"view.colliders", icon::colliders},
         {"view.grid", icon::grid},
         {"view.snap", icon::snap},
         {"view.fit", icon::fit},
         {"level.settings", icon::settings},
         {"undo", icon::undo},
         {"redo", icon::redo}}};
    ImGui::SameLine();
    // All of these are in the menus too, so in a narrow window the first ones give way.
    const float pitch = ImGui::GetFrameHeight() + px(4);
    const float room = std::max(ImGui::GetWindowWidth() - ImGui::GetCursorPosX(), 0.0F);
    const std::size_t shown = std::min(static_cast<std::size_t>(room / pitch), buttons.size());
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room - static_cast<float>(shown) * pitch);
    for (const auto& [id, glyph] : std::span(buttons).last(shown)) {
        commandButton(ui, id, glyph);
        ImGui::SameLine(0, px(4));
    }
}

void showToolOptions(Ui& ui) {
    OptionsRow form(ui);
    ToolState& tools = ui.tools;
    ImGui::AlignTextToFramePadding();
    if (tools.holdsToy) {
        strongText(infoOf(tools.toy).name);
        if (usesBlastRadius(tools.toy)) {
            form.number("Power", tools.blastRadius, ToolOptions::maxBlast, "px");
            tooltip("A blast's radius; the drill and the gun take a third of it", sizeKeys(ui.workspace));
        }
    } else {
        strongText(tools.tool->name);
        if (tools.tool->options != nullptr) {
            tools.tool->options(ui.workspace, tools, form);
        }
    }
    const OverlayOptions& overlays = ui.workspace.view().overlays;
    if ((overlays.grid || tools.snap) && !activeTool(ui.workspace).onTiles) {
        form.number("Grid", tools.grid, 1024, "px");
    }
    if (overlays.clearance) {
        form.number("Clearance", tools.flatland.clearance, 256, "px");
        tooltip("Gaps that are too narrow for a disc of this radius are red");
    }
}

} // namespace

void showOptionsBar(Ui& ui) {
    const float side = ImGui::GetFrameHeight();
    ImGui::BeginChild("options", {-side, side}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    showToolOptions(ui);
    showViewButtons(ui);
    if (ImGui::IsWindowHovered()) { // for options that a narrow window cuts off
        ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseWheel * px(60));
    }
    ImGui::EndChild();
    ImGui::SameLine(0, 0);
    commandButton(ui, "play", icon::play);
}

} // namespace scarp

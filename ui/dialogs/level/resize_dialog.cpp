#include "core/editor/icons.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

class ResizeDialog final : public Dialog {
public:
    explicit ResizeDialog(const Layout& layout)
        : Dialog("Resize the level", 380), size_{layout.width, layout.height} {}

private:
    void showContents(Workspace& workspace) override {
        formLabel("Width");
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::InputInt("##width", &size_.x, 0);
        formLabel("Height");
        ImGui::InputInt("##height", &size_.y, 0);
        formLabel("Keep in place");
        ImGui::BeginGroup();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(2)});
        forEachIn(PixelRect{0, 0, 3, 3}, [&](Pixel place) {
            if (place.x > 0) {
                ImGui::SameLine();
            }
            ImGui::PushID(place.y * 3 + place.x);
            if (iconButton(place == anchor_ ? icon::disc : icon::round, "", place == anchor_)) {
                anchor_ = place;
            }
            ImGui::PopID();
        });
        ImGui::PopStyleVar();
        ImGui::EndGroup();
        wrappedText("Nothing is scaled. Ground outside the new size is cut off, and objects there stay.",
                    theme::faint);

        const Call call = {
            "level.resize",
            {{"width", size_.x}, {"height", size_.y}, {"anchor", toJson(toPoint(anchor_) / 2)}}};
        if (showButtons("Resize")) {
            attempt(workspace, call);
        }
    }

    Pixel size_;
    Pixel anchor_ = {1, 2};
};

} // namespace

std::unique_ptr<Dialog> resizeDialog(const Workspace& workspace) {
    return std::make_unique<ResizeDialog>(workspace.level().layout);
}

} // namespace scarp

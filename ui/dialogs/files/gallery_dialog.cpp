#include "core/formats/open.h"
#include "core/io/level_file/level_file.h"
#include "core/sdf/light/light_march.h"
#include "core/shading/shade.h"
#include "ui/dialogs/dialogs.h"
#include "ui/shell/samples.h"
#include "ui/widgets/ui_texture.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

Image litThumbnailOf(const Level& level) {
    constexpr int side = 540;
    Image picture = thumbnailOf(level, side);
    if (hasLight(level)) {
        LightField field;
        const int step = Sampling::toFit(level.layout, side).step;
        field.sync(level, std::make_shared<const ShapeSet>(), {}, step);
        const Image light = bakeLight(field, picture.bounds());
        std::ranges::transform(picture.pixels, light.pixels, picture.pixels.begin(), multiplied);
    }
    return picture;
}

class GalleryDialog final : public Dialog {
public:
    GalleryDialog() : Dialog("Samples", 940) {
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            levels_[i] = parseLevel(samples()[i].text).value();
            pictures_[i].set(litThumbnailOf(levels_[i]));
        }
    }

private:
    void open(Workspace& workspace, std::size_t index) {
        if (const Sample sample = samples()[index]; sample.project.empty()) {
            replaceDocument(workspace, {levels_[index], {}, true}, {});
        } else {
            replaceProject(workspace, openBuiltInProject(sample.project).value());
        }
        close();
    }

    void showContents(Workspace& workspace) override {
        constexpr int columns = 4;
        const float width =
            (ImGui::GetContentRegionAvail().x - (columns - 1) * ImGui::GetStyle().ItemSpacing.x) / columns;
        const float words = 2 * ImGui::GetTextLineHeightWithSpacing();
        for (int i = 0; i < std::ssize(levels_); ++i) {
            if (i % columns > 0) {
                ImGui::SameLine();
            }
            ImGui::PushID(i);
            if (ImGui::Button("##sample", {width, width * 0.58F + words})) {
                open(workspace, i);
            }
            labelLastItem(samples()[i].title);
            ImGui::PopID();
            const ImVec2 from = ImGui::GetItemRectMin();
            const ImVec2 to = ImGui::GetItemRectMax();
            pictures_[i].drawWithin({from.x + px(6), from.y + px(6)}, {to.x - px(6), to.y - words},
                                    levels_[i].settings.sky);
            const auto write = [&](float down, std::string_view line, Color color) {
                ImGui::GetWindowDrawList()->AddText({from.x + px(10), to.y - words + down},
                                                    theme::packed(color),
                                                    fitted(line, width - px(14)).c_str());
            };
            write(px(4), samples()[i].title, theme::text);
            write(px(22), samples()[i].advice, theme::faint);
        }
        showButtons(nullptr);
    }

    std::array<Level, std::tuple_size_v<decltype(samples())>> levels_;
    std::array<UiTexture, std::tuple_size_v<decltype(samples())>> pictures_;
};

} // namespace

std::unique_ptr<Dialog> galleryDialog() {
    return std::make_unique<GalleryDialog>();
}

} // namespace scarp

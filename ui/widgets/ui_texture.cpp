#include "ui/widgets/ui_texture.h"

#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/theme.h"

#include <utility>

namespace scarp {

void UiTexture::set(const Image& image) {
    if (const Pixel size = {image.width, image.height}; size != size_) {
        replaced_ = std::exchange(texture_, makeTexture(size.x, size.y));
        size_ = size;
    }
    upload(texture_, {}, image);
}

void UiTexture::drawOver(ImDrawList& list, ImVec2 from, ImVec2 to) const {
    list.AddImage(compat::textureId(texture_.name()), from, to);
}

void UiTexture::drawPart(ImDrawList& list, PixelRect part, ImVec2 from, ImVec2 to) const {
    const auto share = [&](int x, int y) {
        return ImVec2(static_cast<float>(x) / static_cast<float>(size_.x),
                      static_cast<float>(y) / static_cast<float>(size_.y));
    };
    list.AddImage(compat::textureId(texture_.name()), from, to, share(part.left, part.top),
                  share(part.right, part.bottom));
}

std::pair<ImVec2, ImVec2> UiTexture::drawWithin(ImVec2 from, ImVec2 to, Color behind) const {
    if (empty()) {
        return {from, to};
    }
    const Point size = toPoint(size_) * std::min<double>((to.x - from.x) / toPoint(size_).x,
                                                         (to.y - from.y) / toPoint(size_).y);
    const ImVec2 first = {std::round(static_cast<float>(from.x + to.x - size.x) / 2),
                          std::round(static_cast<float>(from.y + to.y - size.y) / 2)};
    const ImVec2 last = {first.x + std::max(std::round(static_cast<float>(size.x)), 1.0F),
                         first.y + std::max(std::round(static_cast<float>(size.y)), 1.0F)};
    ImGui::GetWindowDrawList()->AddRectFilled(first, last, theme::packed(behind));
    drawOver(*ImGui::GetWindowDrawList(), first, last);
    return {first, last};
}

} // namespace scarp

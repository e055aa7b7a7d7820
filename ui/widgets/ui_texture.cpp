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

ImVec2 UiTexture::shareOf(Pixel at) const {
    return {static_cast<float>(at.x) / static_cast<float>(size_.x),
            static_cast<float>(at.y) / static_cast<float>(size_.y)};
}

void UiTexture::drawPart(ImDrawList& list, PixelRect part, ImVec2 from, ImVec2 to) const {
    drawQuad(list, part, {from, {to.x, from.y}, to, {from.x, to.y}});
}

void UiTexture::drawQuad(ImDrawList& list, PixelRect part, const std::array<ImVec2, 4>& corners) const {
    const auto [a, b, c, d] = cornersOf(part);
    list.AddImageQuad(compat::textureId(texture_.name()), corners[0], corners[1], corners[2], corners[3],
                      shareOf(a), shareOf(b), shareOf(c), shareOf(d));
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

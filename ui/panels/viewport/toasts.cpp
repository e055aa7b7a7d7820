#include "ui/panels/viewport/toasts.h"

#include "core/editor/icons.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/widgets.h"

#include <ranges>

namespace scarp {

void Toasts::add(Notice notice, double now) {
    constexpr std::size_t most = 4;
    // Messages are written to follow a file's name, which has to keep its case.
    if (notice.text.find_first_of("./:") > notice.text.find(' ')) {
        notice.text = capitalized(notice.text);
    }
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.notice.text == notice.text; });
    const double seconds =
        notice.kind == Notice::Kind::Done ? 2.5 : 5 + 0.05 * static_cast<double>(notice.text.size());
    toasts_.push_back({std::move(notice), now + std::min(seconds, 20.0)});
    if (toasts_.size() > most) {
        toasts_.erase(toasts_.begin());
    }
}

void Toasts::show(ScreenRect viewport, double now) {
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.until <= now; });
    constexpr std::array<std::pair<const char*, Color>, 3> marks = {
        {{icon::check, theme::good}, {icon::info, theme::accent}, {icon::warning, theme::bad}}};

    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const float wrap = std::max(std::min(px(560), static_cast<float>(viewport.width()) - px(90)), px(80));
    float bottom = static_cast<float>(viewport.bottom) - px(14);
    for (const Toast& toast : std::views::reverse(toasts_)) {
        const auto& [glyph, color] = marks[static_cast<std::size_t>(toast.notice.kind)];
        Fonts::ask(toast.notice.text);
        const char* words = toast.notice.text.c_str();
        const ImVec2 size = ImGui::CalcTextSize(words, nullptr, false, wrap);
        const ImVec2 corner = {
            std::round((static_cast<float>(viewport.left + viewport.right) - size.x - px(52)) / 2),
            bottom - size.y - px(18)};
        const ImVec2 end = {corner.x + size.x + px(52), bottom};
        list.AddRectFilled(corner, end, theme::packed(withAlpha(theme::panel, 245)), px(6));
        list.AddRect(corner, end, theme::packed(withAlpha(color, 120)), px(6));
        list.AddText({corner.x + px(12), corner.y + px(9)}, theme::packed(color), glyph);
        list.AddText(nullptr, 0, {corner.x + px(38), corner.y + px(9)}, theme::packed(theme::text), words,
                     nullptr, wrap);
        bottom = corner.y - px(6);
    }
}

std::optional<double> Toasts::nextChange() const {
    std::optional<double> next;
    for (const Toast& toast : toasts_) {
        next = std::min(next.value_or(toast.until), toast.until);
    }
    return next;
}

} // namespace scarp

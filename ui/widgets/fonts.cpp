#include "ui/widgets/fonts.h"

#include "core/io/text/unicode.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/widget_context.h"

#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace scarp {

namespace embedded {
extern const std::string_view regularFont;
extern const std::string_view strongFont;
extern const std::string_view iconFont;
} // namespace embedded

namespace {

// Latin, Greek and Cyrillic, punctuation, and arrows.
constexpr std::array<ImWchar, 11> interRanges = {0x20,   0x24f,  0x370,  0x52f,  0x1ea0, 0x1ef9,
                                                 0x2010, 0x203a, 0x2190, 0x2193, 0};
constexpr std::array<ImWchar, 3> iconRanges = {0xe000, 0xe0ff, 0};
constexpr float emSize = 13;              // of Inter's letters, in a line of Fonts::lineHeight
constexpr std::size_t maxBorrowed = 4000; // letters, which keeps the atlas within any GPU's limit

bool isIn(std::span<const ImWchar> ranges, char32_t letter) {
    for (std::size_t i = 0; ranges[i] != 0; i += 2) {
        if (letter >= ranges[i] && letter <= ranges[i + 1]) {
            return true;
        }
    }
    return false;
}

void addFont(std::string_view data, float size, const ImWchar* ranges, ImFontConfig config) {
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = config.MergeMode ? 1 : 2;
    config.PixelSnapH = config.MergeMode;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(data.data()), static_cast<int>(data.size()),
                                               std::round(size), &config, ranges);
}

ImFontConfig merging(int index) {
    ImFontConfig config;
    config.MergeMode = true;
    config.FontNo = index;
    return config;
}

} // namespace

void Fonts::ask(std::string_view text) {
    Fonts& fonts = WidgetContext::current().fonts;
    while (!text.empty() && fonts.asked_.size() < maxBorrowed) {
        const char32_t letter = takeLetter(text);
        if (letter > '~' && letter <= IM_UNICODE_CODEPOINT_MAX && !isIn(interRanges, letter) &&
            !isIn(iconRanges, letter) && fonts.asked_.insert(static_cast<ImWchar>(letter)).second) {
            fonts.wanted_.push_back(static_cast<ImWchar>(letter));
        }
    }
}

bool Fonts::findWanted() {
    bool found = false;
    for (const ImWchar letter : std::exchange(wanted_, {})) {
        if (const SystemFonts::Face* face = (system_ ? *system_ : system_.emplace()).faceWith(letter)) {
            std::vector<ImWchar>& ranges = borrowed_.try_emplace(face, std::vector<ImWchar>{0}).first->second;
            ranges.insert(ranges.end() - 1, {letter, letter});
            found = true;
        }
    }
    return found;
}

void Fonts::update(float scale) {
    if (!findWanted() && scale == scale_) {
        return;
    }
    scale_ = scale;
    ImGui::GetIO().Fonts->Clear();
    addFont(embedded::regularFont, lineHeight * scale, interRanges.data(), {});
    addFont(embedded::iconFont, lineHeight * scale, iconRanges.data(), merging(0));
    for (const auto& [face, ranges] : borrowed_) {
        addFont(face->bytes, emSize * face->lineHeight * scale, ranges.data(), merging(face->index));
    }
    addFont(embedded::strongFont, lineHeight * scale, interRanges.data(), {});
    compat::fontsChanged();
}

ImFont* Fonts::strong() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

} // namespace scarp

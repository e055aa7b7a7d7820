#include "ui/widgets/system_fonts.h"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb_truetype.h>

namespace scarp {
namespace {

/// Dear ImGui draws with stb_truetype, and stops at a font which that refuses.
std::optional<SystemFonts::Face> faceOf(InstalledFonts::File file) {
    const auto* data = reinterpret_cast<const unsigned char*>(file.bytes.data());
    constexpr std::size_t headerBytes = 12;
    const int offset = file.bytes.size() > headerBytes ? stbtt_GetFontOffsetForIndex(data, file.index) : -1;
    stbtt_fontinfo font;
    if (offset < 0 || stbtt_InitFont(&font, data, offset) == 0) {
        return std::nullopt;
    }
    const float lineHeight = stbtt_ScaleForMappingEmToPixels(&font, 1) / stbtt_ScaleForPixelHeight(&font, 1);
    return SystemFonts::Face{std::move(file.bytes), file.index, lineHeight};
}

} // namespace

const SystemFonts::Face* SystemFonts::faceWith(char32_t letter) {
    for (int font = 0; font < installed_.count(); ++font) {
        if (!installed_.hasLetter(font, letter)) {
            continue;
        }
        const auto [entry, isNew] = loaded_.try_emplace(font);
        if (isNew) {
            entry->second = faceOf(installed_.read(font));
        }
        if (entry->second) {
            return &*entry->second;
        }
    }
    return nullptr;
}

} // namespace scarp

#include "ui/widgets/system_fonts.h"

#include "core/io/platform/file.h"

#include <fontconfig/fontconfig.h>
#include <stb_truetype.h>

#include <map>

namespace scarp {
namespace {

using Face = SystemFonts::Face;

/// Dear ImGui draws with stb_truetype, and stops at a font which that refuses.
std::optional<Face> load(FcPattern* pattern) {
    FcChar8* file = nullptr;
    FcBool color = FcFalse;
    int index = 0;
    FcPatternGetBool(pattern, FC_COLOR, 0, &color);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    index &= 0xffff; // the rest names a variation
    if (color == FcTrue || FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) {
        return std::nullopt;
    }
    std::string bytes = readFile(reinterpret_cast<const char*>(file)).value_or("");
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    constexpr std::size_t headerBytes = 12;
    const int offset = bytes.size() > headerBytes ? stbtt_GetFontOffsetForIndex(data, index) : -1;
    stbtt_fontinfo font;
    if (offset < 0 || stbtt_InitFont(&font, data, offset) == 0) {
        return std::nullopt;
    }
    const float lineHeight = stbtt_ScaleForMappingEmToPixels(&font, 1) / stbtt_ScaleForPixelHeight(&font, 1);
    return Face{std::move(bytes), index, lineHeight};
}

} // namespace

struct SystemFonts::State {
    std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config = {FcInitLoadConfigAndFonts(),
                                                                    FcConfigDestroy};
    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts = {nullptr, FcFontSetDestroy}; // best first
    std::map<const FcPattern*, std::optional<Face>> loaded;
};

SystemFonts::SystemFonts() : state_(std::make_unique<State>()) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wish = {
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy};
    if (state_->config && wish) {
        FcConfigSubstitute(state_->config.get(), wish.get(), FcMatchPattern);
        FcDefaultSubstitute(wish.get());
        FcResult ignored = FcResultMatch;
        state_->fonts.reset(FcFontSort(state_->config.get(), wish.get(), FcFalse, nullptr, &ignored));
    }
}

SystemFonts::~SystemFonts() = default;

const Face* SystemFonts::faceWith(char32_t letter) {
    const FcFontSet* fonts = state_->fonts.get();
    for (FcPattern* pattern :
         fonts != nullptr ? std::span(fonts->fonts, fonts->nfont) : std::span<FcPattern*>()) {
        FcCharSet* letters = nullptr;
        if (FcPatternGetCharSet(pattern, FC_CHARSET, 0, &letters) != FcResultMatch ||
            FcCharSetHasChar(letters, letter) == FcFalse) {
            continue;
        }
        const auto [entry, isNew] = state_->loaded.try_emplace(pattern);
        if (isNew) {
            entry->second = load(pattern);
        }
        if (entry->second) {
            return &*entry->second;
        }
    }
    return nullptr;
}

} // namespace scarp

#include "core/io/platform/desktop/installed_fonts.h"

#include "core/io/platform/file.h"

#include <fontconfig/fontconfig.h>

namespace scarp {

struct InstalledFonts::State {
    std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config = {FcInitLoadConfigAndFonts(),
                                                                    FcConfigDestroy};
    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts = {nullptr, FcFontSetDestroy};
};

InstalledFonts::InstalledFonts() : state_(std::make_unique<State>()) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wish = {
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy};
    if (state_->config && wish) {
        FcConfigSubstitute(state_->config.get(), wish.get(), FcMatchPattern);
        FcDefaultSubstitute(wish.get());
        FcResult ignored = FcResultMatch;
        state_->fonts.reset(FcFontSort(state_->config.get(), wish.get(), FcFalse, nullptr, &ignored));
    }
}

InstalledFonts::~InstalledFonts() = default;

int InstalledFonts::count() const {
    return state_->fonts ? state_->fonts->nfont : 0;
}

bool InstalledFonts::hasLetter(int font, char32_t letter) const {
    FcCharSet* letters = nullptr;
    return FcPatternGetCharSet(state_->fonts->fonts[font], FC_CHARSET, 0, &letters) == FcResultMatch &&
           FcCharSetHasChar(letters, letter) == FcTrue;
}

InstalledFonts::File InstalledFonts::read(int font) const {
    const FcPattern* pattern = state_->fonts->fonts[font];
    FcChar8* file = nullptr;
    FcBool color = FcFalse;
    int index = 0;
    FcPatternGetBool(pattern, FC_COLOR, 0, &color);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    index &= 0xffff; // the rest names a variation
    if (color == FcTrue || FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) {
        return {};
    }
    return {readFile(reinterpret_cast<const char*>(file)).value_or(""), index};
}

} // namespace scarp

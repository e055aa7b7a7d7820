#include "core/io/platform/desktop/installed_fonts.h"

#include "core/io/platform/windows/win32.h"

#include <algorithm>
#include <vector>

namespace scarp {
namespace {

/// Windows' own choices for its interface come first.
std::vector<std::wstring> familiesOf(HDC screen) {
    std::vector<std::wstring> families;
    const FONTENUMPROCW add = [](const LOGFONTW* font, const TEXTMETRICW*, DWORD kind, LPARAM list) {
        auto& found = *reinterpret_cast<std::vector<std::wstring>*>(list);
        const bool isVertical = font->lfFaceName[0] == L'@';
        if (kind != RASTER_FONTTYPE && !isVertical && std::ranges::count(found, font->lfFaceName) == 0) {
            found.emplace_back(font->lfFaceName);
        }
        return 1;
    };
    LOGFONTW any = {};
    any.lfCharSet = DEFAULT_CHARSET;
    for (const std::wstring_view name :
         {L"Segoe UI", L"Microsoft YaHei UI", L"Yu Gothic UI", L"Malgun Gothic", L"Nirmala UI",
          L"Leelawadee UI", L"Segoe UI Symbol", L""}) {
        any.lfFaceName[name.copy(any.lfFaceName, name.size())] = L'\0';
        EnumFontFamiliesExW(screen, &any, add, reinterpret_cast<LPARAM>(&families), 0);
    }
    return families;
}

std::string tableOf(HDC screen, DWORD tag) {
    const DWORD size = GetFontData(screen, tag, 0, nullptr, 0);
    std::string bytes(size != GDI_ERROR ? size : 0, '\0');
    GetFontData(screen, tag, 0, bytes.data(), static_cast<DWORD>(bytes.size()));
    return bytes;
}

/// The place in a collection of the font that starts so many bytes into it.
int indexAt(std::string_view collection, std::size_t start) {
    const auto word = [&](std::size_t at) {
        std::size_t value = 0;
        for (const char byte : collection.substr(std::min(at, collection.size()), 4)) {
            value = value << 8 | static_cast<unsigned char>(byte);
        }
        return value;
    };
    for (std::size_t i = 0; i < std::min<std::size_t>(word(8), 256); ++i) {
        if (word(12 + 4 * i) == start) {
            return static_cast<int>(i);
        }
    }
    return 0;
}

} // namespace

struct InstalledFonts::State {
    using Font = std::unique_ptr<void, decltype(&DeleteObject)>;

    std::vector<Font> fonts; // freed after the context, which holds one of them
    std::unique_ptr<std::remove_pointer_t<HDC>, decltype(&DeleteDC)> screen = {CreateCompatibleDC(nullptr),
                                                                               DeleteDC};

    HDC with(int font) {
        SelectObject(screen.get(), fonts[font].get());
        return screen.get();
    }
};

InstalledFonts::InstalledFonts() : state_(std::make_unique<State>()) {
    for (const std::wstring& family : familiesOf(state_->screen.get())) {
        LOGFONTW wish = {};
        wish.lfHeight = -16;
        wish.lfCharSet = DEFAULT_CHARSET;
        family.copy(wish.lfFaceName, family.size());
        state_->fonts.emplace_back(CreateFontIndirectW(&wish), DeleteObject);
    }
}

InstalledFonts::~InstalledFonts() = default;

int InstalledFonts::count() const {
    return static_cast<int>(state_->fonts.size());
}

bool InstalledFonts::hasLetter(int font, char32_t letter) const {
    const auto unit = static_cast<wchar_t>(letter);
    WORD glyph = 0;
    return unit == letter &&
           GetGlyphIndicesW(state_->with(font), &unit, 1, &glyph, GGI_MARK_NONEXISTING_GLYPHS) == 1 &&
           glyph != 0xffff;
}

InstalledFonts::File InstalledFonts::read(int font) const {
    constexpr DWORD collectionTag = 0x66637474; // "ttcf"
    HDC screen = state_->with(font);
    std::string collection = tableOf(screen, collectionTag);
    if (collection.empty()) {
        return {tableOf(screen, 0)};
    }
    const int index = indexAt(collection, collection.size() - GetFontData(screen, 0, 0, nullptr, 0));
    return {std::move(collection), index};
}

} // namespace scarp

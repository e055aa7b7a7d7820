#include "core/formats/image/art_file.h"

#include "core/base/limits.h"
#include "core/formats/image/decoders/aseprite.h"
#include "core/formats/image/decoders/gif.h"
#include "core/formats/image/decoders/webp.h"
#include "core/io/image/image_file.h"
#include "core/io/text/git_marks.h"

namespace scarp {
namespace {

struct ArtDecoder {
    bool (*matches)(std::string_view bytes);
    Result<Pixel> (*size)(std::string_view bytes);
    Result<Image> (*decode)(std::string_view bytes);
};

/// Null for the formats of core/io/image, and for what is no image.
const ArtDecoder* findArtDecoder(std::string_view bytes) {
    static constexpr std::array decoders = {ArtDecoder{looksLikeGif, gifSize, decodeGif},
                                            ArtDecoder{looksLikeWebp, webpSize, decodeWebp},
                                            ArtDecoder{looksLikeAseprite, asepriteSize, decodeAseprite}};
    for (const ArtDecoder& decoder : decoders) {
        if (decoder.matches(bytes)) {
            return &decoder;
        }
    }
    return nullptr;
}

Result<> checkIsArt(std::string_view bytes) {
    if (looksLikeArt(bytes)) {
        return {};
    }
    SCARP_TRY(checkNoGitMarks(bytes.substr(0, bytes.find('\n'))));
    return fail("not {}", artFormats);
}

} // namespace

bool looksLikeArt(std::string_view bytes) {
    return findArtDecoder(bytes) != nullptr || looksLikeImage(bytes);
}

bool isLossyArt(std::string_view bytes) {
    return looksLikeWebp(bytes) ? isLossyWebp(bytes) : isLossyImage(bytes);
}

Result<Pixel> artSize(std::string_view bytes) {
    SCARP_TRY(checkIsArt(bytes));
    const ArtDecoder* decoder = findArtDecoder(bytes);
    return decoder != nullptr ? decoder->size(bytes) : imageSize(bytes);
}

Result<Image> decodeArt(std::string_view bytes, int maxSide, Exif exif) {
    SCARP_TRY(checkIsArt(bytes));
    const ArtDecoder* decoder = findArtDecoder(bytes);
    if (decoder == nullptr) {
        return decodeImage(bytes, maxSide, exif);
    }
    const Result<Pixel> size = decoder->size(bytes);
    SCARP_TRY(size);
    SCARP_TRY(checkImageSize(*size, maxSide));
    return decoder->decode(bytes);
}

Result<Image> loadArt(const Path& path) {
    const Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    return within(path.string(), decodeArt(*bytes, limits::imageSide));
}

} // namespace scarp

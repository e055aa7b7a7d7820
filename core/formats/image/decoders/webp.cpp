#include "core/formats/image/decoders/webp.h"

#include <webp/demux.h>

#include <memory>

namespace scarp {
namespace {

WebPData webpDataOf(std::string_view bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

Result<WebPBitstreamFeatures> webpFeaturesOf(std::string_view bytes) {
    WebPBitstreamFeatures features = {};
    if (WebPGetFeatures(webpDataOf(bytes).bytes, bytes.size(), &features) != VP8_STATUS_OK) {
        return fail("the image's header is damaged or cut short");
    }
    return features;
}

} // namespace

bool looksLikeWebp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Result<Pixel> webpSize(std::string_view bytes) {
    return webpFeaturesOf(bytes).map([](const auto& features) {
        return Pixel{features.width, features.height};
    });
}

bool isLossyWebp(std::string_view bytes) {
    constexpr int lossy = 1;
    const Result<WebPBitstreamFeatures> features = webpFeaturesOf(bytes);
    return features && features->format == lossy;
}

Result<Image> decodeWebp(std::string_view bytes) {
    // The decoder of animations reads still images too.
    const WebPData data = webpDataOf(bytes);
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    WebPAnimInfo info = {};
    std::uint8_t* rgba = nullptr;
    int milliseconds = 0;
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 ||
        WebPAnimDecoderGetNext(decoder.get(), &rgba, &milliseconds) == 0) {
        return fail("the image is damaged or cut short");
    }
    Image image(static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height));
    std::copy_n(reinterpret_cast<const Color*>(rgba), image.pixels.size(), image.pixels.begin());
    return image;
}

} // namespace scarp

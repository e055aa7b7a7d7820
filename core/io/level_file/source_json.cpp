#include "core/io/level_file/source_json.h"

#include "core/io/image/image_file.h"
#include "core/io/image/png.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/layer_pixels.h"
#include "core/io/text/base64.h"
#include "core/level/edit/source_edits.h"

namespace scarp {
namespace {

Path baseOf(const Path& folder) {
    return absoluteOf(folder.empty() ? "." : folder);
}

} // namespace

Json::Object fileMembers(const SourceFile& file, const LevelFolder& folder) {
    return {
        {"path", folder ? Path(file.path).lexically_proximate(baseOf(*folder)).generic_string() : file.path},
        {"checksum", file.checksum}};
}

SourceFile fileFrom(const JsonReader& object, const LevelFolder& folder) {
    if (!object.present() || !object["path"].present()) {
        return {};
    }
    const std::string& path = object["path"].text();
    const bool isOnADrive = path.find(":/") == 1; // which only Windows knows to be absolute
    return {folder && !isOnADrive ? (baseOf(*folder) / path).lexically_normal().string() : path,
            static_cast<std::uint32_t>(object["checksum"].number({0, UINT32_MAX}))};
}

Json toJson(const std::vector<ColorChoice>& choices) {
    Json::Object object;
    for (const auto& [color, material] : choices) {
        object.push_back({formatColor(color), material});
    }
    return object;
}

Json writeSource(const Layer& layer, const Layout& layout, const LevelFolder& folder) {
    const LayerSource& source = *layer.source;
    Json::Object object = fileMembers(source.art, folder);
    object.push_back({"area", toJson(source.area)});
    if (!source.mask.path.empty()) {
        object.push_back({"mask", fileMembers(source.mask, folder)});
    }
    if (source.rule.alphaThreshold) {
        object.push_back({"alphaThreshold", *source.rule.alphaThreshold});
    }
    if (source.rule.key) {
        object.push_back({"key", toJson(*source.rule.key)});
    }
    object.push_back({"invert", source.rule.invert});
    if (!source.rule.materials.empty()) {
        object.push_back({"materials", toJson(source.rule.materials)});
    }
    if (!source.substitutes.empty()) {
        Json::Object substitutes;
        for (const auto& [deleted, substitute] : source.substitutes) {
            substitutes.push_back({deleted, substitute});
        }
        object.push_back({"substitutes", std::move(substitutes)});
    }
    if (const ChunkGrid edits = editsOf(layer, layout); edits != ChunkGrid()) {
        object.push_back({"edits", writeNumberedChunks(edits, edited::combinations)});
    }
    return object;
}

void readSource(const JsonReader& object, const Layout& layout, const LevelFolder& folder, Layer& layer) {
    if (object["path"].text().empty()) {
        object["path"].refuse("must not be empty");
    }
    const std::vector<JsonReader> area = object["area"].tuple(4, "[x, y, width, height]");
    constexpr int farthest = 1 << 30;
    const Pixel corner = {area[0].integer(-farthest, farthest), area[1].integer(-farthest, farthest)};
    const PixelRect image = {0, 0, area[2].integer(1, limits::imageSide),
                             area[3].integer(1, limits::imageSide)};
    LayerSource source = {fileFrom(object, folder), fileFrom(object["mask"], folder), readSolidRule(object),
                          image.moved(corner)};
    const JsonReader substitutes = object["substitutes"];
    if (substitutes.present()) {
        for (const std::string_view deleted : substitutes.keys()) {
            source.substitutes.emplace(deleted, substitutes[deleted].text());
        }
    }
    layer.source = std::make_shared<const LayerSource>(std::move(source));
    setEdits(layer, readNumberedChunks(object["edits"], layout, edited::combinations));
}

Json writeTexture(const Texture& texture, const LevelFolder& folder) {
    Json::Object object = texture.source.path.empty() ? Json::Object() : fileMembers(texture.source, folder);
    object.push_back({"png", encodeBase64(encodePng(texture.image))});
    return object;
}

Texture readTexture(const JsonReader& object, const LevelFolder& folder, int maxSide) {
    const JsonReader png = object["png"];
    return {png.accept(decodeImage(png.accept(decodeBase64(png.text())), maxSide)), fileFrom(object, folder)};
}

void readMaterialImages(const JsonReader& object, std::span<const MaterialImage> images,
                        const LevelFolder& folder, Material& material) {
    for (const auto& [name, member] : images) {
        if (object[name].present()) {
            material.*member = std::make_shared<const Texture>(readTexture(object[name], folder));
        }
    }
    object.check(checkEdgeImages(material));
}

SolidRule readSolidRule(const JsonReader& object) {
    SolidRule rule;
    if (const JsonReader threshold = object["alphaThreshold"]; threshold.present()) {
        rule.alphaThreshold = threshold.integer(0, 255);
    }
    if (const JsonReader key = object["key"]; key.present()) {
        rule.key = key.color();
    }
    rule.invert = object["invert"].present() && object["invert"].flag();
    const JsonReader materials = object["materials"];
    if (!materials.present()) {
        return rule;
    }
    for (const std::string_view key : materials.keys()) {
        const Color color = materials.accept(parseColor(key));
        if (std::ranges::count(rule.materials, color, &ColorChoice::color) > 0 ||
            rule.materials.size() == limits::materials) {
            materials.refuse(
                fmt::format("{} is listed twice, or is past the limit of {}", key, limits::materials));
            break;
        }
        rule.materials.push_back({color, materials[key].text()});
    }
    return rule;
}

} // namespace scarp

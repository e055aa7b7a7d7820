#include "core/io/json/sprite_json.h"

#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

std::optional<PixelRect> readRegion(const JsonReader& reader) {
    if (reader.value()->isNull()) {
        return std::nullopt;
    }
    const std::vector<JsonReader> numbers = reader.tuple(4, "[x, y, width, height]");
    const Pixel corner = {numbers[0].integer(0, limits::sheet), numbers[1].integer(0, limits::sheet)};
    return PixelRect{0, 0, numbers[2].integer(1, limits::sheet), numbers[3].integer(1, limits::sheet)}.moved(
        corner);
}

} // namespace

Json toJson(const std::optional<Sprite>& sprite) {
    if (!sprite) {
        return {};
    }
    Json::Object members;
    if (sprite->image.empty()) {
        members = {{"tileset", sprite->tileset}, {"tile", sprite->tile}};
    } else {
        members = {{"image", sprite->image}};
    }
    if (sprite->region) {
        members.push_back({"region", toJson(*sprite->region)});
    }
    writeFields(*sprite, members);
    return members;
}

void readField(const JsonReader& reader, std::optional<Sprite>& field) {
    if (reader.value()->isNull()) {
        field.reset();
        return;
    }
    if (!reader.isOfFile()) {
        reader.allowOnly(spriteFields);
    }
    const JsonReader image = reader["image"];
    const JsonReader tileset = reader["tileset"];
    Sprite sprite = field.value_or(Sprite());
    if (image.present() || tileset.present()) {
        sprite = {.image = image.present() ? image.text() : "",
                  .tileset = tileset.present() ? tileset.text() : "",
                  .region = {}};
    }
    if (sprite.image.empty() == sprite.tileset.empty()) {
        reader.refuse("needs either an \"image\" or a \"tileset\"");
    }
    if (const JsonReader tile = reader["tile"]; tile.present()) {
        sprite.tile = tile.integer(0, limits::tiles - 1);
        sprite.region.reset();
        if (sprite.tileset.empty()) {
            tile.refuse("only a sprite from a tileset has this");
        }
    }
    if (reader["region"].present()) {
        sprite.region = readRegion(reader["region"]);
    }
    readFields(reader, sprite);
    if (reader.status()) {
        field = std::move(sprite);
    }
}

} // namespace scarp

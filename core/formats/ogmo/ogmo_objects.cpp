#include "core/formats/ogmo/ogmo_objects.h"
#include "core/formats/common/optional_fields.h"
#include "core/io/text/base64.h"
#include "core/level/definitions/sprite_art.h"

namespace scarp {
namespace {

Point pointOf(const JsonReader& source, const char* x, const char* y, Point otherwise = {}) {
    return isGiven(source) ? Point{numberOr(source[x], otherwise.x), numberOr(source[y], otherwise.y)}
                           : otherwise;
}

double degreesOf(const JsonReader& source, const OgmoProject& project) {
    return numberOr(source["rotation"], 0) *
           (flagOr(project.reader["anglesRadians"], true) ? 180 / std::numbers::pi : 1);
}

/// It fills a box of that size. None if there is no such image.
Result<std::optional<Sprite>> spriteOver(const Result<std::shared_ptr<const Texture>>& texture, Point box,
                                         LevelDraft& draft) {
    SCARP_TRY(texture);
    if (!*texture || !checkImageSize({(*texture)->image.width, (*texture)->image.height}, limits::sheet) ||
        std::min(box.x, box.y) < 1 || std::max(box.x, box.y) > limits::levelSide) {
        return std::nullopt;
    }
    Sprite sprite;
    const Result<std::string> id = addSpriteImage(draft.level, *texture);
    SCARP_TRY(id);
    sprite.image = *id;
    sprite.scale = {box.x / (*texture)->image.width, box.y / (*texture)->image.height};
    return sprite;
}

} // namespace

std::optional<Color> readOgmoColor(const JsonReader& reader) {
    const auto* text = reader.present() ? reader.value()->as<std::string>() : nullptr;
    const Result<Color> color =
        text != nullptr && text->size() == 9 ? parseColor(text->substr(0, 7)) : fail("none");
    return color ? std::optional(*color) : std::nullopt;
}

Result<std::shared_ptr<const Texture>> loadOgmoImage(const OgmoProject& project, const std::string& path,
                                                     std::string_view address, LevelDraft& draft) {
    const bool hasFile = !path.empty() && (address.empty() || findLinkedFile(project.folder, path));
    const std::string bytes = hasFile ? "" : decodeBase64(address.substr(address.find(',') + 1)).value_or("");
    return hasFile || !bytes.empty()
               ? draft.loadImage({.folder = project.folder, .name = path, .embedded = bytes})
               : nullptr;
}

void readOgmoValues(const JsonReader& owner, LevelDraft& draft, Properties& properties) {
    const JsonReader values = owner["values"];
    for (const std::string_view key : isGiven(values) ? values.keys() : std::vector<std::string_view>()) {
        const Json& value = *values[key].value();
        Property property = {std::string(key), PropertyType::Text,
                             value.as<std::string>() != nullptr ? *value.as<std::string>()
                                                                : formatLine(value)};
        if (const double* number = value.as<double>(); number != nullptr && std::abs(*number) <= 1e300) {
            property = {property.name, PropertyType::Number, *number};
        } else if (const bool* flag = value.as<bool>()) {
            property = {property.name, PropertyType::Bool, *flag};
        } else if (const std::optional<Color> color = readOgmoColor(values[key])) {
            property = {property.name, PropertyType::Rgb, *color};
        }
        draft.setProperty(properties, std::move(property));
    }
}

Result<> addOgmoEntities(const JsonReader& layer, ImportRole role, const OgmoProject& project,
                         LevelDraft& draft) {
    const Point offset = pointOf(layer, "offsetX", "offsetY");
    for (const JsonReader& entity : layer["entities"].items()) {
        const std::string& name = entity["name"].text();
        const std::optional<JsonReader> definition = project.find("entities", "name", name);
        const Point size =
            pointOf(entity, "width", "height",
                    definition ? pointOf((*definition)["size"], "x", "y", {16, 16}) : Point{16, 16});
        const int score = spawnScoreOf(name, "", {});
        Object object = newObject(score > 0 ? ObjectKind::Spawn : ObjectKind::Zone);
        object.id = draft.objectIds.take(name.empty() ? "entity" : name);
        object.name = object.type = name;
        object.angle = degreesOf(entity, project);
        const Point at = offset + pointOf(entity, "x", "y");
        object.shape =
            Rectangle{at + rotated(size / 2 - pointOf(entity, "originX", "originY"), object.angle) - size / 2,
                      size.x, size.y};
        readOgmoValues(entity, draft, object.properties);
        if (definition) {
            object.color = readOgmoColor((*definition)["color"]).value_or(object.color);
            const Result<std::optional<Sprite>> sprite =
                spriteOver(loadOgmoImage(project, textOr((*definition)["texture"]),
                                         textOr((*definition)["textureImage"]), draft),
                           size, draft);
            SCARP_TRY(sprite);
            object.sprite = *sprite;
        }
        if (object.sprite) {
            object.sprite->flipX = flagOr(entity["flippedX"], false);
            object.sprite->flipY = flagOr(entity["flippedY"], false);
        }
        if (hasAny(entity["nodes"])) {
            LevelPath path = {object.id + ".nodes", name, {object.center()}};
            for (const JsonReader& node : entity["nodes"].items()) {
                path.points.push_back(object.center() + offset + pointOf(node, "x", "y") - at);
            }
            draft.setProperty(object.properties,
                              {"nodes", PropertyType::PathReference, draft.addPath(std::move(path))});
        }
        const std::optional<RoleGuess> own =
            guessOfEntity(name, definition ? (*definition)["tags"] : entity["tags"]);
        applyRole(object, draft.roles.settle(
                              RoleRow::Kind::Class, {name},
                              own.value_or(RoleGuess{role, role == ImportRole::Actor ? "it is an entity"
                                                                                     : "its layer is"})));
        SCARP_TRY(draft.addObject(std::move(object), score));
    }
    return {};
}

Result<> addOgmoDecals(const JsonReader& layer, const OgmoProject& project, LevelDraft& draft) {
    Layer art = draft.makeLayer(layer["name"].text());
    art.solid = false;
    for (const JsonReader& decal : layer["decals"].items()) {
        const std::string& file = decal["texture"].text();
        const Result<std::shared_ptr<const Texture>> texture =
            loadOgmoImage(project, (Path(textOr(layer["folder"])) / file).generic_string(), "", draft);
        SCARP_TRY(texture);
        const Point scale = pointOf(decal, "scaleX", "scaleY", {1, 1});
        const Point size = *texture ? Point{(*texture)->image.width * std::abs(scale.x),
                                            (*texture)->image.height * std::abs(scale.y)}
                                    : Point{16, 16};
        const Point origin = Point{0.5, 0.5} - pointOf(decal, "originX", "originY", {0.5, 0.5});
        Object object = newObject(ObjectKind::Decoration);
        object.id = draft.objectIds.take("decal");
        object.name = Path(file).stem().string();
        object.layer = art.id;
        object.angle = degreesOf(decal, project);
        object.shape = Rectangle{pointOf(layer, "offsetX", "offsetY") + pointOf(decal, "x", "y") +
                                     rotated({origin.x * size.x, origin.y * size.y}, object.angle) - size / 2,
                                 size.x, size.y};
        const Result<std::optional<Sprite>> sprite = spriteOver(texture, size, draft);
        SCARP_TRY(sprite);
        object.sprite = *sprite;
        if (object.sprite) {
            object.sprite->flipX = scale.x < 0;
            object.sprite->flipY = scale.y < 0;
        }
        readOgmoValues(decal, draft, object.properties);
        SCARP_TRY(draft.addObject(std::move(object)));
    }
    return draft.addLayer(std::move(art));
}

} // namespace scarp

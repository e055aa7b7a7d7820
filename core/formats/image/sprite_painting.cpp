#include "core/formats/image/sprite_painting.h"
#include "core/formats/common/draft/art_canvas.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/sprite_art.h"
#include "core/shading/shade.h"

#include <cmath>
#include <utility>

namespace scarp {
namespace {

/// `opacity` is worked into all of it.
Result<> drawLayerAndSprites(const Level& level, const Layer& layer, std::span<const Object* const> objects,
                             double opacity, ArtCanvas& canvas) {
    Level alone = level;
    alone.layers = {layer};
    alone.layers[0].visible = true;
    alone.layers[0].opacity = alone.layers[0].brightness = 1;
    constexpr int band = 256;
    for (int top = 0; top < level.layout.height && (layer.map || layer.chunks != ChunkGrid()); top += band) {
        const Image art =
            shade(alone, {}, {0, top, level.layout.width, std::min(top + band, level.layout.height)});
        SCARP_TRY(canvas.draw({&art, art.bounds(), {{0, 1.0 * top}}, rgb(0xffffff), opacity}));
    }
    for (const Object* object : objects) {
        const SpriteFrame frame = framesOf(level, *object->sprite).front();
        const Point scale = drawnScaleOf(*object);
        const Point pivot = {object->sprite->pivot.x * frame.size().x * scale.x,
                             object->sprite->pivot.y * frame.size().y * scale.y};
        Placement placement = Placement::rotatedAbout(anchorOf(*object), object->angle)
                                  .after({pivot * -1, {scale.x, 0}, {0, scale.y}});
        placement.origin =
            Point{std::round(placement.origin.x * 1e5), std::round(placement.origin.y * 1e5)} / 1e5;
        SCARP_TRY(canvas.draw(
            {frame.picture.get(), frame.area, placement, rgb(0xffffff), opacity * object->sprite->opacity}));
    }
    return {};
}

} // namespace

Result<Level> withSpritesPainted(Level level) {
    std::map<std::string, std::vector<const Object*>> standing;
    for (const Object& object : level.objects) {
        if (object.sprite && object.visible && !object.layer.empty()) {
            standing[object.layer].push_back(&object);
        }
    }
    if (standing.empty() || std::max(level.layout.width, level.layout.height) > limits::imageSide ||
        level.materials->size() == limits::materials) {
        return level;
    }
    std::vector<Material> materials = *level.materials;
    materials.push_back({"", "", {}, Pattern::Clear});
    setMaterials(level, materials);
    for (Layer& layer : level.layers) {
        if (!standing.contains(layer.id)) {
            continue;
        }
        UnpackBudget budget;
        std::optional<ArtCanvas> canvas(std::in_place, level.layout, budget);
        SCARP_TRY(drawLayerAndSprites(level, layer, standing[layer.id], 1, *canvas));
        // In a translucent layer, each sprite shows through the next.
        if (canvas->hasOverlaps() && layer.opacity < 1 && level.exporting.format == ExportFormat::Png &&
            !level.exporting.perLayer) {
            canvas.emplace(level.layout, budget);
            SCARP_TRY(drawLayerAndSprites(level, layer, standing[layer.id], std::exchange(layer.opacity, 1),
                                          *canvas));
        }
        layer.map.reset();
        layer.chunks = ChunkGrid(level.layout.chunks());
        layer.paint = PaintGrid(level.layout.chunks());
        canvas->moveInto(layer, static_cast<MaterialId>(materials.size() - 1));
    }
    return level;
}

} // namespace scarp

// ScarpGround's edits.

#include "bindings/godot/extension/classes/ground.h"
#include "bindings/godot/extension/classes/loose_piece.h"

namespace scarp::godot {
namespace {

bool dig(Ground& ground, const PackedPoints& points, double radius, double scorch, const std::string& layer,
         bool ignoreHardness) {
    auto options = blank<scarp_dig_options>();
    options.scorch = scorch;
    options.ignore_hardness = ignoreHardness ? 1 : 0;
    options.only_layer = layer.empty() ? 0 : 1;
    options.layer = ground.layerOrAll(layer);
    return check(scarp_dig(ground.terrain(), Stencil(points, radius).get(), &options, nullptr));
}

bool build(Ground& ground, const PackedPoints& points, double radius, const std::string& material,
           const std::string& layer) {
    return check(scarp_build(ground.terrain(), Stencil(points, radius).get(), ground.layer(layer),
                             ground.material(material), SCARP_BUILD_ANYWHERE, nullptr));
}

bool stamp(Ground& ground, const PackedBytes& rgba, std::int64_t width, Vector2 corner,
           const std::string& material, const std::string& layer) {
    const std::span bytes = rgba.read();
    const std::int64_t row = std::int64_t{4} * narrow(width);
    if (row <= 0 || bytes.empty() || std::ssize(bytes) % row != 0) {
        throw std::invalid_argument("the picture is not whole rows of 4 bytes a pixel");
    }
    const scarp_vec2 at = {corner.x, corner.y};
    auto picture = blank<scarp_stencil>();
    picture.points = &at;
    picture.point_count = 1;
    picture.rgba = bytes.data();
    picture.width = narrow(width);
    picture.height = narrow(std::ssize(bytes) / row);
    return check(scarp_stamp(ground.terrain(), &picture, ground.layer(layer), ground.material(material),
                             SCARP_BUILD_ANYWHERE, nullptr));
}

bool paint(Ground& ground, const PackedPoints& points, double radius, Color color, double softness,
           const std::string& layer) {
    return check(scarp_paint(ground.terrain(), Stencil(points, radius).get(), toRgb(color), color.alpha,
                             softness, ground.layerOrAll(layer)));
}

bool setCell(Ground& ground, Vector2 point, const std::string& layer, const scarp_cell& cell,
             const std::string& material) {
    return check(scarp_set_cell(ground.terrain(), point.x, point.y, ground.layer(layer), &cell,
                                ground.material(material)));
}

bool setTerrain(Ground& ground, Vector2 point, const std::string& layer, const std::string& terrain,
                const std::string& material) {
    auto cell = blank<scarp_cell>();
    cell.terrain = terrain.c_str();
    return setCell(ground, point, layer, cell, material);
}

bool setTile(Ground& ground, Vector2 point, const std::string& layer, const std::string& tileset,
             std::int64_t tile, const std::string& material) {
    auto cell = blank<scarp_cell>();
    cell.tileset = tileset.c_str();
    cell.tile = narrow(tile);
    return setCell(ground, point, layer, cell, material);
}

Array takeLoosePieces(Ground& ground) {
    scarp_piece* const* pieces = nullptr;
    std::int32_t count = 0;
    check(scarp_take_loose_pieces(ground.terrain(), &pieces, &count));
    return adoptPieces(pieces, count);
}

} // namespace

void addEditMethods() {
    using Class = NativeClass<Ground>;
    const Parameter radius = {"radius", 0.0};
    const Parameter material = {"material", ""};
    const Parameter layer = {"layer", ""};
    Class::add("dig", dig, {{"points", radius, {"scorch", 0.0}, layer, {"ignore_hardness", false}}});
    Class::add("build", build, {{"points", radius, material, layer}});
    Class::add("stamp", stamp, {{"rgba", "width", "corner", material, layer}});
    Class::add("paint", paint, {{"points", "radius", "color", {"softness", 0.0}, layer}});
    Class::add("set_terrain", setTerrain, {{"point", "layer", "terrain", material}});
    Class::add("set_tile", setTile, {{"point", "layer", "tileset", "tile", material}});
    Class::add("take_loose_pieces", takeLoosePieces);
}

} // namespace scarp::godot

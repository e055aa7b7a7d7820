#include "bindings/godot/extension/classes/loose_piece.h"

namespace scarp::godot {
namespace {

Dictionary describePiece(const LoosePiece& loose) {
    const auto info = get<scarp_piece_info>(scarp_get_piece, loose.piece.get());
    return {{"corner", toGodot(info.corner)},
            {"layer", info.layer},
            {"material", info.shape_count > 0 ? info.shapes[0].substance.material : 0},
            {"picture", pictureOf(info.rgba, info.width, info.height)},
            {"pixels", info.pixel_count},
            {"polygons", polygonsOf(info.shapes, info.shape_count)},
            {"mass", info.mass},
            {"center_of_mass", toGodot(info.center_of_mass)},
            {"inertia", info.inertia}};
}

/// An array of what is left, or null if the blast takes nothing.
Variant carved(const LoosePiece& loose, Vector2 center, double radius, double scorch) {
    scarp_piece* const* pieces = nullptr;
    std::int32_t count = 0;
    if (!check(scarp_carve_piece(loose.piece.get(), center.x, center.y, radius, scorch, &pieces, &count))) {
        return {};
    }
    return adoptPieces(pieces, count);
}

} // namespace

Array adoptPieces(scarp_piece* const* pieces, std::int32_t count) {
    return arrayOf(count, [&](std::int32_t i) {
        return NativeClass<LoosePiece>::make({{pieces[i], scarp_free_piece}});
    });
}

void addPieceMethods() {
    using Class = NativeClass<LoosePiece>;
    Class::add("describe", describePiece);
    Class::add("carved", carved, {"center", "radius", Parameter("scorch", 0.0)});
}

} // namespace scarp::godot

// The C functions that edit a terrain, and those for loose pieces.

#include "core/api/c/calls.h"

using namespace scarp::c;
using scarp::Terrain;

struct scarp_piece {
    scarp::LoosePiece piece;
    std::vector<scarp_shape> shapes = {};
    std::vector<scarp_piece*> fragments = {};
};

namespace {

scarp_status report(scarp_terrain* terrain, scarp::EditResult edit, scarp_edit_result* result) {
    const bool changed = edit.changed;
    if (result != nullptr) {
        const scarp::EditResult& kept = terrain->edit = std::move(edit);
        *result = {result->size, countOf(kept.taken), kept.taken.data(), kept.added.data()};
    }
    return okIf(changed);
}

/// Gives each a handle, or if memory runs out, none.
void handOutPieces(const std::vector<scarp::LoosePiece>& from, std::vector<scarp_piece*>& kept,
                   scarp_piece* const** pieces, int32_t* count) {
    std::vector<std::unique_ptr<scarp_piece>> made;
    for (const scarp::LoosePiece& piece : from) {
        scarp_piece& handle = *made.emplace_back(std::make_unique<scarp_piece>(scarp_piece{piece}));
        for (const scarp::TerrainShape& shape : piece.shapes) {
            handle.shapes.push_back(toC(shape));
        }
    }
    kept.resize(made.size());
    std::ranges::transform(made, kept.begin(),
                           [](std::unique_ptr<scarp_piece>& handle) { return handle.release(); });
    *pieces = kept.data();
    *count = countOf(kept);
}

} // namespace

scarp_status scarp_carve(scarp_terrain* terrain, double x, double y, double radius) {
    return guarded({needed(terrain), sane(x, y, radius), notNegative(radius)}, [&] {
        return okIf(terrain->terrain.carve({x, y}, radius));
    });
}

scarp_status scarp_fill(scarp_terrain* terrain, double x, double y, double radius, int32_t layer,
                        int32_t material) {
    return guarded({needed(terrain), sane(x, y, radius), notNegative(radius),
                    indexIn(terrain, &Terrain::layers, layer),
                    indexIn(terrain, &Terrain::materials, material)},
                   [&] {
                       return okIf(terrain->terrain.fill({x, y}, radius, {layer, material}));
                   });
}

scarp_status scarp_fill_polygon(scarp_terrain* terrain, const scarp_vec2* polygon, int32_t count,
                                int32_t layer, int32_t material) {
    return guarded({needed(terrain, polygon), notNegative(count), indexIn(terrain, &Terrain::layers, layer),
                    indexIn(terrain, &Terrain::materials, material, -1)},
                   [&] {
                       std::vector<scarp::Vec2> points(count);
                       for (int32_t i = 0; i < count; ++i) {
                           if (const ArgumentError problem = sane(polygon[i].x, polygon[i].y)) {
                               return refuse(SCARP_BAD_ARGUMENT, problem);
                           }
                           points[i] = {polygon[i].x, polygon[i].y};
                       }
                       return okIf(terrain->terrain.fillPolygon(points, layer, unlessNegative(material)));
                   });
}

scarp_status scarp_dig(scarp_terrain* terrain, const scarp_stencil* stencil, const scarp_dig_options* options,
                       scarp_edit_result* result) {
    const scarp_dig_options how =
        options != nullptr && sized(options) == nullptr ? *options : scarp_dig_options();
    const int32_t layer = how.only_layer != 0 ? how.layer : 0;
    return guarded({needed(terrain), valid(stencil), sizedIfAny(options), sizedIfAny(result),
                    within(how.scorch, 0, 32), indexIn(terrain, &Terrain::layers, layer)},
                   [&] {
                       const scarp::DigOptions wanted = {how.scorch, how.ignore_hardness == 0,
                                                         unlessNegative(how.only_layer != 0 ? layer : -1)};
                       return report(terrain, terrain->terrain.dig(fromC(*stencil), wanted), result);
                   });
}

scarp_status scarp_build(scarp_terrain* terrain, const scarp_stencil* stencil, int32_t layer,
                         int32_t material, int32_t rule, scarp_edit_result* result) {
    return guarded({needed(terrain), valid(stencil), indexIn(terrain, &Terrain::layers, layer),
                    indexIn(terrain, &Terrain::materials, material), within(rule, 0, SCARP_BUILD_BEHIND),
                    sizedIfAny(result)},
                   [&] {
                       return report(terrain,
                                     terrain->terrain.build(fromC(*stencil), {layer, material},
                                                            static_cast<scarp::BuildRule>(rule)),
                                     result);
                   });
}

scarp_status scarp_stamp(scarp_terrain* terrain, const scarp_stencil* picture, int32_t layer,
                         int32_t material, int32_t rule, scarp_edit_result* result) {
    return guarded(
        {needed(terrain), valid(picture) != nullptr ? valid(picture) : needed(picture->rgba),
         indexIn(terrain, &Terrain::layers, layer), indexIn(terrain, &Terrain::materials, material),
         within(rule, 0, SCARP_BUILD_BEHIND), sizedIfAny(result)},
        [&] {
            const scarp::Stencil stencil = fromC(*picture);
            return report(terrain,
                          terrain->terrain.stamp(stencil.image, stencil.points[0], {layer, material},
                                                 static_cast<scarp::BuildRule>(rule)),
                          result);
        });
}

scarp_status scarp_paint(scarp_terrain* terrain, const scarp_stencil* stencil, uint32_t color, double opacity,
                         double softness, int32_t layer) {
    return guarded({needed(terrain), valid(stencil), within(opacity, 0, 1), within(softness, 0, 1),
                    indexIn(terrain, &Terrain::layers, layer, -1)},
                   [&] {
                       return okIf(terrain->terrain.paint(fromC(*stencil), color,
                                                          {opacity, softness, unlessNegative(layer)}));
                   });
}

scarp_status scarp_set_cell(scarp_terrain* terrain, double x, double y, int32_t layer, const scarp_cell* cell,
                            int32_t material) {
    return guarded({needed(terrain), sane(x, y), indexIn(terrain, &Terrain::layers, layer), sizedIfAny(cell),
                    indexIn(terrain, &Terrain::materials, material)},
                   [&] {
                       const scarp_cell from = cell != nullptr ? *cell : scarp_cell();
                       const scarp::CellInfo wanted = {from.terrain != nullptr ? from.terrain : "",
                                                       from.tileset != nullptr ? from.tileset : "",
                                                       from.tile,
                                                       from.flip_x != 0,
                                                       from.flip_y != 0,
                                                       from.flip_diagonal != 0,
                                                       false,
                                                       {}};
                       return okIf(terrain->terrain.setCell({x, y}, layer, wanted, material));
                   });
}

scarp_status scarp_take_loose_pieces(scarp_terrain* terrain, scarp_piece* const** pieces, int32_t* count) {
    return guarded({needed(terrain, pieces, count)}, [&] {
        Terrain rest = terrain->terrain; // on a copy, since the handles could still fail
        handOutPieces(rest.takeLoosePieces(), terrain->loosePieces, pieces, count);
        terrain->terrain = rest;
    });
}

scarp_status scarp_get_piece(const scarp_piece* piece, scarp_piece_info* info) {
    return guarded({needed(piece), sized(info)}, [&] {
        const scarp::LoosePiece& from = piece->piece;
        *info = {
            info->size,    from.layer,           from.art.width,         from.art.height,
            from.art.rgba, toC(from.corner),     toC(from.centerOfMass), from.mass,
            from.inertia,  piece->shapes.data(), countOf(piece->shapes), static_cast<int32_t>(from.pixels)};
    });
}

scarp_status scarp_carve_piece(scarp_piece* piece, double x, double y, double radius, double scorch,
                               scarp_piece* const** pieces, int32_t* count) {
    return guarded(
        {needed(piece, pieces, count), sane(x, y, radius), notNegative(radius), within(scorch, 0, 32)}, [&] {
            const std::optional<std::vector<scarp::LoosePiece>> left =
                piece->piece.carved({x, y}, radius, scorch);
            if (left) {
                handOutPieces(*left, piece->fragments, pieces, count);
            }
            return okIf(left.has_value());
        });
}

void scarp_free_piece(scarp_piece* piece) {
    delete piece;
}

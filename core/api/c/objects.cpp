// The C functions for objects, types and paths, and for their properties and sprites.

#include "core/api/c/calls.h"

#include <cstddef>

using namespace scarp::c;
using scarp::Terrain;

static_assert(SCARP_FIELD_PATH == static_cast<int>(scarp::FieldKind::PathReference));
static_assert(sizeof(scarp_vec2) == sizeof(scarp::Vec2) &&
              offsetof(scarp_vec2, y) == offsetof(scarp::Vec2, y));

namespace {

ArgumentError ownerIn(const scarp_terrain* handle, int32_t owner, int32_t index) {
    switch (owner) {
    case SCARP_OF_LEVEL: return nullptr;
    case SCARP_OF_LAYER: return indexIn(handle, &Terrain::layers, index);
    case SCARP_OF_OBJECT: return indexIn(handle, &Terrain::objects, index);
    case SCARP_OF_PATH: return indexIn(handle, &Terrain::paths, index);
    case SCARP_OF_TYPE: return indexIn(handle, &Terrain::types, index);
    case SCARP_OF_JOINT: return indexIn(handle, &Terrain::joints, index);
    default: return "there is no such kind of owner";
    }
}

/// Both forms of an owner's properties.
struct Owned {
    const scarp::PropertyMap& properties;
    const scarp::Fields& fields;
};

Owned ownedBy(const Terrain& terrain, int32_t owner, int32_t index) {
    const auto of = [&](const auto& list) { return Owned{list[index].properties, list[index].fields}; };
    switch (owner) {
    case SCARP_OF_LAYER: return of(terrain.layers());
    case SCARP_OF_OBJECT: return of(terrain.objects());
    case SCARP_OF_PATH: return of(terrain.paths());
    case SCARP_OF_TYPE: return of(terrain.types());
    case SCARP_OF_JOINT: return of(terrain.joints());
    default: return {terrain.properties(), terrain.fields()};
    }
}

/// Null for none.
const scarp::SpriteInfo* spriteOwnedBy(const Terrain& terrain, int32_t owner, int32_t index) {
    if (owner != SCARP_OF_OBJECT && owner != SCARP_OF_TYPE) {
        return nullptr;
    }
    const auto& sprite = (owner == SCARP_OF_OBJECT ? terrain.objects() : terrain.types())[index].sprite;
    return sprite ? &*sprite : nullptr;
}

scarp_status handOutFrame(const scarp::SpriteInfo* sprite, int32_t number, scarp_frame* frame) {
    if (sprite == nullptr || number >= countOf(sprite->frames)) {
        return SCARP_NOTHING;
    }
    *frame = {frame->size, sprite->frames[number].millis, toC(sprite->frames[number].area)};
    return SCARP_OK;
}

void handOutObject(const scarp::ObjectInfo& from, std::vector<scarp_shape>& kept, scarp_object* object) {
    const scarp_shape* pieces = nullptr;
    int32_t count = 0;
    handOut(from.pieces, kept, &pieces, &count);
    *object = {from.id.c_str(),
               from.name.c_str(),
               from.kind.c_str(),
               from.body.c_str(),
               toC(from.center),
               from.angle,
               from.radius,
               toC(from.velocity),
               from.density,
               from.friction,
               from.restitution,
               from.fieldOfView,
               from.range,
               pieces,
               count,
               from.fixedRotation,
               from.bullet,
               from.color};
}

} // namespace

scarp_status scarp_get_object(scarp_terrain* terrain, int32_t index, scarp_object* object) {
    return guarded({needed(terrain, object), indexIn(terrain, &Terrain::objects, index)},
                   [&] { handOutObject(terrain->terrain.objects()[index], terrain->pieces, object); });
}

scarp_status scarp_get_properties(scarp_terrain* terrain, int32_t owner, int32_t index,
                                  const scarp_property** properties, int32_t* count) {
    return guarded({needed(terrain, properties, count), ownerIn(terrain, owner, index)}, [&] {
        handOut(ownedBy(terrain->terrain, owner, index).properties, terrain->properties, properties, count);
    });
}

scarp_status scarp_get_counts(const scarp_terrain* terrain, scarp_counts* counts) {
    return guarded({needed(terrain), sized(counts)}, [&] {
        const Terrain& from = terrain->terrain;
        *counts = {counts->size, countOf(from.types()), countOf(from.paths()), countOf(from.images()),
                   countOf(from.joints())};
    });
}

scarp_status scarp_get_type(scarp_terrain* terrain, int32_t index, scarp_object* type) {
    return guarded({needed(terrain, type), indexIn(terrain, &Terrain::types, index)},
                   [&] { handOutObject(terrain->terrain.types()[index], terrain->typePieces, type); });
}

scarp_status scarp_get_placement(const scarp_terrain* terrain, int32_t object, scarp_placement* placement) {
    return guarded({needed(terrain), sized(placement), indexIn(terrain, &Terrain::objects, object)}, [&] {
        const scarp::ObjectInfo& from = terrain->terrain.objects()[object];
        *placement = {placement->size, from.layer, from.type.c_str(), from.group.c_str(), from.visible};
    });
}

scarp_status scarp_get_field(const scarp_terrain* terrain, int32_t owner, int32_t index, int32_t number,
                             scarp_field* field) {
    return guarded({needed(terrain), sized(field), ownerIn(terrain, owner, index), notNegative(number)}, [&] {
        const scarp::Fields& fields = ownedBy(terrain->terrain, owner, index).fields;
        if (number < countOf(fields)) {
            const scarp::Field& from = fields[number];
            *field = {field->size,       static_cast<int32_t>(from.kind),
                      from.name.c_str(), from.enumId.c_str(),
                      from.isList,       countOf(from.values)};
        }
        return okIf(number < countOf(fields));
    });
}

scarp_status scarp_get_value(const scarp_terrain* terrain, int32_t owner, int32_t index, const char* name,
                             int32_t item, scarp_value* value) {
    return guarded({needed(terrain, name), sized(value), ownerIn(terrain, owner, index), notNegative(item)},
                   [&] {
                       const scarp::Field* field =
                           scarp::findField(ownedBy(terrain->terrain, owner, index).fields, name);
                       const bool isThere = field != nullptr && item < countOf(field->values);
                       if (isThere) {
                           const scarp::FieldValue& from = field->values[item];
                           *value = {value->size,       static_cast<int32_t>(field->kind),
                                     from.number,       toC(from.point),
                                     from.text.c_str(), from.level.c_str(),
                                     from.flag,         from.index,
                                     from.color};
                       }
                       return okIf(isThere);
                   });
}

scarp_status scarp_get_sprite(const scarp_terrain* terrain, int32_t owner, int32_t index,
                              scarp_sprite* sprite) {
    return guarded({needed(terrain), sized(sprite), ownerIn(terrain, owner, index)}, [&] {
        const scarp::SpriteInfo* from = spriteOwnedBy(terrain->terrain, owner, index);
        if (from != nullptr) {
            *sprite = {sprite->size,     from->image,   toC(from->pivot),
                       toC(from->scale), from->opacity, countOf(from->frames)};
        }
        return okIf(from != nullptr);
    });
}

scarp_status scarp_get_frame(const scarp_terrain* terrain, int32_t owner, int32_t index, int32_t number,
                             scarp_frame* frame) {
    return guarded({needed(terrain), sized(frame), ownerIn(terrain, owner, index), notNegative(number)}, [&] {
        return handOutFrame(spriteOwnedBy(terrain->terrain, owner, index), number, frame);
    });
}

scarp_status scarp_frame_at(const scarp_terrain* terrain, int32_t owner, int32_t index, double seconds,
                            scarp_frame* frame) {
    return guarded(
        {needed(terrain), sized(frame), ownerIn(terrain, owner, index), sane(seconds), notNegative(seconds)},
        [&] {
            const scarp::SpriteInfo* sprite = spriteOwnedBy(terrain->terrain, owner, index);
            return handOutFrame(sprite, sprite != nullptr ? sprite->frameAt(seconds) : 0, frame);
        });
}

scarp_status scarp_get_image(const scarp_terrain* terrain, int32_t index, scarp_image* image) {
    return guarded({needed(terrain), sized(image), indexIn(terrain, &Terrain::images, index)}, [&] {
        const scarp::ImageInfo& from = terrain->terrain.images()[index];
        *image = {image->size, from.width, from.height, from.isTileset, from.id.c_str(), from.rgba};
    });
}

scarp_status scarp_get_path(const scarp_terrain* terrain, int32_t index, scarp_path* path) {
    return guarded({needed(terrain), sized(path), indexIn(terrain, &Terrain::paths, index)}, [&] {
        const scarp::PathInfo& from = terrain->terrain.paths()[index];
        *path = {path->size,
                 from.color,
                 from.id.c_str(),
                 from.name.c_str(),
                 from.group.c_str(),
                 reinterpret_cast<const scarp_vec2*>(from.points.data()),
                 reinterpret_cast<const scarp_vec2*>(from.line.data()),
                 from.distances.back(),
                 countOf(from.points),
                 countOf(from.line),
                 from.loop,
                 from.smooth,
                 from.visible};
    });
}

scarp_status scarp_point_at(const scarp_terrain* terrain, int32_t path, double distance, scarp_vec2* point) {
    const ArgumentError finite = std::isfinite(distance) ? nullptr : "the distance is not finite";
    return guarded({needed(terrain, point), indexIn(terrain, &Terrain::paths, path), finite},
                   [&] { *point = toC(terrain->terrain.paths()[path].pointAt(distance)); });
}

// ScarpGround's queries. As in Godot's own, an empty Dictionary is no answer.

#include "bindings/godot/extension/classes/ground.h"

namespace scarp::godot {
namespace {

/// All solid ground, or one layer.
class Filter {
public:
    Filter(const Ground& ground, std::string_view layer) : layer_(ground.layerOrAll(layer)) {
        filter_.layers = &layer_;
        filter_.layer_count = layer.empty() ? 0 : 1;
    }
    Filter(const Filter&) = delete;
    Filter& operator=(const Filter&) = delete;

    [[nodiscard]] const scarp_filter* get() const { return &filter_; }

private:
    std::int32_t layer_;
    scarp_filter filter_ = blank<scarp_filter>();
};

Dictionary describeHit(const Ground& ground, const std::optional<scarp_hit>& hit) {
    if (!hit) {
        return {};
    }
    Dictionary result = ground.describe(hit->substance);
    result.set("position", toGodot(hit->point));
    result.set("normal", toGodot(hit->normal));
    result.set("fraction", hit->fraction);
    return result;
}

Dictionary groundAt(const Ground& ground, Vector2 point) {
    const auto found = ask<scarp_substance>(scarp_at, ground.terrain(), point.x, point.y);
    return found ? ground.describe(*found) : Dictionary();
}

Dictionary cellAt(const Ground& ground, Vector2 point, const std::string& layer) {
    const auto cell = ask<scarp_cell>(scarp_cell_at, ground.terrain(), point.x, point.y, ground.layer(layer));
    if (!cell) {
        return {};
    }
    Dictionary properties;
    for (const scarp_property& property : std::span(cell->properties, cell->property_count)) {
        properties.set(property.name, property.value);
    }
    return {{"terrain", cell->terrain},
            {"tileset", cell->tileset},
            {"tile", cell->tile},
            {"one_way", cell->one_way != 0},
            {"is_hazard", cell->is_hazard != 0},
            {"is_ladder", cell->is_ladder != 0},
            {"properties", properties}};
}

Dictionary raycast(const Ground& ground, Vector2 from, Vector2 to) {
    return describeHit(ground, ask<scarp_hit>(scarp_raycast, ground.terrain(), from.x, from.y, to.x, to.y));
}

Dictionary overlap(const Ground& ground, const PackedPoints& points, double radius,
                   const std::string& layer) {
    const auto found = ask<scarp_substance>(scarp_overlap, ground.terrain(), Stencil(points, radius).get(),
                                            Filter(ground, layer).get());
    return found ? ground.describe(*found) : Dictionary();
}

Dictionary sweep(const Ground& ground, const PackedPoints& points, double radius, Vector2 motion,
                 const std::string& layer) {
    return describeHit(ground, ask<scarp_hit>(scarp_sweep, ground.terrain(), Stencil(points, radius).get(),
                                              motion.x, motion.y, Filter(ground, layer).get()));
}

Dictionary nearest(const Ground& ground, Vector2 point, double reach, const std::string& layer) {
    const auto found = ask<scarp_ground_point>(scarp_nearest, ground.terrain(), point.x, point.y, reach,
                                               Filter(ground, layer).get());
    if (!found) {
        return {};
    }
    Dictionary result = ground.describe(found->substance);
    result.set("position", toGodot(found->point));
    result.set("normal", toGodot(found->normal));
    result.set("distance", found->distance);
    return result;
}

Dictionary countMaterials(const Ground& ground, const PackedPoints& points, double radius,
                          const std::string& layer) {
    std::vector<std::int64_t> counts(get<scarp_info>(scarp_get_info, ground.terrain()).material_count);
    check(scarp_count_materials(ground.terrain(), Stencil(points, radius).get(), Filter(ground, layer).get(),
                                counts.data(), counts.size()));
    Dictionary result;
    for (std::int32_t i = 0; i < std::ssize(counts); ++i) {
        if (counts[i] > 0) {
            result.set(get<scarp_material>(scarp_get_material, ground.terrain(), i).id, counts[i]);
        }
    }
    return result;
}

Vector2 centerAt(const Ground& ground, std::int64_t object, double seconds) {
    return toGodot(get<scarp_vec2>(scarp_center_at, ground.terrain(), narrow(object), seconds));
}

} // namespace

void addQueryMethods() {
    using Class = NativeClass<Ground>;
    const Parameter radius = {"radius", 0.0};
    const Parameter layer = {"layer", ""};
    Class::add("at", groundAt, {"point"});
    Class::add("cell_at", cellAt, {"point", layer});
    Class::add("raycast", raycast, {"from", "to"});
    Class::add("overlap", overlap, {"points", radius, layer});
    Class::add("sweep", sweep, {"points", "radius", "motion", layer});
    Class::add("nearest", nearest, {"point", "reach", layer});
    Class::add("count_materials", countMaterials, {"points", radius, layer});
    Class::add("center_at", centerAt, {"object", "seconds"});
}

} // namespace scarp::godot

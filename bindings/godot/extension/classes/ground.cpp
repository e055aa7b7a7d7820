#include "bindings/godot/extension/classes/ground.h"

namespace scarp::godot {

scarp_terrain* Ground::terrain() const {
    if (terrain_ == nullptr) {
        throw std::logic_error("this ground has no level yet");
    }
    return terrain_.get();
}

void Ground::assign(const scarp_terrain* from) {
    // Copies of one level share their text, so a rollback does not count.
    const auto textIn = [](const scarp_terrain* terrain) {
        return get<scarp_material>(scarp_get_material, terrain, 0).id;
    };
    levelCount_ += terrain_ == nullptr || textIn(terrain_.get()) != textIn(from) ? 1 : 0;
    if (terrain_ == nullptr) {
        terrain_.reset(get<scarp_terrain*>(scarp_copy, from));
    } else {
        check(scarp_assign(terrain_.get(), from));
    }
}

std::int32_t Ground::layer(std::string_view id) const {
    const auto info = get<scarp_info>(scarp_get_info, terrain());
    for (std::int32_t i = 0; i < info.layer_count; ++i) {
        const auto layer = get<scarp_layer>(scarp_get_layer, terrain(), i);
        if (id.empty() ? layer.solid != 0 : layer.id == id) {
            return i;
        }
    }
    throw std::invalid_argument(id.empty() ? "the level has no solid layer"
                                           : "the level has no layer \"" + std::string(id) + '"');
}

std::int32_t Ground::material(std::string_view id) const {
    const auto info = get<scarp_info>(scarp_get_info, terrain());
    for (std::int32_t i = 0; i < info.material_count; ++i) {
        if (id.empty() || get<scarp_material>(scarp_get_material, terrain(), i).id == id) {
            return i;
        }
    }
    throw std::invalid_argument("the level has no material \"" + std::string(id) + '"');
}

Dictionary Ground::describe(scarp_substance substance) const {
    return {{"layer", get<scarp_layer>(scarp_get_layer, terrain(), substance.layer).id},
            {"material", get<scarp_material>(scarp_get_material, terrain(), substance.material).id}};
}

} // namespace scarp::godot

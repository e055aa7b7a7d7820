#include "core/level/material.h"

namespace scarp {

std::vector<std::string_view> withImageNames(std::vector<std::string_view> names) {
    for (const MaterialImage& image : materialImages) {
        names.emplace_back(image.name);
    }
    return names;
}

Result<> checkEdgeImages(const Material& material) {
    for (const auto& [name, member] : edgeImages) {
        const bool isUpright = member == &Material::sides;
        if (const Texture* edge = (material.*member).get();
            edge != nullptr && (isUpright ? edge->image.width : edge->image.height) > limits::edge) {
            return fail("{}: the image is {}x{}, and can be at most {} pixels {}", name, edge->image.width,
                        edge->image.height, limits::edge, isUpright ? "wide" : "high");
        }
    }
    return {};
}

std::vector<Material> defaultMaterials() {
    std::vector<Material> materials = {
        {"dirt", "Dirt", rgb(0x8a5f3e), Pattern::Dirt, 0.6, 0, 1.5, false},
        {"grass", "Grass", rgb(0x67a63f), Pattern::Grass, 0.7, 0, 1.2, false},
        {"rock", "Rock", rgb(0x747884), Pattern::Rock, 0.8, 0.05, 2.6, false},
        {"brick", "Brick", rgb(0xb0573f), Pattern::Brick, 0.7, 0.05, 1.9, false},
        {"ice", "Ice", rgb(0xa5d8ec), Pattern::Ice, 0.02, 0.05, 0.9, false},
        {"rubber", "Rubber", rgb(0xc9508a), Pattern::Rubber, 0.9, 0.85, 1.1, false},
        {"steel", "Steel", rgb(0x8d9db0), Pattern::Steel, 0.4, 0.1, 7.8, true},
    };
    materials[2].hardness = 1.6;
    materials[3].hardness = 1.3;
    return materials;
}

} // namespace scarp

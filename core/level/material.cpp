#include "core/level/material.h"

namespace scarp {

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

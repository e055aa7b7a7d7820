#pragma once

#include "core/base/drawing/color.h"
#include "core/base/limits.h"
#include "core/level/fields.h"
#include "core/level/source.h"

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace scarp {

/// A built-in tiling texture, which lightens and darkens a material's colour. A clear material shows only
/// its paint, which is how art gets to be translucent.
enum class Pattern : std::uint8_t { Plain, Dirt, Grass, Rock, Brick, Ice, Rubber, Steel, Clear };

[[nodiscard]] constexpr std::array<std::string_view, 9> namesOf(Pattern /*tag*/) {
    return {"plain", "dirt", "grass", "rock", "brick", "ice", "rubber", "steel", "clear"};
}

struct Material {
    std::string id; ///< what scripts and exports call it
    std::string name;
    Color color = rgb(0x808080);
    Pattern pattern = Pattern::Plain;
    double friction = 0.6;
    double restitution = 0;
    double density = 1;          ///< kg/m²
    bool indestructible = false; ///< to a game's blasts; the editor's eraser removes anything
    int trim = 0;                ///< pixels under the open air that take trimColor, as grass does on a hill
    Color trimColor = rgb(0x67a63f);
    double hardness = 1;                         ///< a blast's radius is divided by this
    std::shared_ptr<const Texture> texture = {}; ///< shown in place of the pattern
    std::string unknown = {};                    ///< see Level::unknown

    friend bool operator==(const Material&, const Material&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("color", self.color);
        visit("pattern", self.pattern);
        visit("trim", self.trim, Between{0, limits::trim});
        visit("trimColor", self.trimColor);
        visit("friction", self.friction, Between{0, 10});
        visit("restitution", self.restitution, Between{0, 1});
        visit("density", self.density, Between{0.001, 10000});
        visit("hardness", self.hardness, Between{1, 100});
        visit("indestructible", self.indestructible);
    }
};

/// What every level starts with: dirt, grass, rock, brick, ice, rubber and steel.
[[nodiscard]] std::vector<Material> defaultMaterials();

} // namespace scarp

#pragma once

#include "core/base/drawing/color.h"
#include "core/base/limits.h"
#include "core/level/fields.h"
#include "core/level/source.h"

#include <array>
#include <memory>
#include <span>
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
    std::string uid = {};                        ///< if its id was made up: see core/level/ids.h
    std::string unknown = {};                    ///< see Level::unknown
    double glow = 0;                             ///< the strength of the light that it gives, in its colour
    double glowRange = 96;                       ///< pixels

    // Over the ground and its paint, from the open air inwards. See core/shading/edges.h.
    std::shared_ptr<const Texture> top = {};
    std::shared_ptr<const Texture> sides = {}; ///< as for a wall with the air on its left
    std::shared_ptr<const Texture> underside = {};
    int bevel = 0; ///< pixels

    [[nodiscard]] bool glows() const { return glow > 0; }
    [[nodiscard]] bool hasEdgeImages() const { return top || sides || underside; }
    [[nodiscard]] bool hasEdges() const { return bevel > 0 || hasEdgeImages(); }

    friend bool operator==(const Material&, const Material&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("color", self.color);
        visit("pattern", self.pattern, FieldInfo{.applies = !self.texture});
        visit("trim", self.trim,
              FieldInfo{.range = {0, limits::trim},
                        .help = "How many pixels under the open air take the trim colour"});
        visit("trimColor", self.trimColor);
        visit("bevel", self.bevel,
              FieldInfo{.range = {0, limits::bevel},
                        .help = "How many pixels of its rim are rounded off, as if lit from the top left",
                        .omitted = self.bevel == 0});
        visit("glow", self.glow,
              FieldInfo{.range = {0, limits::lightStrength},
                        .help = "It shows in the dark, and lights what is near in its colour",
                        .omitted = !self.glows()});
        visit("glowRange", self.glowRange,
              FieldInfo{.range = {1, limits::glowRange},
                        .applies = self.glows(),
                        .help = "Pixels, at which its light has faded to nothing",
                        .omitted = !self.glows() && self.glowRange == 96});
        visit("friction", self.friction, FieldInfo{.range = {0, 10}});
        visit("restitution", self.restitution,
              FieldInfo{.range = {0, 1}, .help = "Bounce, from 0 for none to 1"});
        visit("density", self.density,
              FieldInfo{.range = {0.001, 10000}, .help = "Kilograms to a square metre"});
        visit("hardness", self.hardness,
              FieldInfo{.range = {1, 100}, .help = "A blast's radius is divided by this"});
        visit("indestructible", self.indestructible,
              FieldInfo{.help = "Blasts leave it alone; the eraser does not"});
    }
};

/// One of a material's images, by its name in files and commands.
struct MaterialImage {
    const char* name;
    std::shared_ptr<const Texture> Material::*member;
};

inline constexpr std::array<MaterialImage, 4> materialImages = {{{"texture", &Material::texture},
                                                                 {"top", &Material::top},
                                                                 {"sides", &Material::sides},
                                                                 {"underside", &Material::underside}}};
inline constexpr std::span<const MaterialImage> edgeImages = std::span(materialImages).subspan(1);

/// `names`, followed by those of materialImages.
[[nodiscard]] std::vector<std::string_view> withImageNames(std::vector<std::string_view> names);

/// Refuses the image of an edge that would reach too far into the ground.
[[nodiscard]] Result<> checkEdgeImages(const Material& material);

/// What every level starts with: dirt, grass, rock, brick, ice, rubber and steel.
[[nodiscard]] std::vector<Material> defaultMaterials();

} // namespace scarp

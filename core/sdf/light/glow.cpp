#include "core/sdf/light/glow.h"

#include "core/shading/shade.h"

namespace scarp {
namespace {

constexpr int pixelsToALamp = 32;

using Glow = GlowSources::Glow;

/// The glow of the frontmost material in each of some cells.
class GlowingCells {
public:
    GlowingCells(const GlowSources& sources, const Layout& layout, int step, Pixel tile)
        : corner_(Occupancy::cellsOf(tile).origin()) {
        const Sampling sampling = {step};
        const PixelRect cells = intersection(Occupancy::cellsOf(tile), sampling.texelsOver(layout.bounds()));
        const Span rows = {cells.top * step, std::min(cells.bottom * step, layout.height)};
        for (const ChunkGrid& layer : sources.layers) {
            for (int x = cells.left; x < cells.right; ++x) {
                const auto cover = [&](Span run, std::optional<MaterialId> material) {
                    const Glow* glow = material ? &sources.materials[*material] : nullptr;
                    for (int y = run.begin / step; glow != nullptr && y * step < run.end; ++y) {
                        glows_[indexOf({x, y})] = glow->strength > 0 ? glow : nullptr;
                    }
                };
                forEachRun(layer, layout, std::min(x * step + step / 2, layout.width - 1), rows, cover);
            }
        }
    }

    /// Null if it has none.
    [[nodiscard]] const Glow* at(Pixel cell) const { return glows_[indexOf(cell)]; }
    [[nodiscard]] std::span<const Glow* const> all() const { return glows_; }

private:
    [[nodiscard]] int indexOf(Pixel cell) const {
        return (cell.y - corner_.y) * Occupancy::side + cell.x - corner_.x;
    }

    Pixel corner_;
    std::vector<const Glow*> glows_ = std::vector<const Glow*>(Occupancy::cellCount);
};

/// The glowing cells of a block that have air on one side.
struct GlowingFace {
    Pixel toAir; ///< nothing for scenery, which is in the air itself
    std::vector<Pixel> cells;
};

GlowingFace faceOf(const GlowingCells& glowing, const Occupancy& ground, PixelRect block, Pixel toAir) {
    GlowingFace face = {toAir, {}};
    forEachIn(block, [&](Pixel cell) {
        if (glowing.at(cell) != nullptr && ground.isEmpty(cell + toAir) &&
            (toAir == Pixel() || ground.isFilled(cell))) {
            face.cells.push_back(cell);
        }
    });
    return face;
}

/// `cellsLong` is how much surface it stands for.
Lamp lampBefore(const GlowingFace& face, double cellsLong, const GlowingCells& glowing,
                const Occupancy& ground, int step) {
    Point middle;
    for (const Pixel cell : face.cells) {
        middle = middle + toPoint(cell) / static_cast<double>(face.cells.size());
    }
    Pixel cell = std::ranges::min(face.cells, {}, [&](Pixel each) { return length(toPoint(each) - middle); });
    const Glow& glow = *glowing.at(cell);

    // From right on a surface, light would only graze it. So the lamp stands off, by up to half of the room.
    const int standOff = std::max(6 / step, 1);
    int room = 0;
    for (Pixel next = cell + face.toAir; room < 2 * standOff && ground.isEmpty(next);
         next = next + face.toAir) {
        ++room;
    }
    cell = cell + Pixel{face.toAir.x * ((room + 1) / 2), face.toAir.y * ((room + 1) / 2)};

    const double share = std::min(std::sqrt(cellsLong * step / pixelsToALamp), 1.5);
    const Light light = {.strength = 0.5 * share * glow.strength, .range = glow.range, .softness = 1};
    return inCells(lampOf(light, (toPoint(cell) + Point{0.5, 0.5}) * step, 0, glow.color), step);
}

// Ground gets a lamp for each side that has much of the block's surface, since one could not shine on both
// sides of a wall.
void addLampsOf(const GlowingCells& glowing, const Occupancy& ground, PixelRect block, int step,
                std::vector<Lamp>& lamps) {
    std::vector<GlowingFace> faces;
    std::size_t surface = 0;
    for (const Pixel toAir : {Pixel{0, -1}, Pixel{1, 0}, Pixel{0, 1}, Pixel{-1, 0}}) {
        surface += faces.emplace_back(faceOf(glowing, ground, block, toAir)).cells.size();
    }
    for (const GlowingFace& face : faces) {
        if (10 * face.cells.size() > surface) {
            lamps.push_back(lampBefore(face, static_cast<double>(face.cells.size()), glowing, ground, step));
        }
    }
    if (const GlowingFace scenery = faceOf(glowing, ground, block, {}); !scenery.cells.empty()) {
        lamps.push_back(lampBefore(scenery, std::sqrt(scenery.cells.size()), glowing, ground, step));
    }
}

} // namespace

double GlowSources::longestRange() const {
    double longest = 0;
    for (const Glow& glow : materials) {
        longest = std::max(longest, glow.range);
    }
    return longest;
}

GlowSources glowSourcesOf(const Level& level) {
    GlowSources sources;
    if (std::ranges::none_of(*level.materials, &Material::glows)) {
        return sources;
    }
    for (const Material& material : *level.materials) {
        sources.materials.push_back(material.glows() ? Glow{material.glow, material.glowRange, material.color}
                                                     : Glow());
    }
    for (const Layer& layer : level.layers) {
        if (layer.visible && (layer.solid || layer.parallax == Point{1, 1})) {
            sources.layers.push_back(layer.chunks);
        }
    }
    return sources;
}

TileGlow glowOf(const GlowSources& sources, const Layout& layout, int step, Pixel tile,
                const Occupancy& ground) {
    TileGlow glow;
    if (sources.layers.empty()) {
        return glow;
    }
    const GlowingCells glowing(sources, layout, step, tile);
    if (std::ranges::count(glowing.all(), nullptr) == std::ssize(glowing.all())) {
        return glow;
    }
    for (const Glow* cell : glowing.all()) {
        glow.cells.push_back(
            static_cast<std::uint8_t>(cell != nullptr ? 255 * std::min(cell->strength, 1.0) : 0));
    }
    const int block = std::max(pixelsToALamp / step, 4);
    const Pixel corner = Occupancy::cellsOf(tile).origin();
    forEachIn(PixelRect{0, 0, Occupancy::side / block, Occupancy::side / block}, [&](Pixel at) {
        const PixelRect cells =
            PixelRect{0, 0, block, block}.moved(corner + Pixel{at.x * block, at.y * block});
        addLampsOf(glowing, ground, cells, step, glow.lamps);
    });
    return glow;
}

} // namespace scarp

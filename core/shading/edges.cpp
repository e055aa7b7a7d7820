#include "core/shading/edges.h"

#include "core/level/edit/craters.h"
#include "core/shading/pattern.h"

// All of it is in whole numbers, so that every platform gives the same colours. A radius in texels is rounded
// down, so that it never reaches further than it does in pixels.

namespace scarp {
namespace {

constexpr int slopeRadius = 6; // pixels round a surface that say how steep it is
static_assert(slopeRadius >= burntRim);

/// The ground and the craters of a layer at some texels. Past the level's edges they go on as they are there.
class EdgeWindow {
public:
    static constexpr int openAir = -1;
    static constexpr int crater = -2;

    EdgeWindow(const Layout& layout, const Layer& layer, int step, PixelRect texels)
        : texels_(texels), pitch_(texels.height() + 1),
          contents_(static_cast<std::size_t>(texels.width() + 1) * pitch_, openAir) {
        const auto pixelOf = [&](int texel, int side) {
            return std::clamp(texel * step + step / 2, 0, side - 1);
        };
        const Span rows = {pixelOf(texels.top, layout.height), pixelOf(texels.bottom - 1, layout.height) + 1};
        for (int u = texels.left; u < texels.right; ++u) {
            const auto sample = [&](const ChunkGrid& chunks, bool isGround) {
                int v = texels.top;
                const auto take = [&](Span run, std::optional<MaterialId> material) {
                    for (; v < texels.bottom && pixelOf(v, layout.height) < run.end; ++v) {
                        if (material) {
                            contents_[indexOf({u, v})] =
                                static_cast<std::int16_t>(isGround ? *material : crater);
                        }
                    }
                };
                forEachRun(chunks, layout, pixelOf(u, layout.width), rows, take);
            };
            if (layer.craters != ChunkGrid()) {
                sample(layer.craters, false);
            }
            sample(layer.chunks, true);
        }
        sumUp();
    }

    /// A material's number, or one of the two above.
    [[nodiscard]] int at(Pixel texel) const { return contents_[indexOf(texel)]; }

    /// How many texels of `box` are ground, and how many are crater.
    [[nodiscard]] int groundIn(PixelRect box) const { return sumIn(box, &Sums::ground); }
    [[nodiscard]] int cratersIn(PixelRect box) const { return sumIn(box, &Sums::craters); }

private:
    /// Of all that is above and left of a corner.
    struct Sums {
        int ground = 0;
        int craters = 0;
    };

    void sumUp() {
        sums_.resize(contents_.size());
        for (int u = texels_.left; u < texels_.right; ++u) {
            Sums column;
            for (std::size_t i = indexOf({u, texels_.top}); i < indexOf({u, texels_.bottom}); ++i) {
                column.ground += contents_[i] >= 0 ? 1 : 0;
                column.craters += contents_[i] == crater ? 1 : 0;
                sums_[i + pitch_ + 1] = {sums_[i + 1].ground + column.ground,
                                         sums_[i + 1].craters + column.craters};
            }
        }
    }

    [[nodiscard]] int sumIn(PixelRect box, int Sums::*sum) const {
        const auto [a, b, c, d] = cornersOf(box);
        return sums_[indexOf(a)].*sum - sums_[indexOf(b)].*sum + sums_[indexOf(c)].*sum -
               sums_[indexOf(d)].*sum;
    }

    [[nodiscard]] std::size_t indexOf(Pixel texel) const {
        return static_cast<std::size_t>(texel.x - texels_.left) * pitch_ + texel.y - texels_.top;
    }

    PixelRect texels_;
    std::size_t pitch_; // column by column, with room for the corners past the last texels
    std::vector<std::int16_t> contents_;
    std::vector<Sums> sums_;
};

/// What a square has left of its middle, less what it has right of it; or above, less below.
template <class Count>
int imbalanceOf(Pixel middle, int radius, bool across, const Count& count) {
    PixelRect first = rectOf(middle).grown(radius);
    PixelRect second = first;
    if (across) {
        first.right = middle.x;
        second.left = middle.x + 1;
    } else {
        first.bottom = middle.y;
        second.top = middle.y + 1;
    }
    return count(first) - count(second);
}

/// One of the four ways that a surface can face.
struct Facing {
    std::shared_ptr<const Texture> Material::*image;
    Pixel inwards;

    [[nodiscard]] bool isWall() const { return inwards.x != 0; }

    /// 0 for a material without the image.
    [[nodiscard]] int depthIn(const Material& material) const {
        const Texture* edge = (material.*image).get();
        if (edge == nullptr) {
            return 0;
        }
        return isWall() ? edge->image.width : edge->image.height;
    }

    [[nodiscard]] Color colorOf(const Material& material, Pixel pixel, int depth) const {
        const Image& edge = (material.*image)->image;
        if (isWall()) {
            return edge.at({depth, pixel.y % edge.height});
        }
        return edge.at({pixel.x % edge.width, inwards.y > 0 ? depth : edge.height - 1 - depth});
    }
};

/// From back to front.
constexpr std::array<Facing, 4> facings = {{{&Material::sides, {1, 0}},
                                            {&Material::sides, {-1, 0}},
                                            {&Material::underside, {0, -1}},
                                            {&Material::top, {0, 1}}}};

class EdgePainter {
public:
    EdgePainter(const Level& level, const Layer& layer, int step, PixelRect texels, Image& art)
        : materials_(*level.materials), step_(step), texels_(texels),
          window_(level.layout, layer, step, texels.grown(edgeReachOf(materials_) / step + 2)), art_(art) {}

    void drawImages(const Facing& facing) {
        int deepest = 0;
        for (const Material& material : materials_) {
            deepest = std::max(deepest, facing.depthIn(material));
        }
        const int count = (deepest - step_ / 2 + step_ - 1) / step_; // of the texels that show any of it
        if (deepest == 0 || count <= 0) {
            return;
        }
        const Pixel back = {facing.inwards.x * (1 - count), facing.inwards.y * (1 - count)};
        const PixelRect surfaces = enclosing(texels_, texels_.moved(back));
        for (int u = surfaces.left; u < surfaces.right; ++u) {
            for (Pixel at = {u, surfaces.top}; at.y < surfaces.bottom; ++at.y) {
                if (window_.at(at - facing.inwards) == EdgeWindow::openAir && window_.at(at) >= 0) {
                    drawInwards(facing, at, count);
                }
            }
        }
    }

    void drawBevels() {
        const auto groundIn = [&](PixelRect box) { return window_.groundIn(box); };
        // From -128 where it faces away from the light to 128.
        const auto lightAt = [&](Pixel at, int radius) {
            return -(55 * imbalanceOf(at, radius, true, groundIn) +
                     115 * imbalanceOf(at, radius, false, groundIn)) /
                   (radius * (2 * radius + 1));
        };
        for (int u = texels_.left; u < texels_.right; ++u) {
            for (Pixel at = {u, texels_.top}; at.y < texels_.bottom; ++at.y) {
                const int material = window_.at(at);
                const int radius = material >= 0 ? materials_[material].bevel / step_ : 0;
                const PixelRect square = rectOf(at).grown(radius);
                if (radius > 0 && window_.groundIn(square) < square.area()) {
                    // The smaller square makes it steepest at the very rim.
                    const int light = lightAt(at, radius) + lightAt(at, (radius + 2) / 3);
                    Color& color = art_.at(at - texels_.origin());
                    color = brightened(color, 128 + std::max(light * 9 / 32, -80));
                }
            }
        }
    }

private:
    /// Out of 256. An image fades out on ground that is turned away from its side by 50° to 70°.
    [[nodiscard]] int shareOf(const Facing& facing, Pixel surface) const {
        const int radius = slopeRadius / step_;
        if (radius == 0) {
            return 256;
        }
        const auto beforeBlasts = [&](PixelRect box) {
            return window_.groundIn(box) + window_.cratersIn(box);
        };
        const int tilt = 256 * std::abs(imbalanceOf(surface, radius, !facing.isWall(), beforeBlasts)) /
                         (radius * (2 * radius + 1));
        return std::clamp(4 * (228 - tilt), 0, 256);
    }

    /// Out of 256.
    [[nodiscard]] int unburntAt(Pixel at) const {
        const PixelRect square = rectOf(at).grown(burntRim / step_);
        return std::max(256 - 900 * window_.cratersIn(square) / (square.width() * square.height()), 0);
    }

    void drawInwards(const Facing& facing, Pixel surface, int count) {
        const int share = shareOf(facing, surface);
        bool hasEntered = false;
        Pixel at = surface;
        for (int i = 0; i < count && share > 0; ++i, at = at + facing.inwards) {
            const bool isWanted = texels_.contains(at);
            if ((hasEntered && !isWanted) || window_.at(at) < 0) {
                return;
            }
            hasEntered = isWanted;
            const Material& material = materials_[window_.at(at)];
            if (const int depth = i * step_ + step_ / 2; isWanted && depth < facing.depthIn(material)) {
                const Color edge = facing.colorOf(material, {at.x * step_, at.y * step_}, depth);
                Color& color = art_.at(at - texels_.origin());
                const Color above = withAlpha(edge, edge.a * share * unburntAt(at) >> 16);
                color = color.a > 0 ? withAlpha(over(above, withAlpha(color, 255)), color.a) : color;
            }
        }
    }

    const std::vector<Material>& materials_;
    int step_;
    PixelRect texels_;
    EdgeWindow window_;
    Image& art_;
};

} // namespace

int edgeReachOf(const std::vector<Material>& materials) {
    int reach = 0;
    for (const Material& material : materials) {
        reach = std::max(reach, material.bevel);
        for (const Facing& facing : facings) {
            if (const int depth = facing.depthIn(material); depth > 0) {
                reach = std::max(reach, depth + slopeRadius);
            }
        }
    }
    return reach;
}

bool mayShowEdges(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels) {
    const int reach = edgeReachOf(*level.materials);
    const int step = sampling.step;
    if (reach == 0 || reach < step / 2 || texels.empty()) {
        return false;
    }
    const PixelRect area = {texels.left * step, texels.top * step, texels.right * step, texels.bottom * step};
    const auto hasEdges = [&](MaterialId id) { return (*level.materials)[id].hasEdges(); };
    bool hasAir = false;
    forEachIn(level.layout.chunksTouching(area.grown(reach + step)), [&](ChunkCoord at) {
        const Chunk* chunk = layer.chunks.at(at);
        hasAir = hasAir || chunk == nullptr || !chunk->isFull();
    });
    return hasAir && hasMaterialNear(layer.chunks, level.layout, area, hasEdges);
}

void drawEdges(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels, Image& art) {
    EdgePainter painter(level, layer, sampling.step, texels, art);
    for (const Facing& facing : facings) {
        painter.drawImages(facing);
    }
    painter.drawBevels();
}

} // namespace scarp

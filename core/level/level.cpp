#include "core/level/level.h"

#include "core/level/find_by_id.h"
#include "core/level/objects/keys.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

bool areLinked(const Layer& a, const Layer& b) {
    return a.link == b.id || b.link == a.id;
}

Result<> checkFollows(const Level& level, const Layer& layer) {
    const Result<std::size_t> index = findLayer(level, layer.follows);
    SCARP_TRY(within(fmt::format("what layer \"{}\" follows", layer.id), index));
    const Layer& followed = level.layers[*index];
    if (!followed.hasTiles() || followed.cell != layer.cell) {
        return fail("layer \"{}\" follows \"{}\", so both must be tile layers with one cell size; stop it "
                    "following first",
                    layer.id, followed.id);
    }
    if (!followed.follows.empty()) {
        return fail("layer \"{}\" cannot follow \"{}\", which follows a layer itself", layer.id, followed.id);
    }
    return {};
}

} // namespace

Result<> checkLayout(const Layout& layout) {
    if (std::min(layout.width, layout.height) < 1 ||
        std::max(layout.width, layout.height) > limits::levelSide) {
        return fail("a level's sides must be 1 to {} pixels, not {}x{}", limits::levelSide, layout.width,
                    layout.height);
    }
    if (layout.chunkSize < limits::minChunk || layout.chunkSize > limits::maxChunk) {
        return fail("the chunk size must be {} to {} pixels, not {}", limits::minChunk, limits::maxChunk,
                    layout.chunkSize);
    }
    return {};
}

Result<Level> newLevel(const Layout& layout) {
    SCARP_TRY(checkLayout(layout));
    Level level;
    level.layout = layout;
    level.materials = std::make_shared<const std::vector<Material>>(defaultMaterials());
    level.layers.push_back(newLayer(layout, "terrain", "Terrain"));
    return level;
}

Layer newLayer(const Layout& layout, std::string id, std::string name) {
    Layer layer;
    layer.id = std::move(id);
    layer.name = std::move(name);
    layer.chunks = ChunkGrid(layout.chunks());
    layer.paint = PaintGrid(layout.chunks());
    return layer;
}

void setMaterials(Level& level, std::vector<Material> materials) {
    if (materials != *level.materials) {
        level.materials = std::make_shared<const std::vector<Material>>(std::move(materials));
    }
}

Result<std::size_t> findLayer(const Level& level, std::string_view id) {
    return findById(level.layers, id, "layer");
}

Result<MaterialId> findMaterial(const Level& level, std::string_view id) {
    return findById(*level.materials, id, "material").map([](std::size_t index) {
        return static_cast<MaterialId>(index);
    });
}

Result<std::size_t> findObject(const Level& level, std::string_view id) {
    if (const std::optional<std::size_t> index = indexOfObject(level, id)) {
        return *index;
    }
    return findById(level.objects, id, "object");
}

bool hasLight(const Level& level) {
    const Lighting& lighting = level.settings.lighting;
    return lighting.ambient != Lighting().ambient || lighting.sun > 0 ||
           level.objects.hasKey(keyOf(KeyKind::Light, "")) ||
           std::ranges::any_of(*level.materials, &Material::glows);
}

Point parallaxShift(const Level& level, const Layer& layer, Point eye) {
    const Point away = eye - toPoint({level.layout.width, level.layout.height}) / 2;
    return layer.solid ? Point() : Point{away.x * (1 - layer.parallax.x), away.y * (1 - layer.parallax.y)};
}

std::optional<std::size_t> findLinked(const Level& level, const Layer& layer) {
    const auto found = std::find_if(level.layers.begin(), level.layers.end(),
                                    [&](const Layer& other) { return areLinked(layer, other); });
    return found != level.layers.end() ? std::optional<std::size_t>(found - level.layers.begin())
                                       : std::nullopt;
}

std::optional<std::size_t> findFollowed(const Level& level, const Layer& layer) {
    const auto found = std::ranges::find(level.layers, layer.follows, &Layer::id);
    if (layer.follows.empty() || found == level.layers.end()) {
        return std::nullopt;
    }
    return found - level.layers.begin();
}

Result<> checkLinks(const Level& level) {
    for (const Layer& layer : level.layers) {
        if (!layer.follows.empty()) {
            SCARP_TRY(checkFollows(level, layer));
        }
        if (!layer.link.empty()) {
            SCARP_TRY(
                within(fmt::format("the link of layer \"{}\"", layer.id), findLayer(level, layer.link)));
        }
        const auto partners = std::count_if(level.layers.begin(), level.layers.end(),
                                            [&](const Layer& other) { return areLinked(layer, other); });
        if (layer.link == layer.id) {
            return fail("layer \"{}\" cannot be linked with itself", layer.id);
        }
        if (const std::optional<std::size_t> other = findLinked(level, layer);
            other && layer.hasTiles() && level.layers[*other].hasTiles() &&
            level.layers[*other].cell != layer.cell) {
            return fail("layer \"{}\" can only be linked with tiles of its own size", layer.id);
        }
        if (partners > 1) {
            return fail("layer \"{}\" can be linked with one other layer only", layer.id);
        }
    }
    return {};
}

} // namespace scarp

#include "core/level/edit/cutout.h"

#include "core/level/definitions/object_type.h"
#include "core/level/edit/edit.h"
#include "core/level/edit/material_edit.h"
#include "core/level/edit/relayout.h"
#include "core/level/edit/tile_edit.h"
#include "core/level/ids.h"
#include "core/level/objects/object_set.h"
#include "core/level/tile_map/map_cutout.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

/// What the mask leaves of its bounds.
Mask outside(const Mask& mask) {
    const PixelRect bounds = mask.bounds();
    return maskOver(bounds.left, bounds.right, [&](Mask& rest, int x) {
        rest.addWithout({bounds.top, bounds.bottom}, mask, x);
    });
}

/// For each of the cutout's materials, the level's.
Result<std::vector<MaterialId>> matchMaterials(Level& level, const Level& cutout) {
    const std::vector<bool> used = materialsInUse(cutout);
    std::vector<MaterialId> matches;
    for (const Material& material : *cutout.materials) {
        if (used[matches.size()] && !findMaterial(level, material.id)) {
            std::vector<Material> more = *level.materials;
            if (more.size() == limits::materials) {
                return fail("there is no room for the material \"{}\"; a level can have at most {}",
                            material.id, limits::materials);
            }
            more.push_back(material);
            setMaterials(level, std::move(more));
        }
        matches.push_back(findMaterial(level, material.id).value_or(0));
    }
    return matches;
}

/// Both layers have the same layout. A tile map only takes the paint, since its ground is derived.
void layOver(Layer& target, const Layer& source) {
    source.chunks.forEach([&](ChunkCoord at, const Chunk& chunk) {
        if (!target.map) {
            target.chunks =
                target.chunks.with(at, overlay(target.chunks.share(at), source.chunks.share(at), 0));
        }
        const Paint* old = target.paint.at(at);
        const Paint* brought = source.paint.at(at);
        if (old == nullptr && brought == nullptr) {
            return;
        }
        const auto paint = std::make_shared<Paint>(old != nullptr ? *old : Paint(chunk.size()));
        for (int x = 0; x < chunk.size(); ++x) {
            for (const Range& range : chunk.column(x)) {
                for (Pixel pixel = {x, range.begin}; pixel.y < range.end; ++pixel.y) {
                    paint->at(pixel) = brought != nullptr ? brought->at(pixel) : Color();
                }
            }
        }
        target.paint = target.paint.with(at, paint->isBlank() ? nullptr : paint);
    });
}

/// Where a pixel of the turned cutout was before.
PixelSource sourceOfTurn(const Layout& old, Turn turn) {
    return [old, turn](Pixel pixel) -> Pixel {
        switch (turn) {
        case Turn::FlipAcross: return {old.width - 1 - pixel.x, pixel.y};
        case Turn::FlipDown: return {pixel.x, old.height - 1 - pixel.y};
        default: return {pixel.y, old.height - 1 - pixel.x};
        }
    };
}

void resampleChunk(const Layer& source, const Layout& old, const PixelSource& sourceOf, const Layout& layout,
                   ChunkCoord at, Layer& target) {
    const PixelRect area = intersection(layout.squareOf(at), layout.bounds());
    PixelRect reach;
    for (const int x : {area.left, area.right - 1}) {
        for (const int y : {area.top, area.bottom - 1}) {
            reach = enclosing(reach, rectOf(sourceOf({x, y})));
        }
    }
    bool anyGround = false;
    forEachIn(old.chunksTouching(reach),
              [&](ChunkCoord from) { anyGround = anyGround || source.chunks.at(from) != nullptr; });
    if (!anyGround) {
        return;
    }
    ChunkBuilder builder(layout.chunkSize);
    const auto paint = std::make_shared<Paint>(layout.chunkSize);
    for (int x = 0; x < area.width(); ++x) {
        for (int y = 0; y < area.height(); ++y) {
            const Pixel from = sourceOf(area.origin() + Pixel{x, y});
            if (const std::optional<MaterialId> material = materialAt(source.chunks, old, from)) {
                builder.add(y, y + 1, *material);
                if (const Paint* oldPaint = source.paint.at(old.chunkAt(from))) {
                    paint->at({x, y}) = oldPaint->at(from - old.originOf(old.chunkAt(from)));
                }
            }
        }
        builder.endColumn();
    }
    target.chunks = target.chunks.with(at, std::move(builder).finish());
    target.paint = target.paint.with(at, paint->isBlank() ? nullptr : paint);
}

/// `target` has the turned paint already.
void turnMap(const Level& cutout, const Layer& source, Turn turn, const Level& result, Layer& target) {
    Level holes = cutout;
    holes.layers = {newLayer(cutout.layout, "", "")};
    holes.layers[0].chunks = source.map->holes;

    target.kind = source.kind;
    target.cell = source.cell;
    target.autoTiles = source.autoTiles;
    target.map = emptyTileMap(gridOf(result, target));
    target.map->cells = turnedCells(source.map->cells, gridOf(cutout, source).bounds(), turn);
    target.map->holes =
        resampled(holes, {result.layout.width, result.layout.height}, sourceOfTurn(cutout.layout, turn))
            .layers[0]
            .chunks;
    refreshTiles(result, target);
}

} // namespace

Level copyCutout(const Level& level, std::span<const std::size_t> layers, const Mask& mask) {
    Level source = level;
    source.layers.clear();
    clearObjects(source);
    const Mask rest = outside(mask);
    for (const std::size_t layer : layers) {
        source.layers.push_back(level.layers.at(layer));
        source.layers.back().source = nullptr;
        editTerrain(source, source.layers.size() - 1, rest, Ink::erase());
    }
    const PixelRect bounds = mask.bounds();
    Level cutout = withLayout(source, {bounds.width(), bounds.height(), level.layout.chunkSize},
                              Pixel{} - bounds.origin())
                       .value();
    // Tiles that the level's edge cut short become whole, so that they stay tiles when the cutout is turned.
    for (const Layer& layer : source.layers) {
        const TileGrid grid = gridOf(cutout, layer);
        const PixelRect last = grid.squareOf({grid.bounds().right - 1, grid.bounds().bottom - 1});
        cutout = withLayout(cutout, {last.right, last.bottom, level.layout.chunkSize}).value_or(cutout);
    }
    keepOwnDefinitions(cutout);
    return cutout;
}

Level withOwnDefinitions(Level cutout, const Level& level) {
    std::vector<Material> materials = *cutout.materials;
    const auto isTaken = [&](const std::string& id) {
        return findMaterial(level, id) || std::ranges::count(materials, id, &Material::id) > 0;
    };
    for (Material& material : materials) {
        const Result<MaterialId> namesake = findMaterial(level, material.id);
        if (!isCountedId(material.id) || (namesake && areAlike((*level.materials)[*namesake], material))) {
            continue;
        }
        const auto twin = std::ranges::find_if(
            *level.materials, [&](const Material& other) { return areAlike(other, material); });
        if (twin != level.materials->end()) {
            material.id = twin->id;
        } else if (namesake) {
            int number = 2;
            material.id = takeIdLike(material.id, number, isTaken);
        }
    }
    setMaterials(cutout, std::move(materials));
    renameStrangers(cutout, level);
    return cutout;
}

Result<> pasteCutout(Level& level, std::span<const std::size_t> layers, const Level& cutout, Pixel at) {
    Level source = cutout;
    source.layers.clear();
    for (std::size_t i = 0; i < layers.size(); ++i) {
        Layer& layer = source.layers.emplace_back(cutout.layers[i < cutout.layers.size() ? i : 0]);
        Layer& target = level.layers.at(layers[i]);
        if (layer.map && target.hasTiles()) {
            if (layer.cell != target.cell) {
                return fail("these tiles are on a grid of {} px, and the layer {} has one of {}", layer.cell,
                            target.name, target.cell);
            }
            if (!layer.autoTiles.empty() && !target.follows.empty()) {
                return fail("the layer {} follows the terrain of \"{}\"; paste terrain there", target.name,
                            target.follows);
            }
            SCARP_TRY(makeTileMap(level, target));
            continue;
        }
        layer.map.reset();
        layer.autoTiles.clear();
        layer.kind = target.kind;
        layer.cell = target.cell;
        if (layer.hasTiles()) {
            retile(source, i);
        }
    }
    Level placed = withLayout(source, level.layout, at).value();
    if (cutout.materials != level.materials) {
        const Result<std::vector<MaterialId>> matches = matchMaterials(level, cutout);
        SCARP_TRY(matches);
        renumberMaterials(placed, *matches);
    }
    for (std::size_t i = 0; i < layers.size(); ++i) {
        Layer& target = level.layers[layers[i]];
        if (const TileGrid grid = gridOf(level, target); target.map) {
            SCARP_TRY(makeTileMap(placed, placed.layers[i]));
            SCARP_TRY(bringDefinitions(level, placed));
            pasteCells(level, layers[i], placed.layers[i]);
        } else if (target.hasTiles()) {
            // A slope must not show what was in the other half of its cell.
            target.chunks = withTiles(target.chunks, grid, readTiles(placed.layers[i].chunks, grid));
        }
        layOver(target, placed.layers[i]);
    }
    return {};
}

Level resampled(const Level& cutout, Pixel size, const PixelSource& sourceOf) {
    Level result = cutout;
    result.layout.width = size.x;
    result.layout.height = size.y;
    for (std::size_t i = 0; i < cutout.layers.size(); ++i) {
        result.layers[i] = newLayer(result.layout, cutout.layers[i].id, cutout.layers[i].name);
        forEachIn(result.layout.chunks(), [&](ChunkCoord at) {
            resampleChunk(cutout.layers[i], cutout.layout, sourceOf, result.layout, at, result.layers[i]);
        });
    }
    return result;
}

Level turned(const Level& cutout, Turn turn) {
    Pixel size = {cutout.layout.width, cutout.layout.height};
    if (turn == Turn::Clockwise) {
        std::swap(size.x, size.y);
    }
    Level result = resampled(cutout, size, sourceOfTurn(cutout.layout, turn));
    for (std::size_t i = 0; i < cutout.layers.size(); ++i) {
        if (cutout.layers[i].map) {
            turnMap(cutout, cutout.layers[i], turn, result, result.layers[i]);
        }
    }
    return result;
}

Point turned(Point point, Turn turn, Point pivot) {
    const Point arm = point - pivot;
    if (turn == Turn::Clockwise) {
        return pivot + Point{-arm.y, arm.x};
    }
    return pivot + (turn == Turn::FlipAcross ? Point{-arm.x, arm.y} : Point{arm.x, -arm.y});
}

Object turned(Object object, Turn turn, Point pivot) {
    const Point center = object.center();
    if (auto* polygon = std::get_if<Polygon>(&object.shape); polygon != nullptr && turn != Turn::Clockwise) {
        std::reverse(polygon->points.begin(), polygon->points.end());
        for (Point& point : polygon->points) {
            point = turned(point, turn, center);
        }
    }
    object.shape = movedBy(object.shape, turned(center, turn, pivot) - center);
    if (turn == Turn::Clockwise) {
        object.angle = std::remainder(object.angle + 90, 360);
        return object;
    }
    object.kinematics.spin = 0 - object.kinematics.spin;
    if (!object.type.empty() && object.kinematics.spin != 0) {
        setOverridden(object.own.fields, "spin", true);
    }
    // A camera or a light points right and a parametric shape up, so the flip along that axis is also a half
    // turn.
    const bool pointsRight = isAimed(object.kind);
    const bool pointsUp = !pointsRight && std::holds_alternative<ParametricShape>(object.shape);
    const bool reverses = turn == Turn::FlipAcross ? pointsRight : pointsUp;
    object.angle = std::remainder((reverses ? 180 : 0) - object.angle, 360);
    if (object.hasScale()) {
        double& mirrored = (turn == Turn::FlipAcross) != reverses ? object.scale.x : object.scale.y;
        mirrored = -mirrored;
    }
    return object;
}

} // namespace scarp

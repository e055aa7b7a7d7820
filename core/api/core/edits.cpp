#include "core/api/core/arguments.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/edit/tint.h"
#include "core/level/tile_map/map_definitions.h"
#include "core/level/tile_map/map_edit.h"
#include "core/level/tile_map/tile_stamp.h"
#include "core/sim/blast.h"

namespace scarp {

namespace {

enum class EditKind : std::uint8_t { MayLoosen, OnlyAdds };

/// None if nothing has changed, or if there would be too many cells.
std::optional<TerrainSnapshot> snapshotAfter(const Terrain::State& state, Level level, EditKind kind,
                                             std::span<const DugCrater> craters = {}) {
    const TerrainSnapshot& before = *state.snapshot();
    std::optional<TerrainSnapshot> next =
        level != before.level ? nextSnapshot(before, std::move(level), craters) : std::nullopt;
    // What is built can then be cut loose in its turn.
    if (next && kind == EditKind::OnlyAdds && before.held == before.ground.chunks()) {
        next->held = next->ground.chunks();
    }
    return next;
}

bool commit(Terrain::State& state, std::optional<TerrainSnapshot> next) {
    if (next) {
        state.replace(std::move(*next));
    }
    return next.has_value();
}

EditResult commitAndCount(Terrain::State& state, std::optional<TerrainSnapshot> next) {
    const std::size_t materials = state.level().materials->size();
    EditResult result = {false, std::vector<std::int64_t>(materials), std::vector<std::int64_t>(materials)};
    if (!next) {
        return result;
    }
    const auto count = [&](const Chunk* chunk, int sign) {
        for (int x = 0; chunk != nullptr && x < chunk->size(); ++x) {
            for (const Range& range : chunk->column(x)) {
                result.added[materialIdOf(range.material)] += sign * (range.end - range.begin);
            }
        }
    };
    next->ground.chunks().forEachChangeSince(state.ground().chunks(),
                                             [&](ChunkCoord, const Chunk* was, const Chunk* now) {
                                                 count(was, -1);
                                                 count(now, 1);
                                             });
    for (std::size_t i = 0; i < materials; ++i) {
        result.taken[i] = std::max<std::int64_t>(-result.added[i], 0);
        result.added[i] += result.taken[i];
    }
    result.changed = commit(state, std::move(next));
    return result;
}

std::optional<TerrainSnapshot> dug(const Terrain::State& state, const Stencil& stencil,
                                   const DigOptions& options) {
    if (!isSane(stencil) || !isWithin(options.scorch, 0, DugCrater::widestScorch) ||
        !holds(state.level().layers, options.layer.value_or(0))) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    Crater crater = {
        {fromPublic(stencil.points[0]), stencil.radius}, {}, !options.obeyHardness, options.layer};
    if (stencil.points.size() > 1 || stencil.image.rgba != nullptr) {
        const Rectangle box = roundedPolygonOf(stencil).box();
        crater.circle = {box.center(), length(box.size()) / 2};
        crater.shape = [&](double hardness, PixelRect clip) { return editMaskOf(stencil, clip, hardness); };
    }
    Level level = withCrater(state.level(), crater, options.scorch);
    const DugCrater record = {crater.circle, options.scorch};
    const bool isPlain = !crater.shape && !crater.takesAll && !crater.layer;
    return snapshotAfter(state, std::move(level), EditKind::MayLoosen, std::span(&record, isPlain ? 1 : 0));
}

bool canBuild(const Level& level, const Stencil& stencil, Substance substance, BuildRule rule) {
    return isSane(stencil) && holds(level.layers, substance.layer) &&
           holds(*level.materials, substance.material) && rule <= BuildRule::Behind;
}

Fill fillOf(Substance substance, BuildRule rule) {
    static_assert(static_cast<FillMode>(BuildRule::Behind) == FillMode::Behind);
    return {static_cast<MaterialId>(substance.material), static_cast<FillMode>(rule)};
}

std::optional<TerrainSnapshot> built(const Terrain::State& state, const Stencil& stencil, Substance substance,
                                     BuildRule rule) {
    if (!canBuild(state.level(), stencil, substance, rule)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    Level level = state.level();
    fillLinked(level, substance.layer, editMaskOf(stencil, level.layout.bounds()), fillOf(substance, rule));
    return snapshotAfter(state, std::move(level), EditKind::OnlyAdds);
}

/// As the commands tiles.set and tiles.put do. False if the level cannot have such a cell.
bool layCell(Level& level, std::size_t layer, TileCoord at, const CellInfo& cell, MaterialId material) {
    const Mask cells = cellsIn(rectOf(at));
    if (!cell.terrain.empty()) {
        layer = level.layers[layer].follows.empty() ? layer : leaderOf(level, layer);
        if (!checkTerrain(level, cell.terrain) || !level.layers[layer].follows.empty() ||
            !makeTileMap(level, level.layers[layer])) {
            return false;
        }
        layTerrain(level, layer, cells, cell.terrain, {TileForm::Block, material});
        matchLinked(level, layer, cells, material);
    } else if (!cell.tileset.empty()) {
        const Tileset* tileset = tilesetNamed(level, cell.tileset);
        if (tileset == nullptr || !checkTileNumber(*tileset, cell.tile) ||
            !makeTileMap(level, level.layers[layer])) {
            return false;
        }
        const PlacedTile tile = {cell.tileset, cell.tile, {cell.flipX, cell.flipY, cell.flipDiagonal}};
        layStamp(level, layer, cells, {{{tile}}}, {.corner = at, .material = material});
    } else {
        eraseLinked(level, layer, gridOf(level, level.layers[layer]).pixelsOf(cells));
    }
    return true;
}

} // namespace

bool Terrain::carve(Vec2 center, double radius) {
    return commit(*state_, dug(*state_, Stencil::circle(center, radius), {}));
}

bool Terrain::fill(Vec2 center, double radius, Substance substance) {
    return commit(*state_, built(*state_, Stencil::circle(center, radius), substance, BuildRule::Anywhere));
}

bool Terrain::fillPolygon(const std::vector<Vec2>& polygon, int layer, std::optional<int> material) {
    Level level = state_->level();
    if (polygon.size() < 3 || !std::ranges::all_of(polygon, [](Vec2 point) { return isSane(point); }) ||
        !holds(level.layers, layer) || !holds(*level.materials, material.value_or(0))) {
        return false;
    }
    const DefaultFloats floats;
    const Mask mask = editMaskOf(Stencil::polygon(polygon), level.layout.bounds());
    if (material) {
        fillLinked(level, layer, mask, {static_cast<MaterialId>(*material)});
    } else {
        eraseLinked(level, layer, mask);
    }
    return commit(*state_, snapshotAfter(*state_, std::move(level),
                                         material ? EditKind::OnlyAdds : EditKind::MayLoosen));
}

EditResult Terrain::dig(const Stencil& stencil, const DigOptions& options) {
    return commitAndCount(*state_, dug(*state_, stencil, options));
}

EditResult Terrain::build(const Stencil& stencil, Substance substance, BuildRule rule) {
    return commitAndCount(*state_, built(*state_, stencil, substance, rule));
}

EditResult Terrain::stamp(RgbaView picture, Vec2 corner, Substance substance, BuildRule rule) {
    const Stencil stencil = Stencil::mask(picture, corner);
    Level level = state_->level();
    if (!isSane(picture) || !canBuild(level, stencil, substance, rule)) {
        return commitAndCount(*state_, std::nullopt);
    }
    const DefaultFloats floats;
    const Mask mask = editMaskOf(stencil, level.layout.bounds());
    const ChunkGrid& ground = state_->level().layers[leaderOf(level, substance.layer)].chunks;
    const Mask colored = rule == BuildRule::Anywhere
                             ? mask
                             : clipToGround(mask, ground, level.layout, rule == BuildRule::Over);
    fillLinked(level, substance.layer, mask, fillOf(substance, rule));
    const Image image = fromPublic(picture);
    for (const std::size_t layer : withLinked(level, substance.layer)) {
        paintPicture(level, layer, colored, image, cornerOf(stencil));
    }
    return commitAndCount(*state_, snapshotAfter(*state_, std::move(level), EditKind::OnlyAdds));
}

bool Terrain::paint(const Stencil& stencil, std::uint32_t color, const PaintOptions& options) {
    Level level = state_->level();
    if (!isSane(stencil) || !isWithin(options.opacity, 0, 1) || !isWithin(options.softness, 0, 1) ||
        !holds(level.layers, options.layer.value_or(0))) {
        return false;
    }
    const DefaultFloats floats;
    const Tint tint = {rgb(color), TintMode::Blend, options.opacity, options.softness};
    const std::vector<std::size_t> named = withLinked(level, options.layer.value_or(0));
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const bool isGround = level.layers[i].solid || findSolidUnder(level, level.layers[i]);
        if (options.layer ? std::ranges::count(named, i) == 0 : !isGround) {
            continue;
        }
        if (stencil.image.rgba != nullptr) {
            tintRings(level, i, {editMaskOf(stencil, level.layout.bounds())}, tint);
        } else {
            tintTerrain(level, i, shapeOf(stencil), level.layout.bounds(), tint);
        }
    }
    return commit(*state_, snapshotAfter(*state_, std::move(level), EditKind::OnlyAdds));
}

bool Terrain::setCell(Vec2 point, int layer, const CellInfo& cell, int material) {
    Level level = state_->level();
    if (!isSane(point) || !holds(level.layers, layer) || !level.layers[layer].hasTiles() ||
        !holds(*level.materials, material)) {
        return false;
    }
    const DefaultFloats floats;
    const TileGrid grid = gridOf(level, level.layers[layer]);
    const TileCoord at = grid.cellAt(fromPublic(point));
    if (!grid.bounds().contains(at) || !layCell(level, layer, at, cell, static_cast<MaterialId>(material))) {
        return false;
    }
    const bool wasAir = !this->at(point);
    return commit(
        *state_, snapshotAfter(*state_, std::move(level), wasAir ? EditKind::OnlyAdds : EditKind::MayLoosen));
}

} // namespace scarp

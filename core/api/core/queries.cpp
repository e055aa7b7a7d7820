#include "core/api/core/arguments.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/level/ray.h"
#include "core/level/tile_map/cells.h"
#include "core/level/walls.h"
#include "core/sim/queries/walk.h"

#include <ranges>

namespace scarp {

namespace {

constexpr int widestQuery = 4096; // pixels, where the cost is quadratic
constexpr PixelRect everywhere = PixelRect().grown(1 << 23);

/// In the order of Ground: tiles before pixels, and the front first.
FilteredGround filtered(const TerrainSnapshot& snapshot, const GroundFilter& filter) {
    FilteredGround ground = {snapshot.level.layout, {}};
    const auto isAsked = [&](int layer) { return std::ranges::count(filter.layers, layer) > 0; };
    for (const bool tiles : {true, false}) {
        for (const GroundPart& part : std::views::reverse(snapshot.ground.parts())) {
            if ((part.cell > 0) == tiles && (filter.layers.empty() || isAsked(part.layer)) &&
                (filter.mask == 0xffff || (part.filter.category.bits & filter.mask) != 0) &&
                (!part.filter.oneWay || filter.oneWay != OneWayRule::Ignored)) {
                ground.parts.push_back(
                    {&part.chunks, part.layer, part.filter.oneWay && filter.oneWay == OneWayRule::FromAbove});
            }
        }
    }
    for (int i = static_cast<int>(snapshot.level.layers.size()); i-- > 0;) {
        if (const Layer& layer = snapshot.level.layers[i]; !layer.solid && isAsked(i)) {
            ground.parts.push_back({&layer.chunks, i});
        }
    }
    return ground;
}

Substance substanceAt(const GroundSpot& spot) {
    return {spot.layer, spot.material};
}

Point unitOrUp(Point way) {
    return length(way) > 0 ? way / length(way) : Point{0, -1};
}

bool isSmall(const Stencil& stencil) {
    const Rectangle box = roundedPolygonOf(stencil).box();
    return std::max(box.width, box.height) <= widestQuery;
}

/// In the level, or above it unless it has a ceiling.
PixelRect roomIn(const Level& level) {
    return {0, hasCeiling(level.settings.borders) ? 0 : everywhere.top, level.layout.width,
            level.layout.height};
}

} // namespace

std::optional<Substance> Terrain::at(Vec2 point) const {
    const std::optional<Surface> surface =
        isSane(point) ? state_->ground().surfaceAt(toPixel(fromPublic(point))) : std::nullopt;
    return surface ? std::optional(substanceIn(state_->ground(), *surface)) : std::nullopt;
}

std::optional<CellInfo> Terrain::cellAt(Vec2 point, int layer) const {
    const Level& level = state_->level();
    if (!isSane(point) || !holds(level.layers, layer) || !level.layers[layer].map) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    const Layer& source = level.layers[layer];
    const MapCell& cell = mapCellAt(source.map->cells, gridOf(level, source).cellAt(fromPublic(point)));
    CellInfo info;
    info.terrain = cell.terrain;
    if (cell.tiles.empty()) {
        return cell.terrain.empty() ? std::nullopt : std::optional(info);
    }
    const PlacedTile& tile = cell.tiles.back();
    const TileSettings& settings = tilesetNamed(level, tile.tileset)->settingsOf(tile.tile);
    const auto has = [&](TileBehaviour behaviour) {
        return std::ranges::any_of(cell.tiles, [&](const PlacedTile& each) {
            return tilesetNamed(level, each.tileset)->settingsOf(each.tile).behaviour == behaviour;
        });
    };
    return CellInfo{cell.terrain,
                    tile.tileset,
                    tile.tile,
                    tile.flips.x,
                    tile.flips.y,
                    tile.flips.diagonal,
                    settings.oneWay,
                    asText(settings.properties),
                    has(TileBehaviour::Hazard),
                    has(TileBehaviour::Ladder)};
}

std::optional<RayHit> Terrain::raycast(Vec2 from, Vec2 to) const {
    if (!isSane(from) || !isSane(to)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    const std::optional<GroundHit> hit = castRay(state_->ground(), fromPublic(from), fromPublic(to));
    if (!hit) {
        return std::nullopt;
    }
    const Point along = fromPublic(to) - fromPublic(from);
    Point normal = normalAt(state_->ground(), hit->point);
    if (hit->fraction == 0 || dot(normal, along) >= 0) {
        normal = length(along) > 0 ? along / -length(along) : Point{0, -1};
    }
    return RayHit{toPublic(hit->point), toPublic(normal), hit->fraction,
                  substanceIn(state_->ground(), hit->surface)};
}

std::optional<Substance> Terrain::overlap(const Stencil& stencil, const GroundFilter& filter) const {
    if (!isSane(stencil)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    const std::optional<GroundSpot> spot =
        filtered(*state_->snapshot(), filter).firstUnder(coverOf(stencil, state_->level().layout.bounds()));
    return spot ? std::optional(substanceAt(*spot)) : std::nullopt;
}

std::optional<RayHit> Terrain::sweep(const Stencil& stencil, Vec2 move, const GroundFilter& filter) const {
    if (!isSane(stencil) || !isSane(move)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    const FilteredGround ground = filtered(*state_->snapshot(), filter);
    const RoundedPolygon shape = roundedPolygonOf(stencil);
    if (const std::optional<GroundSpot> spot = ground.firstUnder(shape.cover({}, ground.layout.bounds()))) {
        return RayHit{toPublic(spot->point), toPublic(unitOrUp(Point() - fromPublic(move))), 0,
                      substanceAt(*spot)};
    }
    const std::optional<ShapeHit> hit = castShape(ground, shape, {}, fromPublic(move));
    if (!hit) {
        return std::nullopt;
    }
    const Point smooth = ground.normalAt(hit->spot.point);
    return RayHit{toPublic(hit->spot.point),
                  toPublic(dot(smooth, fromPublic(move)) < 0 ? smooth : hit->normal), hit->fraction,
                  substanceAt(hit->spot)};
}

std::optional<GroundPoint> Terrain::nearest(Vec2 point, double reach, const GroundFilter& filter) const {
    if (!isSane(point) || !isWithin(reach, 0, limits::coordinate)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    const FilteredGround ground = filtered(*state_->snapshot(), filter);
    const std::optional<GroundSpot> spot = ground.nearest(fromPublic(point), reach);
    if (!spot) {
        return std::nullopt;
    }
    const Point away = fromPublic(point) - spot->point;
    const Point smooth = ground.normalAt(spot->point);
    const bool facesThePoint = smooth != Point() && dot(smooth, away) >= 0;
    return GroundPoint{toPublic(spot->point), toPublic(facesThePoint ? smooth : unitOrUp(away)), length(away),
                       substanceAt(*spot)};
}

std::optional<Vec2> Terrain::freeSpot(const Stencil& stencil, int reach, const GroundFilter& filter) const {
    const DefaultFloats floats;
    if (!isSane(stencil) || !isSmall(stencil) || reach < 0 || reach > widestQuery) {
        return std::nullopt;
    }
    const std::optional<Pixel> way =
        filtered(*state_->snapshot(), filter)
            .wayOut(coverOf(stencil, everywhere), reach, roomIn(state_->level()));
    return way ? std::optional(toPublic(*way)) : std::nullopt;
}

std::vector<std::int64_t> Terrain::countMaterials(const Stencil& stencil, const GroundFilter& filter) const {
    std::vector<std::int64_t> counts(materials().size());
    if (isSane(stencil)) {
        const DefaultFloats floats;
        filtered(*state_->snapshot(), filter)
            .countUnder(coverOf(stencil, state_->level().layout.bounds()), counts);
    }
    return counts;
}

void Terrain::readMaterials(Area area, std::int16_t* materials, const GroundFilter& filter) const {
    if (!isSane(area)) {
        return;
    }
    FilteredGround ground = filtered(*state_->snapshot(), filter);
    std::ranges::reverse(ground.parts); // so that the first is written last
    const PixelRect wanted = fromPublic(area);
    std::fill_n(materials, wanted.area(), -1);
    for (int x = wanted.left; x < wanted.right; ++x) {
        ground.forEachSolidRunIn(
            x, {wanted.top, wanted.bottom}, [&](const auto&, Span run, MaterialId material) {
                for (std::int64_t row = run.begin - area.y; row < run.end - area.y; ++row) {
                    materials[row * area.width + x - area.x] = static_cast<std::int16_t>(material);
                }
            });
    }
}

void Terrain::move(Mover& mover, Vec2 by) const {
    const DefaultFloats floats;
    if (!isSane(mover.shape) || !isSmall(mover.shape) || !isSane(mover.position) ||
        !isWithin(by.x, -widestQuery, widestQuery) || !isWithin(by.y, -widestQuery, widestQuery) ||
        !isWithin(mover.stepHeight, 0, 256) || !isWithin(mover.steepness, 0.01, 100) ||
        !isWithin(mover.escapeReach, 0, widestQuery)) {
        return;
    }
    FilteredGround ground = filtered(*state_->snapshot(), mover.filter);
    ground.walls = wallsOf(state_->level());
    Walk walk = {roundedPolygonOf(mover.shape), fromPublic(mover.position), mover.stepHeight, mover.steepness,
                 mover.grounded};
    const Mask cover = walk.shape.cover(walk.position, everywhere);
    const bool isBuried = ground.firstUnder(cover).has_value();
    if (isBuried) {
        const std::optional<Pixel> way = ground.wayOut(cover, mover.escapeReach, roomIn(state_->level()));
        walk.position = walk.position + toPoint(way.value_or(Pixel()));
        by = way ? by : Vec2();
    }
    moveOverGround(ground, walk, fromPublic(by));

    mover.position = toPublic(walk.position);
    mover.grounded = walk.grounded;
    mover.hitWall = walk.hitWall;
    mover.hitCeiling = walk.hitCeiling;
    mover.buried = isBuried;
    mover.normal = walk.grounded ? toPublic(walk.normal) : Vec2();
    mover.floor =
        walk.grounded && walk.floor.layer >= 0 ? std::optional(substanceAt(walk.floor)) : std::nullopt;
}

} // namespace scarp

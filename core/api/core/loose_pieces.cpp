#include "core/api/core/arguments.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/sim/debris.h"

namespace scarp {

struct LoosePiece::Data {
    Debris debris;
    double pixelsPerMeter = 0;
};

namespace {

/// A pixel is a square of its material.
void weigh(const LoosePiece::Data& data, LoosePiece& piece) {
    const Level& level = data.debris.ground;
    double weight = 0;
    Point moment;
    double spread = 0; // about the corner
    for (int x = 0; x < level.layout.width; ++x) {
        forEachRun(level.layers[0].chunks, level.layout, x, {0, level.layout.height},
                   [&](Span run, std::optional<MaterialId> material) {
                       const double height = run.end - run.begin;
                       const double own = material ? height * (*level.materials)[*material].density : 0;
                       const Point middle = {x + 0.5, run.begin + height / 2};
                       weight += own;
                       moment = moment + middle * own;
                       spread += own * (dot(middle, middle) + (1 + height * height) / 12);
                   });
    }
    const Point center = moment / weight;
    const double squareMeter = data.pixelsPerMeter * data.pixelsPerMeter;
    piece.mass = weight / squareMeter;
    piece.centerOfMass = toPublic(center);
    piece.inertia = (spread - weight * dot(center, center)) / squareMeter / squareMeter;
}

LoosePiece pieceOf(const Fragment& fragment, int layer, double pixelsPerMeter) {
    const Image& art = *fragment.debris.art;
    LoosePiece piece;
    piece.data = std::make_shared<const LoosePiece::Data>(LoosePiece::Data{fragment.debris, pixelsPerMeter});
    piece.corner = toPublic(fragment.corner);
    piece.layer = layer;
    piece.art = {&art.pixels.front().r, art.width, art.height};
    piece.pixels = fragment.debris.pixels;
    for (const ConvexPolygon& polygon : convexShapesOf(fragment.debris)) {
        piece.shapes.push_back(
            {allToPublic(polygon.points()), {}, {}, {layer, materialIdOf(polygon.surface)}});
    }
    weigh(*piece.data, piece);
    return piece;
}

} // namespace

std::vector<LoosePiece> Terrain::takeLoosePieces() {
    const TerrainSnapshot& now = *state_->snapshot();
    if (now.held == now.ground.chunks()) {
        return {};
    }
    const DefaultFloats floats;
    Level level = now.level;
    std::vector<LoosePiece> pieces;
    for (const auto& [fragment, layer] : detachLoose(level, now.ground, now.held)) {
        pieces.push_back(pieceOf(fragment, static_cast<int>(layer), pixelsPerMeter()));
    }
    std::optional<TerrainSnapshot> next = nextSnapshot(now, std::move(level));
    if (!next) {
        return {};
    }
    next->held = next->ground.chunks();
    state_->replace(std::move(*next));
    return pieces;
}

std::optional<std::vector<LoosePiece>> LoosePiece::carved(Vec2 center, double radius, double scorch) const {
    if (!data || !isSane(center) || !isWithin(radius, 0, limits::coordinate) ||
        !isWithin(scorch, 0, DugCrater::widestScorch)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    const std::optional<std::vector<Fragment>> fragments =
        shatter(data->debris, {fromPublic(center), radius}, scorch);
    if (!fragments) {
        return std::nullopt;
    }
    std::vector<LoosePiece> pieces;
    for (const Fragment& fragment : *fragments) {
        pieces.push_back(pieceOf(fragment, layer, data->pixelsPerMeter));
    }
    return pieces;
}

} // namespace scarp

#include "core/colliders/convex/convex.h"

#include "core/colliders/convex/triangulate.h"

#include <utility>

namespace scarp {
namespace {

using Half = Mesh::Half;

/// Positive at a convex corner, and zero where the face runs straight on.
std::int64_t bend(const Mesh& mesh, Half corner) {
    return turn(mesh.from(mesh.previous(corner)), mesh.from(corner), mesh.to(corner));
}

/// Whether a face is convex, and has few enough corners for a polygon.
bool isConvexPolygon(const Mesh& mesh, Half face) {
    int corners = 0;
    Half corner = face;
    do {
        const std::int64_t angle = bend(mesh, corner);
        if (angle < 0 || (angle > 0 && ++corners > ConvexPolygon::maxVertices)) {
            return false;
        }
        corner = mesh.next(corner);
    } while (corner != face);
    return true;
}

/// Removes a diagonal if that leaves a polygon.
void tryRemove(Mesh& mesh, Half diagonal) {
    const Half a = mesh.next(Mesh::twin(diagonal));
    const Half b = mesh.next(diagonal);
    mesh.remove(diagonal);
    if (!isConvexPolygon(mesh, a)) {
        mesh.insert(diagonal, a, b);
    }
}

/// Hertel and Mehlhorn's method. The longest diagonals go first, which leaves compact polygons.
void mergeTriangles(Mesh& mesh) {
    std::vector<std::pair<double, Half>> diagonals;
    diagonals.reserve((mesh.end() - mesh.firstDiagonal()) / 2);
    for (Half diagonal = mesh.firstDiagonal(); diagonal < mesh.end(); diagonal += 2) {
        const Point along = toPoint(mesh.to(diagonal) - mesh.from(diagonal));
        diagonals.emplace_back(dot(along, along), diagonal);
    }
    std::stable_sort(diagonals.rbegin(), diagonals.rend());
    for (const auto& [squaredLength, diagonal] : diagonals) {
        tryRemove(mesh, diagonal);
    }
}

/// Each starts at its leftmost vertex, so that a polygon which a carve did not touch compares equal.
std::vector<ConvexPolygon> polygonsOf(const Mesh& mesh) {
    std::vector<ConvexPolygon> polygons;
    for (Half first = 0; first < mesh.end(); ++first) {
        const std::optional<Surface> surface = mesh.surface(first);
        if (!surface || mesh.to(first) < mesh.from(first) ||
            mesh.from(mesh.previous(first)) < mesh.from(first)) {
            continue;
        }
        SCARP_CHECK(isConvexPolygon(mesh, first));
        ConvexPolygon& polygon = polygons.emplace_back(ConvexPolygon{.surface = *surface});
        Half corner = first;
        do {
            if (bend(mesh, corner) > 0) {
                polygon.vertices[polygon.count++] = mesh.from(corner);
            }
            corner = mesh.next(corner);
        } while (corner != first);
        SCARP_CHECK(polygon.count >= 3);
    }
    return polygons;
}

} // namespace

std::vector<ConvexPolygon> buildConvex(const Ground& ground, ChunkCoord at, double tolerance) {
    const Chunk* chunk = ground.chunks().at(at);
    if (chunk == nullptr) {
        return {};
    }
    if (const std::optional<Surface> surface = chunk->onlyMaterial()) {
        const auto [a, b, c, d] = cornersOf(ground.layout().squareOf(at));
        return {{{a, b, c, d}, 4, *surface}};
    }
    Mesh mesh = triangulate(buildBorders(ground, at, tolerance));
    mergeTriangles(mesh);
    return polygonsOf(mesh);
}

} // namespace scarp

#include "core/colliders/convex/triangulate.h"

#include <numeric>

namespace scarp {
namespace {

using Half = Mesh::Half;

/// Whether the sweep reaches a half-edge's start before its end. It goes left to right, and down each column.
bool leadsOn(const Mesh& mesh, Half half) {
    return mesh.from(half) < mesh.to(half);
}

/// All half-edges, by their start in the order of the sweep, and clockwise round it from just past north.
std::vector<Half> sortedSpokes(const Mesh& mesh) {
    std::vector<Half> spokes(mesh.end());
    std::iota(spokes.begin(), spokes.end(), 0);
    std::sort(spokes.begin(), spokes.end(), [&](Half a, Half b) {
        if (mesh.from(a) != mesh.from(b)) {
            return mesh.from(a) < mesh.from(b);
        }
        if (leadsOn(mesh, a) != leadsOn(mesh, b)) {
            return leadsOn(mesh, a);
        }
        return turn(mesh.from(a), mesh.to(a), mesh.to(b)) > 0;
    });
    return spokes;
}

/// Takes the vertices in order, and cuts off every triangle that each can make with those before it.
class Sweep {
public:
    explicit Sweep(Mesh& mesh) : mesh_(mesh) {}

    /// `spokes` are the borders that start at the next vertex.
    void visit(std::span<const Half> spokes) {
        Half before = spokes.back();
        for (const Half spoke : spokes) {
            mesh_.link(Mesh::twin(spoke), before);
            before = spoke;
        }

        const Pixel vertex = mesh_.from(spokes.front());
        const auto opening =
            std::count_if(spokes.begin(), spokes.end(), [&](Half spoke) { return leadsOn(mesh_, spoke); });
        const auto closing = std::ssize(spokes) - opening;
        auto below = std::partition_point(bands_.begin(), bands_.end(), [&](const Band& band) {
            return turn(mesh_.from(band.top), mesh_.to(band.top), vertex) > 0;
        });
        SCARP_CHECK(closing <= bands_.end() - below);

        // The last spoke's corner lies in the band above the vertex.
        if (Half corner = spokes.back(); mesh_.surface(corner)) {
            SCARP_CHECK(below != bands_.begin());
            Band& above = below[-1];
            if (closing == 0) {
                corner = mesh_.addDiagonal(corner, above.latest);
                cutEars(spokes.back());
            }
            above.latest = cutEars(corner);
        }
        for (const Half spoke : spokes.first(spokes.size() - 1)) {
            if (mesh_.surface(spoke)) {
                cutEars(spoke);
            }
        }

        below = bands_.erase(below, below + closing);
        for (const Half spoke : spokes.first(opening)) {
            below = bands_.insert(below, {spoke, spoke}) + 1;
        }
    }

private:
    /// The space between a border that the sweep line crosses and the next one down.
    struct Band {
        Half top;
        Half latest; // its corner that was visited last, which the next vertex in it is sure to see
    };

    /// Cuts triangles off both sides of a corner of the current vertex. Returns what is left of the corner.
    Half cutEars(Half corner) {
        const Pixel vertex = mesh_.from(corner);
        // A border that ends further on is not linked there yet, so each step checks where it has got to.
        while (mesh_.to(corner) < vertex) {
            const Half far = mesh_.next(corner);
            if (!isEar(vertex, far)) {
                break;
            }
            corner = mesh_.addDiagonal(corner, mesh_.next(far));
        }
        while (mesh_.from(mesh_.previous(corner)) < vertex) {
            const Half far = mesh_.previous(mesh_.previous(corner));
            if (!isEar(vertex, far)) {
                break;
            }
            mesh_.addDiagonal(far, corner);
        }
        return corner;
    }

    /// Whether `vertex` and the edge `far` make a triangle that is not yet a face of its own.
    [[nodiscard]] bool isEar(Pixel vertex, Half far) const {
        return mesh_.from(far) < vertex && mesh_.to(far) < vertex &&
               turn(vertex, mesh_.from(far), mesh_.to(far)) > 0 &&
               mesh_.next(mesh_.next(far)) != mesh_.previous(far);
    }

    Mesh& mesh_;
    std::vector<Band> bands_; // from top to bottom
};

/// Whether `point` is strictly inside the circle through the clockwise triangle a, b, c.
bool inCircle(Pixel a, Pixel b, Pixel c, Pixel point) {
    const auto lift = [&](Pixel corner) {
        const Pixel offset = corner - point;
        return offset.x * offset.x + offset.y * offset.y;
    };
    return lift(a) * turn(point, b, c) + lift(b) * turn(point, c, a) + lift(c) * turn(point, a, b) > 0;
}

/// Flips diagonals until none is left that would make its two triangles fatter the other way.
void flipSlivers(Mesh& mesh) {
    std::vector<Half> doubtful;
    for (Half diagonal = mesh.firstDiagonal(); diagonal < mesh.end(); diagonal += 2) {
        doubtful.push_back(diagonal);
        while (!doubtful.empty()) {
            const Half half = doubtful.back();
            doubtful.pop_back();
            const Half right = mesh.previous(half);
            const Half left = mesh.previous(Mesh::twin(half));
            if (!inCircle(mesh.from(half), mesh.to(half), mesh.from(right), mesh.from(left))) {
                continue;
            }
            for (const Half side : {right, mesh.previous(right), left, mesh.previous(left)}) {
                if (side >= mesh.firstDiagonal()) {
                    doubtful.push_back(side);
                }
            }
            mesh.remove(half);
            mesh.insert(half, right, left);
        }
    }
}

} // namespace

Mesh triangulate(std::span<const Border> borders) {
    Mesh mesh(borders.size());
    for (const Border& border : borders) {
        mesh.addBorder(border.from, border.to, border.right, border.left);
    }
    const std::vector<Half> spokes = sortedSpokes(mesh);
    Sweep sweep(mesh);
    for (auto first = spokes.begin(); first != spokes.end();) {
        const auto last = std::find_if(first, spokes.end(),
                                       [&](Half spoke) { return mesh.from(spoke) != mesh.from(*first); });
        sweep.visit({first, last});
        first = last;
    }
    flipSlivers(mesh);
    return mesh;
}

} // namespace scarp

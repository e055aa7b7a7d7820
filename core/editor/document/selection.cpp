#include "core/editor/document/selection.h"

#include "core/colliders/outline/chains.h"
#include "core/level/edit/cutout.h"

namespace scarp {

Cutout::Cutout(Level ground) : level(std::move(ground)) {
    Level solid = level;
    for (Layer& layer : solid.layers) {
        layer.solid = true;
    }
    for (const Chain& chain : buildChains(Ground(solid), 1)) {
        for (std::size_t i = chain.loop ? 0 : 1; i < chain.points.size(); ++i) {
            border.insert(border.end(), {toPoint(i > 0 ? chain.points[i - 1] : chain.points.back()),
                                         toPoint(chain.points[i])});
        }
    }
}

void Cutout::draw(Pixel at, Color color, DrawList& drawList) const {
    drawList.frame(level.layout.bounds().moved(at), withAlpha(color, 150));
    for (std::size_t i = 0; i < border.size(); i += 2) {
        drawList.line(border[i] + toPoint(at), border[i + 1] + toPoint(at), color, DrawList::Weight::Bold);
    }
}

Pixel GroundSelection::aligned(Pixel place) const {
    for (const std::size_t layer : layers) {
        place = gridOf(without, without.layers[layer]).aligned(place);
    }
    return place;
}

Result<Level> GroundSelection::placed(Pixel by) const {
    Level level = without;
    SCARP_TRY(pasteCutout(level, layers, cutout->level, aligned(at + by)));
    return level;
}

std::vector<std::size_t> Selection::objectsIn(const Level& level) const {
    std::vector<std::size_t> indices;
    if (objects.empty()) {
        return indices;
    }
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        if (objects.contains(level.objects[i].id)) {
            indices.push_back(i);
        }
    }
    return indices;
}

} // namespace scarp

#include "core/editor/document/selection.h"

#include "core/colliders/outline/chains.h"
#include "core/editor/document/rooted_objects.h"
#include "core/level/edit/cutout.h"
#include "core/level/objects/references.h"
#include "core/shading/tile_art.h"

namespace scarp {

Cutout::Cutout(Level ground) : level(std::move(ground)) {
    Level solid = level;
    for (Layer& layer : solid.layers) {
        layer.solid = true;
        layer.opacity *= 0.8;
    }
    constexpr int largestPicture = 512;
    pictureStep = (std::max(size().x, size().y) - 1) / largestPicture + 1;
    const Sampling sampling = {pictureStep};
    picture =
        std::make_shared<const Image>(shade(solid, sampling, sampling.texelsOver(level.layout.bounds())));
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
    Level source = cutout->level;
    source.layers.resize(std::max(source.layers.size(), layers.size()), source.layers.front());
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (source.layers[i].map && !level.layers[layers[i]].hasTiles()) {
            turnIntoPixels(source, source.layers[i]);
        }
    }
    SCARP_TRY(pasteCutout(level, layers, source, aligned(at + by)));
    SCARP_TRY(placeRooted(level, *this, aligned(at + by)));
    return level;
}

std::vector<std::size_t> Selection::objectsIn(const Level& level) const {
    return indicesIn(level).objects;
}

ObjectIndices Selection::indicesIn(const Level& level) const {
    return indicesOf(level, std::vector(objects.begin(), objects.end()));
}

std::vector<std::string> Selection::idsIn(const Level& level) const {
    return idsOf(level, indicesIn(level));
}

bool Selection::hasObjectsIn(const Level& level) const {
    return std::ranges::any_of(
        objects, [&](const std::string& id) { return indexOfObject(level, id) || indexOfPath(level, id); });
}

} // namespace scarp

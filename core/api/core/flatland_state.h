#pragma once

#include "core/sdf/flatland/sight.h"

#include <functional>
#include <scarp/flatland.h>

namespace scarp {

class Flatland::State {
public:
    using March = std::function<void(Scene& scene, Fan& fan)>;

    struct Place {
        Point center;
        double angle = 0;
    };

    void setShapes(const std::vector<FlatShape>& shapes);
    void setPlace(int object, std::optional<Place> place); ///< none hides it
    [[nodiscard]] std::vector<Sighting> look(const Terrain& terrain, const Eye& eye, const March& march);
    void drawStrip(std::uint8_t* rgba, int height, bool perspective) const;

private:
    [[nodiscard]] std::shared_ptr<const ShapeSet> gatherShapes(const Level& level) const;

    std::vector<Object> own_; // the game's shapes
    std::map<int, std::optional<Place>> places_;
    std::shared_ptr<const ShapeSet> shapes_; // null once any of those has changed
    Scene scene_;
    std::vector<Sight> sights_; // of the last look
    Lens lens_;
};

} // namespace scarp

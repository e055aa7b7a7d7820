#pragma once

#include "core/base/drawing/camera.h"
#include "core/base/drawing/draw_list.h"
#include "core/level/level.h"
#include "core/sdf/hull.h"

#include <functional>
#include <map>
#include <set>

// What a level has besides its layers, as lines and flat shapes.

namespace scarp {

/// Left out if it is not in view.
void sketchObject(const Object& object, const Camera& camera, Sketch& sketch);

/// A compound's shape, with each point passed through `place`.
void sketchCombined(const Object& base, const Tessellation& shape, const std::function<Point(Point)>& place,
                    Sketch& sketch);

/// Draws a level's objects. It keeps the shapes of compounds, which take a moment to work out.
class ObjectSketcher {
public:
    void sketch(const Level& level, const Camera& camera, Sketch& sketch);

private:
    void follow(const SharedList<Object>& objects);

    SharedList<Object> objects_;
    std::map<std::string, std::pair<Compound, Tessellation>> combined_; // by the base's id
    std::set<std::string> modifiers_;
};

/// The water, and the edges that are walls.
void sketchSurroundings(const Level& level, const Camera& camera, Sketch& sketch);

[[nodiscard]] bool isInView(const Object& object, const Camera& camera);

} // namespace scarp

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
void drawObject(const Object& object, const Camera& camera, DrawList& drawList);

/// A compound's shape, with each point passed through `place`.
void drawCombined(const Object& base, const Tessellation& shape, const std::function<Point(Point)>& place,
                  DrawList& drawList);

/// Draws a level's objects. It keeps the shapes of compounds, which take a moment to work out.
class ObjectDrawer {
public:
    void draw(const Level& level, const Camera& camera, DrawList& drawList);

private:
    void sync(const SharedList<Object>& objects);

    SharedList<Object> objects_;
    std::map<std::string, std::pair<Compound, Tessellation>> combined_; // by the base's id
    std::set<std::string> modifiers_;
};

/// The water, and the edges that are walls.
void drawSurroundings(const Level& level, const Camera& camera, DrawList& drawList);

[[nodiscard]] bool isInView(const Object& object, const Camera& camera);

} // namespace scarp

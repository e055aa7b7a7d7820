#pragma once

// A level as a Flatlander sees it: one line of colours and depths. Link scarp::core.

#include <scarp/terrain.h>

namespace scarp {

/// Something of the game's own to see.
struct FlatShape {
    Stencil stencil; ///< a polygon has at most 256 corners and does not cross itself, and an image counts as
                     ///< its box
    std::uint32_t color = 0xffffff;
};

/// What one ray saw. If that was nothing, or one of the level's walls, it names none of the last three.
struct Sighting {
    bool hit = false;
    double distance = 0; ///< pixels along the ray to where it stopped, hit or not
    double depth = 0;    ///< the same along the eye's heading
    Vec2 point;
    std::uint32_t color = 0; ///< 0xrrggbb, with fog
    std::optional<Substance> ground = {};
    int object = -1; ///< a place in objects()
    int shape = -1;  ///< a place among those of setShapes()
};

/// Marches rays through the distance field of a terrain, which it builds as far as they go and keeps between
/// looks.
class Flatland {
public:
    Flatland();
    ~Flatland();
    Flatland(const Flatland&) = delete;
    Flatland& operator=(const Flatland&) = delete;

    // The level's own shapes, props, goals and pickups are seen where they were placed. After any of these
    // three, the next look is linear in all objects and shapes.

    void setShapes(const std::vector<FlatShape>& shapes); ///< in place of the last ones
    void placeObject(int object, Vec2 center, double angle);
    void hideObject(int object); ///< until it is placed again

    /// One for each ray, evenly spaced from left to right. None if the eye is out of its limits.
    [[nodiscard]] std::vector<Sighting> look(const Terrain& terrain, const Eye& eye);

    /// Draws the last look with one column for each ray, and `height` rows, of which there may be 4,096. With
    /// `perspective` what is near is tall, and otherwise all rows are alike.
    void drawStrip(std::uint8_t* rgba, int height, bool perspective) const;

    class State;

private:
    friend class GlFlatland;
    std::unique_ptr<State> state_;
};

} // namespace scarp

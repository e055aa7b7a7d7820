#pragma once

#include "core/base/drawing/camera.h"
#include "core/base/drawing/draw_list.h"
#include "core/editor/overlays/joint_drawing.h"
#include "core/level/definitions/sprite_art.h"
#include "core/sdf/hull.h"

#include <functional>
#include <map>
#include <set>
#include <unordered_map>

namespace scarp {

/// From where, and when, a level is seen.
struct Viewing {
    Camera camera;
    std::optional<Point> eye = {}; ///< what parallax is seen from, or none for no parallax
    std::int64_t millis = 0;       ///< the clock of animated sprites
};

/// Draws a level's objects, each on its layer, and its paths and joints. It keeps what takes a moment to work
/// out: the places of sprites and the shapes of compounds. So a frame costs a few nanoseconds for each
/// object.
class ObjectDrawer {
public:
    /// Where a body in play has taken an object: turned about its centre, and then moved.
    struct Motion {
        Point offset;
        double turn = 0; ///< degrees
    };

    void draw(const Level& level, const Viewing& viewing, DrawList& drawList, bool withJoints = true);

    /// For play, which has no paths or markers. `motions` has those of the bodies that can move, by id. Other
    /// objects are only drawn `withStill`, and none that is `absent` or uprooted is.
    void drawMoved(const Level& level, const Viewing& viewing,
                   std::span<const std::pair<std::string_view, Motion>> motions,
                   const std::set<std::string>& absent, bool withStill, DrawList& drawList);

    /// When a sprite that was last drawn has its next frame.
    [[nodiscard]] std::optional<std::int64_t> nextMillis() const { return nextMillis_; }

private:
    /// A sprite's frames, which many objects share.
    struct Animation {
        std::vector<SpriteFrame> frames;
        // For the frame that is being drawn, once `shownIn` is that.
        std::int64_t shownIn = -1;
        std::size_t shown = 0;
        std::uint32_t picture = 0;
    };

    /// All that a frame needs of an object with a sprite, so that it never reads the object itself.
    struct Entry {
        const Object* object = nullptr; // in `level_`
        std::size_t layer = 0;          // the count of layers for in front of all
        Point center;
        double radius = 0; // nothing of its sprite is further from its centre
        Animation* animation = nullptr;
        DrawList::Quad quad = {}; // of the first frame
        bool visible = true;
        bool combines = false;
        bool isCamera = false;
        bool showsInPlay = true;
        bool showsInDark = false;
    };

    struct Line {
        const LevelPath* path = nullptr;
        std::vector<Point> points;
        PixelRect bounds;
    };

    using DrawEntry = std::function<void(std::size_t index, const Camera& camera)>;

    void sync(const Level& level);
    [[nodiscard]] Entry entryFor(const Object& object);
    void drawLayers(const Viewing& viewing, DrawList& drawList, const DrawEntry& drawEntry);
    void endPass(DrawList& drawList) const;
    void drawOne(const Entry& entry, const Motion& motion, const Camera& camera, DrawList& drawList);
    void drawSprite(const Entry& entry, const Motion& motion, DrawList& drawList);
    void drawFlat(const Object& object, const Motion& motion, const Camera& camera, DrawList& drawList) const;

    Level level_;
    std::vector<Entry> entries_;                   // as the level's objects
    std::vector<std::vector<std::size_t>> layers_; // places in that, for each layer and then the front
    std::vector<Line> lines_;
    JointCache joints_;
    std::map<std::string, Animation> animations_;                       // by picture and frames
    std::map<std::string, std::pair<Compound, Tessellation>> combined_; // by the base's id
    std::set<std::string> modifiers_;
    std::unordered_map<std::string_view, std::size_t> places_; // by id; made when play first needs it
    std::optional<std::vector<std::size_t>> uprooted_;         // places, likewise

    // Of the frame that is being drawn.
    std::int64_t frame_ = 0;
    std::int64_t millis_ = 0;
    std::optional<std::int64_t> nextMillis_;
    DrawList::Pass pass_; // its `end` is where the layer began
    PixelRect visible_;
    bool passHasShapes_ = false;
};

} // namespace scarp

#pragma once

#include "core/editor/workspace.h"

namespace scarp {

// What the pointer is on. Places are as they are seen, so with parallax. Hidden and locked objects and paths
// are passed by, as are the objects on hidden and locked layers.

/// How far an object is drawn from where it is.
[[nodiscard]] Point parallaxOffsetOf(const Workspace& workspace, const Object& object);

/// The frontmost one. One with a sprite counts where that is opaque. A zone gives way to whatever is in it.
[[nodiscard]] const Object* objectUnder(const Workspace& workspace, Point at);

/// The frontmost one whose line is near.
[[nodiscard]] const LevelPath* pathUnder(const Workspace& workspace, Point at);

/// Those that have a body which collides, from front to back. They are not moved by parallax.
[[nodiscard]] std::vector<const Object*> bodiesUnder(const Workspace& workspace, Point at);

/// The one with the nearest anchor or line, if that is near. Linear in the joints.
[[nodiscard]] const Joint* jointUnder(const Workspace& workspace, Point at);

/// At most one of these is set.
struct Hit {
    const Object* object = nullptr;
    const LevelPath* path = nullptr;
    const Joint* joint = nullptr;

    /// Empty for nothing.
    [[nodiscard]] std::string id() const {
        if (object != nullptr) {
            return object->id;
        }
        if (joint != nullptr) {
            return joint->id;
        }
        return path != nullptr ? path->id : "";
    }
};

/// A joint or a path comes before the zones and decorations that it crosses, but not before other objects.
/// With the tool for joints, there are only joints.
[[nodiscard]] Hit hitAt(const Workspace& workspace, Point at);

/// The objects whose centre is in the box, and the paths whose points all are.
[[nodiscard]] std::vector<std::string> idsWithin(const Workspace& workspace, const Rectangle& box);

} // namespace scarp

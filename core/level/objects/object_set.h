#pragma once

#include "core/level/level.h"

#include <span>

namespace scarp {

// Objects and paths that are handled together: a selection, a group or a prefab.

/// Places in a level's lists, rising, each once.
struct ObjectIndices {
    std::vector<std::size_t> objects;
    std::vector<std::size_t> paths;

    [[nodiscard]] std::size_t size() const { return objects.size() + paths.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
};

/// Copies, from back to front.
struct ObjectSet {
    std::vector<Object> objects;
    std::vector<LevelPath> paths;
    std::vector<Joint> joints = {}; ///< whose `a` is among the objects

    friend bool operator==(const ObjectSet&, const ObjectSet&) = default;
};

/// The objects and paths with these ids. Others are passed over.
[[nodiscard]] ObjectIndices indicesOf(const Level& level, std::span<const std::string> ids);
[[nodiscard]] ObjectIndices membersOf(const Level& level, std::string_view group);
[[nodiscard]] ObjectIndices objectsOn(const Level& level, std::string_view layer);
[[nodiscard]] std::vector<std::string> idsOf(const Level& level, const ObjectIndices& indices);
[[nodiscard]] ObjectSet copiesOf(const Level& level, const ObjectIndices& indices);

/// The middle of the box round their centres, and the box round all of them as they are turned. There must be
/// one.
[[nodiscard]] Point centerOf(const ObjectSet& set);
[[nodiscard]] Rectangle boundsOf(const ObjectSet& set);

/// Refuses to take one too far from the level. The points among their properties stay where they are.
[[nodiscard]] Result<> moveObjects(Level& level, const ObjectIndices& indices, Point by);

/// With the points among their properties, but for those that come from a type.
void moveWithPoints(ObjectSet& set, Point by);
void movePoints(Properties& properties, Point by);

/// Empties the references to what is not in the set, and drops the joints to it, if `isStranger(id)`.
void forgetOutsiders(ObjectSet& set, const std::function<bool(const std::string& id)>& isStranger);

[[nodiscard]] bool isGroup(const Level& level, std::string_view name);

/// `stem` with a number that the level has never given out.
[[nodiscard]] std::string takeGroupName(Level& level, std::string_view stem);

/// Refuses to take a level past the limit.
[[nodiscard]] Result<> checkRoomForObjects(const Level& level, std::size_t more);

/// Gives a copy of an entity or a level from LDtk an `iid` of its own, made from the old one and `salt`. A
/// game knows them by that, so no two may share it.
void renewIid(Properties& properties, std::string_view salt);

/// Whether a copy keeps an id that is free, as what is cut and pasted does.
enum class CopyIds : std::uint8_t { KeepFree, AllNew };

/// Adds them in front, moved by `offset`, and returns their ids. One whose id is taken gets the next free
/// number on it. References among them follow, and those to what the level lacks are emptied, as are layers.
/// A group that comes whole, or with more than one member, becomes a new group. The level must have their
/// types and sprites. A joint to an object that the level lacks is dropped, and one to such a layer takes any
/// ground that is there.
[[nodiscard]] Result<std::vector<std::string>> addCopies(Level& level, ObjectSet copies, Point offset,
                                                         CopyIds policy = CopyIds::KeepFree);

/// Leaves a level no object, path or joint, and no types, prefabs or sprites.
void clearObjects(Level& level);

} // namespace scarp

#pragma once

#include "core/play/world.h"

namespace scarp {

struct Explosion {
    std::string id; ///< of the object
    int step = 0;
    Circle circle;
};

/// The explosives that have yet to go off, and their fuses.
class Explosives {
public:
    void admit(const Body& body) { unlit_.insert(body.serial); }

    /// Nothing happens unless it is an explosive whose fuse is not yet burning.
    void light(const Body& body);

    /// Lights those that a blast reaches, unless `isSheltered(body)`.
    void lightWithin(const World& world, Circle blast, const std::function<bool(const Body&)>& isSheltered);

    /// Lights it if it is an explosive, and that many pixels a second are enough for it.
    void onImpact(const Body& body, double speed);

    /// For a contact that has just begun. Passing through a zone is no impact, but a mine that is a sensor
    /// notices what enters it.
    void onEnter(const World& world, const CollisionEvent& contact);

    /// After a step: those whose fuses have burnt down, from the oldest.
    [[nodiscard]] std::vector<Serial> burn();

private:
    std::set<Serial> unlit_;
    std::map<Serial, int> fuses_; // steps left
};

} // namespace scarp

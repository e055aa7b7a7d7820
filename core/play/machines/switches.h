#pragma once

#include "core/play/world.h"

namespace scarp {

/// Which switches are on, and so which of their targets are.
class Switches {
public:
    /// It starts off, and keeps its state if its body is lost.
    void admit(const Body& body);

    /// For those that have been edited or deleted.
    void forget(const std::function<bool(const std::string& id)>& isStale);

    /// After a step. Returns whether any has changed.
    bool update(const World& world);

    /// Every target, and whether any of its switches is on.
    [[nodiscard]] std::map<std::string, bool> targets() const;

    /// The bodies of those that are on.
    [[nodiscard]] std::vector<Serial> onesOn() const;

private:
    struct Switch {
        std::string id;
        Behaviour behaviour;
        bool touched = false;
        bool on = false;
    };

    std::map<Serial, Switch> switches_;
};

} // namespace scarp

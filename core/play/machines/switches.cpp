#include "core/play/machines/switches.h"

#include <utility>

namespace scarp {

void Switches::admit(const Body& body) {
    switches_[body.serial] = {body.object.id, body.object.behaviour};
}

void Switches::forget(const std::function<bool(const std::string& id)>& isStale) {
    std::erase_if(switches_, [&](const auto& entry) { return isStale(entry.second.id); });
}

bool Switches::update(const World& world) {
    if (switches_.empty()) {
        return false;
    }
    std::set<Serial> touched;
    const auto note = [&](Serial serial, Serial toucher) {
        const auto found = switches_.find(serial);
        if (found == switches_.end()) {
            return;
        }
        const Body* body = world.find(toucher);
        const bool moves = body != nullptr ? body->moves() : toucher >= firstGuestSerial;
        if (const std::string& wanted = found->second.behaviour.triggeredBy;
            wanted.empty() ? moves : body != nullptr && wanted == body->object.id) {
            touched.insert(serial);
        }
    };
    for (const CollisionEvent& contact : world.events().touching()) {
        note(contact.serialA, contact.serialB);
        note(contact.serialB, contact.serialA);
    }

    bool changed = false;
    for (auto& [serial, each] : switches_) {
        const bool wasOn = each.on;
        const bool wasTouched = std::exchange(each.touched, touched.contains(serial));
        switch (each.behaviour.switchMode) {
        case SwitchMode::Once: each.on = wasOn || each.touched; break;
        case SwitchMode::Hold: each.on = each.touched; break;
        case SwitchMode::Toggle: each.on = wasOn != (each.touched && !wasTouched); break;
        }
        changed = changed || each.on != wasOn;
    }
    return changed;
}

std::map<std::string, bool> Switches::targets() const {
    std::map<std::string, bool> all;
    for (const auto& [serial, each] : switches_) {
        for (const std::string& target : each.behaviour.targets) {
            all[target] = all[target] || each.on;
        }
    }
    return all;
}

std::vector<Serial> Switches::onesOn() const {
    std::vector<Serial> serials;
    for (const auto& [serial, each] : switches_) {
        if (each.on) {
            serials.push_back(serial);
        }
    }
    return serials;
}

} // namespace scarp

#include "core/play/machines/platforms.h"
#include "core/level/objects/references.h"

#include <box2d/b2_body.h>

namespace scarp {

const Track* Platforms::trackOf(const Level& level, const std::string& path) {
    if (paths_ != level.paths) {
        paths_ = level.paths;
        tracks_.clear();
    }
    if (const auto found = tracks_.find(path); found != tracks_.end()) {
        return &found->second;
    }
    const std::optional<std::size_t> index = indexOfPath(level, path);
    return index ? &tracks_.try_emplace(path, level.paths[*index]).first->second : nullptr;
}

void Platforms::admit(const Level& level, Body& body) {
    platforms_[body.serial] = {};
    if (const Track* track = trackOf(level, body.object.kinematics.path)) {
        b2Body& rigid = *body.rigid.body;
        const Point way = track->placeAt(body.object.kinematics, 0) - body.object.center();
        rigid.SetTransform(rigid.GetPosition() + body.scale.toMeters(way), rigid.GetAngle());
        body.earlier = body.pose();
    }
}

void Platforms::setSwitched(Serial serial, bool on) {
    platforms_[serial].switched = on;
}

void Platforms::drive(const Level& level, World& world) {
    std::erase_if(platforms_, [&](const auto& entry) { return world.find(entry.first) == nullptr; });
    for (auto& [serial, platform] : platforms_) {
        const Body& body = *world.find(serial);
        const Kinematics& how = body.object.kinematics;
        const Track* track = trackOf(level, how.path);
        const bool runs = how.running != platform.switched;
        const double spin = runs ? how.spin : 0;
        platform.turn += spin * World::stepSeconds;
        if (runs) {
            platform.seconds += World::stepSeconds;
        } else if (how.travel == Travel::Once && !how.running) {
            platform.seconds -= World::stepSeconds;
        }
        if (track != nullptr && how.travel == Travel::Once) {
            platform.seconds = std::clamp(platform.seconds, 0.0, track->secondsOf(how));
        }

        // It aims for where it should be, so that rounding never adds up.
        const Point center = track != nullptr ? track->placeAt(how, platform.seconds) : body.object.center();
        const double angle = body.object.angle + platform.turn;
        const Point way = center + rotated(body.rigid.pivot, angle) - body.pose().at;
        constexpr double atRest = 0.005; // pixels
        b2Body& rigid = *body.rigid.body;
        rigid.SetLinearVelocity(
            body.scale.toMeters(length(way) > atRest ? way / World::stepSeconds : Point()));
        rigid.SetAngularVelocity(spin != 0 ? toRadians((angle - body.pose().angle) / World::stepSeconds) : 0);
        if (length(way) > atRest || spin != 0) {
            rigid.SetAwake(true);
        }
    }
}

} // namespace scarp

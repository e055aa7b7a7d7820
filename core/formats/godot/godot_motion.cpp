#include "core/formats/godot/godot_motion.h"
#include "core/formats/godot/godot_values.h"
#include "core/level/machines/track.h"
#include "core/level/objects/references.h"

#include <fmt/ranges.h>

namespace scarp {
namespace {

struct GodotAnimation {
    const char* property;
    bool loops;
    std::vector<double> times;
    std::vector<std::string> values;
};

/// Thirty times a second, but for the places that lie evenly between their neighbours.
GodotAnimation travelOf(const Track& track, const Kinematics& how) {
    const double seconds = track.secondsOf(how);
    const int steps = static_cast<int>(std::clamp(std::ceil(seconds * 30), 2.0, 2000.0));
    const auto placeAt = [&](int step) { return track.placeAt(how, seconds * step / steps); };
    GodotAnimation animation = {"position", how.travel != Travel::Once, {}, {}};
    for (int step = 0; step <= steps; ++step) {
        if (step == 0 || step == steps ||
            length(placeAt(step - 1) + placeAt(step + 1) - placeAt(step) * 2) > 1e-6) {
            animation.times.push_back(seconds * step / steps);
            animation.values.push_back(TscnWriter::vector(placeAt(step)));
        }
    }
    return animation;
}

void addPlayer(std::string_view name, const GodotAnimation& animation, bool plays, const std::string& node,
               TscnWriter& scene) {
    const std::string keys =
        fmt::format("{{\"times\": {0}({1:.6g}), \"transitions\": {0}({2}), \"update\": 0, \"values\": {3}}}",
                    scene.byVersion("PoolRealArray", "PackedFloat32Array"), fmt::join(animation.times, ", "),
                    fmt::join(std::vector(animation.times.size(), 1), ", "), godotArray(animation.values));
    const std::string resource = scene.addResource(
        "Animation", fmt::format("length = {}\n{}tracks/0/type = \"value\"\ntracks/0/path = "
                                 "NodePath(\".:{}\")\ntracks/0/interp = 1\n"
                                 "tracks/0/loop_wrap = false\ntracks/0/keys = {}",
                                 TscnWriter::real(animation.times.back()),
                                 animation.loops ? scene.byVersion("loop = true\n", "loop_mode = 1\n") : "",
                                 animation.property, keys));

    scene.addNode(name, "AnimationPlayer", node);
    scene.set(scene.byVersion("playback_process_mode", "callback_mode_process"), "0"); // with the physics
    if (scene.isGodot4()) {
        const std::string library =
            scene.addResource("AnimationLibrary", fmt::format("_data = {{\"run\": {}}}", resource));
        scene.set("libraries", fmt::format("{{\"\": {}}}", library));
    } else {
        scene.set("anims/run", resource);
    }
    if (plays) {
        scene.set("autoplay", "\"run\"");
    }
}

} // namespace

void addGodotMotion(const Level& level, const Object& object, const std::string& node, TscnWriter& scene) {
    const Kinematics& how = object.kinematics;
    if (const std::optional<std::size_t> path = indexOfPath(level, how.path)) {
        if (const Track track(level.paths[*path]); track.secondsOf(how) > 0) {
            addPlayer("travel", travelOf(track, how), how.running, node, scene);
        }
    }
    if (std::abs(how.spin) > 1e-3) {
        const auto radians = [](double degrees) {
            return TscnWriter::real(degrees * std::numbers::pi / 180);
        };
        const std::vector angles = {radians(object.angle),
                                    radians(object.angle + std::copysign(360, how.spin))};
        addPlayer("spin", {"rotation", true, {0, 360 / std::abs(how.spin)}, angles}, how.running, node,
                  scene);
    }
}

} // namespace scarp

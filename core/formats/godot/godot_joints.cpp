#include "core/formats/godot/godot_joints.h"
#include "core/formats/godot/godot_values.h"
#include "core/level/machines/joint_ends.h"

namespace scarp {
namespace {

class JointWriter {
public:
    JointWriter(const Joint& joint, const JointEnds& ends, const GodotBody& a, const GodotBody& holder,
                std::string parent, TscnWriter& scene)
        : joint_(joint), ends_(ends), a_(a), holder_(holder), parent_(std::move(parent)), scene_(scene) {}

    void write() {
        const Point axis = rotated({1, 0}, joint_.axis);
        const Point apart = rotated(axis, 90) * 16; // two joints that far apart leave it no way to turn
        switch (joint_.type) {
        case JointType::Revolute: addHinge(); break;
        case JointType::Weld:
            begin("pin", "PinJoint2D", ends_.onA - apart);
            begin("pin", "PinJoint2D", ends_.onA + apart);
            break;
        case JointType::Prismatic:
            addGroove(ends_.onA - apart, axis);
            addGroove(ends_.onA + apart, axis);
            break;
        case JointType::Wheel: addGroove(ends_.onA, axis); break;
        case JointType::Distance: addSpring(ends_.onB, ends_.onA, joint_.length); break;
        default: break;
        }
        if (hasAxis(joint_.type) && joint_.frequency > 0) {
            addSpring(ends_.onA + axis * 1024, ends_.onA, 0);
        }
    }

private:
    void begin(std::string_view name, std::string_view type, Point at) {
        scene_.addNode(name, type, parent_);
        scene_.set("position", TscnWriter::vector(at));
        scene_.set("node_a", godotNodePath("../../../" + holder_.node));
        scene_.set("node_b", godotNodePath("../../../" + a_.node));
        scene_.set("disable_collision", joint_.collide ? "false" : "true");
    }

    /// Grooves and springs run down their own y axis.
    void pointAlong(Point way) {
        scene_.set("rotation", TscnWriter::real(angleOf({way.y, -way.x}) * std::numbers::pi / 180));
    }

    void addHinge() {
        begin("pin", "PinJoint2D", ends_.onA);
        if (!scene_.isGodot4()) {
            return;
        }
        const auto radians = [](double degrees) {
            return TscnWriter::real(degrees * std::numbers::pi / 180);
        };
        if (joint_.limit) {
            scene_.set("angular_limit_enabled", "true");
            scene_.set("angular_limit_lower", radians(std::min(joint_.lower, joint_.upper)));
            scene_.set("angular_limit_upper", radians(std::max(joint_.lower, joint_.upper)));
        }
        scene_.set("motor_enabled", joint_.motor ? "true" : "false");
        scene_.set("motor_target_velocity", radians(joint_.speed));
    }

    void addGroove(Point at, Point axis) {
        constexpr double endless = 4096;
        const double lower = joint_.limit ? std::min(joint_.lower, joint_.upper) : -endless;
        const double upper = joint_.limit ? std::max(joint_.lower, joint_.upper) : endless;
        begin("groove", "GrooveJoint2D", at + axis * lower);
        pointAlong(axis);
        scene_.set("length", TscnWriter::real(std::max(upper - lower, 0.01)));
        scene_.set("initial_offset", TscnWriter::real(-lower));
    }

    void addSpring(Point from, Point to, double restLength) {
        constexpr double stiffest = 8; // hertz; Godot's springs fly apart at not much more
        const bool isRod = joint_.frequency == 0;
        const double omega = 2 * std::numbers::pi * (isRod ? stiffest : std::min(joint_.frequency, stiffest));
        const double both = a_.mass + holder_.mass;
        const double mass = a_.mass > 0 && holder_.mass > 0 ? a_.mass * holder_.mass / both : both;
        begin("spring", "DampedSpringJoint2D", from);
        pointAlong(to - from);
        scene_.set("length", TscnWriter::real(length(to - from)));
        scene_.set("rest_length", TscnWriter::real(restLength));
        scene_.set("stiffness", TscnWriter::real(mass * omega * omega));
        const double repeats = scene_.isGodot4() ? 8 : 4; // Godot damps in every other pass of its solver
        scene_.set("damping", TscnWriter::real(2 * mass * omega * (isRod ? 1 : joint_.damping) / repeats));
    }

    const Joint& joint_;
    const JointEnds& ends_;
    const GodotBody& a_;
    const GodotBody& holder_;
    std::string parent_;
    TscnWriter& scene_;
};

} // namespace

void addGodotJoints(const Level& level, const std::map<std::string, GodotBody>& bodies, TscnWriter& scene) {
    if (level.joints.empty()) {
        return;
    }
    const std::string parent = scene.addNode("Joints", "Node2D", ".");
    const GodotBody ground = {scene.addNode("ground", "StaticBody2D", parent)};
    for (const Joint& joint : level.joints) {
        const std::optional<JointEnds> ends = endsOf(level, joint);
        if (!ends) {
            continue;
        }
        std::vector<std::string> lacks;
        std::ranges::transform(godotLacks(joint, scene.isGodot4()), std::back_inserter(lacks),
                               TscnWriter::text);
        GodotMembers metadata = {{"id", TscnWriter::text(joint.id)},
                                 {"from", TscnWriter::vector(ends->onA)},
                                 {"at", TscnWriter::vector(ends->onB)},
                                 {"lacks", godotArray(lacks)}};
        Joint::fields(joint, GodotFieldWriter{metadata});
        const std::string node = scene.addNode(joint.name.empty() ? joint.id : joint.name, "Node2D", parent);
        scene.setMetadata("scarp", godotDictionary(metadata));

        const auto a = bodies.find(joint.a);
        const auto b = bodies.find(joint.b);
        const GodotBody& holder = b != bodies.end() ? b->second : ground;
        if (a != bodies.end() && (b != bodies.end() || joint.b.empty()) && a->second.mass + holder.mass > 0) {
            JointWriter(joint, *ends, a->second, holder, node, scene).write();
        }
    }
}

std::vector<std::string_view> godotLacks(const Joint& joint, bool godot4) {
    if (joint.type == JointType::Rope || joint.type == JointType::Pulley) {
        return {joint.type == JointType::Rope ? "rope joints" : "pulley joints"};
    }
    const bool turns = joint.type == JointType::Revolute;
    std::vector<std::string_view> lacks;
    const auto add = [&](bool isLacking, std::string_view words) {
        if (isLacking) {
            lacks.push_back(words);
        }
    };
    add(turns && joint.limit && !godot4, "limits on hinges");
    add(turns && joint.motor && !godot4, "motors on hinges");
    add(turns && joint.motor && godot4, "the torque of motors");
    add(hasAxis(joint.type) && joint.motor, "motors on sliders and wheels");
    add((turns || joint.type == JointType::Weld) && joint.frequency > 0, "springs on hinges and welds");
    add(joint.type == JointType::Distance && joint.limit, "limits on distance joints");
    add(joint.type == JointType::Distance && joint.frequency == 0, "rigid rods, which become stiff springs");
    add(joint.breakForce > 0, "breaking forces");
    return lacks;
}

} // namespace scarp

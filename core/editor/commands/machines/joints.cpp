#include "core/base/sort_unique.h"
#include "core/editor/commands/arguments.h"
#include "core/editor/commands/machines/machine_commands.h"
#include "core/editor/commands/objects/object_arguments.h"
#include "core/io/json/json_fields.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// A script gives points of the level, and one name for an object or a layer.
bool isOnlyInFiles(std::string_view field) {
    return field == "layer" || field == "anchorA" || field == "anchorB";
}

std::vector<std::string_view> jointParameters(std::string_view subject) {
    std::vector<std::string_view> names = fieldNames<Joint>({subject, "at", "from"});
    std::erase_if(names, isOnlyInFiles);
    return names;
}

/// The argument "joint": an id, or a list of them.
std::vector<std::size_t> readJoints(const Level& level, const JsonReader& arguments) {
    const JsonReader given = arguments["joint"];
    const bool many = given.present() && given.value()->as<Json::Array>() != nullptr;
    std::vector<std::size_t> indices;
    for (const JsonReader& id : many ? given.items() : std::vector{given}) {
        const Result<std::size_t> index = findJoint(level, id.text());
        if (!report(id, index)) {
            return {};
        }
        indices.push_back(*index);
    }
    sortUnique(indices);
    return indices;
}

void refuseWhatItLacks(const JsonReader& arguments, Joint joint) {
    joint.limit = true;
    joint.frequency = 1;
    Joint::fields(joint, [&](const char* name, const auto&, const FieldInfo& info = {}) {
        if (!info.applies && arguments[name].present()) {
            arguments[name].refuse(fmt::format("a {} joint has none", nameOf(joint.type)));
        }
    });
    if (isPin(joint.type) && arguments["from"].present()) {
        arguments["from"].refuse(
            fmt::format("a {} joint has one anchor, which is \"at\"", nameOf(joint.type)));
    }
}

/// All but its type, its ends and its anchors.
void readSettings(const Level& level, const JsonReader& arguments, Joint& joint) {
    refuseWhatItLacks(arguments, joint);
    Joint::fields(joint, [&](std::string_view name, auto& field, const FieldInfo& info = {}) {
        const JsonReader given = arguments[name];
        if (name == "axis" && given.present() && given.value()->as<Json::Array>() != nullptr) {
            const Point way = given.point(anywhere);
            joint.axis = angleOf(way);
        } else if (given.present() && name != "type" && name != "a" && name != "b") {
            readField(given, field, info);
        }
    });
    checkProperties(level, arguments, joint.properties);
}

/// Limits that are switched on for the first time leave it some room to move.
void suggestLimits(Joint& joint, const JointEnds& ends) {
    const double distance = std::round(joint.length > 0 ? joint.length : ends.distance());
    switch (joint.type) {
    case JointType::Revolute: std::tie(joint.lower, joint.upper) = std::pair(-45, 45); break;
    case JointType::Prismatic: joint.upper = 64; break;
    case JointType::Wheel: std::tie(joint.lower, joint.upper) = std::pair(-8, 8); break;
    default:
        joint.upper = std::min<double>(std::round(1.5 * distance), limits::levelSide);
        joint.lower = std::min(std::round(distance / 2), joint.upper);
    }
}

/// `old` is where it was, unless it is new.
void placeJoint(const JsonReader& arguments, Joint& joint, JointEnds ends,
                const std::optional<JointEnds>& old, bool wasPin) {
    if (old) {
        ends.onB = old->onB;
        ends.onA = wasPin && !isPin(joint.type) ? ends.a->center() : old->onA;
    } else {
        ends.onA = ends.a->center();
        ends.onB = ends.b != nullptr && !isPin(joint.type) ? ends.b->center() : ends.onA;
    }
    if (arguments["at"].present() || (!old && !isPin(joint.type) && ends.b == nullptr)) {
        ends.onB = arguments["at"].point(anywhere);
    }
    if (arguments["from"].present()) {
        ends.onA = arguments["from"].point(anywhere);
    }
    if (isPin(joint.type)) {
        ends.onA = ends.onB;
    }
    if (std::ranges::any_of(std::array{"type", "a", "b", "at", "from"},
                            [&](const char* name) { return arguments[name].present(); })) {
        setAnchors(joint, ends);
    }

    if (joint.type == JointType::Pulley) {
        const double top = std::round(std::min(ends.onA.y, ends.onB.y)) - 96;
        for (auto [pulley, x] :
             {std::pair(&joint.pulleyA, ends.onA.x), std::pair(&joint.pulleyB, ends.onB.x)}) {
            *pulley = *pulley == Point() ? Point{x, top} : *pulley;
        }
    }
    if (joint.limit && joint.lower == 0 && joint.upper == 0 && arguments["limit"].present() &&
        !arguments["lower"].present() && !arguments["upper"].present()) {
        suggestLimits(joint, ends);
    }
}

void readJoint(const Level& level, const JsonReader& arguments, Joint& joint, bool isNew) {
    const std::optional<JointEnds> old = isNew ? std::nullopt : endsOf(level, joint);
    const Joint before = joint;
    if (JointType type = joint.type; isNew || arguments["type"].present()) {
        readField(arguments["type"], type);
        if (type != joint.type) {
            setJointType(joint, type);
        }
    }
    if (isNew || arguments["a"].present()) {
        joint.a = arguments["a"].text();
    }
    if (isNew || arguments["b"].present()) {
        readHolder(level, arguments["b"], joint);
    }
    readSettings(level, arguments, joint);
    if (!arguments.status() || !report(arguments, checkJointEnds(level, joint))) {
        return;
    }

    const JointEnds ends = *endsOf(level, joint);
    for (const auto& [name, object] : {std::pair("a", ends.a), std::pair("b", ends.b)}) {
        if (object != nullptr && !object->hasBody() && arguments[name].present()) {
            arguments[name].refuse(fmt::format("a {} has no body to hold", nameOf(object->kind)));
        }
    }
    placeJoint(arguments, joint, ends, old, isPin(before.type));
}

void addJoint(Level& level, const JsonReader& arguments) {
    Joint joint;
    joint.id = joint.name = readNewObjectId(level, arguments, "joint");
    if (level.joints.size() >= limits::joints) {
        arguments.refuse(fmt::format("a level can have at most {} joints", limits::joints));
    }
    joint.limit = arguments["lower"].present() || arguments["upper"].present();
    joint.motor = arguments["speed"].present();
    readJoint(level, arguments, joint, true);
    if (const std::optional<JointEnds> ends = endsOf(level, joint); ends && !arguments["id"].present()) {
        joint.uid = uidOfNew(joint, ends->a->uid);
    }
    level.joints.set(level.joints.size(), std::move(joint));
}

void setJoints(Level& level, const JsonReader& arguments) {
    for (const std::size_t index : readJoints(level, arguments)) {
        Joint joint = level.joints[index];
        readJoint(level, arguments, joint, false);
        level.joints.set(index, std::move(joint));
    }
}

void deleteJoints(Level& level, const JsonReader& arguments) {
    std::vector<std::string> ids;
    for (const std::size_t index : readJoints(level, arguments)) {
        ids.push_back(level.joints[index].id);
    }
    removeObjects(level, ids);
}

} // namespace

void readHolder(const Level& level, const JsonReader& given, Joint& joint) {
    joint.b.clear();
    joint.layer.clear();
    if (!given.present()) {
        given.refuse("missing; expected the id of an object or a layer, or null for the backdrop");
    } else if (given.value()->isNull()) {
        return;
    } else if (indexOfObject(level, given.text())) {
        joint.b = given.text();
    } else if (findLayer(level, given.text())) {
        joint.layer = given.text();
    } else {
        given.refuse(fmt::format("there is no object or layer {}", formatLine(given.text())));
    }
}

std::vector<Command> jointCommands() {
    return {
        {.id = "joint.add",
         .label = "Add joint",
         .parameters = jointParameters("id"),
         .handler = Edit{addJoint}},
        {.id = "joint.set",
         .label = "Change joint",
         .parameters = jointParameters("joint"),
         .handler = Edit{setJoints}},
        {.id = "joint.delete",
         .label = "Delete joints",
         .parameters = {"joint"},
         .handler = Edit{deleteJoints}},
    };
}

} // namespace scarp

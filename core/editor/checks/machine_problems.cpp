#include "core/editor/checks/problem_kinds.h"
#include "core/io/json/json_fields.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/objects/references.h"
#include "core/sdf/compound.h"

#include <set>

namespace scarp {
namespace {

Problem problemOf(const Joint& joint, Point at, Problem::Severity severity, const char* kind,
                  std::string_view words) {
    return {severity, kind, at, fmt::format("the joint {} {}", formatLine(joint.name), words), joint.id};
}

Problem looseJoint(const Joint& joint, Point at, std::string_view because) {
    Problem problem = problemOf(joint, at, Problem::Severity::Error, "loose-joint",
                                fmt::format("holds nothing: {}", because));
    problem.fix = {"Delete it", {"joint.delete", {{"joint", joint.id}}}};
    return problem;
}

std::optional<Problem> findLooseness(const Level& level, const Joint& joint, const JointEnds& ends) {
    for (const Object* object : {ends.a, ends.b}) {
        if (object != nullptr && !object->hasBody()) {
            return looseJoint(joint, ends.onA, describeObject(*object) + " has no body");
        }
    }
    if (ends.layer == nullptr || findHold(level, *ends.layer, ends.onB)) {
        return std::nullopt;
    }
    Problem problem =
        looseJoint(joint, ends.onB,
                   fmt::format("the layer {} has no ground at its anchor", formatLine(ends.layer->name)));
    const Layer* other = layerToHold(level, ends.onB);
    problem.fix = {other != nullptr ? "Use the ground that is there" : "Pin it to the backdrop",
                   {"joint.set", {{"joint", joint.id}, {"b", other != nullptr ? Json(other->id) : Json()}}}};
    return problem;
}

std::optional<Problem> findBadLimits(const Joint& joint, const JointEnds& ends) {
    const auto report = [&](Problem::Severity severity, std::string_view words, const char* label,
                            Json::Object fix) {
        Problem problem = problemOf(joint, ends.onA, severity, "bad-limits", words);
        fix.insert(fix.begin(), {"joint", joint.id});
        problem.fix = {label, {"joint.set", std::move(fix)}};
        return problem;
    };
    const bool isLimited = hasLimits(joint.type) && joint.limit;
    if (isLimited && joint.lower > joint.upper) {
        return report(Problem::Severity::Error,
                      fmt::format("has a lower limit of {}, which is above its upper limit of {}",
                                  joint.lower, joint.upper),
                      "Swap them", {{"lower", joint.upper}, {"upper", joint.lower}});
    }
    const double start = isPin(joint.type) ? 0 : std::round(ends.distance());
    const double slack = isPin(joint.type) ? 0 : 1;
    if (isLimited && (joint.lower > start + slack || joint.upper < start - slack)) {
        const bool isImpossible = joint.type == JointType::Distance && joint.upper < 0;
        return report(isImpossible ? Problem::Severity::Error : Problem::Severity::Warning,
                      fmt::format("starts at {}, outside its limits of {} to {}, and will jerk", start,
                                  joint.lower, joint.upper),
                      "Widen them",
                      {{"lower", std::min(joint.lower, start)}, {"upper", std::max(joint.upper, start)}});
    }
    const bool isRod = joint.type == JointType::Distance && !isLimited && joint.frequency == 0;
    if (joint.length > 0 && ((joint.type == JointType::Rope && joint.length < start - 1) ||
                             (isRod && std::abs(joint.length - start) > 1))) {
        return report(Problem::Severity::Warning,
                      fmt::format("is {} px long, but its anchors are {} px apart, so it will jerk",
                                  joint.length, start),
                      "Fit it to them", {{"length", 0}});
    }
    return std::nullopt;
}

void findLinkProblems(const Level& level, const Object& object, std::vector<Problem>& problems) {
    const auto add = [&](Problem::Severity severity, const char* kind, std::string_view words) -> Problem& {
        problems.push_back({severity, kind, object.center(),
                            fmt::format("{} {}", describeObject(object), words), object.id});
        return problems.back();
    };
    if (const Result<> sound = checkObjectLinks(level, object); !sound) {
        Object mended = object;
        forgetLinks(mended, [&](const std::string& id) { return !isIdTaken(level, id); });
        add(Problem::Severity::Error, "broken-reference", "names what is not there: " + sound.error().message)
            .fix = {"Empty it",
                    {"object.set",
                     {{"object", object.id},
                      {"path", mended.kinematics.path},
                      {"triggeredBy", mended.behaviour.triggeredBy},
                      {"targets", toJson(mended.behaviour.targets)}}}};
        return;
    }
    if (object.hasBody() && object.body == BodyType::Kinematic && !object.kinematics.path.empty()) {
        const Point start = level.paths[*indexOfPath(level, object.kinematics.path)].points.front();
        if (length(start - object.center()) > 1) {
            add(Problem::Severity::Warning, "off-path",
                "is not at the first point of its path, where it starts in play")
                .fix = {"Move it there", {"object.set", {{"object", object.id}, {"at", toJson(start)}}}};
        }
    }
    if (roleOf(object) == PlayRole::Switch && object.behaviour.targets.empty()) {
        add(Problem::Severity::Warning, "idle-switch", "is a switch with no targets");
    }
    if (roleOf(object) == PlayRole::Door && !isDoor(object)) {
        add(Problem::Severity::Warning, "idle-door", "is a door that leads nowhere");
    }
}

} // namespace

std::optional<Problem> findJointProblem(const Level& level, const Joint& joint) {
    const std::optional<JointEnds> ends = endsOf(level, joint);
    if (!ends) {
        return looseJoint(joint, toPoint({level.layout.width, level.layout.height}) / 2,
                          checkJointEnds(level, joint).error().message);
    }
    if (std::optional<Problem> problem = findLooseness(level, joint, *ends)) {
        return problem;
    }
    std::optional<Problem> problem = findBadLimits(joint, *ends);
    if (!problem && ends->a->body != BodyType::Dynamic &&
        (ends->b == nullptr || ends->b->body != BodyType::Dynamic)) {
        problem = problemOf(joint, ends->onA, Problem::Severity::Warning, "still-joint",
                            "holds nothing that can move: neither side is dynamic");
        problem->fix = {"Make it dynamic", {"object.set", {{"object", joint.a}, {"body", "dynamic"}}}};
    }
    return problem;
}

void findMachineProblems(const Level& level, std::vector<Problem>& problems) {
    std::set<std::string> bodies;
    for (const Compound& compound :
         level.joints.empty() ? std::vector<Compound>() : compoundsOf(level.objects)) {
        bodies.insert(compound.base.id);
    }
    for (const Joint& joint : level.joints) {
        const std::optional<JointEnds> ends = endsOf(level, joint);
        const Object* part = ends && !bodies.contains(joint.a) ? ends->a : nullptr;
        part = ends && ends->b != nullptr && !bodies.contains(joint.b) ? ends->b : part;
        if (part != nullptr) {
            problems.push_back(
                looseJoint(joint, ends->onA,
                           describeObject(*part) + " is combined with another, and has no body of its own"));
        } else if (std::optional<Problem> problem = findJointProblem(level, joint)) {
            problems.push_back(std::move(*problem));
        }
    }
    for (const Object& object : level.objects) {
        findLinkProblems(level, object, problems);
    }
}

} // namespace scarp

#include "core/editor/play/simulation.h"

#include "core/base/text.h"
#include "core/editor/play/play_mode.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

/// Box2D's numbers are floats, whose last digits are noise.
double brief(double value) {
    return std::round(value * 1e4) / 1e4;
}

Json brief(Point point) {
    return Json::Array{brief(point.x), brief(point.y)};
}

Json describeBody(const Body& body) {
    const Object object = body.debris ? body.object : body.placed();
    const Point at = body.debris ? body.pose().at : object.center();
    Json::Object fields = {
        {body.debris ? "layer" : "id", object.id},
        {"x", brief(at.x)},
        {"y", brief(at.y)},
        {"angle", brief(body.debris ? std::remainder(body.pose().angle, 360) : object.angle)},
        {"vx", brief(body.velocity().x)},
        {"vy", brief(body.velocity().y)},
        {"awake", body.isAwake()}};
    if (body.waiting) {
        fields.push_back({"waiting", true});
    }
    if (body.debris) {
        fields.push_back({"pixels", body.debris->pixels});
        fields.push_back({"mass", brief(body.mass())});
    }
    return fields;
}

Json describeJointState(const JointState& state) {
    Json::Object fields = {{"id", state.joint->id}, {"force", brief(state.force)}};
    if (isPin(state.joint->type)) {
        fields.push_back({"angle", brief(state.turn)});
    } else {
        fields.push_back({"length", brief(length(state.onA - state.onB))});
    }
    if (hasAxis(state.joint->type)) {
        fields.push_back({"travel", brief(dot(state.onA - state.onB, state.axis))});
    }
    return fields;
}

Json::Object describeMachines(const PlaySession& play) {
    const Playground& playground = play.playground;
    Json::Array joints;
    std::ranges::transform(playground.joints().states(), std::back_inserter(joints), describeJointState);
    Json::Array broken;
    for (const BrokenJoint& joint : playground.joints().broken()) {
        broken.emplace_back(Json::Object{{"id", joint.id},
                                         {"step", joint.step},
                                         {"cause", toJson(joint.cause)},
                                         {"point", brief(joint.at)}});
    }
    Json::Array explosions;
    for (const Explosion& each : playground.explosions()) {
        explosions.emplace_back(
            Json::Object{{"id", each.id}, {"step", each.step}, {"point", brief(each.circle.center)}});
    }
    Json::Array switches;
    for (const Serial serial : playground.switches().onesOn()) {
        if (const Body* body = playground.world().find(serial)) {
            switches.emplace_back(body->object.id);
        }
    }
    Json::Array deaths;
    for (const Point at : playground.deaths()) {
        deaths.push_back(brief(at));
    }
    return {{"joints", std::move(joints)},         {"brokenJoints", std::move(broken)},
            {"explosions", std::move(explosions)}, {"switchesOn", std::move(switches)},
            {"deaths", std::move(deaths)},         {"goalStep", toJson(play.finishedAt)}};
}

} // namespace

Result<std::vector<CollisionEvent>> simulate(Workspace& workspace, int steps, std::string_view script) {
    Result<std::vector<TimedCall>> lines = parseTimedScript(script);
    SCARP_TRY(lines);
    startPlay(workspace, std::move(*lines));
    std::vector<CollisionEvent> events;
    std::int64_t maxWaiting = 0;
    Result<> result = runDueLines(workspace);
    while (result && workspace.play->steps() < steps && !workspace.terrain().colliders().refusal()) {
        workspace.profiler.current = {};        // there are no frames
        PlaySession& stepped = *workspace.play; // a door may put another in its place
        EventStream& stream = stepped.playground.world().events();
        const int subscription = stream.subscribe([&](const CollisionEvent& event) {
            if (event.type != EventType::Stay) {
                events.emplace_back(event).step += stepped.earlierSteps;
            }
        });
        stepPlay(workspace);
        stream.unsubscribe(subscription);
        maxWaiting = std::max(maxWaiting, stepped.playground.world().waiting());
        result = runDueLines(workspace);
    }
    const PlaySession& play = *workspace.play;
    SCARP_TRY(result);
    if (const std::optional<Error>& refusal = workspace.terrain().colliders().refusal()) {
        return tl::unexpected(*refusal);
    }
    if (maxWaiting > 0) {
        workspace.notify(fmt::format(
            "{} had to wait at one time, because the ground there did not fit in a streamed level's budget",
            maxWaiting == 1 ? "1 body" : withCommas(maxWaiting) + " bodies"));
    }
    if (!play.script.empty()) {
        workspace.notify(
            fmt::format("the script's lines from step {} on were not reached", play.script.front().step));
    }
    return events;
}

Json describePlay(const PlaySession& play, std::span<const CollisionEvent> events) {
    Json::Array objects;
    Json::Array debris;
    for (const auto& [serial, body] : play.playground.world().bodies()) {
        Json::Array& list = body.debris ? debris : objects;
        list.push_back(describeBody(body));
    }
    Json::Array lines;
    for (const CollisionEvent& event : events) {
        lines.emplace_back(Json::Line{formatLine(Json::Object{{"step", event.step},
                                                              {"type", toJson(event.type)},
                                                              {"a", event.a},
                                                              {"b", event.b},
                                                              {"point", brief(event.point)},
                                                              {"normal", brief(event.normal)},
                                                              {"impulse", brief(event.impulse)}})});
    }
    Json::Object report = {
        {"steps", play.steps()},
        {"solidPixels", play.playground.world().terrain().colliders().ground().solidPixels()},
        {"objects", std::move(objects)},
        {"retired", toJsonList(play.playground.retired())},
        {"debris", std::move(debris)},
        {"events", std::move(lines)}};
    const Json::Object machines = describeMachines(play);
    report.insert(report.end() - 1, machines.begin(), machines.end());
    return report;
}

} // namespace scarp

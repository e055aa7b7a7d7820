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
    return Json::Object{{"steps", play.steps()},
                        {"solidPixels", play.playground.world().terrain().colliders().ground().solidPixels()},
                        {"objects", std::move(objects)},
                        {"retired", toJsonList(play.playground.retired())},
                        {"debris", std::move(debris)},
                        {"events", std::move(lines)}};
}

} // namespace scarp

#include "core/editor/play/play_session.h"

#include "core/editor/command.h"
#include "core/editor/overlays/flatland.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

/// The floor nearest to `near` that has room above it and is not under water.
std::optional<Point> standingPlace(const Level& level, const Ground& ground, Point near) {
    const Point size = boxOf(newObject(ObjectKind::Spawn).shape).size();
    const int bottom = std::min(level.settings.waterLine.value_or(level.layout.height), level.layout.height);
    std::optional<Point> best;
    for (int x = 0; x < level.layout.width; x += std::max(level.layout.width / 256, 1)) {
        forEachRun(ground.chunks(), level.layout, x, {0, bottom},
                   [&](Span run, std::optional<Surface> surface) {
                       const Point place = {x + 0.5, run.end - size.y / 2};
                       const auto isFlat = [&](double side) {
                           return ground.surfaceAt(toPixel(place + Point{side, size.y})) &&
                                  !ground.surfaceAt(toPixel(place + Point{side, 0}));
                       };
                       if (!surface && run.end < bottom &&
                           (run.begin == 0 || run.end - run.begin > 1.5 * size.y) && isFlat(-size.x) &&
                           isFlat(size.x) && (!best || length(place - near) < length(*best - near))) {
                           best = place;
                       }
                   });
    }
    return best;
}

/// Eases towards the character, and shows no more outside the level than it has to.
void followPlayer(Editor& editor, double seconds) {
    Play& play = *editor.play;
    Camera& camera = editor.camera;
    constexpr int maxMap = 2048; // that can be made out when all of it shows
    if (play.heading && std::max(editor.level().layout.width, editor.level().layout.height) <= maxMap) {
        editor.fitted = true;
        return;
    }
    const Body* player = play.playground.player();
    if (player == nullptr ||
        (play.followedTo != camera.corner && play.playground.character()->controls() == Controls())) {
        play.followedTo = play.followedTo == camera.corner ? play.followedTo : std::nullopt;
        return;
    }
    const Layout& layout = editor.level().layout;
    const Point half = camera.screenSize() / (2 * camera.zoom);
    const auto within = [](double value, double margin, double side) {
        return 2 * margin < side ? std::clamp(value, margin, side - margin) : side / 2;
    };
    const Point at = player->pose(play.blend()).at;
    const Point target = {within(at.x, half.x, layout.width),
                          std::min(within(at.y, half.y, layout.height), at.y + half.y * 0.7)};
    editor.fitted = false;
    camera.corner = camera.corner + (target - half - camera.corner) * (1 - std::exp(-7 * seconds));
    camera.keepNear(layout.bounds());
    play.followedTo = camera.corner;
}

} // namespace

Play::Play(const Level& level, FrameProfile& profile)
    : playground(level, &profile), history(level, std::size_t{64} << 20) {
    playground.world().events().subscribe([this](const CollisionEvent& event) {
        if (event.type != EventType::Stay) {
            events.push_front(event);
            events.resize(std::min(events.size(), maxEvents));
        }
        const Body* player = playground.player();
        if (event.type == EventType::Enter && player != nullptr &&
            (event.serialA == player->serial || event.serialB == player->serial)) {
            meet(event.serialA == player->serial ? event.serialB : event.serialA);
        }
    });
}

void Play::say(std::string words) {
    message = std::move(words);
    messageStep = playground.steps();
}

void Play::meet(Serial serial) {
    const Body* body = playground.world().find(serial);
    if (body == nullptr || body->object.body != BodyType::Sensor) {
        return;
    }
    const Object object = body->object;
    const auto* text = propertyOf<std::string>(object.properties, "message");
    if (text != nullptr || (object.kind == ObjectKind::Zone && roleOf(object) == PlayRole::None)) {
        say(text != nullptr ? *text : object.name);
    }
    if (isCollectable(object)) {
        playground.world().remove(serial);
        ++collected;
    }
    if (isGoal(object) && !finishedAt) {
        finishedAt = playground.steps();
        paused = true;
    }
}

void Play::forgetStep() {
    const Serial mark = history.steps()[history.position() + 1].mark;
    std::vector<Serial> later;
    for (const auto& [serial, body] : playground.world().bodies()) {
        if (body.debris && (body.rootDebrisId != 0 ? body.rootDebrisId : serial) > mark) {
            later.push_back(serial);
        }
    }
    for (const Serial serial : later) {
        playground.world().remove(serial);
    }
    extendsUndoStep = false;
}

void Play::record(const Call& call) {
    const int step = playground.steps();
    if (call.id == "play.aim" && !recorded.empty() && recorded.back().call.id == call.id &&
        recorded.back().step == step) {
        recorded.pop_back(); // only the last before a step counts
    }
    if (call.id != "play.end") { // which formatPlayThrough() puts where the play does end
        recorded.push_back({call, step});
    }
}

Result<> startFlatland(Editor& editor) {
    stopPlay(editor);
    const Object* camera = cameraOf(editor);
    const Call call = {"play.flatten",
                       camera != nullptr ? Json::Object{{"camera", camera->id}} : Json::Object()};
    startPlay(editor, camera != nullptr ? std::optional(std::vector<TimedCall>()) : std::nullopt);
    Result<> result = run(editor, call);
    if (!result) {
        stopPlay(editor);
    }
    return result;
}

void startPlay(Editor& editor, std::optional<std::vector<TimedCall>> script) {
    stopPlay(editor);
    editor.tools.gesture.reset();
    editor.selection.reset();
    editor.stress.reset();
    editor.sandbox.clearBalls();
    editor.play = std::make_unique<Play>(editor.level(), editor.recording.current);
    Play& play = *editor.play;
    Camera& camera = editor.camera;
    play.cameraBefore = camera;
    play.selectedBefore = std::exchange(editor.tools.objects, {});
    play.collidersBefore = std::exchange(editor.overlays.colliders, false);
    editor.played.reset();
    play.fittedBefore = editor.fitted;
    editor.tools.holdsToy = true;
    if (script) {
        play.script.assign(script->begin(), script->end());
    } else if (play.playground.player() == nullptr) {
        if (const auto place =
                standingPlace(editor.level(), editor.terrain().colliders().ground(), camera.center())) {
            runOrNotify(editor, {"play.spawn", {{"at", toJson(*place)}}});
        }
    }
    if (editor.fitted && (script || play.playground.player() != nullptr)) {
        camera.zoomAt(camera.screenCenter(), std::max(camera.zoom, 1.25 * editor.displayScale));
    }
    play.followedTo = camera.corner;
    followPlayer(editor, 10);
}

void stopPlay(Editor& editor) {
    if (const std::unique_ptr<Play> play = std::move(editor.play)) {
        editor.playThrough = formatPlayThrough(*play);
        editor.camera.corner = play->cameraBefore.corner;
        editor.camera.zoom = play->cameraBefore.zoom;
        editor.fitted = play->fittedBefore;
        editor.overlays.colliders = play->collidersBefore;
        editor.tools.objects = play->selectedBefore;
        editor.played = {editor.level(), play->history.level()};
        editor.tools.gesture.reset();
        editor.tools.holdsToy = false;
        editor.selection.reset();
        editor.leftPlay = true;
    }
}

Result<> runDueLines(Editor& editor) {
    Play& play = *editor.play;
    while (!play.script.empty() && play.script.front().step <= play.playground.steps()) {
        if (Result<> result = runLine(editor, play.script.front()); !result) {
            play.script.clear();
            return result;
        }
        play.script.pop_front();
    }
    return {};
}

void stepPlay(Editor& editor) {
    Play& play = *editor.play;
    const Serial mark = play.playground.world().lastSerial();
    const bool hadPlayer = play.playground.player() != nullptr;
    play.toys.advance();
    play.playground.step();
    if (hadPlayer && play.playground.player() == nullptr) {
        play.say("Lost! Back to the start.");
    }
    // What a toy does while it is held is one undo step, and each shot that lands later is another.
    if (const Level& level = play.playground.level();
        level != play.history.level() && !play.extendsUndoStep) {
        play.history.commit("Damage", level);
        play.history.setMark(mark);
        play.extendsUndoStep = true;
    } else {
        play.history.amend(level);
    }
    play.extendsUndoStep = play.extendsUndoStep && play.toys.held();
    if (editor.selection && editor.selection->with != editor.level()) {
        editor.selection.reset();
    }
}

void advancePlay(Editor& editor, double seconds) {
    Play& play = *editor.play;
    const auto catchUp = [&] {
        if (const Result<> result = runDueLines(editor); !result) {
            editor.notify(result.error().message, Notice::Kind::Failure);
        }
    };
    catchUp();
    play.due = play.paused ? 0 : std::min(play.due + seconds / World::stepSeconds / (play.slow ? 5 : 1), 4.5);
    while (play.due >= 1 && !play.paused) {
        stepPlay(editor);
        catchUp();
        --play.due;
    }
    followPlayer(editor, seconds);
}

std::string formatPlayThrough(const Play& play) {
    const int steps = play.playground.steps();
    std::string text = fmt::format("// scarp simulate LEVEL --steps {} --script THIS_FILE\n", steps);
    for (const TimedCall& line : play.recorded) {
        text += formatTimedCall(line) + "\n";
    }
    return text + formatTimedCall({{"play.end"}, steps}) + "\n";
}

} // namespace scarp

#include "core/editor/play/play_session.h"
#include "core/editor/project/level_links.h"

#include <utility>

namespace scarp {
namespace {

constexpr std::size_t maxHistoryBytes = std::size_t{64} << 20;

} // namespace

PlaySession::PlaySession(const Document& original, FrameProfile& profile)
    : playground(original.history.level(), &profile),
      document(History(original.history.level(), maxHistoryBytes)) {
    document.view = original.view;
    document.view.overlays.colliders = false;
    document.view.showsEditingAids = false;
    playground.world().events().subscribe([this](const CollisionEvent& event) {
        if (event.type != EventType::Stay) {
            events.push_front(event);
            events.resize(std::min(events.size(), maxEvents));
        }
        if (event.type == EventType::Enter && event.sensor) {
            noteGoal(event.serialA, event.serialB);
            noteGoal(event.serialB, event.serialA);
        }
        const Body* player = playground.player();
        if (event.type == EventType::Enter && player != nullptr &&
            (event.serialA == player->serial || event.serialB == player->serial)) {
            onPlayerEnters(event.serialA == player->serial ? event.serialB : event.serialA);
        }
    });
}

std::int64_t PlaySession::pickups() const {
    if (const SharedList<Object>& objects = playground.level().objects; objects != counted_) {
        counted_ = objects;
        pickups_ = std::count_if(objects.begin(), objects.end(), isCollectable);
    }
    return pickups_;
}

void PlaySession::showMessage(std::string words) {
    message = std::move(words);
    messageStep = playground.steps();
}

void PlaySession::onPlayerEnters(Serial serial) {
    const Body* body = playground.world().find(serial);
    if (body == nullptr || body->object.body != BodyType::Sensor) {
        return;
    }
    const Object object = body->object;
    // A door in which the character appears has to be left before it leads anywhere.
    constexpr int settlingSteps = 2;
    const bool hasJustAppeared =
        playground.player()->serial != player_ || playground.steps() - playerSince_ <= settlingSteps;
    if (!door && !hasJustAppeared) {
        door = doorOf(object);
    }
    const auto* text = propertyOf<std::string>(object.properties, "message");
    if (text != nullptr || (object.kind == ObjectKind::Zone && roleOf(object) == PlayRole::None)) {
        showMessage(text != nullptr ? *text : object.name);
    } else if (roleOf(object) == PlayRole::Checkpoint && playground.checkpoint() != object.id) {
        showMessage("Checkpoint");
    }
    if (isCollectable(object)) {
        playground.world().remove(serial);
        ++collected;
    }
}

void PlaySession::noteGoal(Serial goal, Serial other) {
    const Body* place = playground.world().find(goal);
    const Body* body = playground.world().find(other);
    if (finishedAt || place == nullptr || body == nullptr || !isGoal(place->object)) {
        return;
    }
    const std::string& wanted = place->object.behaviour.triggeredBy;
    if (wanted.empty() ? body->role == Body::Role::Player : body->object.id == wanted) {
        finishedAt = steps();
        paused = true;
    }
}

void PlaySession::extendTrail(bool isNewBody) {
    const Body& player = *playground.player();
    const int jumps = playground.character()->jumps();
    if (jumps > std::exchange(jumps_, jumps) && document.trail.jumps.size() < Trail::maxSteps) {
        document.trail.jumps.push_back(player.originPose(0).at);
    }
    document.trail.add(player.originPose().at, isNewBody);
}

void PlaySession::forgetStep() {
    const Serial mark = document.history.steps()[document.history.position() + 1].mark;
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

void PlaySession::record(const Call& call) {
    const int step = steps();
    if (call.id == "play.aim" && !recorded.empty() && recorded.back().call.id == call.id &&
        recorded.back().step == step) {
        recorded.pop_back(); // only the last before a step counts
    }
    if (call.id != "play.end") { // which playThrough() puts where the play does end
        recorded.push_back({call, step});
    }
}

void PlaySession::step() {
    const Serial mark = playground.world().lastSerial();
    const bool hadPlayer = playground.player() != nullptr;
    toys.advance();
    playground.step();
    if (const Body* player = playground.player()) {
        const bool isNew = std::exchange(player_, player->serial) != player->serial;
        playerSince_ = isNew ? playground.steps() : playerSince_;
        extendTrail(isNew);
    }
    if (hadPlayer && playground.player() == nullptr) {
        showMessage(playground.checkpoint().empty() ? "Lost! Back to the start."
                                                    : "Lost! Back to the checkpoint.");
    }
    // What a toy does while it is held is one undo step, and each shot that lands later is another.
    History& history = document.history;
    if (playground.level() != history.level() && !extendsUndoStep) {
        history.commit("Damage", playground.level());
        history.setMark(mark);
        extendsUndoStep = true;
    } else {
        history.amend(playground.level());
    }
    if (!toys.held()) {
        extendsUndoStep = false;
    }
    document.dropStaleSelection();
}

void PlaySession::followPlayer(double seconds) {
    View& view = document.view;
    Camera& camera = view.camera;
    const Layout& layout = document.history.level().layout;
    constexpr int maxMap = 2048; // that can be made out when all of it shows
    if (view.isInside() && std::max(layout.width, layout.height) <= maxMap) {
        view.fitted = true;
        return;
    }
    // Once the user has moved the camera, it stays there until the character is steered.
    if (followedTo != camera.corner) {
        followedTo.reset();
    }
    const Body* player = playground.player();
    if (player == nullptr || (!followedTo && playground.character()->controls() == Controls())) {
        return;
    }
    const Point half = camera.screenSize() / (2 * camera.zoom);
    const auto within = [](double value, double margin, double side) {
        return 2 * margin < side ? std::clamp(value, margin, side - margin) : side / 2;
    };
    const Point at = player->pose(blend()).at;
    const Point target = {within(at.x, half.x, layout.width),
                          std::min(within(at.y, half.y, layout.height), at.y + half.y * 0.7)};
    view.fitted = false;
    camera.corner = camera.corner + (target - half - camera.corner) * (1 - std::exp(-7 * seconds));
    camera.keepNear(layout.bounds());
    followedTo = camera.corner;
}

std::string PlaySession::playThrough(std::string_view source) const {
    std::string text = fmt::format("// scarp simulate {} --steps {} --script THIS_FILE\n", source, steps());
    for (const TimedCall& line : recorded) {
        text += formatTimedCall(line) + "\n";
    }
    return text + formatTimedCall({{"play.end"}, steps()}) + "\n";
}

} // namespace scarp

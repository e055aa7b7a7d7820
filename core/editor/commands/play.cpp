#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/overlays/flatland.h"
#include "core/editor/play/kept_damage.h"
#include "core/editor/play/play_mode.h"
#include "core/editor/play/toy_controls.h"
#include "core/io/json/json_fields.h"
#include "core/io/text/unicode.h"
#include "core/level/objects/references.h"

#include <utility>

namespace scarp {
namespace {

void keepDamage(Workspace& workspace, const JsonReader& /*arguments*/) {
    stopPlay(workspace);
    const LastPlay::Damage damage = *std::exchange(workspace.lastPlay.damage, std::nullopt);
    const Level played = withDamageKept(workspace.level(), damage.after);
    if (played != workspace.level()) {
        workspace.history().commit("Keep the damage", played);
        workspace.notify("Kept the damage, as one undo step", Notice::Kind::Done);
    } else if (!damage.hasMoreElsewhere) {
        workspace.notify("There was no damage to keep", Notice::Kind::Done);
    }
    if (damage.hasMoreElsewhere) {
        workspace.notify(
            "What changed behind a door was not kept. Only the level that play began in keeps its damage.",
            Notice::Kind::Failure);
    }
}

/// It can still be kept after stopping, until the level is edited.
const char* nothingToKeep(const Workspace& workspace) {
    const std::optional<LastPlay::Damage>& damage = workspace.lastPlay.damage;
    return workspace.play || (damage && damage->before == workspace.level())
               ? nullptr
               : "there is no play to keep the damage of";
}

void playOrStop(Workspace& workspace, const JsonReader& arguments) {
    if (workspace.play) {
        if (hasEditsInPlay(workspace)) {
            workspace.notify("Your edits were to the copy. Shift+F5 still keeps them.");
        }
        stopPlay(workspace);
    } else if (workspace.level().settings.gravity == Point() && cameraOf(workspace) != nullptr) {
        report(arguments, startFlatland(workspace));
    } else {
        startPlay(workspace);
    }
}

void flatten(PlaySession& play, const JsonReader& arguments) {
    const Level& level = play.playground.level();
    Object camera = newObject(ObjectKind::Camera);
    if (const JsonReader id = arguments["camera"]; id.present()) {
        const Result<std::size_t> index = findObject(level, id.text());
        if (report(id, index)) {
            camera = level.objects[*index];
        }
    } else if (const Body* player = play.playground.player()) {
        camera.id = player->object.id;
        camera.shape = movedBy(camera.shape, player->pose().at);
    } else if (const auto first = std::ranges::find(level.objects, ObjectKind::Camera, &Object::kind);
               first != level.objects.end()) {
        camera = *first;
    } else {
        arguments.refuse("there is nowhere to start; place a camera or a spawn point");
    }
    if (arguments.status()) {
        play.playground.enterFlatland(camera);
        play.document.view.heading = camera.angle;
    }
}

void restart(Workspace& workspace, const JsonReader& arguments) {
    if (workspace.view().isInside()) {
        report(arguments, startFlatland(workspace));
        return;
    }
    const bool slow = workspace.play->slow;
    const double zoom = workspace.view().camera.zoom;
    startPlay(workspace);
    workspace.play->slow = slow;
    workspace.view().camera.zoomAt(workspace.view().camera.screenCenter(), zoom);
    workspace.play->followedTo = workspace.view().camera.corner;
}

void stepOnce(Workspace& workspace, const JsonReader& arguments) {
    workspace.play->paused = true;
    if (report(arguments, runDueLines(workspace))) {
        stepPlay(workspace);
    }
}

void replay(Workspace& workspace, const JsonReader& arguments) {
    const Path path = arguments["path"].text();
    const Result<std::vector<TimedCall>> script = readFile(path).and_then([&](const std::string& bytes) {
        return within(path.string(), decodeText(bytes).and_then(parseTimedScript));
    });
    if (report(arguments, script)) {
        startPlay(workspace, *script);
    }
}

void steer(PlaySession& play, const JsonReader& arguments) {
    const Controls controls = {arguments["move"].present() ? arguments["move"].point({-1, 1}) : Point(),
                               arguments["jump"].present() && arguments["jump"].flag()};
    if (!play.playground.character()) {
        arguments.refuse("there is no character; the level needs a spawn point, or the script a play.spawn");
    }
    const double heading = arguments["heading"].present() ? arguments["heading"].number({-360, 360})
                                                          : play.document.view.heading.value_or(0);
    if (arguments.status()) {
        play.playground.steer(controls);
        if (play.document.view.isInside()) {
            play.document.view.heading = heading;
        }
    }
}

void spawn(PlaySession& play, const JsonReader& arguments) {
    if (const Point at = arguments["at"].point(anywhere); arguments.status()) {
        play.playground.spawn(at);
    }
}

void use(PlaySession& play, const JsonReader& arguments) {
    const Level& level = play.playground.level();
    ToyUse toy;
    readField(arguments["toy"], toy.toy);
    toy.at = arguments["at"].point(anywhere);
    if (arguments["radius"].present()) {
        toy.radius = arguments["radius"].number({1, limits::brush});
    }
    if (toy.toy == Toy::Gun) {
        toy.layer = level.layers[readLayer(level, arguments["layer"])].id;
        toy.material = (*level.materials)[readMaterial(level, arguments["material"])].id;
    }
    if (arguments.status()) {
        play.toys.press(toy);
    }
}

void aim(PlaySession& play, const JsonReader& arguments) {
    if (const Point at = arguments["at"].point(anywhere); arguments.status()) {
        play.toys.aim(at);
    }
}

Command switching(std::string_view id, std::string_view label, std::string_view key,
                  bool PlaySession::*flag) {
    return {.id = id,
            .label = label,
            .keys = {key},
            .handler = Action{[flag](Workspace& workspace, const JsonReader&) {
                (*workspace.play).*flag = !((*workspace.play).*flag);
            }},
            .whyDisabled = onlyInPlay,
            .isOn = [flag](const Workspace& workspace) { return workspace.play && (*workspace.play).*flag; },
            .takesKeyInPlay = true};
}

Command scripted(std::string_view id, std::string_view label, std::vector<std::string_view> parameters,
                 void (*run)(PlaySession&, const JsonReader&)) {
    return {.id = id,
            .label = label,
            .parameters = std::move(parameters),
            .handler = PlayAction{run},
            .whyDisabled = onlyInPlay};
}

} // namespace

std::vector<Command> playCommands() {
    std::vector<Command> commands = {
        {.id = "play",
         .label = "Play, or stop",
         .keys = {"F5"},
         .handler = Action{playOrStop},
         .isOn = [](const Workspace& workspace) { return workspace.play != nullptr; }},
        {.id = "play.keep",
         .label = "Keep the damage",
         .keys = {"Shift+F5"},
         .handler = Action{keepDamage},
         .whyDisabled = nothingToKeep},
        {.id = "play.inside",
         .label = "Play from inside",
         .keys = {"Ctrl+F5"},
         .handler = Action{[](Workspace& workspace, const JsonReader& arguments) {
             report(arguments, startFlatland(workspace));
         }}},
        scripted("play.flatten", "Lie flat", {"camera"}, flatten),
        {.id = "play.restart",
         .label = "Restart",
         .keys = {"F6"},
         .handler = Action{restart},
         .whyDisabled = onlyInPlay,
         .takesKeyInPlay = true},
        switching("play.pause", "Pause the play", "F7", &PlaySession::paused),
        {.id = "play.step",
         .label = "Take one step",
         .keys = {"F8"},
         .handler = Action{stepOnce},
         .whyDisabled = onlyInPlay,
         .takesKeyInPlay = true},
        switching("play.slow", "Slow motion", "F9", &PlaySession::slow),
        {.id = "play.replay",
         .label = "Replay a play-through…",
         .parameters = {"path"},
         .handler = Action{replay}},
        scripted("play.spawn", "Place the character", {"at"}, spawn),
        scripted("play.steer", "Steer", {"move", "jump", "heading"}, steer),
        scripted("play.use", "Use a toy", {"toy", "at", "radius", "layer", "material"}, use),
        scripted("play.aim", "Aim", {"at"}, aim),
        scripted("play.release", "Let go", {},
                 [](PlaySession& play, const JsonReader&) { play.toys.release(); }),
        scripted("play.end", "End of a replay", {},
                 [](PlaySession& play, const JsonReader&) { play.paused = true; }),
    };
    for (const ToyInfo& info : toyTable) {
        const auto select = [toy = info.toy](Workspace& workspace, const JsonReader&) {
            workspace.tools.toy = toy;
            workspace.tools.holdsToy = true;
            workspace.tools.gesture.reset();
        };
        const auto isSelected = [toy = info.toy](const Workspace& workspace) {
            return workspace.tools.holdsToy && workspace.tools.toy == toy;
        };
        commands.push_back({.id = info.command,
                            .label = info.name,
                            .keys = {info.key},
                            .handler = Action{select},
                            .whyDisabled = onlyInPlay,
                            .isOn = isSelected,
                            .takesKeyInPlay = true});
    }
    for (const auto& [id, label, key] :
         {std::tuple("walk.left", "Walk left", "A"), std::tuple("walk.right", "Walk right", "D"),
          std::tuple("walk.up", "Climb, or walk up or ahead", "W"),
          std::tuple("walk.down", "Drop, or walk down or back", "S"),
          std::tuple("walk.jump", "Jump", "Space")}) {
        commands.push_back({.id = id,
                            .label = label,
                            .keys = {key},
                            .handler = HeldKey{},
                            .whyDisabled = onlyInPlay,
                            .takesKeyInPlay = true});
    }
    return commands;
}

} // namespace scarp

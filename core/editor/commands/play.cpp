#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/overlays/flatland.h"
#include "core/editor/play/play_session.h"
#include "core/io/encoding.h"
#include "core/io/json/json_fields.h"

#include <utility>

namespace scarp {
namespace {

void keepDamage(Editor& editor, const JsonReader& /*arguments*/) {
    stopPlay(editor);
    const Level played = std::exchange(editor.played, std::nullopt)->second;
    const bool damaged = played != editor.level();
    if (damaged) {
        editor.history().commit("Keep the damage", played);
    }
    editor.notify(damaged ? "Kept the damage, as one undo step" : "There was no damage to keep",
                  Notice::Kind::Done);
}

/// It can still be kept after stopping, until the level is edited.
const char* nothingToKeep(const Editor& editor) {
    return editor.play || (editor.played && editor.played->first == editor.level())
               ? nullptr
               : "there is no play to keep the damage of";
}

void playOrStop(Editor& editor, const JsonReader& arguments) {
    if (editor.play) {
        const auto isAuthoring = [](const TimedCall& line) {
            return commandNamed(line.call.id).is<Edit>() && line.call.id != "blast";
        };
        if (std::ranges::any_of(editor.play->recorded, isAuthoring)) {
            editor.notify("Your edits were to the copy. Shift+F5 still keeps them.");
        }
        stopPlay(editor);
    } else if (editor.level().settings.gravity == Point() && cameraOf(editor) != nullptr) {
        report(arguments, startFlatland(editor));
    } else {
        startPlay(editor);
    }
}

void flatten(Play& play, const JsonReader& arguments) {
    const Level& level = play.playground.level();
    Object camera = newObject(ObjectKind::Camera);
    if (const JsonReader id = arguments["camera"]; id.present()) {
        const Result<std::size_t> index = findObject(level, id.text());
        camera = report(id, index) ? level.objects[*index] : camera;
    } else if (const Body* player = play.playground.player()) {
        camera.id = player->object.id;
        camera.shape = movedBy(camera.shape, player->pose().at);
    } else {
        arguments.refuse("there is nowhere to start; place a camera or a spawn point");
    }
    if (arguments.status()) {
        play.playground.enterFlatland(camera);
        play.heading = camera.angle;
    }
}

void restart(Editor& editor, const JsonReader& arguments) {
    if (editor.play->heading) {
        report(arguments, startFlatland(editor));
        return;
    }
    const bool slow = editor.play->slow;
    const double zoom = editor.camera.zoom;
    startPlay(editor);
    editor.play->slow = slow;
    editor.camera.zoomAt(editor.camera.screenCenter(), zoom);
    editor.play->followedTo = editor.camera.corner;
}

void stepOnce(Editor& editor, const JsonReader& arguments) {
    editor.play->paused = true;
    if (report(arguments, runDueLines(editor))) {
        stepPlay(editor);
    }
}

void replay(Editor& editor, const JsonReader& arguments) {
    const Path path = arguments["path"].text();
    const Result<std::vector<TimedCall>> script = readFile(path).and_then(
        [&](const std::string& text) { return within(path.string(), parseTimedScript(toUtf8(text))); });
    if (report(arguments, script)) {
        startPlay(editor, *script);
    }
}

void steer(Play& play, const JsonReader& arguments) {
    const Controls controls = {arguments["move"].present() ? arguments["move"].point({-1, 1}) : Point(),
                               arguments["jump"].present() && arguments["jump"].flag()};
    if (!play.playground.character()) {
        arguments.refuse("there is no character; the level needs a spawn point, or the script a play.spawn");
    }
    const double heading =
        arguments["heading"].present() ? arguments["heading"].number({-360, 360}) : play.heading.value_or(0);
    if (arguments.status()) {
        play.playground.steer(controls);
        play.heading = play.heading ? std::optional(heading) : std::nullopt;
    }
}

void spawn(Play& play, const JsonReader& arguments) {
    if (const Point at = arguments["at"].point(anywhere); arguments.status()) {
        play.playground.spawn(at);
    }
}

void use(Play& play, const JsonReader& arguments) {
    const Level& level = play.playground.level();
    ToyUse toy;
    readField(arguments["toy"], toy.toy);
    toy.at = arguments["at"].point(anywhere);
    toy.radius = arguments["radius"].present() ? arguments["radius"].number({1, limits::brush}) : toy.radius;
    if (toy.toy == Toy::Gun) {
        toy.layer = level.layers[readLayer(level, arguments["layer"])].id;
        toy.material = (*level.materials)[readMaterial(level, arguments["material"])].id;
    }
    if (arguments.status()) {
        play.toys.press(toy);
    }
}

void aim(Play& play, const JsonReader& arguments) {
    if (const Point at = arguments["at"].point(anywhere); arguments.status()) {
        play.toys.aim(at);
    }
}

Command switching(std::string_view id, std::string_view label, std::string_view key, bool Play::*flag) {
    return {.id = id,
            .label = label,
            .keys = {key},
            .handler = Action{[flag](Editor& editor, const JsonReader&) {
                (*editor.play).*flag = !((*editor.play).*flag);
            }},
            .whyDisabled = onlyInPlay,
            .isOn = [flag](const Editor& editor) { return editor.play && (*editor.play).*flag; }};
}

Command scripted(std::string_view id, std::string_view label, std::vector<std::string_view> parameters,
                 void (*run)(Play&, const JsonReader&)) {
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
         .isOn = [](const Editor& editor) { return editor.play != nullptr; }},
        {.id = "play.keep",
         .label = "Keep the damage",
         .keys = {"Shift+F5"},
         .handler = Action{keepDamage},
         .whyDisabled = nothingToKeep},
        {.id = "play.inside",
         .label = "Play from inside",
         .keys = {"Ctrl+F5"},
         .handler = Action{[](Editor& editor, const JsonReader& arguments) {
             report(arguments, startFlatland(editor));
         }}},
        scripted("play.flatten", "Lie flat", {"camera"}, flatten),
        {.id = "play.restart",
         .label = "Restart",
         .keys = {"F6"},
         .handler = Action{restart},
         .whyDisabled = onlyInPlay},
        switching("play.pause", "Pause the play", "F7", &Play::paused),
        {.id = "play.step",
         .label = "Take one step",
         .keys = {"F8"},
         .handler = Action{stepOnce},
         .whyDisabled = onlyInPlay},
        switching("play.slow", "Slow motion", "F9", &Play::slow),
        {.id = "play.replay",
         .label = "Replay a play-through…",
         .parameters = {"path"},
         .handler = Action{replay}},
        scripted("play.spawn", "Place the character", {"at"}, spawn),
        scripted("play.steer", "Steer", {"move", "jump", "heading"}, steer),
        scripted("play.use", "Use a toy", {"toy", "at", "radius", "layer", "material"}, use),
        scripted("play.aim", "Aim", {"at"}, aim),
        scripted("play.release", "Let go", {}, [](Play& play, const JsonReader&) { play.toys.release(); }),
        scripted("play.end", "End of a replay", {},
                 [](Play& play, const JsonReader&) { play.paused = true; }),
    };
    for (std::size_t i = 0; i < toyTable.size(); ++i) {
        const auto toy = static_cast<Toy>(i);
        commands.push_back({.id = toyTable[i].command,
                            .label = toyTable[i].name,
                            .keys = {toyTable[i].key},
                            .handler = Action{[toy](Editor& editor, const JsonReader&) {
                                editor.tools.toy = toy;
                                editor.tools.holdsToy = true;
                                editor.tools.gesture.reset();
                            }},
                            .whyDisabled = onlyInPlay,
                            .isOn = [toy](const Editor& editor) {
                                return editor.tools.holdsToy && editor.tools.toy == toy;
                            }});
    }
    return commands;
}

} // namespace scarp

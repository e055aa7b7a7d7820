#include "ui/play_keys.h"

#include "core/editor/command.h"
#include "core/editor/play.h"
#include "core/io/json_fields.h"

namespace scarp {

bool PlayKeys::handle(Editor& editor, const InputEvent& event, bool covered) {
    using enum InputEvent::Kind;
    constexpr std::array<std::string_view, 9> keys = {"A",     "D",  "W",    "S",    "Left",
                                                      "Right", "Up", "Down", "Space"};
    const bool taken = event.kind == KeyDown && editor.play && !covered && !event.modifiers.control &&
                       !event.modifiers.alt && std::ranges::count(keys, event.text) > 0;
    if (taken) {
        down_.insert(event.text);
    } else if (event.kind == KeyUp) {
        down_.erase(event.text);
    } else if (event.kind == Unfocus) {
        down_.clear();
    }
    steer(editor);
    return taken;
}

void PlayKeys::steer(Editor& editor) const {
    if (!editor.isPlayingLive() || !editor.play->playground.character()) {
        return;
    }
    const auto held = [&](const char* letter, const char* arrow) {
        return down_.contains(letter) || down_.contains(arrow) ? 1.0 : 0.0;
    };
    const Controls controls = {{held("D", "Right") - held("A", "Left"), held("S", "Down") - held("W", "Up")},
                               held("W", "Up") > 0 || down_.contains("Space")};
    if (controls != editor.play->playground.character()->controls()) {
        perform(editor, {"play.steer", {{"move", toJson(controls.move)}, {"jump", controls.jump}}});
    }
}

} // namespace scarp

#include "core/base/text.h"
#include "core/editor/icons.h"
#include "core/editor/play/play_session.h"
#include "core/editor/play/toy_controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void showPlayBar(Ui& ui, const PlaySession& play) {
    if (primaryButton(fmt::format("{} Stop", icon::stop).c_str())) {
        ui.triggers.emplace_back("play");
    }
    tooltip("Go back to the level as it was", keyOf(ui.workspace, "play"));
    ImGui::SameLine(0, px(4));
    if (textButton("Keep the damage")) {
        ui.triggers.emplace_back("play.keep");
    }
    tooltip("Stop, and make what has happened to the ground one undo step", keyOf(ui.workspace, "play.keep"));
    ImGui::SameLine();
    for (const auto& [id, glyph] :
         {std::pair("play.restart", icon::restart), std::pair("play.pause", icon::pause),
          std::pair("play.step", icon::step), std::pair("play.slow", icon::slow)}) {
        commandButton(ui, id, glyph);
        ImGui::SameLine(0, px(2));
    }
    for (const ToyInfo& toy : toyTable) {
        ImGui::SameLine(0, px(&toy == &toyTable.front() ? 20 : 4));
        commandButton(ui, toy.command, toy.icon);
    }
    ImGui::SameLine(0, px(20));
    const char* state = "";
    if (!play.isLive()) {
        state = "Replaying  ·  ";
    } else if (play.paused) {
        state = "Paused  ·  ";
    }
    const std::string readout = fmt::format("{}Step {}  ·  Bodies {}", state, withCommas(play.steps()),
                                            withCommas(std::ssize(play.playground.world().bodies())));
    ImGui::AlignTextToFramePadding();
    if (play.playground.character()) {
        const std::string hint =
            fmt::format("{} and {} or the arrows walk  ·  {} jumps", keyOf(ui.workspace, "walk.left"),
                        keyOf(ui.workspace, "walk.right"), keyOf(ui.workspace, "walk.jump"));
        text(fitted(hint, ImGui::GetContentRegionAvail().x - px(250)), theme::faint);
        ImGui::SameLine();
    }
    rightText(readout, *state != '\0' ? theme::accent : theme::faint);
}

} // namespace scarp

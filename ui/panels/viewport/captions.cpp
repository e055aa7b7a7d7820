#include "ui/panels/viewport/captions.h"

#include "core/editor/play/play_session.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void caption(Point at, double align, const std::string& words, Color color) {
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    const ImVec2 corner = {static_cast<float>(std::round(at.x - size.x * align)),
                           static_cast<float>(std::round(at.y))};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled({corner.x - px(10), corner.y - px(5)},
                       {corner.x + size.x + px(10), corner.y + size.y + px(5)},
                       theme::packed(withAlpha(theme::backdrop, 225)), px(5));
    list.AddText(corner, theme::packed(color), words.c_str());
}

void showPlayMessages(const Workspace& workspace, ScreenRect area) {
    const PlaySession& play = *workspace.play;
    const std::int64_t total = play.pickups();
    const char* where = workspace.project ? " in this level" : "";
    if (total > 0) {
        const std::string words = play.collected >= total
                                      ? fmt::format("You have found everything{}!", where)
                                      : fmt::format("{} of {} collected", play.collected, total);
        caption({area.left + 1.0 * px(22), area.top + 1.0 * px(18)}, 0, words,
                play.collected >= total ? theme::good : theme::accent);
    }
    const Point at = {(area.left + area.right) / 2.0, area.top + area.height() * 0.35};
    if (play.paused && play.finishedAt && play.steps() <= *play.finishedAt + 1) {
        const std::string haul =
            total > 0 ? fmt::format(", with {} of {} collected{}", play.collected, total, where) : "";
        caption(
            at, 0.5,
            fmt::format("You reached the goal in {:.1f} s{}!", *play.finishedAt * World::stepSeconds, haul),
            theme::good);
        caption(at + Point{0, px(32)}, 0.5,
                keyHints(
                    workspace,
                    {{"play.restart", "starts again"}, {"play.pause", "goes on"}, {"tool.cancel", "stops"}}));
    } else if (play.paused && play.document.view.isInside()) { // where the play bar is out of sight
        caption(at, 0.5, "Paused  ·  " + keyHints(workspace, {{"play.pause", "goes on"}}));
    }
    if (!play.message.empty() && play.playground.steps() < play.messageStep + 300) {
        caption({(area.left + area.right) / 2.0, area.top + 1.0 * px(54)}, 0.5,
                fitted(play.message, static_cast<float>(area.width()) - px(40)));
    }
}

} // namespace scarp

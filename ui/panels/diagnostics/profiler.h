#pragma once

#include "ui/shell/ui.h"

#include <imgui.h>

namespace scarp {

/// Recent frames as a graph stacked by stage, with their statistics and counters.
class ProfilerPanel {
public:
    /// The controls, for the row of tabs.
    static void showControls(Ui& ui);
    void show(Ui& ui);

private:
    /// Returns the frame under the pointer.
    std::optional<std::size_t> showGraph(Ui& ui, ImVec2 size);

    std::optional<std::size_t> inspected_;         // in the recording, which is paused meanwhile
    std::array<bool, stageNames.size()> hidden_{}; // from the graph
};

} // namespace scarp

#include "core/editor/document/trail.h"

namespace scarp {

void Trail::add(Point at, bool appears) {
    if (!appears && !steps.empty() && length(at - steps.back().at) < 3) {
        return;
    }
    if (steps.size() == maxSteps) {
        for (std::size_t i = 0; i < maxSteps / 2; ++i) {
            steps[i] = {steps[2 * i + 1].at, steps[2 * i].appears || steps[2 * i + 1].appears};
        }
        steps.resize(maxSteps / 2);
    }
    steps.push_back({at, appears});
}

} // namespace scarp

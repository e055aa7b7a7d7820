#pragma once

#include "core/editor/workspace.h"

namespace scarp {

/// Notices, stacked at the foot of the viewport until they have had time to be read.
class Toasts {
public:
    void add(Notice notice, double now);
    void show(ScreenRect viewport, double now);

    /// When the next one goes.
    [[nodiscard]] std::optional<double> nextChange() const;

private:
    struct Toast {
        Notice notice;
        double until;
    };

    std::vector<Toast> toasts_;
};

} // namespace scarp

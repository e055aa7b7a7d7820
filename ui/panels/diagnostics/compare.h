#pragma once

#include "core/base/tasks/async_query.h"
#include "core/physics/comparison.h"
#include "ui/shell/ui.h"

namespace scarp {

/// The open level under every collider kind, measured on another thread whenever the level comes to rest.
class ComparePanel {
public:
    void show(Ui& ui);
    [[nodiscard]] bool isWorking() const { return measuring_.isWorking(); }

    /// For when the panel is out of sight.
    void cancel() { measuring_.cancel(); }

private:
    void keepUp(const Workspace& workspace);
    void showKind(Ui& ui, std::size_t index);

    AsyncQuery<Level, Result<KindMetrics>> measuring_;
    Level measured_;       // what the metrics are for
    std::size_t done_ = 0; // kinds, in order; the metrics of the others are from an earlier level
    std::array<std::optional<Result<KindMetrics>>, colliderKinds.size()> metrics_;
    std::int64_t cells_ = 0;
    bool cellsWanted_ = false; // though they are slow
};

} // namespace scarp

#pragma once

#include "core/base/tasks/task.h"
#include "core/colliders/census.h"
#include "ui/shell/ui.h"

namespace scarp {

/// The switch between collider kinds, with what each would take on this level.
class CollidersPanel {
public:
    void show(Ui& ui);
    [[nodiscard]] bool isWorking() const { return task_ && !task_->finished(); }

private:
    void keepCounting(const Level& level);

    // A streamed level is counted on another thread, which has the census meanwhile.
    std::unique_ptr<ColliderCensus> census_ = std::make_unique<ColliderCensus>();
    std::unique_ptr<Task<std::unique_ptr<ColliderCensus>>> task_;
    Level counted_;
    std::array<std::string, colliderKinds.size()> counts_;
};

} // namespace scarp

#pragma once

#include "core/base/task.h"
#include "core/physics/comparison.h"
#include "ui/ui.h"

namespace scarp {

/// The open level under every collider kind, measured on another thread whenever the level comes to rest.
class ComparePanel {
public:
    void show(Ui& ui);
    [[nodiscard]] bool isWorking() const { return task_ != nullptr; }

    /// For when the panel is out of sight.
    void rest();

private:
    void keepUp(const Editor& editor);
    void showKind(Ui& ui, std::size_t index) const;

    std::unique_ptr<Task<Comparison>> task_;
    Level measured_; // what the task, or else the figures, are for
    Comparison figures_;
};

} // namespace scarp

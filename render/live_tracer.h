#pragma once

#include "core/base/tasks/task.h"
#include "core/sdf/flatland/sight.h"
#include "render/raymarcher.h"

namespace scarp {

/// Traces one view after another for a window, which waits for neither device.
///
/// Another thread, with a scene of its own, marches the rays and gives them their colours. On the GPU they
/// get one round of the shader first, so that thread only has to finish those that lacked a tile.
class LiveTracer {
public:
    struct Traced : TracedView {
        double seconds = 0; ///< of the CPU's, on both threads
    };

    /// False while the shader is busy.
    [[nodiscard]] bool canStart() const { return !next_ || !next_->isOnGpu; }
    [[nodiscard]] bool isWorking() const { return next_ || task_; }

    /// It replaces a view that the other thread has yet to begin. If the shader refuses, the error says why,
    /// and the CPU traces the view.
    [[nodiscard]] Result<> start(Scene& scene, const Viewpoint& view, bool onGpu);

    /// Passes the work on, and returns a view if one has been finished.
    [[nodiscard]] std::optional<Traced> poll(Scene& scene);

private:
    struct Job {
        Level level;
        std::shared_ptr<const ShapeSet> shapes;
        bool showsLight = false;
        std::vector<Lamp> flashes;
        Traced traced;
        Fan fan;
        bool isOnGpu = false;

        [[nodiscard]] Traced finish(Scene& scene);
    };

    [[nodiscard]] Result<> startOnGpu(const Scene& scene);
    void handToThread();

    std::optional<Raymarcher> gpu_;
    std::optional<Job> next_;
    std::shared_ptr<Scene> threadsScene_ = std::make_shared<Scene>();
    std::unique_ptr<Task<Traced>> task_;
};

} // namespace scarp

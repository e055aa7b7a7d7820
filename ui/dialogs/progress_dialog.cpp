#include "core/base/tasks/task.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

using RunningJob = Task<Result<Completion>>;

class ProgressDialog final : public Dialog {
public:
    ProgressDialog(std::string_view label, std::unique_ptr<RunningJob> task, Continuation continuation)
        : Dialog(std::string(label), 420), task_(std::move(task)), continuation_(std::move(continuation)) {}

    [[nodiscard]] bool isWorking() const override { return task_ != nullptr; }

private:
    void showContents(Workspace& workspace) override {
        if (task_ && task_->finished()) {
            finish(workspace, *std::exchange(task_, nullptr));
        }
        if (!task_) {
            showButtons(nullptr);
            return;
        }
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, theme::packed(theme::accent));
        ImGui::ProgressBar(static_cast<float>(task_->progress()), {-FLT_MIN, px(8)}, "");
        ImGui::PopStyleColor();
        ImGui::AlignTextToFramePadding();
        text(task_->cancelled() ? "Stopping…" : "Working…", theme::faint);
        ImGui::SameLine(ImGui::GetWindowWidth() - px(18 + 96));
        if (textButton("Cancel", {px(96), 0}) || compat::keyPressed("Esc")) {
            task_->cancel();
        }
    }

    void finish(Workspace& workspace, RunningJob& task) {
        if (task.cancelled()) {
            close();
        } else if (const Result<> done = complete(workspace, task.take()); !done) {
            error = done.error().message;
        } else {
            close(continuation_ ? continuation_(workspace) : nullptr);
        }
    }

    std::unique_ptr<RunningJob> task_;
    Continuation continuation_;
};

} // namespace

Result<std::unique_ptr<Dialog>> launch(Workspace& workspace, const Call& call,
                                       const Continuation& continuation) {
    const Command& command = commandNamed(call.id);
    if (!command.is<BackgroundAction>()) {
        SCARP_TRY(run(workspace, call));
    } else {
        const Result<Job> work = prepare(workspace, call);
        SCARP_TRY(work);
        auto task = std::make_unique<RunningJob>(*work);
        if (!task->finished(std::chrono::milliseconds(250))) {
            return std::make_unique<ProgressDialog>(command.name(), std::move(task), continuation);
        }
        SCARP_TRY(complete(workspace, task->take()));
    }
    return continuation ? continuation(workspace) : nullptr;
}

} // namespace scarp

#include "core/base/tasks/task.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

using Job = Task<Result<Conclusion>>;

class ProgressDialog final : public Dialog {
public:
    ProgressDialog(std::string_view label, std::unique_ptr<Job> job, Sequel sequel)
        : Dialog(std::string(label), 420), job_(std::move(job)), sequel_(std::move(sequel)) {}

    [[nodiscard]] bool isWorking() const override { return job_ != nullptr; }

private:
    void showContents(Editor& editor) override {
        if (job_ && job_->finished()) {
            finish(editor, *std::exchange(job_, nullptr));
        }
        if (!job_) {
            showButtons(nullptr);
            return;
        }
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, theme::packed(theme::accent));
        ImGui::ProgressBar(static_cast<float>(job_->progress()), {-FLT_MIN, px(8)}, "");
        ImGui::PopStyleColor();
        ImGui::AlignTextToFramePadding();
        text(job_->cancelled() ? "Stopping…" : "Working…", theme::faint);
        ImGui::SameLine(ImGui::GetWindowWidth() - px(18 + 96));
        if (ImGui::Button("Cancel", {px(96), 0}) || compat::keyPressed("Esc")) {
            job_->cancel();
        }
    }

    void finish(Editor& editor, Job& job) {
        if (job.cancelled()) {
            close();
        } else if (const Result<> done = conclude(editor, job.take()); !done) {
            error = done.error().message;
        } else {
            close(sequel_ ? sequel_(editor) : nullptr);
        }
    }

    std::unique_ptr<Job> job_;
    Sequel sequel_;
};

} // namespace

Result<std::unique_ptr<Dialog>> launch(Editor& editor, const Call& call, const Sequel& sequel) {
    const Command& command = commandNamed(call.id);
    if (command.prepare == nullptr) {
        SCARP_TRY(run(editor, call));
    } else {
        const Result<Work> work = prepare(editor, call);
        SCARP_TRY(work);
        auto job = std::make_unique<Job>(*work);
        if (!job->finished(std::chrono::milliseconds(250))) {
            return std::make_unique<ProgressDialog>(command.name(), std::move(job), sequel);
        }
        SCARP_TRY(conclude(editor, job->take()));
    }
    return sequel ? sequel(editor) : nullptr;
}

} // namespace scarp

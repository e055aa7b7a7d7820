#include "core/base/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class SlowKindDialog final : public Dialog {
public:
    SlowKindDialog(Call call, std::int64_t boxes)
        : Dialog("Use a box for each pixel?", 420), call_(std::move(call)), boxes_(boxes) {}

private:
    void showContents(Workspace& workspace) override {
        wrappedText(fmt::format(
            "That is {} boxes. The window will not answer for some seconds while Box2D takes them in.",
            withCommas(boxes_)));
        if (showButtons("Use cells")) {
            attempt(workspace, call_);
        }
    }

    Call call_;
    std::int64_t boxes_;
};

} // namespace

std::unique_ptr<Dialog> useColliders(Workspace& workspace, ColliderKind kind) {
    Call call = {"level.set", {{"colliders", nameOf(kind)}}};
    if (const std::int64_t pixels = Ground(workspace.level()).cells(); isSlow(kind, pixels)) {
        return std::make_unique<SlowKindDialog>(std::move(call), pixels);
    }
    runOrNotify(workspace, call);
    return nullptr;
}

} // namespace scarp

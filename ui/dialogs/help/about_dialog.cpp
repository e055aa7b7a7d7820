#include "render/gl.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {

namespace embedded {
extern const std::string_view fontLicences;
} // namespace embedded

namespace {

class AboutDialog final : public Dialog {
public:
    AboutDialog() : Dialog("Scarp " SCARP_VERSION, 600) {}

private:
    void showContents(Workspace& /*workspace*/) override {
        wrappedText("A level editor and playground for 2D games whose ground can be destroyed. MIT licence.");
        wrappedText("Drawing with " + renderer_, theme::faint);
        ImGui::BeginChild("licences", {0, px(220)}, true);
        text(embedded::fontLicences, theme::faint);
        ImGui::EndChild();
        showButtons(nullptr);
    }

    std::string renderer_ = rendererName();
};

} // namespace

std::unique_ptr<Dialog> aboutDialog() {
    return std::make_unique<AboutDialog>();
}

} // namespace scarp

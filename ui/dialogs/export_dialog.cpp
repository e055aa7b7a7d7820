#include "core/formats/exporter.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_browser.h"
#include "ui/fields.h"

namespace scarp {
namespace {

constexpr std::array<std::string_view, 6> formatLabels = {
    "JSON, for any engine", "PNG of the art", "PNG mask of the materials", "Tiled map",
    "Godot 3 scene",        "Godot 4 scene"};

class ExportDialog final : public Dialog {
public:
    ExportDialog(ExportSettings settings, const Path& suggestion, Path own)
        : Dialog("Export for a game", 620), settings_(std::move(settings)),
          browser_(suggestion, {std::string(extensionOf(settings_.format))}), own_(std::move(own)) {}

    [[nodiscard]] bool isWorking() const override { return browser_.isWorking(); }

private:
    void showContents(Editor& editor) override {
        const bool doubleClicked = browser_.show(px(130));
        showOptions();
        // A name that is typed with another format's extension means that format.
        const std::optional<ExportFormat> named = formatByName(browser_.choice(), settings_.format);
        settings_.format = named.value_or(settings_.format);
        const Path path = named ? browser_.choice() : browser_.choice() += extensionOf(settings_.format);
        Level level = editor.document.history.level();
        level.exporting = settings_;
        const std::vector<Path> files = filesOfExport(level, path);
        const bool warned = files == warnedOf_;
        if (warned) {
            wrappedText(warning_, theme::accent);
        } else if (leavesArtOut(level)) {
            wrappedText("Without the images, a game gets the ground but not its paint or textures.",
                        theme::faint);
        }
        const bool chosen = showButtons(warned ? "Replace" : "Export", browser_.hasName()) || doubleClicked;
        if (!chosen || !browser_.accept()) {
            return;
        }
        const auto isThere = [](const Path& file) { return lastWritten(file).has_value(); };
        if (const auto count = std::ranges::count_if(files, isThere); count > 0 && !warned && path != own_) {
            const std::string first = std::ranges::find_if(files, isThere)->filename().string();
            warning_ = count == 1
                           ? first + " is already there. Replace it?"
                           : fmt::format("{} and {} more are already there. Replace them?", first, count - 1);
            warnedOf_ = files;
            return;
        }
        settings_.path = path.string();
        Call call = {"file.export"};
        writeFields(settings_, call.arguments);
        attempt(editor, call);
    }

    void showOptions() {
        auto format = static_cast<std::size_t>(settings_.format);
        formLabel("Format");
        if (editChoice(format, formatLabels)) {
            settings_.format = static_cast<ExportFormat>(format);
            browser_.setExtension(extensionOf(settings_.format));
        }
        formLabel("Options");
        if (settings_.format == ExportFormat::GameJson) {
            toggle("Y up", settings_.yAxis);
            toggle("Meters", settings_.units);
            ImGui::Checkbox("Layer images beside it", &settings_.images);
        } else if (settings_.format == ExportFormat::Png) {
            ImGui::Checkbox("A file for each layer", &settings_.perLayer);
        } else {
            text(settings_.format == ExportFormat::MaskPng ? "None"
                                                           : "None; each layer's image goes beside it",
                 theme::faint);
        }
        formRow("Export on save", settings_.onSave);
        tooltip("The level keeps these settings, and every save then writes this export too");
    }

    /// For an enum of two values.
    template <class Enum>
    static void toggle(const char* label, Enum& value) {
        bool on = value != Enum();
        ImGui::Checkbox(label, &on);
        value = static_cast<Enum>(on ? 1 : 0);
        ImGui::SameLine(0, px(16));
    }

    ExportSettings settings_;
    FileBrowser browser_;
    Path own_; // may be replaced without asking
    std::vector<Path> warnedOf_;
    std::string warning_;
};

} // namespace

std::unique_ptr<Dialog> exportDialog(const Editor& editor) {
    const Document& document = editor.document;
    const ExportSettings& settings = document.history.level().exporting;
    const Path suggestion =
        storedTarget(settings, document.path).value_or(document.namedLike(extensionOf(settings.format)));
    return std::make_unique<ExportDialog>(settings, suggestion, document.exportPath);
}

} // namespace scarp

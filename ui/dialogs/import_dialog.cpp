#include "core/base/task.h"
#include "core/base/text.h"
#include "core/io/image_file.h"
#include "core/level/ground.h"
#include "core/level/shade.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_browser.h"
#include "ui/fields.h"
#include "ui/icons.h"
#include "ui/picture.h"

namespace scarp {
namespace {

/// What the import would give, worked out off the main thread.
struct Preview {
    Image picture;
    std::string summary;
};

struct Choices {
    std::shared_ptr<const Image> art;
    std::shared_ptr<const Image> mask;
    int threshold = 127;
    bool useKey = false;
    Color key = rgb(0xff00ff);
    bool invert = false;

    friend bool operator==(const Choices&, const Choices&) = default;
};

Result<Preview> makePreview(const Choices& choices) {
    const SolidRule rule = {choices.threshold, choices.useKey ? std::optional(choices.key) : std::nullopt,
                            choices.invert};
    const Result<Opened> opened = importImage(*choices.art, choices.mask.get(), rule, Layout().chunkSize);
    SCARP_TRY(opened);
    const Level& level = opened->level;
    Preview preview = {thumbnailOf(level, 720),
                       fmt::format("{} × {}, with {} solid pixels.", level.layout.width, level.layout.height,
                                   withCommas(Ground(level).solidPixels()))};
    for (const std::string& notice : opened->notices) {
        preview.summary += fmt::format(" {}.", capitalized(notice.substr(0, notice.find("; --"))));
    }
    return preview;
}

class ImportDialog final : public Dialog {
public:
    explicit ImportDialog(const Path& folder) : Dialog("Import an image", 620) { browse(folder); }

    [[nodiscard]] bool isWorking() const override {
        return task_ != nullptr || (browser_ && browser_->isWorking());
    }

private:
    void browse(const Path& folder) { browser_.emplace(folder, imageExtensions()); }

    void showContents(Editor& editor) override {
        if (std::exchange(leavingBrowser_, false)) {
            browser_.reset(); // a frame late, since that frame still showed its thumbnails
        }
        if (browser_) {
            showBrowser();
            return;
        }
        keepPreviewing();
        ImGui::Dummy({ImGui::GetContentRegionAvail().x,
                      std::clamp(ImGui::GetIO().DisplaySize.y - px(320), px(30), px(250))});
        picture_.drawWithin(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), Settings().sky);
        wrappedText(summary_, theme::faint);
        showOptions();
        if (showButtons("Import", !refused_)) {
            attempt(editor, call());
        }
    }

    /// For the art first, and after that for a mask.
    void showBrowser() {
        if (choices_.art) {
            text("Choose the mask: an image of the same size that says what is solid.", theme::accent);
        }
        const bool doubleClicked = browser_->show();
        const bool chosen =
            showButtons(choices_.art ? "Use as mask" : "Next", browser_->hasName()) || doubleClicked;
        const std::optional<Path> path = chosen ? browser_->accept() : std::nullopt;
        if (!path) {
            return;
        }
        Result<Image> image = loadImage(*path);
        error = image ? "" : image.error().message;
        if (image) {
            (choices_.art ? maskPath_ : artPath_) = *path;
            (choices_.art ? choices_.mask : choices_.art) = std::make_shared<const Image>(std::move(*image));
            leavingBrowser_ = true;
        }
    }

    void showOptions() {
        ImGui::BeginDisabled(choices_.useKey);
        formLabel("Solid above alpha");
        ImGui::DragInt("##threshold", &choices_.threshold, 0.5F, 0, 254, "%d", ImGuiSliderFlags_AlwaysClamp);
        ImGui::EndDisabled();
        formRow("Colour key", choices_.useKey);
        tooltip("Pixels of this colour are empty, and all others solid");
        ImGui::SameLine();
        ImGui::BeginDisabled(!choices_.useKey);
        ImGui::SetNextItemWidth(-FLT_MIN);
        colorField("##key", choices_.key);
        ImGui::EndDisabled();
        formRow("Invert", choices_.invert);
        formLabel("Mask");
        if (ImGui::Button(choices_.mask ? "Remove" : "Choose…")) {
            if (!std::exchange(choices_.mask, nullptr)) {
                browse(artPath_.parent_path());
            }
        }
        ImGui::SameLine();
        text(choices_.mask ? maskPath_.filename().string() : "A second image that says what is solid",
             theme::faint);
    }

    void keepPreviewing() {
        if (task_ && task_->finished()) {
            const Result<Preview> preview = task_->take();
            task_.reset();
            error = preview ? "" : capitalized(preview.error().message);
            refused_ = !preview;
            if (preview) {
                picture_.set(preview->picture);
                summary_ = preview->summary;
            }
        }
        if (!task_ && previewed_ != choices_) {
            previewed_ = choices_;
            task_ = std::make_unique<Task<Result<Preview>>>(
                [choices = choices_](Progress&) { return makePreview(choices); });
        }
    }

    [[nodiscard]] Call call() const {
        Call call = {"file.import",
                     {{"path", artPath_.string()},
                      {"alphaThreshold", choices_.threshold},
                      {"invert", choices_.invert}}};
        if (choices_.useKey) {
            call.arguments.push_back({"key", toJson(choices_.key)});
        }
        if (choices_.mask) {
            call.arguments.push_back({"mask", maskPath_.string()});
        }
        return call;
    }

    std::optional<FileBrowser> browser_;
    bool leavingBrowser_ = false;
    Path artPath_;
    Path maskPath_;
    Choices choices_;
    Choices previewed_;
    std::unique_ptr<Task<Result<Preview>>> task_;
    Picture picture_;
    bool refused_ = false;
    std::string summary_ = "Reading…";
};

} // namespace

std::unique_ptr<Dialog> importDialog(const Editor& editor) {
    return std::make_unique<ImportDialog>(editor.document.namedLike("").parent_path());
}

} // namespace scarp

#include "core/base/tasks/task.h"
#include "core/formats/format_lists.h"
#include "core/formats/image/art_file.h"
#include "core/io/level_file/map_source_json.h"
#include "core/io/level_file/source_json.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/file_browser.h"
#include "ui/dialogs/files/import_preview.h"
#include "ui/dialogs/files/role_rows.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/ui_texture.h"

namespace scarp {
namespace {

class ImportDialog final : public Dialog {
public:
    explicit ImportDialog(const Path& folder)
        : Dialog("Import " + listImportFormats(), 820), browser_(std::in_place, folder, importExtensions()) {}

    [[nodiscard]] bool isWorking() const override {
        return task_ != nullptr || (browser_ && browser_->isWorking());
    }

private:
    static constexpr std::size_t shownRoles = 6; // the list scrolls for more

    void showContents(Workspace& workspace) override {
        if (std::exchange(leavingBrowser_, false)) {
            browser_.reset(); // a frame late, since that frame still showed its thumbnails
        }
        if (browser_) {
            showBrowser();
            return;
        }
        keepPreviewing();
        // The picture has the room that the rest leaves, so that the buttons stay in sight.
        const std::size_t rows =
            std::min(preview_.roles.size(), shownRoles) + (preview_.levels.size() > 1 ? 2 : 0);
        const float rest =
            std::max(px(480), px(330) + static_cast<float>(rows) * ImGui::GetFrameHeightWithSpacing());
        ImGui::Dummy({ImGui::GetContentRegionAvail().x,
                      std::clamp(ImGui::GetIO().DisplaySize.y - rest, px(30), px(250))});
        picture_.drawWithin(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), preview_.sky);
        ImGui::BeginChild("notices", {0, ImGui::GetTextLineHeightWithSpacing() * 4});
        text(task_ && preview_.summary.empty() ? "Reading…" : preview_.summary);
        for (const std::string& notice : preview_.notices) {
            wrappedText(capitalized(notice) + ".", theme::faint);
        }
        ImGui::EndChild();
        if (isImage_) {
            showImageOptions();
        } else {
            showMapOptions();
        }
        if (showButtons("Import", !refused_)) {
            attempt(workspace, call());
        }
    }

    /// For the source first, and after that for a mask.
    void showBrowser() {
        const bool forMask = !path_.empty();
        if (forMask) {
            text("Choose the mask: an image of the same size that says what is solid.", theme::accent);
        }
        const bool doubleClicked = browser_->show();
        const bool accepted =
            showButtons(forMask ? "Use as mask" : "Next", browser_->hasName()) || doubleClicked;
        const std::optional<Path> path = accepted ? browser_->accept() : std::nullopt;
        if (!path) {
            return;
        }
        const Result<std::string> bytes = readFile(*path);
        error = bytes ? "" : bytes.error().message;
        if (bytes) {
            isImage_ = forMask || looksLikeArt(*bytes);
            if (forMask) {
                options_.mask = *path;
            } else {
                path_ = *path;
            }
            leavingBrowser_ = true;
        }
    }

    void showImageOptions() {
        SolidRule& rule = options_.rule;
        int threshold = rule.alphaThreshold.value_or(127);
        bool useKey = rule.key.has_value();
        ImGui::BeginDisabled(useKey);
        formLabel("Solid above alpha");
        if (ImGui::DragInt("##threshold", &threshold, 0.5F, 0, 254, "%d", ImGuiSliderFlags_AlwaysClamp)) {
            rule.alphaThreshold = threshold;
        }
        ImGui::EndDisabled();

        formRow("Colour key", useKey);
        tooltip("Pixels of this colour are empty, and all others solid");
        ImGui::SameLine();
        ImGui::BeginDisabled(!useKey);
        ImGui::SetNextItemWidth(-FLT_MIN);
        colorField("##key", key_);
        ImGui::EndDisabled();
        rule.key = useKey ? std::optional(key_) : std::nullopt;

        formRow("Invert", rule.invert);
        formLabel("Mask");
        if (textButton(options_.mask ? "Remove" : "Choose…")) {
            rule.materials.clear();
            if (!std::exchange(options_.mask, std::nullopt)) {
                browser_.emplace(path_.parent_path(), imageExtensions());
            }
        }
        ImGui::SameLine();
        text(options_.mask ? options_.mask->filename().string() : "A second image that says what is solid",
             theme::faint);
        if (!preview_.maskColors.empty() && options_.mask) {
            showMaskColors();
        }
    }

    void showMaskColors() {
        const std::vector<Material> materials = defaultMaterials();
        std::vector<std::string_view> names = {"automatic", ColorChoice::air};
        std::ranges::transform(materials, std::back_inserter(names), &Material::id);
        std::vector<ColorChoice>& choices = options_.rule.materials;
        const std::vector<ColorChoice> usuals = hedgewarsColors();
        formLabel("Its colours");
        const float left = ImGui::GetCursorPosX();
        for (int i = 0; i < std::ssize(preview_.maskColors); ++i) {
            const Color color = preview_.maskColors[i];
            const auto choice = std::ranges::find(choices, color, &ColorChoice::color);
            const auto usual = std::ranges::find(usuals, color, &ColorChoice::color);
            std::string automatic = usual != usuals.end() ? usual->material : "dirt";
            if (color == options_.rule.key) {
                automatic = "air";
            }
            automatic += " (auto)";
            names[0] = automatic;
            std::size_t index =
                choice == choices.end() ? 0 : std::ranges::find(names, choice->material) - names.begin();
            if (i % 3 == 0) {
                ImGui::SetCursorPosX(left);
            } else {
                ImGui::SameLine();
            }
            ImGui::PushID(i);
            ImGui::ColorButton("##color", ImGui::ColorConvertU32ToFloat4(theme::packed(color)),
                               ImGuiColorEditFlags_NoAlpha);
            ImGui::SameLine(0, px(3));
            ImGui::SetNextItemWidth(px(114));
            if (editChoice(index, names)) {
                std::erase_if(choices, [&](const ColorChoice& each) { return each.color == color; });
                if (index > 0) {
                    choices.push_back({color, std::string(names[index])});
                }
            }
            ImGui::PopID();
        }
    }

    void showMapOptions() {
        const std::vector<OpenedLevel::Candidate>& levels = preview_.levels;
        if (levels.size() > 1) {
            formLabel("Level");
            if (beginDropDown("##level", options_.map.level.value_or(levels[0].name))) {
                for (int i = 0; i < std::ssize(levels); ++i) {
                    if (listRow(i, levels[i].name, levels[i].selected)) {
                        options_.map.level = levels[i].name;
                    }
                }
                ImGui::EndCombo();
            }
        }
        if (levels.size() > 1) {
            formRow("All levels", allLevels_);
            tooltip("Makes a project of them. The roles below go for each.");
        }
        if (!preview_.roles.empty()) {
            showRoles();
        }
    }

    void showRoles() {
        constexpr std::array<std::string_view, 3> shapeLabels = {"Automatic", "Their whole rectangle",
                                                                 "Their opaque pixels"};
        std::optional<BareTiles>& shapes = options_.map.tileShapes;
        std::size_t index = shapes ? 1 + static_cast<std::size_t>(*shapes) : 0;
        formLabel("Solid tiles");
        if (editChoice(index, shapeLabels)) {
            shapes = index > 0 ? std::optional(static_cast<BareTiles>(index - 1)) : std::nullopt;
        }
        tooltip("What collides of a solid tile that has no collision shapes of its own");
        showRoleRows(preview_.roles, options_.map.roles,
                     static_cast<float>(std::min(preview_.roles.size(), shownRoles)) *
                         ImGui::GetFrameHeightWithSpacing());
    }

    /// A mask of several colours on black would otherwise give a solid rectangle.
    void takeBlackForAir() {
        constexpr Color black = rgb(0x000000);
        if (std::exchange(seenMask_, options_.mask) != options_.mask && preview_.allSolid &&
            std::ranges::count(preview_.maskColors, black) > 0) {
            options_.rule.key = key_ = black;
        }
    }

    void keepPreviewing() {
        if (task_ && task_->finished()) {
            Result<ImportPreview> preview = std::exchange(task_, nullptr)->take();
            error = preview ? "" : preview.error().message;
            refused_ = !preview;
            if (preview) {
                picture_.set(preview->picture);
                preview_ = std::move(*preview);
                if (previewed_ == options_) {
                    takeBlackForAir();
                }
            }
        }
        if (!task_ && previewed_ != options_) {
            previewed_ = options_;
            task_ = std::make_unique<Task<Result<ImportPreview>>>(
                [path = path_, options = options_](Progress& progress) {
                    return previewImport(path, options, progress);
                });
        }
    }

    [[nodiscard]] Call call() const {
        const SolidRule& rule = options_.rule;
        Call call = {
            "file.import",
            {{"path", path_.string()}, {"invert", rule.invert}, {"materials", toJson(rule.materials)}}};
        const auto add = [&](const char* key, const auto& option, const auto& convert) {
            if (option) {
                call.arguments.push_back({key, convert(*option)});
            }
        };
        add("alphaThreshold", rule.alphaThreshold, std::identity());
        add("key", rule.key, formatColor);
        add("mask", options_.mask, [](const Path& mask) { return mask.string(); });
        std::ranges::move(writeMapChoices(options_.map), std::back_inserter(call.arguments));
        call.arguments.push_back({"allLevels", allLevels_});
        return call;
    }

    std::optional<FileBrowser> browser_;
    bool leavingBrowser_ = false;
    Path path_;
    bool isImage_ = false;
    bool allLevels_ = false;
    ImportOptions options_;
    Color key_ = rgb(0xff00ff);
    std::optional<ImportOptions> previewed_;
    std::unique_ptr<Task<Result<ImportPreview>>> task_;
    ImportPreview preview_;
    UiTexture picture_;
    bool refused_ = false;
    std::optional<Path> seenMask_;
};

} // namespace

std::unique_ptr<Dialog> importDialog(const Workspace& workspace) {
    return std::make_unique<ImportDialog>(workspace.document.file.namedLike("").parent_path());
}

} // namespace scarp

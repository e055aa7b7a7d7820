#include "core/base/text.h"
#include "core/formats/image/tileset_files.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/file_browser.h"
#include "ui/panels/tiles/palette.h"
#include "ui/panels/tiles/tile_inspector.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

/// Asks how a sheet is cut up, and shows the grid on it.
class SheetDialog final : public Dialog {
public:
    SheetDialog(const Workspace& workspace, Tileset tileset, Path path)
        : Dialog("Add a tileset", 720), tileset_(std::move(tileset)), path_(std::move(path)),
          addsLayer_(!workspace.activeLayer().hasTiles()) {
        if (workspace.activeLayer().hasTiles() && tileset_.images.empty()) {
            tileset_.tile = {workspace.activeLayer().cell, workspace.activeLayer().cell};
        }
    }

private:
    void showContents(Workspace& workspace) override {
        pictures_.sweep();
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(200), px(120), px(380));
        ImGui::BeginChild("form", {px(250), height});
        showForm();
        const Result<> sound = checkTileset(tileset_);
        wrappedText(sound ? describeGrid() : capitalized(sound.error().message),
                    sound ? theme::faint : theme::bad);
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("preview", {0, height}, false, ImGuiWindowFlags_HorizontalScrollbar);
        showPreview(sound.has_value());
        ImGui::EndChild();
        if (showButtons("Add", sound.has_value())) {
            add(workspace);
        }
    }

    void showForm() {
        Tileset::fields(tileset_, [](const char* name, auto& field, const FieldInfo& info = {}) {
            if constexpr (HasWidget<std::remove_reference_t<decltype(field)>>) {
                if (info.applies) {
                    fieldRow(name, field, info);
                }
            }
        });
        if (editColorKey(tileset_)) {
            applyKey(tileset_);
        }
        checkbox("Add a layer for it", &addsLayer_);
    }

    [[nodiscard]] std::string describeGrid() const {
        if (!tileset_.images.empty()) {
            return fmt::format("{}, of up to {} × {} px.", counted(tileset_.count(), "image"),
                               tileset_.tile.x, tileset_.tile.y);
        }
        const PixelRect last = tileset_.squareOf(tileset_.count() - 1);
        const Pixel spare = {tileset_.picture->width - last.right, tileset_.picture->height - last.bottom};
        const bool fitsWell = std::max(spare.x, spare.y) <= std::max(tileset_.margin, tileset_.spacing);
        return fmt::format("{} in rows of {}.{}", counted(tileset_.count(), "tile"), tileset_.columns(),
                           fitsWell ? ""
                                    : fmt::format(" {} px at the right and {} at the bottom are left over.",
                                                  spare.x, spare.y));
    }

    void showPreview(bool hasGrid) {
        const PixelRect all = tileset_.picture->bounds();
        const double fitting = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize) /
                               static_cast<double>(all.right);
        const PictureView view = PictureView::atCursor(std::clamp(fitting, 1.0, 4.0));
        view.cover("sheet", {all.right, all.bottom});
        view.fill(all, theme::field);
        pictures_.draw(tileset_, all, view);
        if (hasGrid && std::min(tileset_.tile.x, tileset_.tile.y) * view.zoom >= 4) {
            forEachIn(tilesTouching(tileset_, view.visible()), [&](Pixel place) {
                view.frame(tileset_.squareOf(place.y * tileset_.columns() + place.x),
                           withAlpha(theme::accent, 150));
            });
        }
        tooltip("Click a colour to make it transparent");
        if (const Pixel at = ImGui::IsItemActivated() ? toPixel(view.pointer()) : Pixel{-1, -1};
            all.contains(at) && tileset_.sheet->image.at(at).a > 0) {
            tileset_.key = withAlpha(tileset_.sheet->image.at(at), 255);
            applyKey(tileset_);
        }
    }

    void add(Workspace& workspace) {
        const Level& level = workspace.level();
        const std::string& stem = tileset_.id;
        const std::string id = tilesetNamed(level, stem) != nullptr
                                   ? stem + std::to_string(freeNumber(tilesetsOf(level), stem))
                                   : stem;
        Call call = {"tileset.add", {{"id", id}, {"image", path_.string()}}};
        if (isCountedId(id)) {
            call.arguments.push_back(newUid());
        }
        Tileset::fields(tileset_, [&](const char* name, const auto& field, const FieldInfo& info = {}) {
            if (info.applies) {
                call.arguments.push_back({name, toJson(field)});
            }
        });
        attempt(workspace, call, [id, addsLayer = addsLayer_](Workspace& target) -> std::unique_ptr<Dialog> {
            target.tools.pen.tileset = id;
            target.tools.pen.picked.clear();
            target.preferences.tiles.open();
            if (const Call layer = layerForTiles(target.level(), *tilesetNamed(target.level(), id));
                addsLayer && runOrNotify(target, layer)) {
                target.tools.layer = target.level().layers.back().id;
            }
            return nullptr;
        });
    }

    Tileset tileset_;
    Path path_;
    bool addsLayer_;
    SheetPictures pictures_;
};

/// Asks for a sheet or a folder: for a new tileset, or in place of the image of one that is there.
class TilesetFileDialog final : public Dialog {
public:
    TilesetFileDialog(const Workspace& workspace, std::string replaced)
        : Dialog("Choose a sheet of tiles, or a folder of images", 620), replaced_(std::move(replaced)),
          browser_(folderOfImages(workspace), imageExtensions()) {}

    [[nodiscard]] bool isWorking() const override { return browser_.isWorking(); }

private:
    void showContents(Workspace& workspace) override {
        const bool doubleClicked = browser_.show(ImGui::GetFrameHeightWithSpacing());
        if (textButton("Use all images in this folder")) {
            std::error_code ignored;
            const Path chosen = browser_.choice();
            use(workspace, (is_directory(chosen, ignored) ? chosen / "" : chosen).parent_path());
        }
        if (showButtons("Open", browser_.hasName()) || doubleClicked) {
            if (const std::optional<Path> path = browser_.accept()) {
                use(workspace, *path);
            }
        }
    }

    void use(Workspace& workspace, const Path& path) {
        if (!replaced_.empty()) {
            attempt(workspace, {"tileset.set", {{"tileset", replaced_}, {"image", path.string()}}});
            return;
        }
        Tileset tileset;
        tileset.id = tileset.name = path.stem().empty() ? "tileset" : path.stem().string();
        if (const Result<> loaded = loadSheet(tileset, path); !loaded) {
            error = loaded.error().message;
        } else {
            close(std::make_unique<SheetDialog>(workspace, std::move(tileset), path));
        }
    }

    std::string replaced_;
    FileBrowser browser_;
};

} // namespace

std::unique_ptr<Dialog> tilesetDialog(const Workspace& workspace, std::string replaced) {
    return std::make_unique<TilesetFileDialog>(workspace, std::move(replaced));
}

} // namespace scarp

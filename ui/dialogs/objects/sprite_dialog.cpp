#include "core/editor/icons.h"
#include "core/editor/tools/objects/placing.h"
#include "core/formats/image/sources.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/ids.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/file_browser.h"
#include "ui/dialogs/objects/object_dialogs.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/sheet_view.h"

namespace scarp {
namespace {

/// Whether it is still called as the editor named it: "Prop", or "Prop 2".
bool hasMadeUpName(const Object& object) {
    const std::string stem = capitalized(std::string(nameOf(object.kind)));
    return object.name == stem || stemOfId(object.name) == stem + " ";
}

class SpriteDialog final : public Dialog {
public:
    SpriteDialog(const Workspace& workspace, Call call, const Object& model, bool isAlone)
        : Dialog("Choose a sprite", 720), call_(std::move(call)), model_(model), level_(workspace.level()),
          sprite_(model.sprite.value_or(Sprite())), browser_(folderOfImages(workspace), imageExtensions()),
          canFit_(isAlone && !isAimed(model.kind)), fits_(canFit_ && !model.sprite && !model.isMarker()),
          takesName_(isAlone && call_.id == "object.set" && hasMadeUpName(model)) {
        setList(level_.images, imagesInUse(level_));
        if (!model.sprite && level_.tilesets) {
            sprite_.tileset = tilesetsOf(level_).front().id;
        }
    }

    [[nodiscard]] bool isWorking() const override { return !hasPicture() && browser_.isWorking(); }

private:
    [[nodiscard]] bool hasPicture() const { return !sprite_.image.empty() || !sprite_.tileset.empty(); }

    void usePicture(std::string image, std::string tileset) {
        sprite_.image = std::move(image);
        sprite_.tileset = std::move(tileset);
        sprite_.tile = 0;
        sprite_.region.reset();
        sprite_.frames = 1;
        zoom_ = 0;
        error.clear();
    }

    void showPictureChoice() {
        ImGui::SetNextItemWidth(px(280));
        labelNextItem("Picture");
        if (beginDropDown("##picture", hasPicture() ? nameOfPicture(level_, sprite_) : "An image file",
                          ImGuiComboFlags_HeightLarge)) {
            int row = 0;
            for (const Tileset& tileset : tilesetsOf(level_)) {
                if (listRow(row++, "Tileset " + tileset.name, tileset.id == sprite_.tileset)) {
                    usePicture("", tileset.id);
                }
            }
            for (const SpriteImage& image : spanOf(level_.images)) {
                Sprite whole;
                whole.image = image.id;
                if (listRow(row++, nameOfPicture(level_, whole), image.id == sprite_.image)) {
                    usePicture(image.id, "");
                }
            }
            ImGui::EndCombo();
        }
    }

    void showBrowser() {
        const bool doubleClicked = browser_.show(px(40));
        const std::optional<Path> path =
            showButtons("Open", browser_.hasName()) || doubleClicked ? browser_.accept() : std::nullopt;
        if (!path) {
            return;
        }
        const Result<std::string> id = loadTexture(*path, limits::sheet).and_then([&](const auto& texture) {
            return addSpriteImage(level_, texture);
        });
        if (id) {
            usePicture(*id, "");
            files_[*id] = *path;
        } else {
            error = id.error().message;
        }
    }

    /// From the pixel that was pressed to the one under the pointer. On a tileset, whole tiles.
    void select(PixelRect dragged, PixelRect bounds) {
        const Tileset* tileset = tilesetNamed(level_, sprite_.tileset);
        dragged = intersection(dragged, bounds);
        if (dragged.empty() || (tileset == nullptr && dragged.area() == 1)) {
            return;
        }
        if (tileset == nullptr) {
            sprite_.region = dragged;
            return;
        }
        const PixelRect tiles = tilesTouching(*tileset, dragged);
        const auto numberAt = [&](int x, int y) {
            return std::min(y * tileset->columns() + x, tileset->count() - 1);
        };
        sprite_.tile = numberAt(tiles.left, tiles.top);
        sprite_.region.reset();
        if (tiles.area() > 1) {
            sprite_.region = enclosing(tileset->squareOf(sprite_.tile),
                                       tileset->squareOf(numberAt(tiles.right - 1, tiles.bottom - 1)));
        }
    }

    void showPicture() {
        Sprite whole;
        whole.image = sprite_.image;
        whole.tileset = sprite_.tileset;
        const std::shared_ptr<const Image> picture = framesOf(level_, whole).front().picture;
        const PixelRect bounds = picture->bounds();
        ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::packed(theme::field));
        ImGui::BeginChild("sheet", {0, std::min(px(320), ImGui::GetIO().DisplaySize.y * 0.45F)}, false,
                          ImGuiWindowFlags_HorizontalScrollbar);
        ImGui::PopStyleColor();
        if (const ImVec2 room = ImGui::GetContentRegionAvail(); zoom_ == 0) {
            const double fitting =
                std::min(double{room.x} / picture->width, double{room.y} / picture->height);
            zoom_ = std::clamp<double>(std::exp2(std::floor(std::log2(fitting))),
                                       sprite_.tileset.empty() ? minZoom : 1, px(8));
        }
        const PictureView view = PictureView::atCursor(zoom_);
        view.cover("picture", {picture->width, picture->height});
        view.label("The picture", bounds);
        view.fill(bounds, theme::hovered);
        pictures_.textureOf(picture).drawOver(*ImGui::GetWindowDrawList(), view.toScreen(Pixel()),
                                              view.toScreen(Pixel{bounds.right, bounds.bottom}));
        if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
            const Pixel pointer = toPixel(view.pointer());
            pressed_ = ImGui::IsItemActivated() ? pointer : pressed_;
            select(enclosing(rectOf(pressed_), rectOf(pointer)), bounds);
        }
        if (checkSprite(level_, sprite_)) {
            const std::vector<SpriteFrame> frames = framesOf(level_, sprite_);
            for (const SpriteFrame& frame : frames) {
                view.frame(frame.area, withAlpha(theme::accent, 150));
            }
            view.frame(frames.front().area, theme::accent, 2);
        }
        ImGui::EndChild();
    }

    void showRegion() {
        const bool isValid = checkSprite(level_, sprite_).has_value();
        const PixelRect area =
            sprite_.region.value_or(isValid ? framesOf(level_, sprite_).front().area : PixelRect{0, 0, 1, 1});
        Pixel corner = area.origin();
        Pixel size = {area.width(), area.height()};
        const bool moved = formRow("Corner", corner, Between{0, limits::sheet});
        if (formRow("Size", size, Between{1, limits::sheet}) || moved) {
            sprite_.region = PixelRect{0, 0, size.x, size.y}.moved(corner);
        }
        formRow("Frames", sprite_.frames, Between{1, limits::frames});
        tooltip("Cuts a whole image into a strip, or goes on to the tiles or regions that follow");
        if (canFit_) {
            checkbox("Fit the shape to it", &fits_);
        }
    }

    [[nodiscard]] Call call() const {
        Call call = call_;
        if (fits_) {
            const Point frame = framesOf(level_, sprite_).front().size();
            const Point size = {std::max(frame.x * sprite_.scale.x * std::abs(model_.scale.x), 1.0),
                                std::max(frame.y * sprite_.scale.y * std::abs(model_.scale.y), 1.0)};
            call.arguments.push_back(
                {"shape", toJson(fittedTo(model_.shape, {model_.center() - size / 2, size.x, size.y}))});
            if (call.id == "object.set") { // or the sprite would be stretched as the shape is
                call.arguments.push_back({"scale", toJson(model_.scale)});
            }
        }
        if (takesName_ && !sprite_.image.empty() && !sprite_.region) {
            const Path file = withId(level_.images, sprite_.image)->texture->source.path;
            if (!file.empty()) {
                call.arguments.push_back(
                    {"name", freeName(level_.objects, capitalized(file.stem().string()))});
            }
        }
        std::optional<Sprite> sprite = sprite_;
        if (const auto file = files_.find(sprite_.image); file != files_.end()) {
            sprite->image = file->second.string();
        }
        return withArgument(call, "sprite", toJson(sprite));
    }

    void showContents(Workspace& workspace) override {
        pictures_.sweep();
        if (level_.tilesets || level_.images) {
            showPictureChoice();
        }
        if (!hasPicture()) {
            showBrowser();
            return;
        }
        ImGui::SameLine();
        const bool browses = textButton("Image file…");
        ImGui::SameLine();
        ImGui::BeginDisabled(!sprite_.region || sprite_.image.empty());
        if (textButton("Whole image")) {
            sprite_.region.reset();
        }
        ImGui::EndDisabled();
        for (const double factor : {0.5, 2.0}) {
            ImGui::SameLine();
            if (iconButton(factor < 1 ? icon::zoomOut : icon::zoomIn,
                           factor < 1 ? "Show it smaller" : "Show it larger")) {
                zoom_ = std::clamp(zoom_ * factor, minZoom, 32.0);
            }
        }
        showPicture();
        text(sprite_.image.empty() ? "Click a tile, or drag over several."
                                   : "Drag over the picture to use only a part of it.",
             theme::faint);
        showRegion();
        const Result<> valid = checkSprite(level_, sprite_);
        if (!valid) {
            wrappedText(capitalized(valid.error().message), theme::bad);
        }
        if (showButtons("Use", valid.has_value())) {
            attempt(workspace, call());
        } else if (browses) {
            usePicture("", "");
        }
    }

    static constexpr double minZoom = 1.0 / 32;

    Call call_;
    Object model_;
    Level level_;                       // with the images that have been opened here
    std::map<std::string, Path> files_; // of those, by id
    Sprite sprite_;                     // with no picture while a file is being chosen
    FileBrowser browser_;
    SheetPictures pictures_;
    double zoom_ = 0; // until it is fitted
    Pixel pressed_;
    bool canFit_;
    bool fits_;
    bool takesName_; // of an image that is its sprite as a whole
};

} // namespace

std::string nameOfPicture(const Level& level, const Sprite& sprite) {
    if (sprite.image.empty()) {
        return tilesetNamed(level, sprite.tileset)->name;
    }
    const Texture& texture = *withId(level.images, sprite.image)->texture;
    return texture.source.path.empty()
               ? fmt::format("{} × {} image", texture.image.width, texture.image.height)
               : Path(texture.source.path).filename().string();
}

std::unique_ptr<Dialog> spriteDialog(const Workspace& workspace, Call call, const Object& model,
                                     bool isAlone) {
    return std::make_unique<SpriteDialog>(workspace, std::move(call), model, isAlone);
}

} // namespace scarp

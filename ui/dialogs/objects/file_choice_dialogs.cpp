#include "core/editor/project/project.h"
#include "core/formats/format_lists.h"
#include "core/io/json/json_fields.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/choice_dialog.h"
#include "ui/dialogs/objects/object_dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// `at` is where a decoration's centre goes.
Call addImageCall(const Workspace& workspace, ImageUse use, const Path& path, Point at) {
    const std::string name = path.stem().string();
    if (use == ImageUse::Background) {
        const std::string id =
            fmt::format("background{}", freeNumber(workspace.level().layers, "background"));
        return {"layer.background", {{"id", id}, newUid(), {"name", name}, {"image", path.string()}}};
    }
    Call call = {"object.add",
                 {{"kind", toJson(ObjectKind::Decoration)},
                  {"name", name},
                  {"sprite", Json::Object{{"image", path.string()}}}}};
    if (workspace.tools.placeOn == PlaceOn::Layer) {
        call.arguments.push_back({"layer", workspace.activeLayer().id});
        at = at - workspace.parallaxOffsetOf(workspace.activeLayer());
    }
    return withArgument(call, "at", toJson(toPixel(at)));
}

/// Leaves a new decoration ready to be moved.
Continuation afterAddingImage(const Workspace& workspace, ImageUse use) {
    return [use, before = workspace.level()](Workspace& after) {
        after.view().overlays.objects = true;
        if (use == ImageUse::Decoration && runOrNotify(after, {"tool.arrange"})) {
            selectAdded(after, before);
        }
        return nullptr;
    };
}

class DroppedImageDialog final : public Dialog {
public:
    DroppedImageDialog(Path path, Point at)
        : Dialog("What is the image for?", 440), path_(std::move(path)), at_(at) {}

private:
    void showContents(Workspace& workspace) override {
        text(fitted(path_.filename().string(), ImGui::GetContentRegionAvail().x), theme::faint);
        for (const auto& [use, label] :
             {std::pair(ImageUse::Decoration, "A decoration, which can be moved, turned and resized"),
              std::pair(ImageUse::Background, "A background layer, behind all others"),
              std::pair(ImageUse::Level, "A level of its own, with the image as its ground")}) {
            if (radioButton(label, use_ == use)) {
                use_ = use;
            }
        }
        if (!showButtons(use_ == ImageUse::Level ? "Open" : "Add")) {
            return;
        }
        if (use_ == ImageUse::Level) {
            close(openFile(workspace, path_));
        } else {
            attempt(workspace, addImageCall(workspace, use_, path_, at_), afterAddingImage(workspace, use_));
        }
    }

    Path path_;
    Point at_;
    ImageUse use_ = ImageUse::Decoration;
};

} // namespace

std::unique_ptr<Dialog> fileFieldDialog(const Workspace& workspace, const std::string& current,
                                        std::function<Call(const std::string& path)> callFor) {
    const Path folder =
        absoluteOf(workspace.project ? workspace.project->path : workspace.document.file.namedLike(".scarp"))
            .parent_path();
    const auto relativeCall = [folder, callFor = std::move(callFor)](const Workspace&, const Path& path) {
        return callFor(absoluteOf(path).lexically_proximate(folder).generic_string());
    };
    return fileChoiceDialog({"Choose a file", "Choose",
                             lastWritten(folder / current) ? folder / current : folder,
                             std::vector<std::string>(), relativeCall});
}

std::unique_ptr<Dialog> addImageDialog(const Workspace& workspace, ImageUse use) {
    const auto callFor = [use](const Workspace& now, const Path& path) {
        return addImageCall(now, use, path, now.view().camera.center());
    };
    FileChoice choice = {use == ImageUse::Decoration ? "Choose an image for a decoration"
                                                     : "Choose an image for the background",
                         "Add", folderOfImages(workspace), imageExtensions(), callFor};
    choice.continuation = afterAddingImage(workspace, use);
    return fileChoiceDialog(std::move(choice));
}

std::unique_ptr<Dialog> droppedFileDialog(Workspace& workspace, const Path& path) {
    if (workspace.play || showsOverview(workspace) ||
        std::ranges::count(imageExtensions(), lowerCase(path.extension().string())) == 0) {
        return openFile(workspace, path);
    }
    return std::make_unique<DroppedImageDialog>(path, workspace.pointerOrCenter());
}

} // namespace scarp

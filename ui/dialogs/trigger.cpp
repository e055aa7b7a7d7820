#include "ui/dialogs/dialogs.h"

namespace scarp {
namespace {

Continuation performing(Call call) {
    return [call = std::move(call)](Editor& editor) { return launchOrNotify(editor, call); };
}

} // namespace

std::unique_ptr<Dialog> launchOrNotify(Editor& editor, const Call& call) {
    Result<std::unique_ptr<Dialog>> next = launch(editor, call);
    if (!next) {
        editor.notify(next.error().message, Notice::Kind::Failure);
        return nullptr;
    }
    return std::move(*next);
}

std::unique_ptr<Dialog> trigger(Editor& editor, std::string_view id) {
    commitAdjustment(editor);
    if (!commandNamed(id).isAvailable(editor)) {
        return nullptr;
    }
    if (id == "file.new") {
        return afterSavingWork(editor, [](Editor&) { return newDialog(); });
    }
    if (id == "file.samples") {
        return afterSavingWork(editor, [](Editor&) { return galleryDialog(); });
    }
    if (id == "file.open" || id == "file.import") {
        return afterSavingWork(editor, id == "file.open" ? openDialog : importDialog);
    }
    if (id == "copyImage") {
        return imageDialog(editor, "Choose an image to stamp", {"copyImage"});
    }
    if (id == "tool.tip") {
        return imageDialog(editor, "Choose an image for the brush's shape", {"tool.tip"});
    }
    if (id == "material.texture") {
        return imageDialog(editor, "Choose an image to tile over the material",
                           {"material.set", {{"material", editor.activeMaterial().id}}}, "texture");
    }
    if (id == "tiles.toPixels") {
        return launchOrNotify(editor, {"tiles.toPixels", {{"layer", editor.activeLayer().id}}});
    }
    if (id == "play.replay") {
        return replayDialog(editor);
    }
    if (id == "file.export") {
        return exportDialog(editor);
    }
    if (id == "level.resize") {
        return resizeDialog(editor);
    }
    if (id.starts_with("help.")) {
        return id == "help.about" ? aboutDialog() : (id == "help.keys" ? keysDialog() : paletteDialog());
    }
    if (id == "file.quit") {
        return afterSavingWork(editor, performing({"file.quit"}));
    }
    if (id == "file.saveAs" || id == "file.saveTrace" || id == "file.savePlay" ||
        (id == "file.save" && editor.document.needsSaveDialog())) {
        return writeDialog(editor, id);
    }
    return launchOrNotify(editor, {std::string(id)});
}

std::unique_ptr<Dialog> openFile(Editor& editor, const Path& path) {
    return afterSavingWork(editor, performing({"file.open", {{"path", path.string()}}}));
}

} // namespace scarp

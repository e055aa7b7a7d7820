#pragma once

#include "ui/dialogs/dialog.h"

namespace scarp {

struct RecoveryFile;

/// What a command's key or menu item does: runs it, or returns the dialog that has to come first.
[[nodiscard]] std::unique_ptr<Dialog> trigger(Workspace& workspace, std::string_view id);

/// Runs a command and then `continuation`. If the command turns out to be slow, it goes on behind a dialog
/// that shows its progress and can cancel it. Returns the dialog to show next, if any.
[[nodiscard]] Result<std::unique_ptr<Dialog>> launch(Workspace& workspace, const Call& call,
                                                     const Continuation& continuation = {});

/// As launch(), with a notice if it fails.
[[nodiscard]] std::unique_ptr<Dialog> launchOrNotify(Workspace& workspace, const Call& call);

/// Opens a file as if it had been picked in the Open dialog. A level of the open project just gets its tab.
[[nodiscard]] std::unique_ptr<Dialog> openFile(Workspace& workspace, const Path& path);

/// Switches the collider kind, but asks first if that would keep the window busy for seconds.
[[nodiscard]] std::unique_ptr<Dialog> useColliders(Workspace& workspace, ColliderKind kind);

/// Goes on to `continuation`, but first offers to save if work would be lost.
[[nodiscard]] std::unique_ptr<Dialog> afterSavingWork(Workspace& workspace, Continuation continuation);

/// What saving has to ask first: for a name, or whether to replace another program's changes. Null if
/// nothing.
[[nodiscard]] std::unique_ptr<Dialog> questionBeforeSaving(const Workspace& workspace,
                                                           Continuation continuation = {});

/// Where file dialogs start: by the open level, or else by its project. Empty for the working directory.
[[nodiscard]] Path folderOfWork(const Workspace& workspace);

/// The folder of the last image that was chosen, or else folderOfWork().
[[nodiscard]] Path folderOfImages(const Workspace& workspace);

/// Asks for a file to write, and passes it to the command `id`.
[[nodiscard]] std::unique_ptr<Dialog> writeDialog(const Workspace& workspace, std::string_view id,
                                                  Continuation continuation = {});

[[nodiscard]] std::unique_ptr<Dialog> exportDialog(const Workspace& workspace);
[[nodiscard]] std::unique_ptr<Dialog> openDialog(const Workspace& workspace);
[[nodiscard]] std::unique_ptr<Dialog> addLevelDialog(const Workspace& workspace);

/// Asks for an image, and adds its path to `call` as the argument `key`.
[[nodiscard]] std::unique_ptr<Dialog> imageDialog(const Workspace& workspace, const char* title, Call call,
                                                  const char* key = "path");

/// Asks for a name, starting from `name`, and adds it to `call`.
[[nodiscard]] std::unique_ptr<Dialog> nameDialog(std::string title, Call call, std::string name,
                                                 const char* action, std::string_view note);

/// The same for a call whose first argument says what is renamed.
[[nodiscard]] std::unique_ptr<Dialog> renameDialog(Call call, std::string name, std::string_view note = {});

/// Asks for the image of a new tileset, or for another one for the tileset `replaced`.
[[nodiscard]] std::unique_ptr<Dialog> tilesetDialog(const Workspace& workspace, std::string replaced = {});

[[nodiscard]] std::unique_ptr<Dialog> replayDialog(const Workspace& workspace);
[[nodiscard]] std::unique_ptr<Dialog> importDialog(const Workspace& workspace);
[[nodiscard]] std::unique_ptr<Dialog> recoveryDialog(std::vector<RecoveryFile> found);
[[nodiscard]] std::unique_ptr<Dialog> galleryDialog();
[[nodiscard]] std::unique_ptr<Dialog> newDialog();
[[nodiscard]] std::unique_ptr<Dialog> aboutDialog();
[[nodiscard]] std::unique_ptr<Dialog> keysDialog();
[[nodiscard]] std::unique_ptr<Dialog> paletteDialog();
[[nodiscard]] std::unique_ptr<Dialog> resizeDialog(const Workspace& workspace);

} // namespace scarp

#pragma once

#include "ui/dialogs/dialog.h"

namespace scarp {

struct ObjectType;

/// The dialog of a command of the Objects menu. Null for any other id.
[[nodiscard]] std::unique_ptr<Dialog> objectDialog(const Workspace& workspace, std::string_view id);

[[nodiscard]] std::unique_ptr<Dialog> duplicateTypeDialog(const ObjectType& type);

/// Asks what is to become of its instances, in all levels of a project. Null if it has none.
[[nodiscard]] std::unique_ptr<Dialog> deleteTypeDialog(const Workspace& workspace, const ObjectType& type);

/// Asks for an image, a tile or a region, and adds it to `call` as the argument "sprite", with the other
/// settings of the sprite of `model`. If `call` is for that alone, it offers to fit the shape to the picture.
[[nodiscard]] std::unique_ptr<Dialog> spriteDialog(const Workspace& workspace, Call call, const Object& model,
                                                   bool isAlone);

/// Its image's file name, or its tileset's name.
[[nodiscard]] std::string nameOfPicture(const Level& level, const Sprite& sprite);

/// Asks for any file, and runs the command that `callFor` makes of its path from the folder of the project,
/// or else of the level.
[[nodiscard]] std::unique_ptr<Dialog> fileFieldDialog(const Workspace& workspace, const std::string& current,
                                                      std::function<Call(const std::string& path)> callFor);

enum class ImageUse : std::uint8_t { Decoration, Background, Level };

/// Asks for an image, and adds it to the level.
[[nodiscard]] std::unique_ptr<Dialog> addImageDialog(const Workspace& workspace, ImageUse use);

/// Asks what an image is to be. Any other file is opened.
[[nodiscard]] std::unique_ptr<Dialog> droppedFileDialog(Workspace& workspace, const Path& path);

} // namespace scarp

#pragma once

#include "core/base/tasks/progress.h"
#include "core/formats/image/image_import.h"
#include "core/formats/importers.h"

// Images that a level was made from, and reading them again when they have changed.

namespace scarp {

[[nodiscard]] SourceFile sourceOf(const Path& path, std::string_view bytes);

[[nodiscard]] Result<std::shared_ptr<const Texture>> loadTexture(const Path& path,
                                                                 int maxSide = limits::texture);

/// Adds an image for sprites to the level, and returns its id.
[[nodiscard]] Result<std::string> loadSpriteImage(Level& level, const Path& path);

/// Imports an image as a layer that remembers its file and the options, so that it can be reloaded.
[[nodiscard]] Result<OpenedLevel> importImageFile(const ImportFile& file, const ImportOptions& options,
                                                  Progress* progress);

[[nodiscard]] std::vector<SourceFile> sourcesOf(const Level& level);

/// Without those of locked layers.
[[nodiscard]] std::vector<SourceFile> reloadableSourcesOf(const Level& level);

/// Refuses a file that is one of the images that the level was made from.
[[nodiscard]] Result<> checkNotSource(const Level& level, const Path& file);

/// The checksum that a source would get now, or none if it is not a file that can be read.
[[nodiscard]] std::optional<std::uint32_t> checksumNow(const Path& path);

/// A file that is gone has not.
[[nodiscard]] bool hasChanged(const SourceFile& source);

/// Replaces each layer, texture, tileset and sprite whose file has changed. With
/// `keepEdits`, the pixels of a layer that have been edited stay as they are. If an image lay within the
/// level, the level grows to hold it. It never shrinks.
///
/// What cannot be reloaded stays as it is, with a notice of the kind Failure.
[[nodiscard]] Level withSourcesReloaded(Level level, bool keepEdits, std::vector<Notice>& notices,
                                        Progress* progress = nullptr);

} // namespace scarp

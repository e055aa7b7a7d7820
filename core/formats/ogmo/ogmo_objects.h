#pragma once

#include "core/formats/ogmo/ogmo_layers.h"

namespace scarp {

/// Adds the member "values" of a level, an entity or a decal.
void readOgmoValues(const JsonReader& owner, LevelDraft& draft, Properties& properties);

/// `role` is the layer's.
[[nodiscard]] Result<> addOgmoEntities(const JsonReader& layer, ImportRole role, const OgmoProject& project,
                                       LevelDraft& draft);

/// They become decorations on a layer of their own.
[[nodiscard]] Result<> addOgmoDecals(const JsonReader& layer, const OgmoProject& project, LevelDraft& draft);

/// Ogmo's "#rrggbbaa". None for anything else.
[[nodiscard]] std::optional<Color> readOgmoColor(const JsonReader& reader);

/// The image in a file of the project's, or else in a definition's "data:" address.
[[nodiscard]] Result<std::shared_ptr<const Texture>> loadOgmoImage(const OgmoProject& project,
                                                                   const std::string& path,
                                                                   std::string_view address,
                                                                   LevelDraft& draft);

} // namespace scarp

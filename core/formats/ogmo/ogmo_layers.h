#pragma once

#include "core/base/tasks/progress.h"
#include "core/formats/common/draft/level_draft.h"
#include "core/io/json/json_reader.h"

namespace scarp {

struct OgmoProject {
    JsonReader reader; ///< empty if there is none
    Path folder;

    /// One of the definitions in a list, such as "layers", by a member that is text.
    [[nodiscard]] std::optional<JsonReader> find(std::string_view list, std::string_view key,
                                                 std::string_view value) const;
};

[[nodiscard]] Result<> addOgmoLayers(const JsonReader& level, const OgmoProject& project, LevelDraft& draft,
                                     Progress* progress);

} // namespace scarp

#pragma once

#include "ui/panels/objects/form_fields.h"
#include "ui/panels/properties/property_row.h"

namespace scarp {

struct ObjectType;

/// What a form shows of some objects, some paths, or a type. Making one is linear in them, and showing it is
/// not.
struct FormSummary {
    std::shared_ptr<const Call> call; ///< sets their fields. Its first argument names them
    std::size_t count = 0;
    FormFields fields = {};
    std::vector<PropertyRow> properties = {};

    // The rest is not for paths.
    const Object* first = nullptr;
    Point center = {};
    std::optional<PlayRole> role = {}; ///< none if they differ
    bool allHaveBodies = true;
    bool anyHasOwnValues = false;
    FormFields spriteFields = {};
    std::size_t sprites = 0;    ///< how many have one
    bool mixedPictures = false; ///< or only some have one
    bool ownSprite = false;
};

// These point into the level or the type.
[[nodiscard]] FormSummary summarizeObjects(const Level& level, std::span<const std::size_t> indices);
[[nodiscard]] FormSummary summarizePaths(const Level& level, std::span<const std::size_t> indices);
[[nodiscard]] FormSummary summarizeType(const ObjectType& type);

} // namespace scarp

#pragma once

#include "core/level/definitions/auto_tile.h"
#include "ui/widgets/sheet_view.h"

namespace scarp {

/// Draws a rule's pattern with its corner at the view's, a cell to each of the view's pixels.
void drawPattern(const TileRule& rule, const PictureView& view);

/// A rule's pattern as a grid to click on, with a choice of its size and of what a click asks for.
class PatternEditor {
public:
    /// Returns whether it has changed the rule's pattern or values.
    bool show(const Level& level, const AutoTile& autoTile, TileRule& rule);

private:
    void showSubject(const Level& level, const AutoTile& autoTile);
    [[nodiscard]] char symbolFor(TileRule& rule, bool wanted) const;

    bool asksForAny_ = false;
    std::string terrain_; // the id of another terrain that a click asks for; empty for the rule's own
};

} // namespace scarp

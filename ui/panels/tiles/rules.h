#pragma once

#include "ui/panels/tiles/rule_pattern.h"
#include "ui/shell/ui.h"

namespace scarp {

/// An auto-tile's rules: their list, and the selected one's pattern and fields. The level shows each change.
class RulesPanel {
public:
    void show(Ui& ui, SheetPictures& pictures);

private:
    void followSelection(const Ui& ui);
    void showAutoTileChoice(Ui& ui, const AutoTile& autoTile);
    void showListButtons(Ui& ui, const AutoTile& autoTile);
    void showList(Ui& ui, const AutoTile& autoTile, SheetPictures& pictures);

    std::pair<std::string, std::string> followed_; // the layer and the terrain that were selected
    std::string shown_;                            // an auto-tile's id
    int selected_ = 0;
    int revealed_ = 0; // the row that was last scrolled into sight
    PatternEditor pattern_;
};

} // namespace scarp

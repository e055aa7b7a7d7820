#pragma once

#include "ui/shell/ui.h"
#include "ui/widgets/ui_texture.h"

namespace scarp {

/// The palette: a swatch for each material.
class MaterialsPanel {
public:
    void show(Ui& ui);

    /// For its title.
    static constexpr int buttonCount = 2;
    static void showButtons(Ui& ui);

private:
    void refresh(const Level& level);

    std::shared_ptr<const std::vector<Material>> materials_; // what the swatches show
    std::vector<UiTexture> swatches_;
};

} // namespace scarp

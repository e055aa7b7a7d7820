#include "ui/shell/samples.h"

namespace scarp {

namespace embedded {
extern const std::string_view islandLevel;
extern const std::string_view cavesLevel;
extern const std::string_view villageLevel;
extern const std::string_view meadowLevel;
extern const std::string_view yardLevel;
extern const std::string_view flatlandLevel;
} // namespace embedded

std::array<Sample, 6> samples() {
    return {{{"Artillery island", "F5, then 2 for grenades", embedded::islandLevel},
             {"Caves", "F5, then 4 for the drill", embedded::cavesLevel},
             {"Village", "F5 to run over merged blocks", embedded::villageLevel},
             {"Demolition yard", "F5, and blast the legs", embedded::yardLevel},
             {"Flatland", "Ctrl+F5 plays from inside", embedded::flatlandLevel},
             {"Meadow", "F5, and blast tiles that mend", embedded::meadowLevel}}};
}

} // namespace scarp

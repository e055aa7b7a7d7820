#include "ui/shell/samples.h"

namespace scarp {

namespace embedded {
extern const std::string_view islandLevel;
extern const std::string_view cavesLevel;
extern const std::string_view villageLevel;
extern const std::string_view meadowLevel;
extern const std::string_view yardLevel;
extern const std::string_view contraptionLevel;
extern const std::string_view flatlandLevel;
extern const std::string_view platformerProject;
extern const std::string_view hillsLevel;
extern const std::string_view mineLevel;
extern const std::string_view keepLevel;
} // namespace embedded

std::array<Sample, 8> samples() {
    static const std::array<BuiltInFile, 4> platformer = {
        {{"platformer.scarp-project", embedded::platformerProject},
         {"hills.scarp", embedded::hillsLevel},
         {"mine.scarp", embedded::mineLevel},
         {"keep.scarp", embedded::keepLevel}}};
    return {{{"Artillery island", "F5, then 2 for grenades", embedded::islandLevel},
             {"Platformer", "F5, and walk through the door", embedded::hillsLevel, platformer},
             {"Contraption", "F5, and get the ball home", embedded::contraptionLevel},
             {"Caves", "F5, then 4 to drill for rubies", embedded::cavesLevel},
             {"Village", "F5 to run over merged blocks", embedded::villageLevel},
             {"Demolition yard", "F5, and blast the legs", embedded::yardLevel},
             {"Flatland", "Ctrl+F5 plays from inside", embedded::flatlandLevel},
             {"Meadow", "F5, and blast tiles that mend", embedded::meadowLevel}}};
}

} // namespace scarp

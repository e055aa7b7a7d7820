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
    return {{{"Artillery island", "F5 fires at the lighthouse", embedded::islandLevel},
             {"Platformer", "F5, and D to the next level", embedded::hillsLevel, platformer},
             {"Contraption", "F5 starts a chain reaction", embedded::contraptionLevel},
             {"Caves", "F5 lets the daylight in", embedded::cavesLevel},
             {"Village", "F5 to ride over a rope bridge", embedded::villageLevel},
             {"Demolition yard", "F5 swings the wrecking ball", embedded::yardLevel},
             {"Flatland", "F5, then V: a maze from inside", embedded::flatlandLevel},
             {"Meadow", "F5 blasts tiles, which mend", embedded::meadowLevel}}};
}

} // namespace scarp

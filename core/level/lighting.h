#pragma once

#include "core/base/drawing/color.h"
#include "core/level/fields.h"

namespace scarp {

/// The light that a level has besides that of its objects and materials.
struct Lighting {
    Color ambient = rgb(0xffffff); ///< multiplies all colours, the sky's too, where nothing else shines
    double sun = 0;                ///< its strength, or 0 for none
    Color sunColor = rgb(0xfff1d6);
    double sunAngle = 75; ///< degrees, clockwise on the screen: the way that it shines
    double sunSoftness = 0.5;

    friend bool operator==(const Lighting&, const Lighting&) = default;

    static void fields(auto& self, auto&& visit) {
        const Lighting usual;
        const bool shines = self.sun > 0;
        visit("ambient", self.ambient,
              FieldInfo{.help = "The light where nothing shines. White leaves all colours as they are.",
                        .omitted = self.ambient == usual.ambient});
        visit("sun", self.sun,
              FieldInfo{.range = {0, limits::lightStrength},
                        .help = "Its strength, or 0 for none. Darken the ambient light to see its shadows.",
                        .omitted = !shines});
        visit("sunColor", self.sunColor,
              FieldInfo{.applies = shines, .omitted = !shines && self.sunColor == usual.sunColor});
        visit("sunAngle", self.sunAngle,
              FieldInfo{.range = {-360, 360},
                        .applies = shines,
                        .help = "The way that it shines: 0 is to the right, and 90 straight down",
                        .omitted = !shines && self.sunAngle == usual.sunAngle});
        visit("sunSoftness", self.sunSoftness,
              FieldInfo{.range = {0, 1},
                        .applies = shines,
                        .omitted = !shines && self.sunSoftness == usual.sunSoftness});
    }
};

} // namespace scarp

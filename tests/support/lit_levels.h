#pragma once

#include "tests/support/machines.h"

namespace scarp::test {

/// 512 x 256 of black air, with a white lamp at 100, 128 that has a range of 400, and then `script`.
[[nodiscard]] inline Level lampLevel(std::string_view script = "") {
    return scripted(scripted(newLevel({512, 256, 64}).value(), R"({"do": "level.set", "ambient": "#000000"}
{"do": "object.add", "id": "lamp", "kind": "light", "shape": {"circle": [100, 128, 4]}, "color": "#ffffff", "range": 400})"),
                    script);
}

/// With some of all that shines or casts a shadow.
[[nodiscard]] inline Level everyLight() {
    return lampLevel(R"({"do": "level.set", "ambient": "#101820", "sun": 0.4, "sunAngle": 60}
{"do": "material.set", "material": "ice", "glow": 0.6, "glowRange": 80}
{"do": "fill", "material": "dirt", "shape": {"ellipse": [256, 250, 300, 60]}}
{"do": "fill", "material": "rock", "shape": {"polygon": [[180, 60], [330, 40], [250, 110]]}}
{"do": "fill", "material": "ice", "shape": {"circle": [400, 190, 16]}}
{"do": "object.add", "id": "post", "shape": {"rect": [150, 140, 12, 40]}, "angle": 20}
{"do": "object.add", "id": "spot", "kind": "light", "at": [460, 40], "angle": 120, "cone": 50, "softness": 0.1}
{"do": "object.add", "id": "fill", "kind": "light", "at": [40, 230], "range": 60, "strength": 0.5, "shadows": false})");
}

} // namespace scarp::test

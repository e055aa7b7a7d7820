#pragma once

#include "core/base/drawing/draw_list.h"
#include "core/play/particles.h"

namespace scarp {

/// As they were `secondsBack` ago. It ends the pass before them. Fire and sparks show in the dark.
void drawParticles(const Particles& particles, double secondsBack, DrawList& drawList);

} // namespace scarp

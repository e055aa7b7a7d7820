#pragma once

#include "core/editor/icons.h"
#include "core/editor/workspace.h"

// The toys, as the pointer works them in play.

namespace scarp {

struct ToyInfo {
    Toy toy;
    std::string_view command; ///< that selects it
    std::string_view name;
    std::string_view key;
    const char* icon;
    std::string_view hint;
};

inline constexpr auto toyTable = std::to_array<ToyInfo>({
    {Toy::Blast, "toy.blast", "Blast", "1", icon::blast, "Click to blow a crater"},
    {Toy::Grenade, "toy.grenade", "Grenade", "2", icon::grenade,
     "Click to lob one; it bounces for two seconds"},
    {Toy::Rocket, "toy.rocket", "Rocket", "3", icon::rocket, "Click to fire at the cursor"},
    {Toy::Drill, "toy.drill", "Drill", "4", icon::drill, "Hold to dig"},
    {Toy::Gun, "toy.gun", "Ground gun", "5", icon::gun, "Hold to spray the selected material"},
    {Toy::Ball, "toy.ball", "Ball", "6", icon::ball, "Click to drop one"},
    {Toy::Crate, "toy.crate", "Crate", "7", icon::crate, "Click to drop one"},
    {Toy::Rain, "toy.rain", "Rain", "8", icon::rain, "Click for 500 balls and crates"},
    {Toy::Drag, "toy.drag", "Drag", "9", icon::drag, "Hold any body"},
});

[[nodiscard]] constexpr const ToyInfo& infoOf(Toy toy) {
    return *std::ranges::find(toyTable, toy, &ToyInfo::toy);
}

/// Whether it takes or adds ground, as much as the blast radius says.
[[nodiscard]] constexpr bool usesBlastRadius(Toy toy) {
    return toy == Toy::Blast || toy == Toy::Grenade || toy == Toy::Rocket || toy == Toy::Drill ||
           toy == Toy::Gun;
}

/// Returns false if the press is left for the active tool. During a replay it is dropped.
[[nodiscard]] bool pressToy(Workspace& workspace, Point at, bool secondary);

// These do nothing unless a toy is being held down.
void aimToy(Workspace& workspace, Point at);
void releaseToy(Workspace& workspace);

} // namespace scarp

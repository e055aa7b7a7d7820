#pragma once

#include "core/base/limits.h"
#include "core/level/fields.h"

#include <array>
#include <string>
#include <vector>

namespace scarp {

enum class BehaviourKind : std::uint8_t { None, Hazard, Checkpoint, Ladder, Explosive, Switch };

[[nodiscard]] constexpr std::array<std::string_view, 6> namesOf(BehaviourKind /*tag*/) {
    return {"none", "hazard", "checkpoint", "ladder", "explosive", "switch"};
}

enum class SwitchMode : std::uint8_t { Once, Hold, Toggle };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(SwitchMode /*tag*/) {
    return {"once", "hold", "toggle"};
}

/// What an object does in play. To a game it is plain data.
struct Behaviour {
    BehaviourKind kind = BehaviourKind::None;
    bool blocksCharacter = true;

    // Of an explosive.
    double blastRadius = 48;  ///< pixels
    double impactSpeed = 300; ///< pixels a second; 0 for never
    double fuse = 0.1;        ///< seconds

    // Of a switch.
    SwitchMode switchMode = SwitchMode::Once;
    std::vector<std::string> targets; ///< the ids of objects and joints

    /// The id of the one object that works a switch or reaches a goal. If it is empty, all that falls works a
    /// switch, and the character reaches a goal.
    std::string triggeredBy;

    friend bool operator==(const Behaviour&, const Behaviour&) = default;

    static void fields(auto& self, auto&& visit, bool hasBody = true, bool isGoal = false,
                       bool collides = true) {
        visit("blocksCharacter", self.blocksCharacter,
              FieldInfo{.applies = collides,
                        .help = "Without it the character, its shots and other such objects pass through",
                        .omitted = self.blocksCharacter});
        visit("behaviour", self.kind,
              FieldInfo{.applies = hasBody, .omitted = self.kind == BehaviourKind::None});
        const bool explodes = hasBody && self.kind == BehaviourKind::Explosive;
        const bool switches = hasBody && self.kind == BehaviourKind::Switch;
        visit("blastRadius", self.blastRadius,
              FieldInfo{.range = {1, limits::brush},
                        .quantity = Quantity::Length,
                        .applies = explodes,
                        .help = "Other explosives within it go off too",
                        .omitted = self.blastRadius == 48});
        visit(
            "impactSpeed", self.impactSpeed,
            FieldInfo{
                .range = {0, 10'000},
                .quantity = Quantity::Length,
                .applies = explodes,
                .help = "A hit at so many pixels a second sets it off. At 0, only a blast or a switch does.",
                .omitted = self.impactSpeed == 300});
        visit("fuse", self.fuse,
              FieldInfo{.range = {0, 20},
                        .applies = explodes,
                        .help = "Seconds from being set off to the blast",
                        .omitted = self.fuse == 0.1});
        visit("switchMode", self.switchMode,
              FieldInfo{.applies = switches,
                        .help =
                            "Once stays on, hold is on while it is touched, and toggle changes at each touch",
                        .omitted = self.switchMode == SwitchMode::Once});
        visit("targets", self.targets, FieldInfo{.applies = switches, .omitted = self.targets.empty()});
        visit("triggeredBy", self.triggeredBy,
              FieldInfo{.applies = switches || isGoal, .omitted = self.triggeredBy.empty()});
    }
};

/// How the character that starts at a spawn point moves.
struct CharacterSettings {
    double runSpeed = 0;   ///< pixels a second; 0 for what suits its height
    double jumpHeight = 0; ///< pixels; likewise
    double airControl = 0.5;

    friend bool operator==(const CharacterSettings&, const CharacterSettings&) = default;

    static void fields(auto& self, auto&& visit, bool applies = true) {
        visit("runSpeed", self.runSpeed,
              FieldInfo{.range = {0, 5000},
                        .quantity = Quantity::Length,
                        .applies = applies,
                        .help = "Pixels a second. 0 gives it 5.5 times its height.",
                        .omitted = self.runSpeed == 0});
        visit("jumpHeight", self.jumpHeight,
              FieldInfo{.range = {0, 5000},
                        .quantity = Quantity::Length,
                        .applies = applies,
                        .help = "Pixels, with the key held. 0 gives it about 2.5 times its height.",
                        .omitted = self.jumpHeight == 0});
        visit("airControl", self.airControl,
              FieldInfo{.range = {0, 1},
                        .applies = applies,
                        .help = "How well it steers in the air: 0 not at all, and 1 as well as on the ground",
                        .omitted = self.airControl == 0.5});
    }
};

} // namespace scarp

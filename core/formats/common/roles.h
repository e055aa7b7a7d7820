#pragma once

#include "core/formats/common/conventions.h"
#include "core/formats/opened_level.h"

namespace scarp {

/// Settles each role of one level, between the user's choices and the importer's guesses, and lists them.
class Roles {
public:
    /// Both must outlive this. `known` gains every name that a choice could have meant.
    Roles(const MapChoices& choices, std::set<std::string>& known) : choices_(choices), known_(known) {}

    /// The first of `names` is the one to list, and the user may have used any. `--solid` only speaks of
    /// layers and values.
    ImportRole settle(RoleRow::Kind kind, const std::vector<std::string>& names, RoleGuess guess);

    /// What the user has asked for by one of these names, leaving `--solid` aside.
    [[nodiscard]] std::optional<ImportRole> chosen(const std::vector<std::string>& names) const;

    /// Whether `--solid` has been given, so that guesses make nothing collide.
    [[nodiscard]] bool hasSolidList() const { return choices_.solid.has_value(); }

    /// Layers first, then values, tiles and classes.
    [[nodiscard]] std::vector<RoleRow> rows() const;

    /// What collides, or what could. A solid tile or class is no ground until the level uses it.
    [[nodiscard]] std::optional<Notice> summary(bool hasGround) const;

private:
    const MapChoices& choices_;
    std::set<std::string>& known_;
    std::vector<RoleRow> rows_;
    std::set<std::pair<RoleRow::Kind, std::string>> listed_;
};

/// Gives guesses that are not sure their meaning, by what else one map has. A weak guess only counts if
/// nothing is surely solid, and a platform is one-way only beside a layer that is solid.
void weighGuesses(std::span<std::optional<RoleGuess>> guesses);

/// Refuses a choice that names none of `known`.
[[nodiscard]] Result<> checkChoices(const MapChoices& choices, const std::set<std::string>& known);

} // namespace scarp

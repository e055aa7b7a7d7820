#include "core/formats/common/roles.h"
#include "core/base/text.h"
#include "core/formats/common/word_list.h"

namespace scarp {

ImportRole Roles::settle(RoleRow::Kind kind, const std::vector<std::string>& names, RoleGuess guess) {
    known_.insert(names.begin(), names.end());
    const bool followsSolidList =
        choices_.solid && (kind == RoleRow::Kind::Layer || kind == RoleRow::Kind::Value);
    if (const std::optional<ImportRole> role = chosen(names)) {
        guess = {*role, "your choice"};
    } else if (followsSolidList && std::ranges::find_first_of(names, *choices_.solid) != names.end()) {
        const bool staysOneWay =
            guess.role == ImportRole::OneWay && guess.strength == RoleGuess::Strength::Sure;
        guess = {staysOneWay ? ImportRole::OneWay : ImportRole::Solid, "your choice"};
    } else if (followsSolidList && (isGround(guess.role) || guess.role == ImportRole::ByTiles)) {
        guess = {ImportRole::Passable, "you have made others solid"};
    }
    if (!names[0].empty() && listed_.emplace(kind, names[0]).second) {
        rows_.push_back({kind, names[0], guess.role, std::move(guess.reason)});
    }
    return guess.role;
}

std::optional<ImportRole> Roles::chosen(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
        if (const auto found = choices_.roles.find(name); found != choices_.roles.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

std::vector<RoleRow> Roles::rows() const {
    std::vector<RoleRow> sorted = rows_;
    std::ranges::stable_sort(sorted, {}, &RoleRow::kind);
    return sorted;
}

std::optional<Notice> Roles::summary(bool hasGround) const {
    const auto list = [&](const auto& test) {
        constexpr std::size_t most = 12;
        std::vector<std::string> names;
        for (const RoleRow& row : rows_) {
            if (test(row) && names.size() <= most) {
                names.push_back(names.size() < most ? fmt::format("{} \"{}\"", nameOf(row.kind), row.name)
                                                    : "more");
            }
        }
        return joinWords(names, ", ");
    };
    std::vector<std::string> parts;
    for (const auto& [role, words] :
         {std::pair(ImportRole::Solid, "solid"), std::pair(ImportRole::OneWay, "one-way"),
          std::pair(ImportRole::Ladder, "ladders"), std::pair(ImportRole::Hazard, "hazards")}) {
        if (const std::string names =
                list([wanted = role](const RoleRow& row) { return row.role == wanted; });
            !names.empty()) {
            parts.push_back(fmt::format("{}: {}", words, names));
        }
    }
    const auto isLayerOrValue = [](const RoleRow& row) { return row.kind <= RoleRow::Kind::Value; };
    if (std::ranges::any_of(rows_, [&](const RoleRow& row) {
            return isGround(row.role) && (hasGround || isLayerOrValue(row));
        })) {
        return Notice{joinWords(parts, "; "), "--solid, --one-way, --passable and --role change that"};
    }
    const std::string names = list(isLayerOrValue);
    return names.empty() ? std::nullopt
                         : std::optional(Notice{"nothing collides yet; the choice is of " + names,
                                                "--solid picks them"});
}

void weighGuesses(std::span<std::optional<RoleGuess>> guesses) {
    using Strength = RoleGuess::Strength;
    const auto has = [&](Strength strength) {
        return std::ranges::any_of(guesses, [&](const std::optional<RoleGuess>& guess) {
            return guess && guess->strength == strength && guess->role == ImportRole::Solid;
        });
    };
    const bool hasSureGround = has(Strength::Sure);
    const bool hasGround = hasSureGround || has(Strength::Weak);
    for (std::optional<RoleGuess>& guess : guesses) {
        if (guess && guess->strength == Strength::Weak && guess->role == ImportRole::Solid && hasSureGround) {
            guess.reset();
        } else if (guess && guess->strength == Strength::Platform && !hasGround) {
            guess->role = ImportRole::Solid;
        }
    }
}

Result<> checkChoices(const MapChoices& choices, const std::set<std::string>& known) {
    std::map<std::string, ImportRole> asked = choices.roles;
    for (const std::string& name : choices.solid.value_or(std::vector<std::string>())) {
        asked.emplace(name, ImportRole::Solid);
    }
    for (const auto& [name, role] : asked) {
        if (!known.contains(name)) {
            return fail("there is no layer, value, tile or class \"{}\" to make {}; {}", name, nameOf(role),
                        suggestName(name, std::vector<std::string_view>(known.begin(), known.end())));
        }
    }
    return {};
}

} // namespace scarp

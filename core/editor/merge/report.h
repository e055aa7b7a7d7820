#pragma once

#include "core/base/geometry.h"

#include <functional>
#include <string>
#include <vector>

namespace scarp {

/// Something as two people found it, and as each of them left it.
template <class T>
struct Versions {
    T base;
    T ours;
    T theirs;

    /// `part(version)` of each.
    template <class Part>
    [[nodiscard]] auto map(const Part& part) const {
        return Versions<std::decay_t<decltype(part(base))>>{part(base), part(ours), part(theirs)};
    }
};

enum class Branch : std::uint8_t { Ours, Theirs };

[[nodiscard]] constexpr std::string_view nameOf(Branch side) {
    return side == Branch::Ours ? "ours" : "theirs";
}

[[nodiscard]] constexpr Branch otherThan(Branch side) {
    return side == Branch::Ours ? Branch::Theirs : Branch::Ours;
}

/// Two changes that cannot both be had.
struct Conflict {
    std::string place;   ///< such as: layer "terrain"
    std::string message; ///< what each side did, and what the merged level has
    PixelRect area = {}; ///< where in the merged level, if it is anywhere
};

/// Settles conflicts, and lists them.
struct MergeReport {
    Branch winner = Branch::Ours;
    std::vector<Conflict> conflicts = {};
    std::vector<std::string> notes = {}; ///< what a merge did that nobody asked for, such as a new id

    template <class T>
    [[nodiscard]] const T& winning(const Versions<T>& versions) const {
        return winner == Branch::Ours ? versions.ours : versions.theirs;
    }

    /// For a conflict that the winner settles.
    void overrule(const std::string& place, const std::string& what, PixelRect area = {}) {
        conflicts.push_back({place, what + "; " + std::string(nameOf(winner)) + " is kept", area});
    }
};

/// The version that was changed, or null if both were and they differ.
template <class T, class Equal = std::equal_to<>>
[[nodiscard]] const T* changedOne(const Versions<T>& versions, const Equal& equal = {}) {
    if (equal(versions.base, versions.theirs) || equal(versions.ours, versions.theirs)) {
        return &versions.ours;
    }
    return equal(versions.base, versions.ours) ? &versions.theirs : nullptr;
}

/// The same, or else the winner's and a conflict about `what`.
template <class T, class Equal = std::equal_to<>>
[[nodiscard]] T mergeValue(const Versions<T>& versions, const std::string& place, const std::string& what,
                           MergeReport& report, const Equal& equal = {}) {
    if (const T* changed = changedOne(versions, equal)) {
        return *changed;
    }
    report.overrule(place, "both sides changed " + what);
    return report.winning(versions);
}

} // namespace scarp

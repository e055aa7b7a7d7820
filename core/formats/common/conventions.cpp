#include "core/formats/common/conventions.h"
#include "core/base/text.h"
#include "core/formats/common/word_list.h"

namespace scarp {
namespace {

using Words = std::vector<std::string>;

struct Convention {
    ImportRole role;
    RoleGuess::Strength strength;
    std::string_view
        words; ///< any of them, in the singular. A star goes for any letters, and for the gaps between words
};

using enum ImportRole;
using enum RoleGuess::Strength;

/// The first row that fits is taken.
constexpr std::array<Convention, 10> conventions = {{
    {Passable, Sure, "*nocoll* *noncoll* *notcoll* *nonsolid* *notsolid* passable fake"},
    {OneWay, Sure,
     "*oneway* *1way* *oneside* *semisolid* *unisolid* *jumpthr* *passthr* *dropthr* *fallthr* *toponly*"},
    {Ladder, Sure, "ladder* climb*"},
    {Hazard, Sure, "hazard* spike* lava acid damage* danger* death* deadly kill* hurt* harm* lethal"},
    {Passable, Sure, "water liquid trigger sensor camera"},
    {Actor, Sure,
     "moving enemy enemies mob npc monster player hero coin gem key item pickup collectible collectable "
     "entity entities actor spawn*"},
    {Solid, Sure, "*collid* *collision* *colision* solid* blocked blocking blocker impassable"},
    {Passable, Sure,
     "*background* *foreground* bg fg back backdrop deco* detail sky cloud parallax shadow light overlay air "
     "empty"},
    {OneWay, Platform, "platform ledge"},
    {Solid, Weak, "ground wall floor ceiling terrain block obstacle slope land"},
}};

/// "oneWay_platform2" has one, way, platform and 2.
Words wordsIn(std::string_view text) {
    const auto classOf = [](unsigned char letter) {
        return std::isdigit(letter) != 0 ? 1 : std::isalpha(letter) != 0 || letter >= 0x80 ? 2 : 0;
    };
    Words words;
    unsigned char last = ' ';
    for (const unsigned char letter : text.substr(0, 256)) {
        if (classOf(letter) != 0) {
            if (classOf(letter) != classOf(last) || (std::isupper(letter) != 0 && std::islower(last) != 0)) {
                words.emplace_back();
            }
            words.back() += static_cast<char>(std::tolower(letter));
        }
        last = letter;
    }
    return words;
}

bool hasWord(const Words& words, std::string_view wanted) {
    if (wanted.starts_with('*')) {
        return joinWords(words, "").find(wanted.substr(1, wanted.size() - 2)) != std::string::npos;
    }
    return std::ranges::any_of(words, [&](std::string_view word) {
        return wanted.ends_with('*')
                   ? word.starts_with(wanted.substr(0, wanted.size() - 1))
                   : word == wanted || (word.ends_with('s') && word.substr(0, word.size() - 1) == wanted);
    });
}

bool hasAnyWord(const Words& words, std::string_view list) {
    for (std::size_t begin = 0, end = 0; begin < list.size(); begin = end + 1) {
        end = std::min(list.find(' ', begin), list.size());
        if (hasWord(words, list.substr(begin, end - begin))) {
            return true;
        }
    }
    return false;
}

/// Whether the value of such a property says what its owner is.
bool namesAKind(const Property& property) {
    return property.type == PropertyType::Text &&
           hasAnyWord(wordsIn(property.name), "type class kind tag role collision collider physic");
}

std::optional<RoleGuess> guessFromProperty(const Property& property) {
    const std::string value = property.isList() ? "" : lowerCase(formatValue(property.value));
    const bool isOff = value.empty() || value == "false" || value == "0" || value == "no" || value == "none";
    std::optional<RoleGuess> guess;
    if (namesAKind(property)) {
        guess = value == "static" ? RoleGuess{Solid, "", Weak, value}
                                  : guessFromWords(formatValue(property.value));
    }
    if (!guess) {
        guess = guessFromWords(property.name);
        const bool isSwitch =
            property.type == PropertyType::Bool || value == "true" || value == "1" || value == "yes";
        if (!guess || (isOff && (guess->role != Solid || guess->strength != Sure || value.empty())) ||
            (!isOff && !isSwitch && !guess->isSlope && guess->role != Hazard)) {
            return std::nullopt;
        }
        if (isOff) {
            guess->role = Passable;
            guess->mark += "=" + value;
        }
    }
    guess->strength = guess->strength == Weak ? Sure : guess->strength;
    guess->reason = fmt::format("its property \"{}\"", property.name);
    return guess;
}

int spawnScoreOfWords(std::string_view text) {
    const Words words = wordsIn(text);
    Words rest = words;
    std::erase_if(rest, [](const std::string& word) {
        return hasAnyWord({word}, "spawn spawner spawnpoint start starting startpoint point pos position "
                                  "location level main the 1 one");
    });
    if (rest.size() == 1 && hasAnyWord(rest, "player hero character avatar playerstart playerspawn*")) {
        return 3;
    }
    if (rest.empty() && hasAnyWord(words, "spawn spawnpoint start*")) {
        return 2;
    }
    const std::string all = joinWords(words, "");
    return all.ends_with("player") || all.starts_with("spawnpoint") ||
                   (all.starts_with("player") &&
                    (rest.size() < words.size() || std::isdigit(static_cast<unsigned char>(all.back())) != 0))
               ? 1
               : 0;
}

} // namespace

std::optional<RoleGuess> guessFromWords(std::string_view words, std::string_view what) {
    const Words list = wordsIn(words);
    for (const Convention& convention : conventions) {
        if (hasAnyWord(list, convention.words)) {
            return RoleGuess{convention.role, fmt::format("its {} \"{}\"", what, words), convention.strength,
                             std::string(words), hasAnyWord(list, "slope* ramp")};
        }
    }
    return std::nullopt;
}

std::optional<RoleGuess> guessFromProperties(const Properties& properties) {
    // A tile that is solid and one-way is one-way.
    constexpr std::array precedence = {OneWay, Ladder, Hazard, Solid, Actor, Passable};
    std::optional<RoleGuess> best;
    for (const Property& property : properties) {
        const auto names = namesOf(ImportRole());
        if (const auto named = std::ranges::find(names, formatValue(property.value));
            property.name == roleProperty && named != names.end()) {
            return RoleGuess{static_cast<ImportRole>(named - names.begin()), "Scarp's export says so", Sure,
                             std::string(*named)};
        }
        std::optional<RoleGuess> guess = guessFromProperty(property);
        if (guess &&
            (!best ||
             std::ranges::find(precedence, guess->role) < std::ranges::find(precedence, best->role) ||
             (guess->isSlope && best->role == Solid))) {
            best = std::move(guess);
        }
    }
    return best;
}

std::optional<RoleGuess> guessOfEntity(const std::string& name, const JsonReader& tags) {
    std::optional<RoleGuess> guess = guessFromWords(name);
    for (const JsonReader& tag : tags.itemsIfAny()) {
        guess = guess ? guess : guessFromWords(tag.text(), "tag");
    }
    // An entity that is called a platform or a block usually moves, which only the game knows how to do.
    const bool counts =
        guess && (behaviourOf(guess->role) != TileBehaviour::None ||
                  (guess->role == ImportRole::Solid && guess->strength == RoleGuess::Strength::Sure));
    return counts ? guess : std::nullopt;
}

int spawnScoreOf(std::string_view name, std::string_view type, const Properties& properties) {
    if (const int score = spawnScoreOfWords(name); score > 0) {
        return score;
    }
    int score = spawnScoreOfWords(type);
    for (const Property& property : properties) {
        score = std::max(score,
                         namesAKind(property) && spawnScoreOfWords(formatValue(property.value)) == 3 ? 3 : 0);
    }
    // A "spawn" that is called "potion" makes potions.
    if (score == 2 && !name.empty()) {
        return hasAnyWord(wordsIn(type), "point spawnpoint start*") ? 1 : 0;
    }
    return score;
}

} // namespace scarp

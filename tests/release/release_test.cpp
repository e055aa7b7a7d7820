// Asks the current build what release 0.1 was asked, and compares the answers. See README.md.

#include "core/io/image/image_file.h"
#include "core/io/json/json.h"
#include "tests/support/process.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace scarp::test {
namespace {

Path frozen(const Path& name) {
    return sourceFolder() / "tests/release/0.1" / name;
}

/// Null if it is missing, which the comparison then reports.
const Json& field(const Json& owner, std::string_view key) {
    static const Json missing;
    const Json* found = owner.find(key);
    return found != nullptr ? *found : missing;
}

template <class T>
const T& valueOf(const Json& json) {
    static const T empty{};
    return json.as<T>() != nullptr ? *json.as<T>() : empty;
}

const Json::Array& items(const Json& list) {
    return valueOf<Json::Array>(list);
}

double number(const Json& owner, std::string_view key) {
    return valueOf<double>(field(owner, key));
}

std::string text(const Json& owner, std::string_view key) {
    return valueOf<std::string>(field(owner, key));
}

Json with(const Json& owner, std::string_view key, const Json& value) {
    Json::Object members = valueOf<Json::Object>(owner);
    std::erase_if(members, [&](const Json::Member& member) { return member.key == key; });
    members.push_back({std::string(key), value});
    return members;
}

Json parsed(std::string_view source) {
    const Result<Json> json = parseJson(source);
    EXPECT_TRUE(json.has_value()) << source.substr(0, 200);
    return json.value_or(Json());
}

Json about(double value, double within) {
    return Json::Object{{"about", std::round(value * 100) / 100}, {"within", std::ceil(within * 100) / 100}};
}

/// Objects may have gained members. Everything else is as it was.
void expectKept(const Json& then, const Json& now, const std::string& place) {
    if (then.find("about") != nullptr && now.find("about") != nullptr) {
        EXPECT_NEAR(number(now, "about"), number(then, "about"), number(then, "within")) << place;
    } else if (then.as<Json::Object>() != nullptr && now.as<Json::Object>() != nullptr) {
        for (const Json::Member& member : *then.as<Json::Object>()) {
            if (const Json* value = now.find(member.key)) {
                expectKept(member.value, *value, place + "/" + member.key);
            } else {
                ADD_FAILURE() << place << "/" << member.key << " is gone";
            }
        }
    } else if (then.as<Json::Array>() != nullptr && now.as<Json::Array>() != nullptr) {
        ASSERT_EQ(items(now).size(), items(then).size()) << place;
        for (std::size_t i = 0; i < items(then).size(); ++i) {
            expectKept(items(then)[i], items(now)[i], place + "/" + std::to_string(i));
        }
    } else if (then.as<double>() != nullptr && now.as<double>() != nullptr) {
        EXPECT_NEAR(*now.as<double>(), *then.as<double>(), 1e-6) << place;
    } else {
        EXPECT_EQ(formatLine(now), formatLine(then)) << place;
    }
}

void expectAnswer(const std::string& name, const Json& now) {
    expectKept(parsed(readFile(frozen("answers") / name).value()), now, name);
}

void expectLines(const std::string& name, const std::string& now) {
    EXPECT_EQ(now, readFile(frozen("answers") / name).value()) << name;
}

constexpr std::uint32_t emptyDigest = 2166136261U;

std::uint32_t mixed(std::uint32_t digest, std::uint32_t value) {
    digest = (digest ^ value) * 16777619U;
    return digest ^ (digest >> 15U);
}

std::uint32_t digestOf(const Json& value, std::uint32_t digest = emptyDigest) {
    if (const auto* list = value.as<Json::Array>()) {
        for (const Json& item : *list) {
            digest = digestOf(item, digest);
        }
        return mixed(digest, static_cast<std::uint32_t>(list->size()));
    }
    if (const auto* amount = value.as<double>()) {
        return mixed(digest, static_cast<std::uint32_t>(std::llround(*amount * 1024)));
    }
    for (const char letter : formatLine(value)) {
        digest = mixed(digest, static_cast<unsigned char>(letter));
    }
    return digest;
}

/// Counts and digests by name, whatever the order in which the parts come.
class Tally {
public:
    void add(const std::string& name, std::uint32_t digest) {
        totals_[name].first += 1;
        totals_[name].second += digest;
    }

    /// With the number of names, since a new one would otherwise pass as a new field.
    [[nodiscard]] Json json() const {
        Json::Object members = {{"groups", totals_.size()}};
        for (const auto& [name, total] : totals_) {
            members.push_back({name, fmt::format("{} of {:08x}", total.first, total.second)});
        }
        return members;
    }

private:
    std::map<std::string, std::pair<int, std::uint32_t>> totals_;
};

Json collidersOf(const Json& exported) {
    Tally tally;
    for (const Json& collider : items(field(exported, "colliders"))) {
        Json::Array values;
        for (const char* key : {"x", "y", "width", "height", "loop", "points", "before", "after"}) {
            values.push_back(field(collider, key));
        }
        values.emplace_back(valueOf<bool>(field(collider, "oneWay")));
        tally.add(text(collider, "layer") + " " + text(collider, "material") + " " + text(collider, "type"),
                  digestOf(values));
    }
    return tally.json();
}

/// Column by column, so that each material's digest owes nothing to the others.
Json columnsOf(const Json& layer) {
    Tally tally;
    for (const Json& run : items(field(layer, "columns"))) {
        const auto left = static_cast<std::uint32_t>(number(run, "x"));
        const auto width = static_cast<std::uint32_t>(number(run, "width"));
        for (const Json& range : items(field(run, "ranges"))) {
            const std::string name = "material " + formatLine(items(range).at(2));
            const std::uint32_t digest = digestOf(range);
            for (std::uint32_t x = left; x < left + width; ++x) {
                tally.add(name, mixed(digest, x));
            }
        }
    }
    return tally.json();
}

/// How a concave object is cut into pieces may change, so of those only the area and the reach count.
Json fixturesOf(const Json& object, double pixel) {
    const Json& fixtures = field(object, "fixtures");
    if (items(fixtures).size() < 2) {
        return fixtures;
    }
    double area = 0;
    double reach = 0;
    for (const Json& fixture : items(fixtures)) {
        const Json::Array& points = items(field(fixture, "points"));
        const auto at = [&](std::size_t i, std::size_t axis) {
            return valueOf<double>(items(points[i % points.size()]).at(axis));
        };
        for (std::size_t i = 0; i < points.size(); ++i) {
            area += (at(i, 0) * at(i + 1, 1) - at(i + 1, 0) * at(i, 1)) / 2;
            reach = std::max(reach, std::hypot(at(i, 0), at(i, 1)));
        }
    }
    return Json::Object{{"area", about(area, area / 20)}, {"reach", about(reach, pixel)}};
}

/// A JSON export with digests in place of its bulk.
Json summaryOf(const Json& exported) {
    Json::Array layers;
    for (const Json& layer : items(field(exported, "layers"))) {
        layers.push_back(with(layer, "columns", columnsOf(layer)));
    }
    const double pixel = number(exported, "width") / number(exported, "pixelWidth");
    Json::Array objects;
    for (const Json& object : items(field(exported, "objects"))) {
        objects.push_back(with(object, "fixtures", fixturesOf(object, pixel)));
    }
    return with(with(with(exported, "layers", layers), "objects", objects), "colliders",
                collidersOf(exported));
}

Json pixelsOf(const Path& file) {
    const Result<Image> image = loadImage(file);
    if (!image) {
        return image.error().message;
    }
    constexpr int side = 256;
    Json::Object squares = {{"width", image->width}, {"height", image->height}};
    const Color* pixels = image->pixels.data();
    for (int top = 0; top < image->height; top += side) {
        for (int left = 0; left < image->width; left += side) {
            const int right = std::min(left + side, image->width);
            std::uint32_t digest = emptyDigest;
            for (int y = top; y < std::min(top + side, image->height); ++y) {
                for (int x = left; x < right; ++x) {
                    const Color color = pixels[y * image->width + x];
                    digest = mixed(mixed(digest, color.a == 0 ? 0 : color.r << 16 | color.g << 8 | color.b),
                                   color.a);
                }
            }
            squares.push_back({fmt::format("{},{}", left, top), fmt::format("{:08x}", digest)});
        }
    }
    return squares;
}

/// A toy's number depends on how many shots went before it.
std::string withoutSerial(const std::string& id) {
    return id.substr(0, id.find('#')) + (id.find('#') != std::string::npos ? "#" : "");
}

class Release : public testing::Test {
protected:
    /// Everything runs on copies, so that no fault can change what is frozen.
    Release() { std::filesystem::copy(frozen("levels"), folder.path()); }

    [[nodiscard]] Outcome attempt(const std::string& program, Words words) const {
        words.insert(words.begin(), {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", program});
        return Process(words, folder.path()).wait();
    }

    std::string run(const std::string& program, const Words& words) const {
        const Outcome outcome = attempt(program, words);
        EXPECT_EQ(outcome.status, 0) << program << " " << words.front() << ": " << outcome.err;
        return outcome.out;
    }

    std::string scarp(const Words& words) const { return run(scarpProgram(), words); }
    std::string game(const Words& words) const { return run(buildFolder() / "scarp-release-game", words); }

    [[nodiscard]] Json exported(const std::string& level, Words options) const {
        options.insert(options.begin(), {"export", level, "-o", "out.json", "--no-images"});
        scarp(options);
        return parsed(folder.read("out.json"));
    }

    [[nodiscard]] Json picture(const std::string& level, const std::string& format) const {
        Words words = {"export", level, "-o", format + ".png", "--format", format};
        if (format == "png") {
            words.emplace_back("--whole");
        }
        scarp(words);
        return pixelsOf(folder / (format + ".png"));
    }

    /// By kind and place, so that later releases may find more, and word them otherwise.
    [[nodiscard]] Json problems(const std::string& level) const {
        const Outcome outcome = attempt(scarpProgram(), {"check", level, "--json"});
        const Json reply = parsed(outcome.out);
        Json::Object found = {{"status", outcome.status}};
        for (const Json& problem : items(field(reply, "problems"))) {
            found.push_back({text(problem, "kind") + " " + formatLine(field(problem, "at")),
                             with(problem, "message", !text(problem, "message").empty())});
        }
        return found;
    }

    [[nodiscard]] Json answersTo(const std::string& level) const {
        Json::Object answers = {
            {"info", parsed(scarp({"info", level, "--json"}))},
            {"check", problems(level)},
            {"export", summaryOf(exported(level, {"--y-axis", "down", "--units", "pixels"}))},
            {"picture", picture(level, "png")},
            {"mask", picture(level, "mask")}};
        for (const char* kind : {"merged", "quadtree", "outline", "convex"}) {
            answers.push_back({kind, collidersOf(exported(level, {"--colliders", kind}))});
        }
        return answers;
    }

    /// Where bodies are to within a few pixels, and which pairs have met.
    [[nodiscard]] Json played(const char* script, const char* steps) const {
        const Json reply =
            parsed(scarp({"simulate", "arena.scarp", "--steps", steps, "--script", frozen(script),
                          "--colliders", "outline", "--json", "-o", "played.scarp"}));
        // Just where the gun's ice lands is up to the physics.
        const Json ground = columnsOf(items(field(exported("played.scarp", {}), "layers")).at(0));
        Json::Object facts = {{"steps", field(reply, "steps")},
                              {"retired", field(reply, "retired")},
                              {"has debris list", field(reply, "debris").as<Json::Array>() != nullptr},
                              {"solidPixels", about(number(reply, "solidPixels"), 200)},
                              {"dirt", field(ground, "material 0")},
                              {"has ice", ground.find("material 4") != nullptr}};
        const auto hasAll = [](const Json& owner, std::initializer_list<const char*> keys) {
            return std::ranges::all_of(keys, [&](const char* key) { return owner.find(key) != nullptr; });
        };
        // The rain is hundreds of bodies, and comes last.
        for (std::size_t i = 0; i < std::min<std::size_t>(items(field(reply, "objects")).size(), 7); ++i) {
            const Json& body = items(field(reply, "objects"))[i];
            EXPECT_TRUE(hasAll(body, {"id", "x", "y", "angle", "vx", "vy", "awake"})) << formatLine(body);
            facts.push_back({withoutSerial(text(body, "id")),
                             Json::Array{about(number(body, "x"), 6), about(number(body, "y"), 6)}});
        }
        for (const Json& event : items(field(reply, "events"))) {
            EXPECT_TRUE(hasAll(event, {"step", "type", "a", "b", "point", "normal", "impulse"}))
                << formatLine(event);
            const std::string name =
                text(event, "type") + " " + withoutSerial(text(event, "a")) + " " + text(event, "b");
            const bool mayBeABounce = name.starts_with("exit") && name.find('#') != std::string::npos;
            if (!mayBeABounce && std::ranges::count(facts, name, &Json::Member::key) == 0) {
                facts.push_back({name, true});
            }
        }
        return facts;
    }

    Scratch folder;
};

class StoredLevel : public Release, public testing::WithParamInterface<std::string> {};

TEST_P(StoredLevel, GivesTheSameAnswers) {
    expectAnswer(GetParam() + ".json", answersTo(GetParam() + ".scarp"));
}

TEST_P(StoredLevel, IsTheSameToAGameBeforeAndAfterItIsSavedAgain) {
    expectLines(GetParam() + ".txt", game({"describe", GetParam() + ".scarp"}));
    scarp({"edit", GetParam() + ".scarp", "-", "-o", "saved.scarp"});
    expectLines(GetParam() + ".txt", game({"describe", "saved.scarp"}));
}

INSTANTIATE_TEST_SUITE_P(Release, StoredLevel,
                         testing::Values("caves", "flatland", "island", "village", "yard", "edited"),
                         [](const auto& test) { return test.param; });

TEST_F(Release, TheEditScriptMakesTheSameLevel) {
    scarp({"edit", "start.scarp", frozen("edits.jsonl"), "-o", "made.scarp"});
    expectAnswer("edited.json", answersTo("made.scarp"));
    expectLines("edited.txt", game({"describe", "made.scarp"}));
}

TEST_F(Release, TheGamePlaysTheSameOnALevelAndOnOldAndNewExports) {
    scarp({"export", "arena.scarp", "-o", "new.json", "--images"});
    expectLines("game.txt", game({"play", "arena.scarp"}));
    expectLines("game.txt", game({"play", "arena.json"}));
    expectLines("game.txt", game({"play", "new.json"}));
}

TEST_F(Release, TheCProgramRunsWithItsOldHeader) {
    expectLines("program.txt", run(buildFolder() / "scarp-release-program", {"arena.scarp"}));
    expectLines("program.txt", run(buildFolder() / "scarp-release-program", {"arena.json"}));
}

TEST_F(Release, ThePlayScriptsDoTheSame) {
    expectAnswer("play.json", played("play.jsonl", "180"));
    expectAnswer("inside.json", played("inside.jsonl", "60"));
}

TEST_F(Release, ExportOptionsMeanTheSame) {
    scarp({"export", "edited.scarp", "--yes"});
    scarp({"export", "edited.scarp", "-o", "each.png", "--per-layer"});
    Json::Object answers = {
        {"stored settings", summaryOf(parsed(folder.read("edited.json")))},
        {"cells", collidersOf(exported("start.scarp", {"--colliders", "cells"}))},
        {"tolerance", collidersOf(exported("edited.scarp", {"--colliders", "outline", "--tolerance", "3"}))}};
    for (const std::string& name : folder.names()) {
        if (name.starts_with("each.")) {
            answers.push_back({name, pixelsOf(folder / name)});
        }
    }
    for (const std::string format : {"tiled", "godot", "godot4"}) {
        const std::string name = format + (format == "tiled" ? ".tmj" : ".tscn");
        scarp({"export", "arena.scarp", "-o", name, "--format", format});
        EXPECT_NE(folder.read(name).find("crate"), std::string::npos) << name;
    }
    expectAnswer("options.json", answers);
}

TEST_F(Release, TheOtherSubcommandsDoTheSame) {
    Json::Object answers;
    const auto note = [&](const std::string& name) {
        answers.push_back({name, collidersOf(exported("out.scarp", {"--colliders", "merged"}))});
    };
    scarp({"new", "--size", "96x48", "--chunk-size", "16", "-o", "out.scarp"});
    const Json info = parsed(scarp({"info", "out.scarp", "--json"}));
    answers.push_back(
        {"new", Json::Array{field(info, "width"), field(info, "height"), field(info, "chunkSize")}});
    for (const char* kind : {"island", "caves", "hills"}) {
        scarp({"generate", kind, "--size", "320x200", "--seed", "7", "-o", "out.scarp"});
        note(kind);
    }
    scarp({"import", "art.png", "-o", "out.scarp", "--alpha-threshold", "100", "--invert"});
    note("import");

    const Json view =
        parsed(scarp({"look", "arena.scarp", "--at", "360,150", "--angle", "60", "--fov", "90", "--rays", "6",
                      "--device", "cpu", "--style", "depth", "--json", "-o", "look.png"}));
    Json::Array rays;
    for (const Json& ray : items(field(view, "rays"))) {
        rays.emplace_back(Json::Object{{"angle", field(ray, "angle")},
                                       {"hit", field(ray, "hit")},
                                       {"distance", about(number(ray, "distance"), 0.1)}});
    }
    answers.push_back({"look", rays});
    expectAnswer("subcommands.json", answers);
}

} // namespace
} // namespace scarp::test

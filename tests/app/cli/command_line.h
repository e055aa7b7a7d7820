#pragma once

#include "core/io/json/json.h"
#include "tests/support/process.h"

#include <gtest/gtest.h>

namespace scarp::test {

inline constexpr std::string_view floorScript =
    R"({"do": "fill", "layer": "terrain", "material": "dirt", "shape": {"rect": [0, 40, 100.4, 24]}})";

inline bool isUnderWine() {
    return scarpProgram().ends_with("scarp-in-wine");
}

/// The real program, in a folder of its own.
class CommandLine : public testing::Test {
protected:
    Outcome scarp(Words words, std::string_view input = "", const Words& environment = {}) const {
        words.insert(words.begin(), scarpProgram());
        words.insert(words.begin(), environment.begin(), environment.end());
        words.insert(words.begin(), {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"});
        return Process(words, folder.path(), input).wait();
    }

    void makeFloor() const {
        ASSERT_EQ(scarp({"new", "--size", "128x64", "-o", "a.scarp"}).status, 0);
        ASSERT_EQ(scarp({"edit", "a.scarp", "-", "-o", "a.scarp"}, floorScript).status, 0);
    }

    [[nodiscard]] double info(Words words, const char* field) const {
        words.insert(words.begin(), {"info", "--json"});
        return *parseJson(scarp(words).out).value().find(field)->as<double>();
    }

    Scratch folder;
};

} // namespace scarp::test

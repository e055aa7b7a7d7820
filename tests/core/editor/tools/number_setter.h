#pragma once

#include "core/editor/tools/options_form.h"
#include "core/editor/workspace.h"

namespace scarp::test {

/// An options bar in which only one number, or one list by the place of an entry, is touched.
class NumberSetter final : public OptionsForm {
public:
    NumberSetter(std::string_view label, int value) : label_(label), value_(value) {}

    void number(const char* label, int& value, int /*max*/, std::string_view /*unit*/) override {
        if (label == label_) {
            value = value_;
        }
    }

    void percent(const char* /*label*/, double& /*share*/) override {}
    void angle(const char* label, double& degrees) override {
        if (label == label_) {
            degrees = value_;
        }
    }
    bool color(const char* /*label*/, Color& /*color*/) override { return false; }
    bool choice(const char* label, std::size_t& index, std::span<const std::string_view> /*names*/,
                float /*width*/) override {
        if (label == label_) {
            index = static_cast<std::size_t>(value_);
        }
        return label == label_;
    }
    void brushShape(ToolOptions& /*options*/) override {}
    void tileForm(TileForm& /*form*/) override {}
    void beginGroup() override {}
    bool button(const char* /*label*/, bool /*enabled*/) override { return false; }
    void commandButton(std::string_view /*id*/, const char* /*icon*/) override {}
    void help(std::string_view /*words*/, std::string_view /*key*/) override {}
    void run(Call /*call*/) override {}
    void trigger(std::string_view /*id*/) override {}

private:
    std::string_view label_;
    int value_;
};

/// Types a number into the selected tool's option of that label.
inline void setOption(Workspace& workspace, std::string_view label, int value) {
    NumberSetter form(label, value);
    workspace.tools.tool->options(workspace, workspace.tools, form);
}

} // namespace scarp::test

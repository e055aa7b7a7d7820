#pragma once

#include "core/editor/tools/tool_options.h"

namespace scarp {

/// The options bar, as a tool sees it. Each call adds a control, and those that return a bool say whether it
/// was used in this frame. The interface implements it, so that tools need know nothing of Dear ImGui.
class OptionsForm {
public:
    virtual ~OptionsForm() = default;

    /// From 1 to `max`.
    virtual void number(const char* label, int& value, int max, std::string_view unit) = 0;
    virtual void percent(const char* label, double& share) = 0;
    virtual void angle(const char* label, double& degrees) = 0;
    virtual bool color(const char* label, Color& color) = 0;

    /// `width` is on an ordinary display.
    virtual bool choice(const char* label, std::size_t& index, std::span<const std::string_view> names,
                        float width) = 0;

    template <class Enum>
    bool choice(const char* label, Enum& value, float width) {
        auto index = static_cast<std::size_t>(value);
        const bool changed = choice(label, index, namesOf(value), width);
        value = static_cast<Enum>(index);
        return changed;
    }

    /// Round, square, or the shape of an image.
    virtual void brushShape(ToolOptions& options) = 0;
    virtual void tileForm(TileForm& form) = 0;

    /// Leaves a wider gap before the next button.
    virtual void beginGroup() = 0;
    virtual bool button(const char* label, bool enabled) = 0;
    virtual void commandButton(std::string_view id, const char* icon) = 0;

    /// A tooltip for the last control.
    virtual void help(std::string_view words, std::string_view key) = 0;

    // Both take effect after the frame.

    virtual void run(Call call) = 0;

    /// As if by the command's key, so with a dialog if it needs one.
    virtual void trigger(std::string_view id) = 0;
};

} // namespace scarp

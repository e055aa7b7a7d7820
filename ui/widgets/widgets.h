#pragma once

#include "ui/shell/ui.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

// Small pieces that panels share. Those that take text show it as it is: "%s" and "##" mean nothing to them.

namespace scarp {

using theme::px;

void text(std::string_view words, Color color = theme::text);
void wrappedText(std::string_view words, Color color = theme::text);
void strongText(std::string_view words);

/// At the right of the current line or table cell.
void rightText(std::string_view words, Color color = theme::text);

/// Shortened with an ellipsis if it is wider than `width`.
[[nodiscard]] std::string fitted(std::string_view words, float width);

/// Draws without moving the cursor, centred on the height of the last item.
void textOnItem(float indent, std::string_view words, Color color = theme::text, float rightMargin = 0);

/// For the last item, after a moment. `key` is shown beside the words.
void tooltip(std::string_view words, std::string_view key = {});

/// A panel's title, with room for `buttons` icon buttons at its right. Submit those next.
void heading(std::string_view title, int buttons = 0);

/// The width of the labels of a form that begins at the cursor.
[[nodiscard]] float formLabelWidth();

/// Starts a row of a form. The next widget fills the rest of it.
void formLabel(std::string_view label);

// Dear ImGui's own, with labels that tests can find.
bool textButton(const char* label, ImVec2 size = {});
bool checkbox(const char* label, bool* value);
bool radioButton(const char* label, bool on);
bool beginMenu(const char* label, bool enabled = true);
bool menuItem(const char* label, const char* key = nullptr, bool on = false, bool enabled = true);

/// Flat until it is hovered or on. `size` 0 is the height of a frame.
bool iconButton(const char* icon, std::string_view tip, bool on = false, float size = 0);
bool primaryButton(const char* label, float width = 0);

/// A row of a list that can be clicked. `width` 0 fills the line.
bool listRow(int index, std::string_view words, bool selected, float width = 0, Color color = theme::text);

/// A square of a palette, after the one before it if the line has room. Draw its picture in insideOfSwatch().
bool swatchButton(int index, std::string_view label, float side, bool selected);
[[nodiscard]] std::pair<ImVec2, ImVec2> insideOfSwatch();

/// As ImGui::BeginCombo().
bool beginDropDown(const char* id, std::string_view shown, ImGuiComboFlags flags = 0);

/// As ImGui::BeginPopup(), with an edge that sets it off from the form beneath.
bool beginForm(const char* id);

/// A tab's title, underlined when it is the current one.
bool tab(const char* label, bool current);
[[nodiscard]] float widthOfTab(const char* label);

bool textField(const char* id, std::string& value, const char* hint = "", ImGuiInputTextFlags flags = 0);
/// For several lines.
bool textArea(const char* id, std::string& value);
/// A text field that gives its text once, when typing ends, if any was typed.
[[nodiscard]] std::optional<std::string> enteredText(const char* id, std::string_view shown,
                                                     const char* hint = "");
/// The first row of a dialog, which has the keyboard when that opens.
void nameField(std::string& name);
/// Fills the line. `label` is its hint too.
bool searchField(const char* label, std::string& words);
bool colorField(const char* id, Color& color);

// These take label, key, state and availability from the command table.
void commandButton(Ui& ui, std::string_view id, const char* icon, float size = 0);
void commandCheckbox(Ui& ui, std::string_view id);
void commandMenuItem(Ui& ui, std::string_view id);
/// An empty id is a separator.
void commandMenuItems(Ui& ui, std::initializer_list<std::string_view> ids);
void commandMenu(Ui& ui, const char* title, std::initializer_list<std::string_view> ids);

/// "F5 plays  ·  F1 lists the keys", from commands and what they do. One that has no key is left out.
[[nodiscard]] std::string
keyHints(const Workspace& workspace,
         std::initializer_list<std::pair<std::string_view, std::string_view>> hints);

/// A time in the unit that suits it, to about three digits.
[[nodiscard]] std::string formatSeconds(double seconds);

/// "pixelsPerMeter" as "Pixels per metre". Words that begin with a capital stay as they are.
[[nodiscard]] std::string sentenceCase(std::string_view name);

/// A message with its first letter in upper case.
[[nodiscard]] std::string capitalized(std::string message);

} // namespace scarp

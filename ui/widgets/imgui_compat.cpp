#include "ui/widgets/imgui_compat.h"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <array>

namespace scarp::compat {
namespace {

constexpr std::array<std::pair<std::string_view, ImGuiKey>, 21> keys = {{
    {"Tab", ImGuiKey_Tab},
    {"Left", ImGuiKey_LeftArrow},
    {"Right", ImGuiKey_RightArrow},
    {"Up", ImGuiKey_UpArrow},
    {"Down", ImGuiKey_DownArrow},
    {"PageUp", ImGuiKey_PageUp},
    {"PageDown", ImGuiKey_PageDown},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Insert", ImGuiKey_Insert},
    {"Delete", ImGuiKey_Delete},
    {"Backspace", ImGuiKey_Backspace},
    {"Space", ImGuiKey_Space},
    {"Enter", ImGuiKey_Enter},
    {"Esc", ImGuiKey_Escape},
    {"A", ImGuiKey_A},
    {"C", ImGuiKey_C},
    {"V", ImGuiKey_V},
    {"X", ImGuiKey_X},
    {"Y", ImGuiKey_Y},
    {"Z", ImGuiKey_Z},
}};

std::optional<ImGuiKey> keyNamed(std::string_view name) {
    const auto found =
        std::find_if(keys.begin(), keys.end(), [&](const auto& key) { return key.first == name; });
    return found != keys.end() ? std::optional(found->second) : std::nullopt;
}

/// A number field would drop a decimal comma, and read "2,5" as 25.
bool isTypingNumber() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return context.ActiveId != 0 && context.ActiveId == context.TempInputId;
}

#if IMGUI_VERSION_NUM >= 18900
void setPointer(ImGuiIO& io, float x, float y) {
    io.AddMousePosEvent(x, y);
}

void setButton(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}

void addWheel(ImGuiIO& io, float notches) {
    io.AddMouseWheelEvent(0, notches);
}

void setKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}

void setModifiers(ImGuiIO& io, Modifiers modifiers) {
    io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.control);
    io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
}
#else
void setPointer(ImGuiIO& io, float x, float y) {
    io.MousePos = {x, y};
}

void setButton(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}

void addWheel(ImGuiIO& io, float notches) {
    io.MouseWheel += notches;
}

void setKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}

void setModifiers(ImGuiIO& io, Modifiers modifiers) {
    io.KeyCtrl = modifiers.control;
    io.KeyShift = modifiers.shift;
    io.KeyAlt = modifiers.alt;
}
#endif

} // namespace

void setUpKeys() {
#if IMGUI_VERSION_NUM >= 18900
    ImGui::GetIO().ConfigInputTrickleEventQueue = false; // events arrive already paced
#else
    for (const auto& [name, key] : keys) {
        ImGui::GetIO().KeyMap[key] = key;
    }
#endif
}

void feed(const InputEvent& event) {
    using enum InputEvent::Kind;
    ImGuiIO& io = ImGui::GetIO();
    switch (event.kind) {
    case Move: setPointer(io, static_cast<float>(event.at.x), static_cast<float>(event.at.y)); break;
    case Leave: setPointer(io, -FLT_MAX, -FLT_MAX); break;
    case Wheel: addWheel(io, static_cast<float>(event.wheel)); break;
    case Text:
        io.AddInputCharactersUTF8(event.text == "," && isTypingNumber() ? "." : event.text.c_str());
        break;
    case Press:
    case Release:
        setModifiers(io, event.modifiers);
        setButton(io, static_cast<int>(event.button), event.kind == Press);
        break;
    case KeyDown:
    case KeyUp:
        setModifiers(io, event.modifiers);
        if (const std::optional<ImGuiKey> key = keyNamed(event.text)) {
            setKey(io, *key, event.kind == KeyDown);
        }
        break;
    case Unfocus: setModifiers(io, {}); break;
    default: break;
    }
}

bool knowsKey(std::string_view name) {
    return keyNamed(name).has_value();
}

bool keyPressed(std::string_view name) {
    return ImGui::IsKeyPressed(keyNamed(name).value(),
                               false); // on old versions, keys are mapped to themselves
}

void fontsChanged() {
#if IMGUI_VERSION_NUM < 19200
    // Only the texture: 1.86 remembers the sizes of its buffers past their end, and would draw nothing with
    // new ones.
    ImGui_ImplOpenGL3_NewFrame(); // which makes all of them, the first time
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

bool rowUnderButtons(bool selected, float height) {
#if IMGUI_VERSION_NUM >= 18970
    constexpr auto overlap = ImGuiSelectableFlags_AllowOverlap;
#else
    constexpr auto overlap = ImGuiSelectableFlags_AllowItemOverlap;
#endif
    return ImGui::Selectable("##row", selected, overlap | ImGuiSelectableFlags_AllowDoubleClick, {0, height});
}

bool isTyping() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return context.ActiveId != 0 && context.ActiveId == context.InputTextState.ID;
}

void setClipboard(const char* (*get)(), void (*set)(const char*)) {
    // ImGui takes plain functions with a first argument that these have no use for.
    static const char* (*getText)() = nullptr;
    static void (*setText)(const char*) = nullptr;
    getText = get;
    setText = set;
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return getText(); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        setText(text);
    };
#else
    ImGui::GetIO().GetClipboardTextFn = [](void*) { return getText(); };
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { setText(text); };
#endif
}

float hoverSeconds() {
    return ImGui::GetCurrentContext()->HoveredIdTimer;
}

void dropFocus() {
    ImGui::ClearActiveID();
}

void cancelDrag() {
    ImGui::ClearDragDrop();
    ImGui::ClearActiveID();
}

void closePopups() {
    ImGui::ClosePopupToLevel(0, true);
}

void closePopupsAbove() {
    ImGui::ClosePopupsOverWindow(ImGui::GetCurrentWindow(), true);
}

} // namespace scarp::compat

#pragma once

#include "core/base/geometry.h"
#include "core/editor/call.h"

#include <optional>
#include <span>

namespace scarp {

class OptionsForm;
struct ActiveTool;
struct DrawList;
struct Gesture;
struct ToolCursor;
struct ToolOptions;
struct Workspace;
enum class Turn : std::uint8_t;

/// How presses and moves of the pointer become points.
enum class GestureKind : std::uint8_t {
    Stroke,    ///< a brush, through every move
    Line,      ///< a brush, from the press to the release
    Rectangle, ///< from the press to the release
    Ellipse,   ///< in that rectangle
    Polygon,   ///< a corner for each click
    Lasso,     ///< a corner for each move
    Flood,     ///< the air, or the one material, that is joined to a pixel
    Connected, ///< all ground that is joined to a pixel
    Pick,      ///< one pixel
    Drop,      ///< wherever it is released
    Drag,      ///< from the press to the release, with no snapping
};

enum class ToolTarget : std::uint8_t {
    Ground,  ///< of the active layer; on tiles, whole cells
    Paint,   ///< on that ground, pixel by pixel even on tiles
    Cutout,  ///< selected or copied ground; not in play
    Objects, ///< not in play
};

/// Tools of one group are neighbours in the table. A line keeps the groups apart in the tool bar and the
/// menu.
enum class ToolGroup : std::uint8_t { Build, Shapes, Reuse, Objects, Machines };

/// What happens at the start, in the middle and at the end of a gesture.
struct GestureHandler {
    /// Begins a gesture, unless the press is all there is to it. `at` is in level pixels.
    void (*press)(Workspace& workspace, Point at, bool secondary);

    /// Makes the gesture's draft show its points.
    Result<> (*updateDraft)(const Workspace& workspace, Gesture& gesture) = nullptr;

    void (*finish)(Workspace& workspace, const Gesture& gesture) = nullptr;
};

/// All there is to a tool. Its row in the table gives it a command, a key, a menu item and a button.
struct Tool {
    std::string_view id; ///< of the command that selects it
    std::string_view name;
    std::string_view key;
    const char* icon; ///< one of core/editor/icons.h
    ToolGroup group;
    std::string_view hint; ///< for the status bar

    ToolTarget target = ToolTarget::Ground;
    GestureKind gesture = GestureKind::Stroke;
    GestureHandler handler;

    /// The command that a gesture stands for so far, if any. It is what a script would say. Only a tool that
    /// never begins a gesture may leave it null.
    std::optional<Call> (*command)(const Workspace& workspace, const Gesture& gesture) = nullptr;

    /// Draws what a press would do.
    void (*preview)(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) = nullptr;

    /// Fills the options bar. For a setting of its own, see ToolOptions::settings().
    void (*options)(const Workspace& workspace, ToolOptions& options, OptionsForm& form) = nullptr;

    /// For a tool whose gesture, hint or options depend on the layer or on other options.
    void (*adapt)(ActiveTool& active) = nullptr;

    // For a tool that takes the keys which otherwise size the brush and turn the picked tiles.
    void (*resize)(ToolOptions& options, bool larger) = nullptr;
    void (*turn)(ToolOptions& options, Turn turn) = nullptr;

    [[nodiscard]] bool worksOnObjects() const { return target == ToolTarget::Objects; }
    [[nodiscard]] bool worksOnCells() const {
        return target == ToolTarget::Ground || target == ToolTarget::Cutout;
    }
    [[nodiscard]] bool worksInPlay() const {
        return target == ToolTarget::Ground || target == ToolTarget::Paint;
    }
};

/// In the order of the tool bar. The editor starts with the first.
[[nodiscard]] std::span<const Tool> toolTable();

/// `id` must be in the table.
[[nodiscard]] const Tool& toolNamed(std::string_view id);

} // namespace scarp

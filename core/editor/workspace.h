#pragma once

#include "core/base/drawing/camera.h"
#include "core/editor/call.h"
#include "core/editor/document/history.h"
#include "core/editor/document/selection.h"
#include "core/editor/overlays/overlays.h"
#include "core/editor/preferences.h"
#include "core/editor/tools/tool_state.h"
#include "core/formats/open.h"
#include "core/play/sandbox.h"

namespace scarp {

struct Play;

/// The level that is open, and where it is kept.
struct Document {
    History history;
    Level saved;        ///< as it was last saved or opened
    Path path;          ///< of the level file; empty until there is one
    Path source;        ///< what it was opened or imported from; empty for a new level
    Path exportPath;    ///< of the last export that the user asked for
    Path heldExport;    ///< where saving would have exported to, had it been allowed to
    Path recoveredFrom; ///< a recovery file that is needed until this editor has one of its own
    std::vector<std::string> omissions; ///< what its import did not carry over
    std::optional<std::filesystem::file_time_type>
        writtenAt; ///< the level file's time, when it was last read or saved

    explicit Document(const Level& level) : history(level), saved(level) {}

    [[nodiscard]] bool hasUnsavedWork() const { return history.level() != saved; }

    /// Whether something else has written the level file since this editor read or saved it.
    [[nodiscard]] bool changedOnDisk() const;

    /// The level file, or until there is one the source.
    [[nodiscard]] const Path& file() const { return path.empty() ? source : path; }
    [[nodiscard]] std::string name() const;

    /// Whether saving has to ask something first.
    [[nodiscard]] bool needsSaveDialog() const { return path.empty() || changedOnDisk(); }

    /// A file beside this one and named like it.
    [[nodiscard]] Path namedLike(std::string_view extension) const;

    /// Refuses to have anything else written to the level's own file, or to one that it was made from.
    [[nodiscard]] Result<> checkOutput(const Path& output) const;
};

/// The recent frames, for the profiler.
struct ProfileHistory {
    static constexpr std::size_t maxFrames = 600;

    FrameProfile current;
    std::deque<FrameProfile> frames;
    bool paused = false;
};

/// A copy of the level that is carved in every frame, and shown in its place.
struct Stress {
    Level level;
    int carves = 0;
};

/// An edit whose value is still being dragged or typed.
struct Adjustment {
    Call call;
    Level draft;
};

/// All of the editor that needs no window. Panels set the tools' options and the arrangement, and change the
/// rest only through commands.
struct Editor {
    Document document;
    ToolState tools;
    std::optional<Selection> selection;
    std::shared_ptr<const Cutout> clipboard;
    std::vector<Object> copiedObjects; ///< empty if ground has been copied since
    std::optional<Adjustment> adjustment;
    std::optional<Stress> stress;

    Camera camera;
    double displayScale = 1;
    bool fitted = true; ///< the view shows the whole level, and keeps doing so as the window changes
    OverlayOptions overlays;
    Preferences preferences;
    Sandbox sandbox;
    std::unique_ptr<Play> play;                    ///< null unless the level is being played
    std::string playThrough;                       ///< the script of the last play that has ended
    std::optional<std::pair<Level, Level>> played; ///< the level at the start and the end of that play
    bool leftPlay = false;                         ///< since the last frame

    ProfileHistory recording;
    std::vector<Notice> notices; ///< waiting to be shown
    bool quitting = false;

    explicit Editor(const Level& level);
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    void notify(std::string text, Notice::Kind kind = Notice::Kind::Note) {
        notices.push_back({std::move(text), {}, kind});
    }

    /// Where edits go: the document's, or in play that of the copy.
    [[nodiscard]] History& history();
    [[nodiscard]] const History& history() const;

    /// As of the last finished edit.
    [[nodiscard]] const Level& level() const { return history().level(); }

    /// The ground's fixtures: the sandbox's, or in play the playground's.
    [[nodiscard]] const TerrainPhysics& terrain() const;

    /// Whether it is in play with a user at the controls, rather than a script.
    [[nodiscard]] bool isPlayingLive() const;

    /// With the gesture or adjustment in progress, or under stress.
    [[nodiscard]] const Level& shownLevel() const;

    /// What the tools work on. If the selected one is gone, the frontmost layer or the first material.
    [[nodiscard]] const Layer& activeLayer() const;
    [[nodiscard]] const Material& activeMaterial() const;

    /// The tools' options as they apply to the active layer: on tiles, sizes and snapping go by cells.
    [[nodiscard]] ToolOptions toolOptions() const;

    /// The indices of the selected objects, from back to front.
    [[nodiscard]] std::vector<std::size_t> selectedObjects() const;

    /// Where a key that acts on a place acts.
    [[nodiscard]] Point pointerOrCenter() const { return tools.pointer.value_or(camera.center()); }

    /// The size of a pixel of an ordinary display, in level pixels.
    [[nodiscard]] double screenPixel() const { return displayScale / camera.zoom; }

    /// What parallax is seen from, or none while it is switched off.
    [[nodiscard]] std::optional<Point> parallaxCenter() const;

    /// How far a layer is drawn from where it is.
    [[nodiscard]] Point parallaxOffsetOf(const Layer& layer) const;

    /// The same for what the tool works on.
    [[nodiscard]] Point toolOffset() const {
        return worksOnObjects(tools.tool) || tools.holdsToy ? Point() : parallaxOffsetOf(activeLayer());
    }
};

/// Puts another level in the editor. `source` is the file that it came from, if any.
void replaceDocument(Editor& editor, const OpenedLevel& opened, const Path& source);

/// The part of a frame that needs no window: stress, colliders, physics and the view.
PhysicsChanges advance(Editor& editor, double seconds);

/// Files the current frame's profile, and starts the next.
void finishFrame(Editor& editor);

} // namespace scarp

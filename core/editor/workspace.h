#pragma once

#include "core/base/notice.h"
#include "core/editor/document/document.h"
#include "core/editor/play/last_play.h"
#include "core/editor/preferences.h"
#include "core/editor/profiler.h"
#include "core/editor/tools/tool_state.h"
#include "core/play/sandbox.h"

namespace scarp {

struct OpenedLevel;
struct PlaySession;
struct Project;
struct TiledStamp;

struct Clipboard {
    std::shared_ptr<const Cutout> ground;

    Level objectSource;                 ///< the level that objects were copied from, as it was then
    std::vector<std::string> objectIds; ///< which of them; empty if ground has been copied since

    // Whether their ids may mean other things here, as they do when they are from another level.
    bool foreignGround = false;
    bool foreignObjects = false;

    mutable std::shared_ptr<const TiledStamp> tiled; ///< what the stamp's preview last made of `ground`
};

/// All of the editor that needs no window. Panels set the tools' options and the preferences, and change the
/// rest only through commands.
///
/// In play there are two documents: the level that is open, and the session's copy of it. Tools, commands and
/// panels work on whichever is active(), and so need not know which that is.
struct Workspace {
    Document document;                 ///< the level that is open, which is what gets saved and exported
    std::unique_ptr<Project> project;  ///< the other levels; null unless it is one of a project's
    std::unique_ptr<PlaySession> play; ///< null unless it is being played
    LastPlay lastPlay;
    Sandbox sandbox; ///< its physics while it is not

    ToolState tools;
    Clipboard clipboard;
    Preferences preferences;
    Profiler profiler;
    std::vector<Notice> notices; ///< waiting to be shown
    int documentsOpened = 0;     ///< counts the calls of replaceDocument()
    bool quitting = false;

    explicit Workspace(const Level& level);
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    void notify(std::string text, Notice::Kind kind = Notice::Kind::Note);

    /// The document that is shown, and that edits go to. Starting or stopping play changes which it is.
    [[nodiscard]] Document& active();
    [[nodiscard]] const Document& active() const;

    // Of the active document.

    [[nodiscard]] History& history() { return active().history; }
    [[nodiscard]] const History& history() const { return active().history; }
    [[nodiscard]] Selection& selection() { return active().selection; }
    [[nodiscard]] const Selection& selection() const { return active().selection; }
    [[nodiscard]] View& view() { return active().view; }
    [[nodiscard]] const View& view() const { return active().view; }
    [[nodiscard]] std::vector<std::size_t> selectedObjects() const { return selection().objectsIn(level()); }

    /// As of the last finished edit.
    [[nodiscard]] const Level& level() const { return history().level(); }

    /// With the gesture or adjustment in progress, or under stress.
    [[nodiscard]] const Level& shownLevel() const;

    /// The ground's fixtures: the sandbox's, or in play the playground's.
    [[nodiscard]] const TerrainPhysics& terrain() const;

    /// What the tools work on. If the selected one is gone, the frontmost layer or the first material.
    [[nodiscard]] const Layer& activeLayer() const;
    [[nodiscard]] const Material& activeMaterial() const;

    /// Where a key or a menu item that acts on a place acts.
    [[nodiscard]] Point pointerOrCenter() const {
        return tools.menu ? tools.menu->at : tools.pointer.value_or(view().camera.center());
    }

    /// How far a layer is drawn from where it is.
    [[nodiscard]] Point parallaxOffsetOf(const Layer& layer) const;
};

/// Ends play, and drops all else that only made sense on the open level, which is about to give way to
/// another.
void leaveLevel(Workspace& workspace);

/// Points the tools at a layer of the open level, or at its main one if it has no such.
void selectLayer(Workspace& workspace, const std::string& id);

/// Puts another level in the workspace, and closes any project. `source` is the file that it came from, if
/// any.
void replaceDocument(Workspace& workspace, const OpenedLevel& opened, const Path& source);

/// The part of a frame that needs no window: stress, colliders, physics and the view.
PhysicsChanges advance(Workspace& workspace, double seconds);

} // namespace scarp

#pragma once

#include "core/editor/call.h"
#include "core/editor/document/document_file.h"
#include "core/editor/document/history.h"
#include "core/editor/document/selection.h"
#include "core/editor/document/trail.h"
#include "core/editor/document/view.h"

namespace scarp {

/// An edit whose value is still being dragged or typed.
struct Adjustment {
    Call call;
    Level draft;
};

/// A copy of the level that is carved in every frame, and shown in its place.
struct Stress {
    Level level;
    int carves = 0;
};

/// A level that is being worked on.
struct Document {
    History history;
    Selection selection;
    View view;
    Trail trail; ///< of the play that this is the copy for, or else of the last
    DocumentFile file;
    std::optional<Adjustment> adjustment;
    std::optional<Stress> stress;

    explicit Document(History start) : history(std::move(start)), file{history.level()} {}

    [[nodiscard]] bool hasUnsavedWork() const { return history.level() != file.saved; }

    /// Refuses to have the level saved over a file that it was made from.
    [[nodiscard]] Result<> checkSave(const Path& output) const;

    /// Refuses to have anything else written to the level's own file, or to one that it was made from.
    [[nodiscard]] Result<> checkOutput(const Path& output) const;

    /// Call when the level has changed. Drops a selection of ground that no longer fits it.
    void dropStaleSelection();
};

} // namespace scarp

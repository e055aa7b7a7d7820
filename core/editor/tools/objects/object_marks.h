#pragma once

#include "core/editor/tools/objects/picking.h"
#include "core/editor/tools/preview.h"

namespace scarp {

// What the editor draws over objects and paths.

void drawArrow(Point from, Point to, Color color, double screenPixel, DrawList& drawList);

/// The outline of an object, or the line of a path.
void drawHit(const Workspace& workspace, const Hit& hit, Color color, DrawList& drawList);

/// The handles of the one object or path that is selected.
void drawSelectionHandles(const Workspace& workspace, DrawList& drawList);

// For the rows of the tool table.
void previewNewObjects(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);
void previewHit(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);
void previewPathStart(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);

/// The outlines of what is selected, and the arrows of references and points. It keeps what takes a look at
/// every object, so that a frame in which nothing changes takes none.
class ObjectMarks {
public:
    /// With more objects and paths than this that have arrows, only the selection's and the pointer's show.
    static constexpr std::size_t maxSources = 300;

    void draw(const Workspace& workspace, DrawList& drawList);

private:
    void syncOutlines(const Workspace& workspace, const std::shared_ptr<const SelectedObjects>& selected);
    void syncSources(const Level& level);

    std::shared_ptr<const SelectedObjects> selected_;
    Level outlined_;
    std::optional<Point> eye_; // if parallax moves any of them
    DrawList outlines_;

    SharedList<Object> objects_;
    SharedList<LevelPath> paths_;
    ObjectIndices sources_; // of arrows; none if there are too many
};

} // namespace scarp

#pragma once

#include "core/editor/tools/preview.h"
#include "core/level/tile_map/tile_stamp.h"

// What the tools do with tiles and terrains.

namespace scarp {

/// The pen's kind, or else Material if what it holds has gone from the level.
[[nodiscard]] TilePen::Kind usableKindOf(const TilePen& pen, const Level& level);

/// The tileset that the palette shows; null if the level has none.
[[nodiscard]] const Tileset* shownTileset(const TilePen& pen, const Level& level);

/// Has the tools draw with a stamp, and the palette show its tiles.
void holdStamp(TilePen& pen, TileStamp stamp);

/// Has the tools paint a terrain. One from LDtk comes with a material of its own, which has the same id.
void holdTerrain(ToolOptions& options, const Level& level, const std::string& id);

/// The same for the first solid terrain whose rules a layer runs, if there is one.
void holdTerrainOf(ToolOptions& options, const Level& level, const Layer& layer);

/// Gives the pen's tiles their new numbers, if a sheet has become wider or narrower.
void followSheets(TilePen& pen, const Level& before, const Level& after);

/// The command for a gesture of a tool that builds, with a pen of tiles.
[[nodiscard]] Call stampingCall(const Gesture& gesture);

/// Draws what a press would lay.
void previewPen(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);

/// Takes the terrain or the tile at a place on a tile map, and returns whether there was either.
bool pickCell(TilePen& pen, const Layer& layer, TileCoord at);

void pressToPick(Workspace& workspace, Point at, bool secondary);
void finishPicking(Workspace& workspace, const Gesture& gesture);

/// A click takes what is there, and on a tile map a drag takes a block of tiles.
inline constexpr GestureHandler picks = {pressToPick, [](const Workspace&, Gesture&) { return Result<>(); },
                                         finishPicking};

} // namespace scarp

#pragma once

#include "core/io/platform/file.h"
#include "core/level/level.h"

namespace scarp {

/// Where a document is kept, and where it came from.
struct DocumentFile {
    Level saved;             ///< as it was last saved or opened
    Path path = {};          ///< of the level file; empty until there is one
    Path source = {};        ///< what it was opened or imported from; empty for a new level
    Path exportPath = {};    ///< of the last export that the user asked for
    Path heldExport = {};    ///< where saving would have exported to, had it been allowed to
    Path recoveredFrom = {}; ///< a recovery file that is needed until this editor has one of its own

    /// What its import did not carry over.
    std::vector<std::string> omissions = {};

    /// The files that have been read into it, such as a map's tilesets or a stamp, but for a level file that
    /// it was opened from.
    std::set<std::string> inputs = {};

    /// The level file's time, when it was last read or saved.
    std::optional<std::filesystem::file_time_type> writtenAt = {};

    /// Whether something else has written the level file since this editor read or saved it.
    [[nodiscard]] bool changedOnDisk() const;

    /// Whether saving has to ask something first.
    [[nodiscard]] bool needsSaveDialog() const { return path.empty() || changedOnDisk(); }

    [[nodiscard]] const Path& pathOrSource() const { return path.empty() ? source : path; }
    [[nodiscard]] std::string name() const;

    /// A file beside this one and named like it.
    [[nodiscard]] Path namedLike(std::string_view extension) const;
};

} // namespace scarp

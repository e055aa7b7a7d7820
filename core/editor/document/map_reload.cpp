#include "core/editor/document/map_reload.h"
#include "core/editor/document/map_alignment.h"
#include "core/editor/merge/merge.h"
#include "core/formats/common/map_record.h"
#include "core/formats/image/sources.h"
#include "core/formats/open.h"

namespace scarp {

Result<Level> withMapReloaded(const Level& level, bool keepEdits, std::vector<Notice>& notices,
                              Progress* progress) {
    if (!level.source || !checksumNow(level.source->files[0].path) ||
        std::ranges::none_of(level.source->files, hasChanged)) {
        return level;
    }
    const Path path = level.source->files[0].path;
    Result<OpenedLevel> opened =
        openLevel(path, {{}, std::nullopt, level.layout.chunkSize, level.source->choices}, progress,
                  UnknownNames::Ignore);
    SCARP_TRY(opened);
    Level& fresh = opened->level;
    if (!fresh.source) {
        return fail("{}: this is no longer a map", path.string());
    }
    if (!keepEdits) {
        fresh.exporting = level.exporting;
        return fresh;
    }

    Result<Level> base = recordedImportOf(level, fresh);
    SCARP_TRY(base);
    base->source = level.source;
    MergeReport report;
    Versions<Level> levels = {std::move(*base), level, fresh};
    alignWithMap(levels);
    Result<Level> merged = within(path.string(), mergeLevels(std::move(levels), report));
    SCARP_TRY(merged);
    forgetAlignment(*merged);
    merged->source = fresh.source;
    for (const Conflict& conflict : report.conflicts) {
        notices.push_back({fmt::format("{}: {} (ours is this level, and theirs is {})", conflict.place,
                                       conflict.message, path.filename().string())});
    }
    return merged;
}

} // namespace scarp

#include "core/editor/document/source_watch.h"

#include "core/base/sort_unique.h"
#include "core/formats/image/sources.h"
#include "core/formats/image/tileset_files.h"

namespace scarp {

std::vector<Path> SourceWatch::changed(const Level& level) {
    std::vector<Path> paths;
    for (const SourceFile& source : reloadableSourcesOf(level)) {
        Seen& seen = seen_[source.path];
        if (const auto time = lastChanged(source.path); time != seen.time) {
            seen = {time, checksumNow(source.path)};
        }
        if (!seen.ignored && seen.checksum.value_or(source.checksum) != source.checksum) {
            paths.emplace_back(source.path);
        }
    }
    sortUnique(paths);
    return paths;
}

void SourceWatch::ignore() {
    for (auto& [path, seen] : seen_) {
        seen.ignored = true;
    }
}

} // namespace scarp

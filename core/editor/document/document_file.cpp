#include "core/editor/document/document_file.h"

namespace scarp {

bool DocumentFile::changedOnDisk() const {
    const auto now = lastWritten(path);
    return now && now != writtenAt;
}

std::string DocumentFile::name() const {
    return pathOrSource().empty() ? "Untitled" : pathOrSource().filename().string();
}

Path DocumentFile::namedLike(std::string_view extension) const {
    return Path(pathOrSource().empty() ? "level" : pathOrSource()).replace_extension(extension);
}

} // namespace scarp

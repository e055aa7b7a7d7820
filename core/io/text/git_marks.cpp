#include "core/io/text/git_marks.h"

#include <algorithm>

namespace scarp {

Result<> checkNoGitMarks(std::string_view text, int firstLine) {
    if (text.starts_with("version https://git-lfs")) {
        return fail("this is a Git LFS pointer, not the file itself; git lfs pull fetches that");
    }
    for (int line = firstLine; !text.empty(); ++line) {
        for (const std::string_view marker : {"<<<<<<<", "|||||||", "=======", ">>>>>>>"}) {
            if (text.starts_with(marker)) {
                return fail("line {}: {} is a conflict marker, left by a merge that has not been finished",
                            line, marker);
            }
        }
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    return {};
}

} // namespace scarp

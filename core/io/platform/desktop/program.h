#pragma once

#include <string>
#include <vector>

namespace scarp {

/// Call it first. It readies the standard streams, and returns the command line in UTF-8, without the
/// program's name.
[[nodiscard]] std::vector<std::string> startProgram(int count, char** words);

/// On standard error, or in a message box if the program was started with none.
void showLastWords(const std::string& text);

} // namespace scarp

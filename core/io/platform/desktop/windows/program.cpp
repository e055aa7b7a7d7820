#include "core/io/platform/desktop/program.h"

#include "core/io/platform/windows/win32.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>
#include <shellapi.h>

#include <algorithm>
#include <array>

namespace scarp {
namespace {

bool isOpen(HANDLE stream) {
    return GetFileType(stream) != FILE_TYPE_UNKNOWN;
}

/// A program with a window gets no console. It takes that of whoever started it, for the streams that lead
/// nowhere.
void joinConsole() {
    struct Stream {
        DWORD name;
        FILE* file;
        HANDLE given = GetStdHandle(name);
        bool isRedirected = isOpen(given);
    };
    const std::array<Stream, 3> streams = {
        {{STD_INPUT_HANDLE, stdin}, {STD_OUTPUT_HANDLE, stdout}, {STD_ERROR_HANDLE, stderr}}};
    const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    for (const Stream& stream : streams) {
        const bool isInput = stream.file == stdin;
        if (stream.isRedirected) {
            SetStdHandle(stream.name, stream.given);
            _setmode(_fileno(stream.file), _O_BINARY); // or each line would get a carriage return
        } else if (std::freopen(hasConsole ? (isInput ? "CONIN$" : "CONOUT$") : "NUL", "r+", stream.file) !=
                   nullptr) {
            std::setvbuf(stream.file, nullptr, _IONBF, 0);
            SetStdHandle(stream.name, hasConsole
                                          ? reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream.file)))
                                          : nullptr);
        }
    }
}

/// A prompt leaves * and ? to the program. A word that matches nothing stays as it is.
void addWord(std::vector<std::string>& words, const std::string& word) {
    const bool isPattern = !word.starts_with('-') && word.find_first_of("*?") != std::string::npos;
    std::vector<std::string> names;
    if (isPattern) {
        names = win32::namesLike(word).value_or(names);
    }
    std::ranges::sort(names);
    for (const std::string& name : names) {
        words.push_back(Path(word).replace_filename(name).string());
    }
    if (names.empty()) {
        words.push_back(word);
    }
}

} // namespace

std::vector<std::string> startProgram(int /*count*/, char** /*words*/) {
    joinConsole();
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(CommandLineToArgvW(GetCommandLineW(), &count),
                                                               LocalFree);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) {
        const std::string word = win32::narrow(wide.get()[i]);
        addWord(words, word == "/?" ? "--help" : word);
    }
    return words;
}

void showLastWords(const std::string& text) {
    if (isOpen(GetStdHandle(STD_ERROR_HANDLE))) {
        fmt::print(stderr, "scarp: {}\n", text);
    } else {
        MessageBoxW(nullptr, win32::widen(text).c_str(), L"Scarp", MB_ICONERROR);
    }
}

} // namespace scarp

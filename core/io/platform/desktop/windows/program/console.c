/* scarp.com. A command prompt does not wait for a program with a window, but for "scarp" it finds this one
 * first, which runs scarp.exe on the same console and passes on its exit status. */

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <wchar.h>

int main(void) {
    enum { longest = 32768 };
    static wchar_t program[longest];
    const DWORD length = GetModuleFileNameW(NULL, program, longest);
    wmemcpy(program + length - 3, L"exe", 3);

    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &process)) {
        fprintf(stderr, "scarp: cannot start the scarp.exe that belongs beside scarp.com: error %lu\n",
                GetLastError());
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}

/* scarp-drop FILE: drops a file on the editor's window, with the message that Explorer would send. */

#include <windows.h>

#include <shlobj.h>

int wmain(int count, wchar_t** words) {
    struct {
        DROPFILES head;
        wchar_t names[1024];
    } drop = {.head = {.pFiles = sizeof(DROPFILES), .pt = {600, 300}, .fWide = TRUE}};
    HWND window = NULL;
    do { /* GLFW has a hidden one too */
        window = FindWindowExW(NULL, window, L"GLFW30", NULL);
    } while (window != NULL && !IsWindowVisible(window));
    DWORD id = 0;
    GetWindowThreadProcessId(window, &id);
    HANDLE editor = OpenProcess(PROCESS_VM_OPERATION | PROCESS_VM_WRITE, FALSE, id);
    void* there = VirtualAllocEx(editor, NULL, sizeof drop, MEM_COMMIT, PAGE_READWRITE);
    if (count != 2 || there == NULL || GetFullPathNameW(words[1], 1023, drop.names, NULL) == 0 ||
        !WriteProcessMemory(editor, there, &drop, sizeof drop, NULL)) {
        return 1;
    }
    return PostMessageW(window, WM_DROPFILES, (WPARAM)there, 0) ? 0 : 1;
}

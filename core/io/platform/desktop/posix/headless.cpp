#include "core/io/platform/desktop/headless.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

namespace scarp {
namespace {

/// Mesa's surfaceless platform first, then each device, which is how other drivers offer the same.
std::vector<EGLDisplay> candidateDisplays() {
    std::vector<EGLDisplay> displays = {
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr)};
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr && queryDevices(devices.size(), devices.data(), &count) == EGL_TRUE) {
        for (int i = 0; i < count; ++i) {
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
        }
    }
    return displays;
}

} // namespace

Result<HeadlessContext> makeHeadlessContext(LoadGl load) {
    constexpr std::array<EGLint, 7> attributes = {EGL_CONTEXT_MAJOR_VERSION,
                                                  4,
                                                  EGL_CONTEXT_MINOR_VERSION,
                                                  5,
                                                  EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                  EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                  EGL_NONE};
    for (EGLDisplay display : candidateDisplays()) {
        if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
            continue;
        }
        const HeadlessContext owner(display, [](EGLDisplay used) {
            eglMakeCurrent(used, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            eglTerminate(used);
        });
        eglBindAPI(EGL_OPENGL_API);
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (context != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE &&
            load(eglGetProcAddress)) {
            return owner;
        }
    }
    return fail("no graphics driver here offers OpenGL 4.5 through EGL");
}

} // namespace scarp

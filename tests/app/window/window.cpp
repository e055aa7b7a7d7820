#include "tests/app/window/window.h"

#include <sstream>
#include <thread>

namespace scarp::test {

using namespace std::chrono_literals;

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(30ms);
    }
    return true;
}

Window::Window(const Scratch& folder, Words arguments, double scale) {
    const std::string screen = fmt::format("{}x{}x24", 1280 * scale, 720 * scale);
    server_ = std::make_unique<Process>(Words{"Xvfb", "-displayfd", "1", "-screen", "0", screen, "-fbdir",
                                              private_.path(), "-nolisten", "tcp", "-noreset", "-nocursor"},
                                        private_.path());
    SCARP_CHECK(eventually([&] { return server_->outputSoFar().ends_with('\n'); }));
    display_ = "DISPLAY=:" + std::to_string(std::stoi(server_->outputSoFar()));
    SCARP_CHECK(onDisplay({"xrdb", "-nocpp", "-merge"}, fmt::format("Xft.dpi: {}\n", 96 * scale)).status ==
                0);

    const std::string home = private_.path().string();
    arguments.insert(arguments.begin(),
                     {"-u", "WAYLAND_DISPLAY", display_, "XDG_CONFIG_HOME=" + home, "XDG_STATE_HOME=" + home,
                      "SCARP_CONTROLS=" + home + "/controls", scarpProgram()});
    editor_ = std::make_unique<Process>(arguments, folder.path());
    SCARP_CHECK(titleBecomes(" - Scarp"));
}

Outcome Window::onDisplay(Words words, std::string_view input) const {
    words.insert(words.begin(), display_);
    return Process(words, private_.path(), input).wait();
}

void Window::act(std::string_view words) const {
    Words command = {"xdotool"};
    std::istringstream stream{std::string(words)};
    for (std::string word; stream >> word;) {
        command.push_back(word);
    }
    SCARP_CHECK(onDisplay(command).status == 0);
}

void Window::click(std::string_view label) const {
    const std::string ending = fmt::format(" \"{}\"\n", label);
    SCARP_CHECK(eventually([&] { return private_.read("controls").find(ending) != std::string::npos; }));
    (void)settled();
    std::string line = private_.read("controls");
    line.erase(line.rfind(ending));
    line.erase(0, line.rfind('\n') + 1);
    act("mousemove " + line + " click 1");
    (void)settled();
}

void Window::type(const std::string& text) const {
    SCARP_CHECK(onDisplay({"xdotool", "type", "--", text}).status == 0);
}

bool Window::titleBecomes(std::string_view title) const {
    return eventually([&] {
        const std::string now = onDisplay({"xdotool", "search", "--class", "Scarp", "getwindowname"}).out;
        return title.starts_with(' ') ? now.ends_with(std::string(title) + "\n")
                                      : now == std::string(title) + "\n";
    });
}

Image Window::screenshot() const {
    // Xvfb keeps its screen in a file: a header of big-endian numbers, a colour table, then BGRx pixels.
    const std::string file = private_.read("Xvfb_screen0");
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(file.at(at)); };
    const auto field = [&](std::size_t index) { return byte(4 * index + 2) << 8 | byte(4 * index + 3); };
    Image image(field(4), field(5));
    std::size_t at = field(0) + 12 * field(19);
    for (Color& color : image.pixels) {
        color = {byte(at + 2), byte(at + 1), byte(at), 255};
        at += 4;
    }
    return image;
}

long Window::wakeUps() const {
    const std::string status = readFile(fmt::format("/proc/{}/status", editor_->id())).value();
    return std::stol(status.substr(status.find("\nvoluntary_ctxt_switches:") + 25));
}

Image Window::settled() const {
    // An editor with nothing to do sleeps until the next event.
    SCARP_CHECK(eventually([&] {
        const long before = wakeUps();
        std::this_thread::sleep_for(300ms);
        return wakeUps() == before &&
               readFile(fmt::format("/proc/{}/wchan", editor_->id())).value_or("").find("futex") ==
                   std::string::npos &&
               readFile(fmt::format("/proc/{}/stat", editor_->id())).value().find(") S ") !=
                   std::string::npos;
    }));
    return screenshot();
}

} // namespace scarp::test

#pragma once

#include "core/editor/script.h"
#include "core/io/platform/desktop/headless.h"
#include "render/gl.h"
#include "tests/support/paths.h"
#include "tests/ui/headless_ui.h"

#include <gmock/gmock.h>

namespace scarp::test {

/// The real panels on an empty level, worked by label.
class Panels : public testing::Test {
protected:
    Panels() {
        workspace.document.file.path = folder / "a.scarp";
        ui.settle();
    }

    void edit(std::string_view script) {
        const Result<> result = runScript(workspace, script);
        ASSERT_TRUE(result) << result.error().message;
    }

    void press(std::string_view key) {
        ui.press(key);
        ui.settle();
    }

    void clickAt(Point at) {
        ui.post({.kind = InputEvent::Kind::Move, .at = at});
        ui.settle();
        ui.drag(at, at);
        ui.settle();
    }

    void click(std::string_view label) {
        ui.settle();
        const std::optional<Point> at = ui.find(label);
        ASSERT_TRUE(at) << "no control in sight is labelled " << label;
        clickAt(*at);
    }

    void rightClickAt(Point at) {
        ui.post({.kind = InputEvent::Kind::Move, .at = at});
        ui.settle();
        ui.drag(at, at, Button::Right);
        ui.settle();
    }

    /// From the right button's menu of a control.
    void chooseFromMenu(std::string_view label, std::string_view item) {
        ui.settle();
        rightClickAt(ui.find(label).value());
        click(item);
    }

    void type(const std::string& words) {
        ui.post({.kind = InputEvent::Kind::Text, .text = words});
        ui.settle();
    }

    /// From a list that drops down.
    void choose(std::string_view list, std::string_view row) {
        click(list);
        click(row);
    }

    /// With a frame for each step, as widgets need.
    void dragSlowly(Point from, Point to) {
        for (const InputEvent& event : {InputEvent{.kind = InputEvent::Kind::Move, .at = from},
                                        {.kind = InputEvent::Kind::Press, .at = from},
                                        {.kind = InputEvent::Kind::Move, .at = to},
                                        {.kind = InputEvent::Kind::Release, .at = to}}) {
            ui.post(event);
            ui.settle();
        }
    }

    Image screen() {
        ui.settle();
        ui.frame(true);
        return canvas.read();
    }

    Scratch folder;
    HeadlessContext context = makeHeadlessContext(loadGl).value();
    Canvas canvas{HeadlessUi::display.width, HeadlessUi::display.height};
    Workspace workspace{newLevel({1024, 512}).value()};
    HeadlessUi ui{workspace};
};

} // namespace scarp::test

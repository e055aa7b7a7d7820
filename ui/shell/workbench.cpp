#include "ui/shell/workbench.h"

#include "core/editor/document/recovery.h"
#include "core/editor/overlays/level_drawing.h"
#include "core/editor/overlays/play_drawing.h"
#include "core/editor/play/play_session.h"
#include "core/editor/tools/flood_preview.h"
#include "core/editor/tools/pointer.h"
#include "core/level/edit/tint.h"
#include "core/play/world.h"
#include "render/renderer.h"
#include "ui/dialogs/dialogs.h"
#include "ui/input/input_router.h"
#include "ui/panels/viewport/fixture_card.h"
#include "ui/panels/viewport/object_labels.h"
#include "ui/panels/viewport/toasts.h"
#include "ui/shell/panel_layout.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/theme.h"

#include <imgui_impl_opengl3.h>

namespace scarp {
namespace {

class ImGuiSession {
public:
    ImGuiSession() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().ConfigDragClickToInputText = true;
        compat::setUpKeys();
        ImGui_ImplOpenGL3_Init("#version 450 core");
    }
    ~ImGuiSession() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui::DestroyContext();
    }
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
};

// Behind an interface, so that the application compiles without Dear ImGui and the panels.
class ImGuiWorkbench final : public Workbench {
public:
    ImGuiWorkbench(Editor& editor, Renderer renderer) : editor_(editor), renderer_(std::move(renderer)) {}

    void post(InputEvent event) override { input_.post(std::move(event)); }

    void offerRecovery(const Path& folder) override { open(recoveryDialog(findRecoveryFiles(folder))); }

    void update(Display display, double now) override {
        FrameProfile* profile = &editor_.recording.current;
        const ScopedTimer timer(profile, Stage::Ui);
        // After a pause, the world goes on from where it was.
        const double seconds = std::clamp(now - now_, 1e-4, nextFrame() == now_ ? 0.1 : World::stepSeconds);
        ImGui::GetIO().DeltaTime = static_cast<float>(std::clamp(now - now_, 1e-4, 1.0));
        now_ = now;
        if (std::exchange(display_, display).scale != display.scale) {
            theme::apply(display.scale);
            editor_.displayScale = display.scale;
        }
        fonts_.update(display.scale);
        framesWanted_ = std::max(framesWanted_ - 1, 0);
        if (input_.route(editor_, dialog_)) {
            framesWanted_ = settlingFrames;
            lookAgainAt_ = now + tooltipSeconds;
        } else if (lookAgainAt_ && now >= *lookAgainAt_) {
            framesWanted_ = settlingFrames;
            lookAgainAt_.reset();
        }

        beginFrame();
        showPanels();
        if (editor_.preferences.dock != Dock::Profiler) {
            editor_.stress.reset(); // it would look like damage, with its switch out of sight
        }
        const bool wasRunning = editor_.play && !editor_.play->paused && !dialog_;
        const PhysicsChanges changes = advance(editor_, dialog_ && editor_.play ? 0 : seconds);
        if (changes.cleared || !changes.rebuilt.empty() || wasRunning) {
            framesWanted_ = std::max(framesWanted_, 1); // for the counts in the panels
        }
        input_.refresh(editor_, dialog_ != nullptr, seconds);
        const bool hadLook = tracer_.look().has_value();
        tracer_.update(editor_, now_);
        if (tracer_.look().has_value() != hadLook) {
            framesWanted_ = std::max(framesWanted_, 1);
        }
        drawViewport(changes);
        showNotices();
        ImGui::Render();
        renderer_.prepare(editor_.overlays.paint ? editor_.shownLevel() : withoutPaint(editor_.shownLevel()),
                          editor_.camera, profile, editor_.parallaxCenter());
    }

    void draw() override {
        FrameProfile* profile = &editor_.recording.current;
        renderer_.draw(drawList_, display_.height, theme::backdrop, display_.scale, profile);
        const ScopedTimer timer(profile, Stage::Drawing);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        closedDialog_.reset();
    }

    [[nodiscard]] std::optional<double> nextFrame() const override {
        if (framesWanted_ > 0 || fonts_.isBehind() || input_.hasEvents() || editor_.sandbox.isMoving() ||
            editor_.stress || (editor_.play && !editor_.play->paused && !dialog_) || overlays_.isFlashing()) {
            return now_;
        }
        if (layout_.isWorking() || editor_.tools.flatland.animated || (dialog_ && dialog_->isWorking())) {
            return now_ + 0.05;
        }
        const std::optional<double> toast = toasts_.nextChange();
        return toast && lookAgainAt_ ? std::min(toast, lookAgainAt_) : std::max(toast, lookAgainAt_);
    }

    [[nodiscard]] Cursor cursor() const override {
        if (editor_.play && editor_.play->heading && !dialog_) {
            return Cursor::Captured;
        }
        switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return Cursor::Text;
        case ImGuiMouseCursor_ResizeEW: return Cursor::Horizontal;
        case ImGuiMouseCursor_ResizeNS: return Cursor::Vertical;
        default:
            return input_.wantsToPan() ? Cursor::Hand
                                       : (editor_.tools.pointer ? Cursor::Crosshair : Cursor::Arrow);
        }
    }

    void useClipboard(const char* (*get)(), void (*set)(const char*)) override {
        compat::setClipboard(get, set);
    }

private:
    static constexpr int settlingFrames = 3; // that Dear ImGui may take to lay out what an event opened
    static constexpr double tooltipSeconds = 0.5;

    void beginFrame() const {
        ImGui::GetIO().DisplaySize = {static_cast<float>(display_.width),
                                      static_cast<float>(display_.height)};
        ImGui_ImplOpenGL3_NewFrame();
        ImGui::NewFrame();
    }

    void showPanels() {
        // Choosing an object brings up its fields.
        if (selectedObjects_ != editor_.tools.objects) {
            selectedObjects_ = editor_.tools.objects;
            if (!selectedObjects_.empty()) {
                editor_.preferences.tab = SidebarTab::Inspector;
                inspected_ = Inspected::Object;
            }
        }
        Ui ui = {editor_, editor_.tools, editor_.preferences, inspected_};
        editor_.camera.viewport = layout_.show(ui, tracer_);
        if (dialog_) {
            if (std::unique_ptr<Dialog> next; dialog_->show(editor_, next)) {
                closedDialog_ = std::exchange(dialog_, std::move(next));
                input_.waitForDialog();
            }
        }
        for (Call& call : ui.adjustments) {
            adjust(editor_, std::move(call));
        }
        if (!ImGui::IsAnyItemActive()) {
            commitAdjustment(editor_);
        }
        for (const Call& call : ui.calls) {
            runOrNotify(editor_, call);
        }
        for (const std::string& id : ui.triggers) {
            open(trigger(editor_, id));
        }
        if (ui.callToLaunch) {
            open(launchOrNotify(editor_, *ui.callToLaunch));
        }
        if (ui.kindToUse) {
            open(useColliders(editor_, *ui.kindToUse));
        }
        if (ui.fileToOpen) {
            open(openFile(editor_, *ui.fileToOpen));
        }
    }

    void open(std::unique_ptr<Dialog> dialog) {
        if (dialog) {
            dialog_ = std::move(dialog);
            input_.waitForDialog();
        }
    }

    void drawViewport(const PhysicsChanges& changes) {
        const ScopedTimer timer(&editor_.recording.current, Stage::Drawing);
        const TerrainPhysics& terrain = editor_.terrain();
        drawList_.clear();
        const Level& level = editor_.shownLevel();
        tracer_.drawUnder(editor_, drawList_);
        if (editor_.play) {
            drawPlay(editor_, drawList_);
        } else if (editor_.overlays.objects) {
            objects_.draw(level, editor_.camera, drawList_);
            showObjectLabels(editor_);
        }
        drawSurroundings(level, editor_.camera, drawList_);
        flood_.draw(editor_, drawList_);
        overlays_.sync(terrain, changes, now_);
        overlays_.draw(terrain, editor_.overlays, editor_.camera, drawList_);
        if (editor_.overlays.grid) {
            DrawList grid;
            Camera camera = editor_.camera;
            camera.corner = camera.corner - editor_.toolOffset();
            drawGrid(level.layout.bounds(), editor_.toolOptions().grid, camera, grid);
            grid.move(editor_.toolOffset());
            drawList_.append(grid);
        }
        for (const Ball& ball : editor_.sandbox.balls()) {
            drawBall(ball, drawList_);
        }
        if (const std::optional<FixtureView> fixture = hoveredFixture(editor_)) {
            drawFixture(*fixture, editor_.camera.zoom / display_.scale, drawList_);
            showFixtureCard(editor_, *fixture);
        }
        if (editor_.play) {
            drawPlayOverlays(editor_, drawList_);
        }
        tracer_.drawOver(editor_, drawList_);
        drawTool(editor_, drawList_);
    }

    void showNotices() {
        for (Notice& notice : std::exchange(editor_.notices, {})) {
            toasts_.add(std::move(notice), now_);
        }
        // From inside, the viewport is only the map in the corner.
        const ScreenRect view = editor_.camera.viewport;
        toasts_.show(editor_.play && editor_.play->heading ? ScreenRect{0, 0, view.right, view.top} : view,
                     now_);
    }

    Editor& editor_;
    ImGuiSession session_;
    Fonts fonts_;
    Renderer renderer_;
    InputRouter input_;
    PanelLayout layout_;
    Inspected inspected_ = Inspected::Layer;
    std::unique_ptr<Dialog> dialog_;
    std::unique_ptr<Dialog> closedDialog_; // whose pictures the current frame still shows
    Toasts toasts_;
    Overlays overlays_;
    FloodPreview flood_;
    ObjectDrawer objects_;
    FlatlandTracer tracer_;
    std::set<std::string> selectedObjects_;
    DrawList drawList_;

    Display display_ = {0, 0, 0};
    double now_ = 0;
    int framesWanted_ = settlingFrames;
    std::optional<double> lookAgainAt_;
};

} // namespace

Result<std::unique_ptr<Workbench>> Workbench::create(Editor& editor) {
    Result<Renderer> renderer = Renderer::create();
    SCARP_TRY(renderer);
    return std::make_unique<ImGuiWorkbench>(editor, std::move(*renderer));
}

} // namespace scarp

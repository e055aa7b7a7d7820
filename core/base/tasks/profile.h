#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace scarp {

/// The parts of a frame, in the order that a change passes through them.
enum class Stage : std::uint8_t { Edit, Colliders, Fixtures, Physics, Raymarch, Upload, Drawing, Ui };

inline constexpr std::array<std::string_view, 8> stageNames = {
    "Edit", "Collider generation", "Fixture changes", "Physics step", "Raymarch", "Upload", "Drawing", "UI"};

/// Work done, counted. Unlike times these are the same on every machine, so tests assert them.
struct WorkCounts {
    std::int64_t chunksRebuilt = 0;
    std::int64_t fixturesMade = 0;
    std::int64_t fixturesDestroyed = 0;
    std::int64_t bytesUploaded = 0;
    std::int64_t tilesLit = 0; ///< of the light map
};

/// Seconds on a clock that never goes back.
[[nodiscard]] double steadySeconds();

/// Where one frame's time went.
struct FrameProfile {
    struct Span {
        Stage stage;
        double start;   ///< on the steadySeconds() clock
        double seconds; ///< with the spans nested in it
    };

    std::vector<Span> spans;
    std::array<double, stageNames.size()> seconds{}; ///< by Stage, without nested stages
    std::optional<Stage> running;
    WorkCounts work;
    std::int64_t memoryBytes = 0; ///< resident, for the whole process

    [[nodiscard]] double totalSeconds() const;

    /// The work and the memory, with names to show them by.
    [[nodiscard]] std::array<std::pair<std::string_view, std::int64_t>, 6> counters() const;
};

/// Books its own lifetime to a stage. Timers nest. With a null profile it does nothing.
class ScopedTimer {
public:
    ScopedTimer(FrameProfile* profile, Stage stage);
    ~ScopedTimer();
    ScopedTimer(const ScopedTimer&) = delete;
    ScopedTimer& operator=(const ScopedTimer&) = delete;

private:
    FrameProfile* profile_;
    Stage stage_;
    std::optional<Stage> outer_;
    double start_ = 0;
};

} // namespace scarp

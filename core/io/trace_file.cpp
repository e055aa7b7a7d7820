#include "core/io/trace_file.h"

#include "core/io/json/json.h"

#include <algorithm>
#include <cmath>

namespace scarp {

std::string formatTrace(const std::deque<FrameProfile>& frames) {
    Json::Array events;
    std::optional<double> epoch;
    for (const FrameProfile& frame : frames) {
        std::vector<FrameProfile::Span> spans = frame.spans;
        if (spans.empty()) {
            continue;
        }
        const double frameEnd = spans.back().start + spans.back().seconds; // spans are recorded as they end
        std::sort(spans.begin(), spans.end(), [](const auto& a, const auto& b) { return a.start < b.start; });
        const double frameStart = spans.front().start;
        if (!epoch) {
            epoch = frameStart;
        }

        // Both ends of a slice are rounded alike, so that nested slices stay nested.
        const auto micros = [&](double time) { return std::round((time - *epoch) * 1e6); };
        const auto add = [&](std::string_view name, const char* phase, double start, Json::Member detail) {
            events.emplace_back(Json::Object{{"name", name},
                                             {"ph", phase},
                                             {"pid", 1},
                                             {"tid", 1},
                                             {"ts", micros(start)},
                                             std::move(detail)});
        };
        add("Frame", "X", frameStart, {"dur", micros(frameEnd) - micros(frameStart)});
        for (const FrameProfile::Span& span : spans) {
            add(stageNames[static_cast<std::size_t>(span.stage)], "X", span.start,
                {"dur", micros(span.start + span.seconds) - micros(span.start)});
        }
        for (const auto& [name, value] : frame.counters()) {
            add(name, "C", frameStart, {"args", Json::Object{{"value", value}}});
        }
    }
    return formatDocument(Json::Object{{"displayTimeUnit", "ms"}, {"traceEvents", std::move(events)}});
}

} // namespace scarp

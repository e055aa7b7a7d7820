#include "core/editor/play/continued_edits.h"

#include "core/editor/command.h"

#include <ranges>

namespace scarp {
namespace {

/// Null unless its shape is a stroke.
const Json::Array* pointsOfStroke(const Call& call) {
    const auto shape = std::ranges::find(call.arguments, "shape", &Json::Member::key);
    const Json* stroke = shape != call.arguments.end() ? shape->value.find("stroke") : nullptr;
    const Json* points = stroke != nullptr ? stroke->find("points") : nullptr;
    return points != nullptr ? points->as<Json::Array>() : nullptr;
}

/// Which of the things that it can set a call is about: all but its last argument.
std::string targetOfSetting(const Call& call) {
    return formatLine(Json::Object(call.arguments.begin(), call.arguments.end() - 1));
}

bool goesOnFrom(const Call& call, const Call& last) {
    if (call.id != last.id || call.arguments.empty() || last.arguments.empty()) {
        return false;
    }
    const Json::Array* points = pointsOfStroke(call);
    const Json::Array* earlier = pointsOfStroke(last);
    if (points != nullptr && earlier != nullptr) {
        return formatLine(points->front()) == formatLine(earlier->back());
    }
    return call.id.ends_with(".set") && call.id != "tiles.set" &&
           targetOfSetting(call) == targetOfSetting(last);
}

} // namespace

void joinContinuedEdit(PlaySession& play, const Call& call) {
    History& history = play.document.history;
    const std::size_t position = history.position();
    const auto newestFirst = std::views::reverse(play.recorded);
    const auto last = std::ranges::find_if(
        newestFirst, [](const TimedCall& line) { return !commandNamed(line.call.id).is<PlayAction>(); });
    if (position < 2 || last == newestFirst.end() || !goesOnFrom(call, last->call)) {
        return;
    }
    const History::Step begun = history.steps()[position - 1];
    if (begun.label == history.steps()[position].label) { // or else a toy has come between them
        Level level = history.level();
        history.moveTo(position - 2);
        history.commit(begun.label, std::move(level));
        history.setMark(begun.mark);
    }
}

} // namespace scarp

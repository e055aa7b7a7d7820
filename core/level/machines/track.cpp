#include "core/level/machines/track.h"

#include <algorithm>

namespace scarp {
namespace {

double eased(Easing easing, double share) {
    switch (easing) {
    case Easing::In: return share * share;
    case Easing::Out: return share * (2 - share);
    case Easing::InOut: return share * share * (3 - 2 * share);
    default: return share;
    }
}

} // namespace

Track::Track(const LevelPath& path)
    : line_{path.points.front()}, distances_{0}, marks_{0}, closed_(path.loop) {
    const auto extendTo = [&](Point point) {
        distances_.push_back(distances_.back() + length(point - line_.back()));
        line_.push_back(point);
    };
    for (std::size_t i = 0; i < stretchCount(path); ++i) {
        const std::vector<Point> stretch = stretchOf(path, i);
        std::for_each(stretch.begin() + 1, stretch.end(), extendTo);
        marks_.push_back(distances_.back());
    }
    if (!closed_) {
        extendTo(path.points.front());
        marks_.push_back(distances_.back());
    }
}

Travel Track::travelOf(const Kinematics& how) const {
    if (how.travel != Travel::Repeat) {
        return how.travel;
    }
    return closed_ ? Travel::Loop : Travel::BackAndForth;
}

std::size_t Track::stretchesOf(const Kinematics& how) const {
    return marks_.size() - (closed_ || how.travel == Travel::Loop ? 1 : 2);
}

/// With the pause at its end.
double Track::secondsOneWay(const Kinematics& how) const {
    const std::size_t stretches = stretchesOf(how);
    constexpr double slowest = 1e-6;
    if (how.speed < slowest || marks_[stretches] == 0) {
        return 0;
    }
    return marks_[stretches] / how.speed +
           how.pause * static_cast<double>(how.stops == Stops::Points ? stretches : 1);
}

double Track::secondsOf(const Kinematics& how) const {
    switch (travelOf(how)) {
    case Travel::BackAndForth: return 2 * secondsOneWay(how);
    case Travel::Once: return std::max(secondsOneWay(how) - how.pause, 0.0);
    default: return secondsOneWay(how);
    }
}

Point Track::placeAt(const Kinematics& how, double seconds) const {
    const double oneWay = secondsOneWay(how);
    if (oneWay == 0) {
        return line_.front();
    }
    double time = how.travel == Travel::Once ? std::min(seconds, oneWay) : std::fmod(seconds, secondsOf(how));
    const bool returns = time > oneWay;
    time -= returns ? oneWay : 0;

    const std::size_t stretches = stretchesOf(how);
    const std::size_t stride = how.stops == Stops::Points ? 1 : stretches;
    const double total = marks_[stretches];
    const auto distanceTo = [&](std::size_t stop) {
        return returns ? total - marks_[stretches - stop * stride] : marks_[stop * stride];
    };
    const auto departureFrom = [&](std::size_t stop) {
        return distanceTo(stop) / how.speed + how.pause * static_cast<double>(stop);
    };
    std::size_t left = 0; // the last stop that it has left
    for (std::size_t ahead = stretches / stride; ahead - left > 1;) {
        const std::size_t middle = (left + ahead) / 2;
        if (departureFrom(middle) <= time) {
            left = middle;
        } else {
            ahead = middle;
        }
    }

    const double way = distanceTo(left + 1) - distanceTo(left);
    const double gone = (time - departureFrom(left)) * how.speed;
    const double distance = distanceTo(left) + (gone < way ? way * eased(how.easing, gone / way) : way);
    return pointAt(returns ? total - distance : distance);
}

Point Track::pointAt(double distance) const {
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) - distances_.begin());
    if (next == 0 || next == line_.size()) {
        return line_.front();
    }
    const double share = (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
    return line_[next - 1] + (line_[next] - line_[next - 1]) * share;
}

} // namespace scarp

#include "core/play/events.h"

#include <numeric>
#include <utility>

namespace scarp {
namespace {

/// Layers and the border have negative serials, and come second.
std::pair<std::uint64_t, std::uint64_t> pairOf(const CollisionEvent& event) {
    return {event.serialA, event.serialB};
}

/// One for each pair, sorted: with the place of its hardest contact, and the impulse of them all.
std::vector<CollisionEvent> byPair(std::vector<CollisionEvent>& contacts) {
    std::vector<std::size_t> order(contacts.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](std::size_t i) {
        return std::tuple(pairOf(contacts[i]), contacts[i].sensor, -contacts[i].impulse, i);
    };
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
    std::vector<CollisionEvent> pairs;
    for (const std::size_t i : order) {
        if (!pairs.empty() && pairOf(pairs.back()) == pairOf(contacts[i])) {
            pairs.back().impulse += contacts[i].impulse;
        } else {
            pairs.push_back(std::move(contacts[i]));
        }
    }
    return pairs;
}

} // namespace

int EventStream::subscribe(Handler handler) {
    handlers_.emplace(++subscriptions_, std::move(handler));
    return subscriptions_;
}

void EventStream::touch(CollisionEvent contact) {
    if (const auto [a, b] = pairOf(contact); a > b) {
        std::swap(contact.a, contact.b);
        std::swap(contact.serialA, contact.serialB);
        contact.normal = contact.normal * -1;
    }
    contacts_.push_back(std::move(contact));
}

void EventStream::deliver(int step) {
    std::vector<CollisionEvent> before = std::exchange(touching_, byPair(contacts_));
    contacts_.clear();
    const auto send = [&](CollisionEvent& event, EventType type) {
        event.step = step;
        event.type = type;
        if (type == EventType::Exit) {
            event.impulse = 0;
        }
        for (auto next = handlers_.begin(); next != handlers_.end();) {
            const auto [subscription, handler] = *next; // a copy, since it may unsubscribe itself
            handler(event);
            next = handlers_.upper_bound(subscription);
        }
    };
    auto old = before.begin();
    for (CollisionEvent& event : touching_) {
        for (; old != before.end() && pairOf(*old) < pairOf(event); ++old) {
            send(*old, EventType::Exit);
        }
        if (old != before.end() && pairOf(*old) == pairOf(event)) {
            ++old;
            send(event, EventType::Stay);
        } else {
            send(event, EventType::Enter);
        }
    }
    for (; old != before.end(); ++old) {
        send(*old, EventType::Exit);
    }
}

} // namespace scarp

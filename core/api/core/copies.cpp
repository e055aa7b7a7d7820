// Copying, moving and swapping a Terrain.
//
// A terrain has contents, which are its snapshot, and followers: any Box2DTerrain, and the game's own shapes
// and pixels. Assignment replaces the contents and keeps the followers. Move construction takes both along.
//
// That leaves std::swap, of two terrains or of two structs that hold one each:
//
//     Terrain parked(std::move(a));   // a's followers go with it
//     a = std::move(b);               // b notes that it has refilled the terrain that `parked` came from
//     b = std::move(parked);          // which makes it a swap, so the followers go back to a
//
// In a longer cycle, as std::rotate and std::sort make, the note is passed along until the cycle closes.

#include "core/api/core/state.h"

#include <utility>

namespace scarp {
namespace {

void swapFollowers(Terrain::State& a, Terrain::State& b) {
    std::swap(a.slot, b.slot);
    std::swap(a.slot->snapshot, b.slot->snapshot);
    std::swap(a.shapes, b.shapes);
    std::swap(a.updates, b.updates);
    std::swap(a.shown, b.shown);
}

} // namespace

Terrain::Terrain(std::shared_ptr<State> state) : state_(std::move(state)) {}

Terrain::Terrain(const Terrain& other) : state_(std::make_shared<State>(other.state_->snapshot())) {
    state_->checksum = other.state_->checksum;
}

Terrain::Terrain(Terrain&& other) noexcept : state_(std::move(other.state_)) {
    other.movedTo_ = state_;
}

Terrain& Terrain::operator=(const Terrain& other) {
    if (this == &other) {
        return *this;
    }
    if (state_) {
        state_->slot->snapshot = other.state_->snapshot();
        state_->halfSwap = {};
    } else {
        state_ = std::make_shared<State>(other.state_->snapshot());
        movedTo_.reset();
    }
    return *this;
}

// NOLINTNEXTLINE(performance-noexcept-move-constructor): a terrain that was moved from needs a new state
Terrain& Terrain::operator=(Terrain&& other) {
    if (this == &other) {
        return *this;
    }
    const std::weak_ptr<State> movedTo = movedTo_;
    const State::HalfSwap halfSwap = state_ ? state_->halfSwap : State::HalfSwap();
    *this = other;

    if (movedTo.lock() == other.state_) { // moved out, and straight back
        swapFollowers(*state_, *other.state_);
    } else if (!movedTo.expired()) {
        other.state_->halfSwap = {movedTo, state_};
    } else if (halfSwap.parked.lock() == other.state_) {
        if (const std::shared_ptr<State> refilled = halfSwap.refilled.lock()) {
            swapFollowers(*refilled, *other.state_);
        }
    } else {
        other.state_->halfSwap = halfSwap;
    }
    return *this;
}

Terrain::~Terrain() = default;

void swap(Terrain& a, Terrain& b) noexcept {
    if (a.state_ && b.state_) {
        std::swap(a.state_->slot->snapshot, b.state_->slot->snapshot);
    } else {
        std::swap(a.state_, b.state_);
        std::swap(a.movedTo_, b.movedTo_);
    }
}

} // namespace scarp

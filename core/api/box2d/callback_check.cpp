// Box2D keeps no record of these callbacks: a query does not even have the right to change its world. The
// only trace of one is Box2D's own function on the call stack. So this provokes each callback once, in a
// world of its own, to learn which functions make it in this build of Box2D, and looks for those afterwards.
//
// Unwinding the stack would cost a tenth of a carve. But a game calls from the same few places in every
// frame, and a stack with the same return addresses in the same slots is the same chain of calls.

#include "core/api/box2d/callback_check.h"

#include "core/physics/box2d_internals.h"

#include <box2d/box2d.h>
#include <unwind.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace scarp {
namespace {

using FunctionAddress = _Unwind_Ptr;

/// Calls `visit(_Unwind_Context*)` with each frame on the call stack, innermost first.
template <class Visit>
void forEachFrame(Visit visit) {
    _Unwind_Backtrace(
        [](_Unwind_Context* frame, void* user) {
            (*static_cast<Visit*>(user))(frame);
            return _URC_NO_REASON;
        },
        &visit);
}

[[gnu::no_sanitize_address]] std::uintptr_t readStack(const std::uintptr_t* slot) {
    return *slot;
}

/// Notes the functions that are on the stack in a callback, beyond those that were there already.
class CallerRecorder final : public b2ContactFilter,
                             public b2ContactListener,
                             public b2DestructionListener,
                             public b2QueryCallback,
                             public b2RayCastCallback,
                             public b2Draw {
public:
    std::vector<FunctionAddress> callers;

    explicit CallerRecorder(std::vector<FunctionAddress> already)
        : already_(already), unmatched_(std::move(already)) {
        callers.reserve(maxCallers); // so that no callback throws
    }

    bool ShouldCollide(b2Fixture*, b2Fixture*) override { return record(); }
    void EndContact(b2Contact*) override { record(); }
    void SayGoodbye(b2Joint*) override { record(); }
    void SayGoodbye(b2Fixture*) override { record(); }
    bool ReportFixture(b2Fixture*) override { return record(); }
    float ReportFixture(b2Fixture*, const b2Vec2&, const b2Vec2&, float) override { return record() ? 1 : 0; }
    void DrawPolygon(const b2Vec2*, int32, const b2Color&) override { record(); }
    void DrawSolidPolygon(const b2Vec2*, int32, const b2Color&) override { record(); }
    void DrawCircle(const b2Vec2&, float, const b2Color&) override { record(); }
    void DrawSolidCircle(const b2Vec2&, float, const b2Vec2&, const b2Color&) override { record(); }
    void DrawSegment(const b2Vec2&, const b2Vec2&, const b2Color&) override { record(); }
    void DrawTransform(const b2Transform&) override { record(); }
    void DrawPoint(const b2Vec2&, float, const b2Color&) override { record(); }

private:
    static constexpr std::size_t maxCallers = 128;

    /// Frames are matched one for one, since the game may be in a callback of its own at this moment.
    bool record() {
        unmatched_ = already_;
        forEachFrame([&](_Unwind_Context* frame) {
            const FunctionAddress function = _Unwind_GetRegionStart(frame);
            if (const auto match = std::ranges::find(unmatched_, function); match != unmatched_.end()) {
                unmatched_.erase(match);
            } else if (callers.size() < maxCallers) {
                callers.push_back(function);
            }
        });
        return true;
    }

    std::vector<FunctionAddress> already_;
    std::vector<FunctionAddress> unmatched_;
};

std::vector<FunctionAddress> learnCallers() {
    std::vector<FunctionAddress> already;
    forEachFrame([&](_Unwind_Context* frame) { already.push_back(_Unwind_GetRegionStart(frame)); });
    CallerRecorder recorder(std::move(already));
    const auto world = std::make_unique<b2World>(b2Vec2(0, 0));
    world->SetContactFilter(&recorder);
    world->SetContactListener(&recorder);
    world->SetDestructionListener(&recorder);
    world->SetDebugDraw(&recorder);
    recorder.SetFlags(b2Draw::e_shapeBit);

    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    b2CircleShape circle;
    circle.m_radius = 1;
    world->CreateBody(&definition)->CreateFixture(&circle, 1);
    world->CreateBody(&definition)->CreateFixture(&circle, 1);

    findNewContacts(*world);
    world->Step(0, 0, 0); // after which the circles touch
    world->DestroyBody(world->GetBodyList());
    world->QueryAABB(&recorder, {{-1, -1}, {1, 1}});
    world->RayCast(&recorder, {-2, 0}, {2, 0});
    world->DebugDraw();
    return std::move(recorder.callers);
}

} // namespace

/// From the inside out, so that each slot is read only once it is known to be in a frame.
bool CallbackCheck::CallStack::isCurrent(const void* currentTop) const {
    return top == currentTop && std::all_of(frames.begin(), frames.begin() + depth, [](const Frame& frame) {
               return readStack(frame.slot) == frame.returnAddress;
           });
}

/// The stack is given up if it is too deep, or if the processor does not push return addresses as x86 does.
void CallbackCheck::CallStack::add(std::uintptr_t callersStack, std::uintptr_t returnAddress) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers
    const std::uintptr_t* slot = reinterpret_cast<const std::uintptr_t*>(callersStack) - 1;
    if (top == nullptr || returnAddress == 0 || std::less<const void*>()(slot, top)) {
        return;
    }
    if (depth < frames.size() && readStack(slot) == returnAddress) {
        frames[depth++] = {slot, returnAddress};
    } else {
        top = nullptr;
    }
}

bool CallbackCheck::isInUnlockedCallback() {
    const void* top = __builtin_frame_address(0);
    if (std::ranges::any_of(harmless_, [&](const CallStack& known) { return known.isCurrent(top); })) {
        return false;
    }
    // Never destroyed, since a game's own static objects may be destroyed later.
    static const auto& callers = *new std::vector<FunctionAddress>(learnCallers());
    bool found = false;
    CallStack stack = {top};
    forEachFrame([&](_Unwind_Context* frame) {
        found = found || std::ranges::count(callers, _Unwind_GetRegionStart(frame)) > 0;
        stack.add(_Unwind_GetCFA(frame), _Unwind_GetIP(frame));
    });
    if (!found && stack.top != nullptr && stack.depth > 0) {
        harmless_[oldest_++ % harmless_.size()] = stack;
    }
    return found;
}

} // namespace scarp

#include "inspector/desk.hpp"

#include "calls/calls.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kith::inspector {

using namespace std::chrono_literals;

bool Allowance::has_any(kith_world* world) {
    constexpr double share_of_step = 0.05;
    // A small world's step costs next to nothing, and a share of that would starve its page.
    constexpr double least_share_of_time = 0.004;
    constexpr double most_debt_s = 0.01;
    const Timer::time_point now = Timer::now();
    if (now - reckoned_ < 200ms)
        return seconds_ > 0;

    const auto costs = nlohmann::json::parse(require(kith_query(world, "costs")));
    const double stepped_ms = costs["step"]["total_ms"];
    const double earned_s =
        std::max(share_of_step * (stepped_ms - std::exchange(stepped_ms_, stepped_ms)) / 1000,
                 least_share_of_time * std::chrono::duration<double>(now - reckoned_).count());
    const std::int64_t tick = costs["tick"];
    const bool is_at_rest = std::exchange(tick_, tick) == tick;
    seconds_ = is_at_rest ? most_s : std::min(std::max(seconds_, -most_debt_s) + earned_s, most_s);
    reckoned_ = now;
    return seconds_ > 0;
}

bool Desk::run(Purpose purpose, const Errand& errand) {
    constexpr auto patience = 8s;
    Slip slip{purpose, &errand};
    std::unique_lock lock(mutex_);
    slips_.push_back(&slip);
    waiting_ = slips_.size();
    changed_.wait_for(lock, patience, [&] { return slip.is_done || is_closed_; });
    if (!slip.is_taken) {
        std::erase(slips_, &slip);
        waiting_ = slips_.size();
        return false;
    }
    changed_.wait(lock, [&] { return slip.is_done; });
    if (slip.failure)
        std::rethrow_exception(slip.failure);
    return true;
}

Desk::Slip* Desk::take(bool may_look) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock)
        return nullptr;
    const auto next = std::find_if(slips_.begin(), slips_.end(), [&](const Slip* slip) {
        return may_look || slip->purpose == Purpose::acting;
    });
    if (next == slips_.end())
        return nullptr;
    Slip* slip = *next;
    slip->is_taken = true;
    slips_.erase(next);
    waiting_ = slips_.size();
    return slip;
}

void Desk::serve(kith_world* world) {
    // Whatever is left waits for the next frame.
    constexpr auto longest = 2ms;
    if (waiting_ == 0)
        return;
    const Timer::time_point began = Timer::now();
    for (Timer::time_point last = began; waiting_ > 0 && last - began < longest;) {
        Slip* slip = take(allowance_.has_any(world));
        if (slip == nullptr)
            break;
        const Purpose purpose = slip->purpose;
        try {
            (*slip->errand)(world);
        } catch (...) {
            slip->failure = std::current_exception();
        }
        const Timer::time_point ended = Timer::now();
        if (purpose == Purpose::looking)
            allowance_.spend(ended - last);
        last = ended;
        {
            const std::scoped_lock lock(mutex_);
            slip->is_done = true;
        }
        changed_.notify_all();
    }
    busy_ += Timer::now() - began;
}

void Desk::close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
}

} // namespace kith::inspector

#include "inspector/desk.hpp"

#include "calls/calls.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kith::inspector {

using namespace std::chrono_literals;

bool Allowance::has_any(kith_world* world) {
    constexpr double share_of_step = 0.07;
    // A small world's step costs next to nothing, and a share of that would starve its page.
    constexpr double least_share_of_time = 0.003;
    // A dear query is followed by a rest, but not by one so long that a request is given up.
    constexpr double longest_rest_s = 8;
    const Timer::time_point now = Timer::now();
    if (now - reckoned_ < (seconds_ > 0 ? 1000ms : 100ms))
        return seconds_ > 0;

    const auto costs = nlohmann::json::parse(require(kith_query(world, "costs")));
    const double stepped_ms = costs["step"]["total_ms"];
    const double passed_s = std::chrono::duration<double>(now - reckoned_).count();
    const double earned_s =
        std::max(share_of_step * (stepped_ms - std::exchange(stepped_ms_, stepped_ms)) / 1000,
                 least_share_of_time * passed_s);
    const double most_debt_s = longest_rest_s * earned_s / passed_s;
    const std::int64_t tick = costs["tick"];
    const bool is_at_rest = std::exchange(tick_, tick) == tick;
    seconds_ = is_at_rest ? most_s : std::min(std::max(seconds_, -most_debt_s) + earned_s, most_s);
    reckoned_ = now;
    return seconds_ > 0;
}

bool Desk::run(Purpose purpose, const Piece& piece) {
    constexpr auto patience = 10s;
    Slip slip{purpose, &piece};
    std::unique_lock lock(mutex_);
    slips_.push_back(&slip);
    waiting_ = slips_.size();
    changed_.wait_for(lock, patience, [&] { return slip.is_done || is_closed_; });
    while (slip.is_taken)
        changed_.wait_for(lock, 10ms);
    std::erase(slips_, &slip);
    waiting_ = slips_.size();
    if (slip.failure)
        std::rethrow_exception(slip.failure);
    return slip.is_done;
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

void Desk::put_down(Slip& slip, bool is_done) {
    {
        const std::scoped_lock lock(mutex_);
        slip.is_taken = false;
        slip.is_done = is_done;
        if (!is_done)
            slips_.push_back(&slip);
        waiting_ = slips_.size();
    }
    if (is_done)
        changed_.notify_all();
}

bool Desk::serve(kith_world* world) {
    // Whatever is left waits for the next frame.
    constexpr auto longest = 1ms;
    if (waiting_ == 0)
        return false;
    bool has_acted = false;
    const Timer::time_point began = Timer::now();
    Timer::time_point last = began;
    while (waiting_ > 0 && last - began < longest) {
        Slip* slip = take(allowance_.has_any(world));
        if (slip == nullptr)
            break;
        const bool is_acting = slip->purpose == Purpose::acting;
        bool is_done = true;
        try {
            is_done = (*slip->piece)(world);
        } catch (...) {
            slip->failure = std::current_exception();
        }
        put_down(*slip, is_done);
        const Timer::time_point ended = Timer::now();
        allowance_.spend(is_acting ? 0s : ended - last);
        has_acted = has_acted || is_acting;
        last = ended;
    }
    busy_ += Timer::now() - began;
    return has_acted;
}

void Desk::close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
}

} // namespace kith::inspector

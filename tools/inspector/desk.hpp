/// Where the browsers' threads leave errands for the thread that steps the world. That thread never waits
/// here, and gives errands only a small share of its time.
#pragma once

#include <kith/kith.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace kith::inspector {

using Timer = std::chrono::steady_clock;

/// Seconds that looking at the world may take. They are earned as it is stepped, and spent in bursts.
class Allowance {
public:
    bool has_any(kith_world* world);
    double left_ms() const { return seconds_ * 1000; }
    void spend(Timer::duration time) { seconds_ -= std::chrono::duration<double>(time).count(); }

private:
    static constexpr double most_s = 0.15;

    double seconds_ = most_s;
    Timer::time_point reckoned_ = Timer::now();
    double stepped_ms_ = 0;
    std::int64_t tick_ = -1;
};

class Desk {
public:
    enum class Purpose : std::uint8_t {
        looking, ///< It waits for the allowance.
        acting,  ///< Someone has pressed a button.
    };
    using Errand = std::function<void(kith_world*)>;
    /// A piece of a long errand. False while there are more, which may wait for a later frame.
    using Piece = std::function<bool(kith_world*)>;

    /// Waits for the errand to be run, and throws what it threw. False if the world was not stepped for
    /// several seconds, or has gone; no more of it is run then.
    bool run(Purpose purpose, const Piece& piece);

    /// True if an errand acted.
    bool serve(kith_world* world);
    void close();

    // These two are only for the thread that serves.
    double spare_ms() const { return allowance_.left_ms(); }
    /// All that errands have taken.
    double busy_ms() const { return std::chrono::duration<double, std::milli>(busy_).count(); }

private:
    struct Slip {
        Purpose purpose = Purpose::looking;
        const Piece* piece = nullptr;
        bool is_taken = false;
        bool is_done = false;
        std::exception_ptr failure;
    };

    Slip* take(bool may_look);
    void put_down(Slip& slip, bool is_done);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Slip*> slips_; ///< Each lies in the frame of the thread that waits for it.
    std::atomic<std::size_t> waiting_ = 0;
    bool is_closed_ = false;
    Allowance allowance_;
    Timer::duration busy_{};
};

} // namespace kith::inspector

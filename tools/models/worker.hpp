/// A thread that runs some engines, always for the most important job that any of them has.
#pragma once

#include "beside/plugin.hpp"
#include "models/settings.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <thread>

namespace kith::models {

using JobId = std::uint64_t;

struct Report {
    std::size_t engine = 0;
    JobId job = 0; ///< 0 if it is of the engine.
    Json news;
};

/// Where workers leave reports for the game's thread.
class Mailbox {
public:
    void post(Report report);
    std::deque<Report> take();
    bool has_reports() const { return has_reports_; }
    void wait_until(Timer::time_point limit);

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Report> reports_;
    std::atomic<bool> has_reports_ = false; ///< So that a frame need not take the lock.
};

class Worker {
public:
    struct Order {
        std::size_t engine = 0;
        JobId job = 0; ///< 0 only opens the engine.
        float rank = 0;
        std::string json; ///< Empty to cancel it.
    };

    Worker(const Settings& settings, Mailbox& mailbox, bool is_sliced);
    ~Worker();

    void post(std::vector<Order> orders);
    void grant(Timer::time_point until);

private:
    struct Seat {
        Worker* worker = nullptr;
        std::size_t index = 0;
        kith_backend_host host{};
        const kith_backend* backend = nullptr;
        kith_engine* engine = nullptr;
        std::string fault;
    };

    void run();
    void obey(const Order& order);
    void work();
    Seat& seat_for(std::size_t engine);
    void hear(Seat& seat, JobId job, Json news);
    bool may_go_on(bool may_wait);

    const Settings& settings_;
    Mailbox& mailbox_;
    const bool is_sliced_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Order> orders_;
    Timer::time_point granted_until_;
    std::atomic<bool> stops_ = false;

    // Only the thread touches these.
    std::map<std::size_t, Seat> seats_;
    std::map<JobId, Order> jobs_;

    std::thread thread_;
};

} // namespace kith::models

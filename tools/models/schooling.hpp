/// Distilling in the background: every so many choices the tier 2 net is trained anew, and it is kept if it
/// agrees with the choices that were held out better than the one in use.
#pragma once

#include "models/link.hpp"

#include <future>

namespace kith::models {

class Schooling {
public:
    Schooling(Link& link, std::uint64_t every) : link_(link), every_(every), next_(every) {}
    ~Schooling() { forget(); }
    Schooling(const Schooling&) = delete;

    void attend(std::int64_t tick);
    bool is_busy() const { return training_.valid(); }
    void wait_until(Timer::time_point limit) const { training_.wait_until(limit); }
    /// Abandons any training.
    void forget();

    Json report() const {
        return {{"every", every_}, {"trained", trained_}, {"taken_up", taken_up_}, {"last", last_}};
    }

private:
    void judge(const Json& result);

    Link& link_;
    std::uint64_t every_; ///< 0 for never.
    std::uint64_t next_;
    std::int64_t next_look_ = 0;
    std::unique_ptr<kith_slow_query, void (*)(kith_slow_query*)> query_{nullptr, kith_destroy_query};
    std::future<Json> training_;
    std::uint64_t trained_ = 0;
    std::uint64_t taken_up_ = 0;
    Json last_;
};

} // namespace kith::models

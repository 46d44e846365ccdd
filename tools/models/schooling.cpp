#include "models/schooling.hpp"

namespace kith::models {

void Schooling::attend(std::int64_t tick) {
    constexpr std::int64_t between_looks = std::int64_t{10} * KITH_TICKS_PER_SECOND;
    if (is_busy() && training_.wait_for(Timer::duration()) == std::future_status::ready)
        judge(training_.get());
    if (every_ == 0 || is_busy() || tick < next_look_)
        return;
    next_look_ = tick + between_looks;
    const Json instinct = link_.query("instinct");
    if (!instinct["logging"]) {
        link_.try_command({{"command", "log_choices"}});
        next_ = every_;
    } else if (const std::uint64_t logged = instinct["logged"]; logged >= next_) {
        next_ = logged + every_;
        kith_slow_query* begun = nullptr;
        require(kith_begin_query(link_.world, "instinct/distilled", &begun));
        query_.reset(begun);
        training_ = std::async(std::launch::async,
                               [begun] { return Json::parse(require(kith_finish_query(begun))); });
    }
}

void Schooling::judge(const Json& result) {
    constexpr int fewest_held_out = 50;
    constexpr double least_gain = 0.01;
    ++trained_;
    last_ = {{"agreement", result["agreement"]},
             {"present_agreement", result["present_agreement"]},
             {"held_out_choices", result["held_out_choices"]}};
    const double present =
        result["present_agreement"].is_null() ? 0 : result["present_agreement"].get<double>();
    if (result["weights"].is_null() || result["held_out_choices"] < fewest_held_out ||
        result["agreement"] < present + least_gain)
        return;
    Json command = result["weights"];
    command["command"] = "learn_instinct";
    taken_up_ += link_.try_command(command).is_null() ? 0 : 1;
}

void Schooling::forget() {
    kith_stop_query(query_.get());
    training_ = {}; // It waits for the thread.
    next_look_ = 0;
}

} // namespace kith::models

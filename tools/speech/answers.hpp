/// Gives the player's words to the world, by way of any models, and has what comes back spoken.
#pragma once

#include "speech/lines.hpp"

namespace kith::speech {

class Answers {
public:
    Answers(const Settings& settings, WorldLink& link, Events& events, Lines& lines)
        : settings_(settings), link_(link), events_(events), lines_(lines) {}

    /// `routing` is the receipt of `route_speech`.
    void give(const Json& routing, const Json& gaze, const Prompt& prompt);
    /// Looks for what models have added.
    void follow();
    /// Speaks the new calls of a side, which may be null.
    void monitor_radio(const Json& side, const Prompt& prompt = {});
    /// After a load.
    void forget();
    bool is_waiting() const { return !awaited_.empty(); }

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
    struct Awaited {
        Prompt prompt;
        Json hearer; ///< Null for an order.
        std::string path;
        std::uint64_t line = 0;
        std::size_t spoken = 0; ///< Bytes.
        Timer::time_point began = Timer::now();
    };

    /// True when it is done.
    bool take(Awaited& awaited, const Json& answer);
    void conclude(const Awaited& awaited, const char* key, const Json& value);

    const Settings& settings_;
    WorldLink& link_;
    Events& events_;
    Lines& lines_;
    std::vector<Awaited> awaited_;
    Json side_;
    std::optional<std::uint64_t> last_call_;
};

} // namespace kith::speech

/// What the world has to tell the game. It is diagnostic: nothing in the simulation reads it.
#pragma once

#include "world/view/ids.hpp"

#include <map>
#include <string>
#include <vector>

namespace kith {

struct Event {
    /// As `kith_event_kind`.
    enum class Kind : std::uint8_t {
        overflow,
        spawned,
        removed,
        tier_changed,
        body_added,
        body_removed,
        ticket_opened,
        ticket_cancelled,
        ticket_timed_out,
        order_done,
        order_failed,
        fact,
    };

    Kind kind = Kind::overflow;
    std::uint16_t content = 0; ///< An action or a kind of fact, by `kind`.
    Tick tick = 0;
    Handle person = no_handle;
    Handle other = no_handle;
    std::uint64_t number = 0;
    std::int64_t amount = 0;
};

struct News {
    std::vector<Event> events;
    /// What those whose goods the game owns have gained. Being net, it needs no cap.
    std::map<std::pair<Handle, GoodId>, std::int64_t> goods;
    std::uint64_t lost = 0;            ///< Events that came after the list had filled.
    std::vector<std::string> warnings; ///< For the game's log. Whoever passes them on empties the list.

    /// Says that a cap was reached or the like, once in a world's life for each text.
    void warn(std::string text);

private:
    std::vector<std::string> told_;
};

} // namespace kith

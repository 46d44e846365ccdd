/// The choices of people at tiers 0 and 1. It is diagnostic: nothing in the step reads it.
#pragma once

#include "decide/net/training.hpp"

namespace kith {

struct ChoiceLog {
    /// Only the thread that thinks for a person writes their page.
    struct Page {
        std::vector<net::Example> choices;
        std::int64_t stretch = -1; ///< The latest in which carrying on was logged.
        std::uint32_t lost = 0;    ///< For want of room.
    };

    bool is_open = false;
    std::size_t most_per_page = 0;
    std::vector<Page> pages; ///< By person, for those who were there when it was opened.
};

} // namespace kith

/// What must hold of any world between any two inputs. Each check throws a Breach that begins with its
/// sentence.
#pragma once

#include "agents/state.hpp"
#include "mind/psyche/state.hpp"
#include "sim/simulation.hpp"

#include <fmt/core.h>

#include <set>
#include <stdexcept>

namespace kith::test {

struct Breach : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Invariant {
    std::string_view sentence;

    template <class... Facts>
    [[noreturn]] void breach(fmt::format_string<Facts...> how, Facts&&... facts) const {
        throw Breach(fmt::format("{}, but {}", sentence, fmt::format(how, std::forward<Facts>(facts)...)));
    }

    template <class... Facts>
    void demand(bool holds, fmt::format_string<Facts...> otherwise, Facts&&... facts) const {
        if (!holds)
            breach(otherwise, std::forward<Facts>(facts)...);
    }
};

/// The one table of a type.
template <class T>
T& table_of(const Simulation& simulation) {
    for (const StateTable& table : simulation.tables())
        if (table.type == &type_of<T>())
            return *static_cast<T*>(table.data);
    throw std::logic_error("no module has such a table");
}

/// What a game holds open that goes by events alone: people, their bodies and their tickets.
class Register {
public:
    explicit Register(const World& world);

    /// The game's own answer ends a ticket, and no event tells of that.
    void note_answer(std::uint64_t ticket);
    void note(const Event& event);
    void compare_with(const World& world) const;

    std::uint64_t exits() const { return exits_; }

private:
    using Entry = std::pair<std::string_view, std::uint64_t>; ///< What it is, and its id.

    static std::set<Entry> open_in(const World& world);
    void enter(const Entry& entry);
    void exit(const Entry& entry);

    std::set<Entry> open_;
    std::uint64_t exits_ = 0;
};

void check_that_the_ledger_balances(const World& world);
void check_that_every_slot_in_use_is_reserved_for_its_user(const World& world);
/// It takes the news. The states that it follows are those of the pack's sentries.
void check_that_every_enter_has_one_exit(Simulation& simulation, Register& seen);
void check_that_every_belief_has_a_source(const World& world, const psyche::Psyches& psyches);

/// How many states the sentries have ever entered.
std::uint64_t states_entered(const agents::Cast& cast);

} // namespace kith::test

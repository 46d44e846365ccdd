/// The rush hour with every system at work, and what each costs: a fight under spoken orders, guards on
/// patrol, three players in conversation, and a building that is opened.
#pragma once

#include "rush_hour.hpp"
#include "scene.hpp"

#include <map>

namespace kith::bench {

class Bustle {
public:
    /// The city must be at its peak.
    explicit Bustle(Simulation& city);

    /// The inputs that are due, and a step.
    void tick();

    /// Each system's share of the ticks so far, in the rows of the budget.
    std::vector<Figure> shares() const;

private:
    struct Chat {
        std::string player;
        Handle hearer = no_handle;
    };

    /// What the inputs of one kind have cost.
    struct Spent {
        double total_ms = 0;
        double worst_ms = 0;

        void add(double seconds);
    };

    void give_order(const char* text);
    void say_line(const Chat& chat, const char* text);

    Simulation& city_;
    int ticks_ = 0;
    std::vector<Chat> chats_;
    PlaceId home_; ///< That is opened.
    Spent opening_;
    Spent orders_;
    Spent lines_;
};

/// A minute of it on the calling thread.
struct BustleFigures {
    std::vector<double> step_ms;
    std::vector<double> allocations; ///< By tick.
    /// Means of a count every ten seconds.
    std::array<double, tier_count> tiers{};
    double steered = 0;
    double walking = 0;
    double entering_ms = 0; ///< The most that opening the building cost one tick.
};

BustleFigures measure_a_minute(Simulation& city, Bustle& bustle);

} // namespace kith::bench

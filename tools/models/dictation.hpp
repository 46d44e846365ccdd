/// The command `dictate`: models help to read what the grammar could not, and to find what it names. The
/// squad then takes the steps by `order`, so a replay needs no model.
#pragma once

#include "models/vectors.hpp"

namespace kith::models {

class Dictation {
public:
    Dictation(Link& link, Pool& pool, Vectors& vectors) : link_(link), pool_(pool), vectors_(vectors) {}

    /// Gives the order as it stands. Throws the Fault of one that cannot be read.
    Json dictate(const Json& command);
    /// Gives, as they stand, the orders that have waited too long by this tick.
    void hurry(std::int64_t tick);
    /// After a load.
    void forget();
    /// The latest orders, or one of them by its number.
    Json report(const std::string& number) const;

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
    struct Order {
        Json shown;   ///< What the game is told.
        Json command; ///< For `order`, but for what is read.
        Json asked;   ///< For `read_order`.
        Json answer;  ///< The latest to that.
        bool is_explained = false;
        std::int64_t deadline = 0;
        JobId job = 0;
        Timer::time_point began = Timer::now();

        bool is_open() const { return !shown.at("done"); }
    };

    using Sequel = std::function<void(Order& order, const Json& news)>;

    /// Calls it only while the order is open, and ends the order if it throws a Fault.
    std::function<void(const Json&)> while_open(const Order& order, Sequel sequel);
    void embed(Order& order);
    void take_embeddings(Order& order, const Json& vectors);
    void propose(Order& order);
    void liken(Order& order);
    void give(Order& order);
    void give_now(Order& order, const std::string& outcome);

    Link& link_;
    Pool& pool_;
    Vectors& vectors_;
    std::map<std::uint64_t, Order> orders_;
    std::uint64_t count_ = 0;
};

} // namespace kith::models

/// From a player's words to the steps of an order. It knows nothing of the world, and has no state.
#pragma once

#include "language/orders/step.hpp"
#include "world/view/module.hpp"

#include <memory>

namespace kith::orders {

/// What may be named, beside the pack's own words.
struct Names {
    std::vector<std::string> teams;
    std::vector<std::string> members;
    std::vector<std::string> things; ///< Places, doors and landmarks.
};

class Interpreter {
public:
    /// `names` is asked at each reading.
    explicit Interpreter(std::function<Names()> names);
    ~Interpreter();

    /// With the section `orders`, and the queries under that name.
    Module module();

    /// Why a line cannot be read at all: it is too long or not UTF-8, or the pack has no orders.
    std::optional<Reply> fault_in(std::string_view text) const;
    /// By the grammar, and then by the classifier on the words alone. A faulty line is no order.
    Reading read(std::string_view text) const;
    Names names() const;
    /// As the pack writes them. It may be asked once the pack is read.
    std::vector<std::string_view> intents() const;

private:
    struct Workings;
    std::unique_ptr<Workings> workings_;
};

} // namespace kith::orders

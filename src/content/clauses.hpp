/// A condition as the parts that `and` joins, to say which of them fails.
#pragma once

#include "content/expression.hpp"

namespace kith {

class Clause {
public:
    Clause(std::string_view source, const Symbols& symbols, ValueType type = ValueType::truth);

    const std::string& text() const { return text_; }
    bool holds(std::span<const float> slots) const { return expression_.evaluate(slots) != 0; }
    /// Each name that it reads, with its value as a pack would write it.
    Table<std::string> values(std::span<const float> slots) const;

private:
    std::string text_;
    Expression expression_;
    std::vector<std::pair<SlotIndex, Symbol>> read_;
};

/// None for a condition that is empty or has a fault.
std::vector<Clause> clauses_of(std::string_view source, const Symbols& symbols);

} // namespace kith

/// The machine that evaluates expressions, and the code for it. The machine keeps the latest value in an
/// accumulator and those that wait on a small stack; there are no jumps.
#pragma once

#include "content/expression.hpp"

namespace kith {

enum class Operation : std::uint8_t {
    load,
    // Of one value.
    absolute,
    floor,
    square_root,
    // Of two. Each has a mirror with the sides swapped, so a slot or a number on either side needs no load.
    add,
    subtract,
    subtract_from,
    multiply,
    divide,
    divide_into,
    minimum,
    maximum,
    less,
    less_or_equal,
    greater,
    greater_or_equal,
    equal,
    unequal,
    both,
    either,
    // Of three.
    select,
    lerp,
};

/// Code that leaves one value. Putting pieces together folds constants and fuses operands.
class Code {
public:
    static constexpr std::size_t stack_size = 64;

    static Code of_number(float number);
    static Code of_slot(SlotIndex slot);
    static Code apply(Operation operation, Code value);
    static Code apply(Operation operation, Code left, Code right);
    static Code apply(Operation operation, Code first, Code second, Code third);

    std::size_t steps() const { return instructions_.size(); }
    bool fits_the_stack() const { return depth_ <= stack_size; }
    Expression finish() &&;

private:
    std::optional<float> number() const;
    std::optional<SlotIndex> slot() const;
    void append(const Code& other, std::size_t waiting);
    Code folded() &&;

    std::vector<Expression::Instruction> instructions_;
    std::size_t depth_ = 1;
};

} // namespace kith

#include "content/expression_code.hpp"

#include <algorithm>
#include <cmath>

namespace kith {

namespace {

using Instruction = Expression::Instruction;

/// Where an operation finds what it works on.
enum class Operands : std::uint8_t {
    stack,       ///< The stack, then the accumulator.
    number,      ///< The accumulator, then the instruction's number.
    slot,        ///< The accumulator, then its slot.
    slot_number, ///< Its slot, then its number. The accumulator is pushed, as for a load.
};

constexpr std::uint8_t encode(Operation operation, Operands operands) {
    return static_cast<std::uint8_t>(static_cast<int>(operation) * 4 + static_cast<int>(operands));
}

bool reads_a_slot(const Instruction& instruction) {
    return static_cast<Operands>(instruction.operation % 4) >= Operands::slot;
}

Operation mirror_of(Operation operation) {
    switch (operation) {
    case Operation::subtract: return Operation::subtract_from;
    case Operation::divide: return Operation::divide_into;
    case Operation::less: return Operation::greater;
    case Operation::less_or_equal: return Operation::greater_or_equal;
    case Operation::greater: return Operation::less;
    case Operation::greater_or_equal: return Operation::less_or_equal;
    default: return operation;
    }
}

float quotient(float a, float b) {
    return b != 0 ? a / b : 0;
}

float truth(bool holds) {
    return static_cast<float>(holds);
}

} // namespace

// One case for each operation and kind of operands, so that a step costs one jump.
#define KITH_BINARY_CASE(name, operands, prepare, result)                                                    \
    case encode(Operation::name, Operands::operands):                                                        \
        (prepare), value = (result);                                                                         \
        break
#define KITH_BINARY(name, result)                                                                            \
    KITH_BINARY_CASE(name, stack, (a = *--top, b = value), result);                                          \
    KITH_BINARY_CASE(name, number, (a = value, b = step.number), result);                                    \
    KITH_BINARY_CASE(name, slot, (a = value, b = slots[step.slot]), result);                                 \
    KITH_BINARY_CASE(name, slot_number, (*top++ = value, a = slots[step.slot], b = step.number), result)

float Expression::run(std::span<const Instruction> code, const float* slots) {
    std::array<float, Code::stack_size> stack;
    float* top = stack.data();
    float value = 0;
    float a = 0;
    float b = 0;
    for (const Instruction& step : code) {
        switch (step.operation) {
            KITH_BINARY(add, a + b);
            KITH_BINARY(subtract, a - b);
            KITH_BINARY(subtract_from, b - a);
            KITH_BINARY(multiply, a * b);
            KITH_BINARY(divide, quotient(a, b));
            KITH_BINARY(divide_into, quotient(b, a));
            KITH_BINARY(minimum, b < a ? b : a);
            KITH_BINARY(maximum, b > a ? b : a);
            KITH_BINARY(less, truth(a < b));
            KITH_BINARY(less_or_equal, truth(a <= b));
            KITH_BINARY(greater, truth(a > b));
            KITH_BINARY(greater_or_equal, truth(a >= b));
            KITH_BINARY(equal, truth(a == b));
            KITH_BINARY(unequal, truth(a != b));
            // Truths are 0 or 1, so these two need no branch.
            KITH_BINARY(both, a * b);
            KITH_BINARY(either, a + b - a * b);
        case encode(Operation::load, Operands::number): *top++ = value, value = step.number; break;
        case encode(Operation::load, Operands::slot): *top++ = value, value = slots[step.slot]; break;
        case encode(Operation::absolute, Operands::stack): value = std::abs(value); break;
        case encode(Operation::floor, Operands::stack): value = std::floor(value); break;
        case encode(Operation::square_root, Operands::stack): value = value > 0 ? std::sqrt(value) : 0; break;
        case encode(Operation::select, Operands::stack):
            top -= 2, value = top[0] != 0 ? top[1] : value;
            break;
        case encode(Operation::lerp, Operands::stack):
            top -= 2, value = top[0] + (top[1] - top[0]) * value;
            break;
        default: break;
        }
    }
    return value;
}

#undef KITH_BINARY
#undef KITH_BINARY_CASE

Expression Expression::constant(float value) {
    Expression expression;
    expression.constant_ = std::isfinite(value) ? value : 0;
    return expression;
}

bool Expression::reads(SlotIndex first, SlotIndex end) const {
    return std::any_of(code_.begin(), code_.end(), [&](const Instruction& step) {
        return reads_a_slot(step) && step.slot >= first && step.slot < end;
    });
}

std::vector<SlotIndex> Expression::slots_read() const {
    std::vector<SlotIndex> slots;
    for (const Instruction& step : code_)
        if (reads_a_slot(step))
            slots.push_back(step.slot);
    std::sort(slots.begin(), slots.end());
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    return slots;
}

Code Code::of_number(float number) {
    Code code;
    code.instructions_.push_back({encode(Operation::load, Operands::number), 0, number});
    return code;
}

Code Code::of_slot(SlotIndex slot) {
    Code code;
    code.instructions_.push_back({encode(Operation::load, Operands::slot), slot});
    return code;
}

Code Code::apply(Operation operation, Code value) {
    value.instructions_.push_back({encode(operation, Operands::stack)});
    return std::move(value).folded();
}

Code Code::apply(Operation operation, Code left, Code right) {
    if (!right.number() && (left.number() || (left.slot() && !right.slot()))) {
        std::swap(left, right);
        operation = mirror_of(operation);
    }
    const std::optional<float> number = right.number();
    if (number && (operation == Operation::both || operation == Operation::either))
        return (*number != 0) == (operation == Operation::both) ? left : right;

    if (const std::optional<SlotIndex> left_slot = left.slot(); left_slot && number) {
        left.instructions_ = {{encode(operation, Operands::slot_number), *left_slot, *number}};
    } else if (number) {
        left.instructions_.push_back({encode(operation, Operands::number), 0, *number});
    } else if (const std::optional<SlotIndex> right_slot = right.slot()) {
        left.instructions_.push_back({encode(operation, Operands::slot), *right_slot});
    } else {
        left.append(right, 1);
        left.instructions_.push_back({encode(operation, Operands::stack)});
    }
    return std::move(left).folded();
}

Code Code::apply(Operation operation, Code first, Code second, Code third) {
    if (const std::optional<float> condition = first.number(); condition && operation == Operation::select)
        return *condition != 0 ? std::move(second) : std::move(third);
    first.append(second, 1);
    first.append(third, 2);
    return apply(operation, std::move(first));
}

Expression Code::finish() && {
    if (const std::optional<float> value = number())
        return Expression::constant(*value);
    Expression expression;
    expression.form_ = slot() ? Expression::Form::slot : Expression::Form::code;
    expression.slot_ = slot().value_or(0);
    expression.code_ = std::move(instructions_);
    return expression;
}

std::optional<float> Code::number() const {
    const bool is_number =
        steps() == 1 && instructions_[0].operation == encode(Operation::load, Operands::number);
    return is_number ? std::optional(instructions_[0].number) : std::nullopt;
}

std::optional<SlotIndex> Code::slot() const {
    const bool is_slot =
        steps() == 1 && instructions_[0].operation == encode(Operation::load, Operands::slot);
    return is_slot ? std::optional(instructions_[0].slot) : std::nullopt;
}

void Code::append(const Code& other, std::size_t waiting) {
    instructions_.insert(instructions_.end(), other.instructions_.begin(), other.instructions_.end());
    depth_ = std::max(depth_, waiting + other.depth_);
}

/// The machine itself does the folding, so a constant has the bits that it would have had at run time.
Code Code::folded() && {
    if (std::any_of(instructions_.begin(), instructions_.end(), reads_a_slot))
        return std::move(*this);
    return of_number(Expression::run(instructions_, nullptr));
}

} // namespace kith

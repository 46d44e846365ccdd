/// The expression language: `need.eat < 0.3 and not me.on_duty`. Names become slots at load, and every
/// value is a float: 0 or 1 for a truth, and the index of its name for a choice.
#pragma once

#include "core/diagnostics.hpp"

#include <span>

namespace kith {

enum class ValueType : std::uint8_t { number, truth, choice };

using SlotIndex = std::uint16_t;

struct Symbol {
    std::string name;
    ValueType type = ValueType::number;
    std::string doc;
    std::vector<std::string> choices; ///< Compared with a quoted name: `weather.kind == 'rain'`.
};

/// The names that expressions may use. Each has the slot of its place in the list.
using Symbols = std::vector<Symbol>;

class Expression {
public:
    Expression() = default; ///< Always 0.
    static Expression constant(float value);

    /// `wanted` is a number (a truth will do, as 0 or 1) or a truth. After an error the result is always 0.
    static Expression compile(const Text& source, ValueType wanted, const Symbols& symbols,
                              Diagnostics& diagnostics);

    /// Always finite: dividing by zero gives zero. Allocates nothing.
    float evaluate(std::span<const float> slots) const;

    /// Whether it reads any slot from `first` up to but not including `end`.
    bool reads(SlotIndex first, SlotIndex end) const;

private:
    struct Instruction {
        std::uint8_t operation = 0;
        SlotIndex slot = 0;
        float number = 0;
    };
    std::vector<Instruction> code_;
};

} // namespace kith

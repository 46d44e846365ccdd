/// The expression language: `need.eat < 0.3 and not me.on_duty`. Names become slots at load, and every
/// value is a float: 0 or 1 for a truth, and the index of its name for a choice.
#pragma once

#include "core/diagnostics.hpp"

#include <limits>
#include <optional>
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

    /// Always finite: dividing by zero gives zero. Allocates nothing. `slots` has a value for each symbol.
    float evaluate(std::span<const float> slots) const {
        if (form_ == Form::constant)
            return constant_;
        const float value = form_ == Form::slot ? slots[slot_] : run(code_, slots.data());
        constexpr float most = std::numeric_limits<float>::max();
        return value >= -most && value <= most ? value : 0;
    }

    /// Whether it reads any slot from `first` up to but not including `end`.
    bool reads(SlotIndex first, SlotIndex end) const;
    std::vector<SlotIndex> slots_read() const; ///< In rising order, each once.

    /// Its value, if that depends on no slot.
    std::optional<float> constant_value() const {
        return form_ == Form::constant ? std::optional(constant_) : std::nullopt;
    }

    /// One step of the machine in content/expression_code.hpp.
    struct Instruction {
        std::uint8_t operation = 0;
        SlotIndex slot = 0;
        float number = 0;
    };

private:
    friend class Code;
    enum class Form : std::uint8_t { constant, slot, code };

    static float run(std::span<const Instruction> code, const float* slots);

    Form form_ = Form::constant;
    SlotIndex slot_ = 0;
    float constant_ = 0;
    std::vector<Instruction> code_;
};

} // namespace kith

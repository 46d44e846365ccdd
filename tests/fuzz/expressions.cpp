/// An expression, compiled as a number and as a truth, and worked out on ordinary and extreme values.
#include "content/expression.hpp"
#include "fuzz/target.hpp"

#include <cmath>

namespace kith::fuzz {
namespace {

const Symbols symbols{{"need.eat"},
                      {"need.sleep"},
                      {"me.on_duty", ValueType::truth},
                      {"weather.kind", ValueType::choice, "", {"sun", "rain", "snow"}},
                      {"hour"}};

using Slots = std::array<float, 5>;

void check_value(const Expression& expression, Slots slots) {
    const float value = expression.evaluate(slots);
    expect(std::isfinite(value), "a value is finite");
    expect(expression.constant_value().value_or(value) == value, "a constant has its value");
    for (SlotIndex slot = 0; slot < Slots().size(); ++slot)
        if (!expression.reads(slot, slot + 1))
            slots[slot] = 7;
    expect(expression.evaluate(slots) == value, "a slot that is not read makes no difference");
}

void feed_expression(std::string_view input) {
    for (const ValueType wanted : {ValueType::number, ValueType::truth}) {
        Diagnostics diagnostics;
        const Expression expression = Expression::compile({std::string(input)}, wanted, symbols, diagnostics);
        expect_readable(diagnostics);
        expect(!diagnostics.failed() || expression.constant_value() == 0, "a faulty expression is 0");
        for (const Slots& slots : {Slots{0.25F, 4, 1, 1, 23}, Slots{}, Slots{-3e38F, 1e-45F, 0, 2, 3e38F}})
            check_value(expression, slots);
    }
}

} // namespace

const Target expressions_target{feed_expression, [] { return literals_in("tests/content", "expression"); },
                                [] {
                                    return joined(
                                        {literals_in("src/content", "expression"),
                                         split("need.eat me.on_duty weather.kind hour 'sun' 3e38", " ")});
                                }};

} // namespace kith::fuzz

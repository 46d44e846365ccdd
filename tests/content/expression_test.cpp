#include "content/expression.hpp"

#include "content/samples.hpp"
#include "core/random.hpp"

#include <cmath>

namespace kith::test {
namespace {

class Expressions : public testing::Test {
protected:
    Expression compile(const std::string& text, ValueType wanted = ValueType::number) {
        diagnostics = {};
        return Expression::compile({text, {"a.yaml", 7}}, wanted, symbols, diagnostics);
    }

    const Symbols symbols{{"need.eat"},
                          {"need.sleep"},
                          {"me.on_duty", ValueType::truth},
                          {"weather.kind", ValueType::choice, "", {"sun", "rain", "snow"}},
                          {"hour"}};
    std::array<float, 5> slots{0.25F, 4, 1, 1, 23};
    Diagnostics diagnostics;
};

TEST_F(Expressions, GiveTheValuesThatTheyRead) {
    const std::vector<std::pair<std::string, float>> cases{
        {"1 + 2 * 3 - 8 / 4 / 2", 6},
        {"10 - need.sleep - 1", 5},
        {"-need.sleep * -(.5 + 1e1) + +1e-1 * 0", 42},
        {"2 / need.eat", 8},
        {"need.eat < 0.3 and not me.on_duty", 0},
        {"not need.eat > 1 and true or False", 1},
        {"me.on_duty or me.on_duty and false", 1},
        {"3 * me.on_duty + (hour >= 22:30)", 4},
        {"6:15", 6.25F},
        {"weather.kind == 'rain' and \"sun\" != weather.kind", 1},
        {"weather.kind in ['rain', 'snow']", 1},
        {"weather.kind not in ['sun', 'rain']", 0},
        {"floor(hour / 2) in [10, 11] and hour not in []", 1},
        {"min(hour, 9, need.sleep) + max(need.eat, 0)", 4.25F},
        {"clamp(hour, 0, need.sleep) + clamp(-1, 2, 3)", 6},
        {"abs(-need.sleep) + sqrt(need.sleep) + floor(-need.eat)", 5},
        {"lerp(need.sleep, 8, need.eat)", 5},
        {"if(me.on_duty, hour, 2) + if(hour < 1, 5, need.sleep)", 27},
        {"if(me.on_duty, hour > 1, false) and true", 1},
    };
    for (const auto& [text, wanted] : cases) {
        EXPECT_EQ(compile(text).evaluate(slots), wanted) << text;
        EXPECT_TRUE(reads(diagnostics.errors(), {}));
    }
}

TEST_F(Expressions, AreAlwaysFinite) {
    slots[0] = NAN;
    for (const char* text :
         {"hour / 0", "1 / (hour - 23)", "sqrt(-hour)", "hour * 1e38", "1e38 * 1e38", "need.eat"})
        EXPECT_EQ(compile(text).evaluate(slots), 0) << text;
    EXPECT_EQ(Expression().evaluate({}), 0);
}

TEST_F(Expressions, FoldConstantsAndKnowWhatTheyRead) {
    EXPECT_EQ(compile("if(1 < 2, max(3, 4) / 2, hour)").constant_value(), 2);
    EXPECT_EQ(compile("me.on_duty or true").constant_value(), 1);
    EXPECT_FALSE(compile("hour").constant_value());
    EXPECT_TRUE(compile("hour").reads(4, 5));
    const Expression expression = compile("hour * need.sleep + (hour > 2)");
    EXPECT_EQ(expression.slots_read(), (std::vector<SlotIndex>{1, 4}));
    EXPECT_TRUE(expression.reads(0, 2));
    EXPECT_FALSE(expression.reads(2, 4));
}

TEST_F(Expressions, SayWhatToWriteInstead) {
    const std::vector<std::pair<std::string, std::string_view>> faults{
        {"need.slep < 1", "a.yaml:7: the name 'need.slep' is unknown*did you mean 'need.sleep'?"},
        {"need.fun < 1", "use one of 'need.eat', 'need.sleep'"},
        {"on_duty", "did you mean 'me.on_duty'?"},
        {"weather.kind == 'rian'", "did you mean 'rain'?"},
        {"weather.kind == rain", "write 'rain'"},
        {"weather.kind == 1", "is never '1'"},
        {"weather.kind < 'rain'", "no order"},
        {"weather.kind", "compare it, as in weather.kind == 'sun'"},
        {"hour == 'rain'", "quoted name"},
        {"hour + 1", "'hour + 1' is a number where true or false is needed"},
        {"not hour", "'hour' is a number"},
        {"true && true", "write 'and'"},
        {"true || true", "write 'or'"},
        {"true AND true", "write 'and'"},
        {"NOT me.on_duty", "write 'not'"},
        {"!me.on_duty", "write 'not'"},
        {"hour = 1", "write '=='"},
        {"1 < hour < 3", "join them with 'and'"},
        {"hour > 25:00", "not a time of day"},
        {"hour > 2h", "not a number"},
        {"hour > 0,5", "with a point"},
        {"mni(1, 2) > 0", "did you mean 'min'?"},
        {"clamp(1, 2) > 0", "clamp(x, low, high)"},
        {"(hour > 1", "')' is missing"},
        {"hour >", "a value is missing"},
        {"weather.kind == 'rain", "never closed"},
        {"", "empty"},
        {repeated("(", 1000), "limit of 32"},
        {repeated("-", 1000) + "1 > 0", "limit of 32"},
        {repeated("1 + ", 2000), "limit of 4096 bytes"},
        {repeated("(", 20) + "hour" + repeated(" in [0, 1])", 20), "limit of 4096 steps"},
    };
    for (const auto& [text, wanted] : faults) {
        EXPECT_EQ(compile(text, ValueType::truth).constant_value(), 0) << text;
        EXPECT_TRUE(reads(diagnostics.errors(), {wanted})) << text;
    }
}

TEST_F(Expressions, ReportEveryUnknownName) {
    compile("huor > 1 and weather.kind in ['fog', 'sun'] or need.eats");
    EXPECT_TRUE(reads(diagnostics.errors(), {"'huor'", "'fog'", "'need.eats'"}));
}

TEST_F(Expressions, NeverOutgrowTheirStack) {
    for (std::size_t depth = 1; depth < 32; ++depth) {
        const Expression expression =
            compile(repeated("lerp(0, 0, hour * 2 + hour * 2 * ", depth) + "1" + repeated(")", depth));
        EXPECT_EQ(expression.evaluate(slots), 0);
        EXPECT_EQ(diagnostics.failed(), depth > 16) << depth;
    }
}

struct Worked {
    std::string text;
    float value;
};

/// A random expression, and its value by plain arithmetic.
Worked work_out(Random& random, std::span<const float> slots, int depth) {
    if (depth == 0 || random.chance(0.2F)) {
        const std::array<Worked, 6> leaves{{{"need.eat", slots[0]},
                                            {"need.sleep", slots[1]},
                                            {"hour", slots[4]},
                                            {"0", 0},
                                            {"4", 4},
                                            {"0.3", 0.3F}}};
        return leaves[random.below(leaves.size())];
    }
    const auto [left, a] = work_out(random, slots, depth - 1);
    const auto [right, b] = work_out(random, slots, depth - 1);
    const std::string pair = "(" + left + ", " + right;
    const auto infix = [between = std::pair(left, right)](const char* sign, float value) {
        return Worked{"(" + between.first + sign + between.second + ")", value};
    };
    switch (random.below(16)) {
    case 0: return infix(" + ", a + b);
    case 1: return infix(" - ", a - b);
    case 2: return infix(" * ", a * b);
    case 3: return infix(" / ", b == 0 ? 0 : a / b);
    case 4: return infix(" < ", a < b);
    case 5: return infix(" <= ", a <= b);
    case 6: return infix(" > ", a > b);
    case 7: return infix(" >= ", a >= b);
    case 8: return infix(" == ", a == b);
    case 9: return infix(" != ", a != b);
    case 10: return infix(" > 1 and 1 > ", a > 1 && 1 > b);
    case 11: return infix(" > 1 or not 1 > ", a > 1 || 1 <= b);
    case 12: return {"min" + pair + ")", std::min(a, b)};
    case 13: return {"max" + pair + ")", std::max(a, b)};
    case 14: return {"lerp" + pair + ", need.eat)", a + (b - a) * slots[0]};
    default: return {"if(hour > " + left + ", " + right + ", -hour)", slots[4] > a ? b : -slots[4]};
    }
}

TEST_F(Expressions, AgreeWithPlainArithmeticHoweverTheyAreFoldedAndFused) {
    Random random(1, 0, "expressions");
    for (int round = 0; round < 3000; ++round) {
        const Worked worked = work_out(random, slots, 1 + round % 4);
        ASSERT_EQ(compile(worked.text).evaluate(slots), worked.value)
            << worked.text << diagnostics.error_lines();
    }
}

} // namespace
} // namespace kith::test

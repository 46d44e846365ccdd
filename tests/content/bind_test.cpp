#include "content/samples.hpp"

#include "core/random.hpp"

#include <bit>
#include <cmath>

namespace kith::test {
namespace {

struct Nest {
    std::vector<Nest> inner;
};

void describe(Fields<Nest>& fields) {
    fields.add("inner", &Nest::inner, "What it holds.").shorthand();
}

class Bind : public testing::Test {
protected:
    template <class T>
    T read(std::string_view yaml, T value = {}) {
        diagnostics = {};
        bind_node(parse_yaml(yaml, "a.yaml", diagnostics), value, "it", diagnostics);
        return value;
    }

    Diagnostics diagnostics;
};

TEST_F(Bind, FillsEveryKindAndWritesItAsJson) {
    const auto settings = read<Settings>("seed: 18446744073709551615\noffset: -128\nmayor: 7\ndusk: 22:30\n"
                                         "open: TRUE\nmood: very_cross\nmotto: 1.50\norigin: [1e5, +2, 0.1]\n"
                                         "limit: 10_000\nboredom: 0.1\nprices: {b: 2, a: 1}\n");
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
    const std::string json = to_json(settings);
    EXPECT_EQ(json, R"({"seed":18446744073709551615,"offset":-128,"mayor":7,"dusk":22.5,"open":true,)"
                    R"("mood":"very_cross","motto":"1.50","origin":[100000,2,0.1],"limit":10000,)"
                    R"("boredom":{"decay":0.1,"urgent":0.25},"prices":{"b":2,"a":1}})");
    EXPECT_EQ(settings.boredom.where.line, 10);

    Settings again;
    bind_node(parse_json(json, "a.json", diagnostics), again, "it", diagnostics);
    EXPECT_EQ(to_json(again), json);
}

TEST_F(Bind, ReportsEveryFaultAndKeepsWhatWasThere) {
    const auto settings = read<Settings>("sead: 2\noffset: 128\nmayor: 65535\ndusk: .nan\nopen: maybe\n"
                                         "mood: clam\nmotto: [a]\norigin: [1, 2]\nlimit: 1e39\n"
                                         "boredom: {decay: 61, urgent: '0,5'}\nprices: [1]\nseed: 1.5\n");
    EXPECT_TRUE(
        reads(diagnostics.errors(),
              {"a.yaml:1: 'it' has the unknown key 'sead'; did you mean 'seed'?", ":2: *from -128 to 127",
               ":3: *from 0 to 65534", ":4: 'it.dusk' must be a finite number", ":5: *true or false",
               ":6: *did you mean 'calm'?", ":7: *must be text", ":8: *a list of 3, but is a list of 2",
               ":9: *out of range", ":10: 'it.boredom.decay' is '61'*from 0 to 60 (per hour)",
               ":10: *with a point", ":11: *a map of names", ":12: *a whole number"}));
    EXPECT_EQ(to_json(settings), to_json(Settings{}));
}

TEST_F(Bind, RefusesNumbersThatDoNotFit) {
    for (const char* text : {"seed: -1", "seed: 18446744073709551616", "seed: 1e30", "dusk: inf", "dusk: NaN",
                             "dusk: 1e999", "dusk: 24:01", "dusk:", "limit: 22:30", "prices: {a: 101}"}) {
        read<Settings>(text);
        EXPECT_EQ(diagnostics.errors().size(), 1U) << text;
    }
    read<std::int64_t>("-9223372036854775809");
    EXPECT_TRUE(diagnostics.failed());
    read<std::int64_t>("9223372036854775808");
    EXPECT_TRUE(diagnostics.failed());
    EXPECT_EQ(read<int>("42.0"), 42);
    EXPECT_EQ(read<int>("-1e3"), -1000);
}

TEST_F(Bind, TakesALoneScalarAsAListOfOneAndTextAsWritten) {
    const auto rule = read<Rule>("when: True\ntags: solo\nset:\n  need.eat: 0.50\n");
    EXPECT_EQ(to_json(rule), R"({"when":"True","set":{"need.eat":"0.50"},"tags":["solo"],"then":[]})");
    EXPECT_EQ(rule.set[0].value.where.line, 4);
    EXPECT_EQ(rule.set[0].name.where.file, "a.yaml");
}

TEST_F(Bind, AsksForWhatIsRequiredWhereTheRecordStarts) {
    read<Table<Rule>>("a:\n  tags: x\n  then:\n    - when: 1\n    - when:\nb:\n");
    EXPECT_TRUE(
        reads(diagnostics.errors(), {":5: 'it.a.then[2]' has no 'when'",
                                     ":1: 'it.a' has no 'when'; add it: Its condition.", ":6: 'it.b'"}));
}

TEST_F(Bind, ExplainsACommaThatSplitAValue) {
    read<Rule>("{when: min(a, b)}");
    EXPECT_TRUE(reads(diagnostics.errors(), {"unknown key 'b)'; a comma ends a value"}));
}

TEST_F(Bind, NullMeansDefaultsForARecordAndNoneForAnOptionalOrAnId) {
    const auto settings = read<Settings>("boredom:\nlimit: null\nmayor: ~\nprices:\n",
                                         {.mayor = Id<Settings, std::uint16_t>(3), .limit = 1.0F});
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
    EXPECT_EQ(to_json(settings), to_json(Settings{}));
}

TEST_F(Bind, ReplacesAListButAddsToATable) {
    EXPECT_EQ(to_json(read<std::vector<int>>("[3]", {1, 2})), "[3]");
    EXPECT_EQ(to_json(read<Table<int>>("{c: 3, a: 4}", {{{"a"}, 1}, {{"b"}, 2}})), R"({"a":4,"b":2,"c":3})");
}

TEST_F(Bind, StopsAtAShorthandThatHoldsItself) {
    read<Nest>("word");
    EXPECT_TRUE(reads(diagnostics.errors(), {"must be"}));
}

TEST(JsonOut, IsAlwaysValid) {
    EXPECT_EQ(to_json(std::string("\"\\\n\x01é\xFF\xED\xA0\x80\xF0\x9F\x99\x82\xC3")),
              "\"\\\"\\\\\\n\\u0001é����🙂�\"");
    EXPECT_EQ(to_json(std::vector<float>{NAN, -INFINITY, 0.3F, 1e-20F}), "[null,null,0.3,1e-20]");
}

TEST(JsonOut, WritesRealsThatReadBackToTheSameBits) {
    Random random(1, 0, "reals");
    std::vector<float> written{std::numeric_limits<float>::max(), 7.038531e-26F};
    while (written.size() < 2000)
        if (const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random.bits()));
            std::isfinite(number))
            written.push_back(number);
    Diagnostics diagnostics;
    std::vector<float> read;
    bind_node(parse_json(to_json(written), "a.json", diagnostics), read, "it", diagnostics);
    EXPECT_TRUE(read == written) << diagnostics.error_lines();
}

} // namespace
} // namespace kith::test

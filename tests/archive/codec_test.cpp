#include "archive/samples.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"

namespace kith::test {
namespace {

enum class LaterCoat : std::uint16_t { grey, dun, black };

constexpr std::array<std::string_view, 3> choices_of(LaterCoat) {
    return {"grey", "dun", "black"};
}

struct LaterHorse {
    double height_m = 0;
    std::int64_t temper = 0;
    LaterCoat coat = LaterCoat::dun;
    Id<StallTag> stall{5};
    int legs = 4;
    std::array<double, 4> position{9, 9, 9, 9};
    std::vector<int> age;
};

void describe(Fields<LaterHorse>& fields) {
    fields.add("height", &LaterHorse::height_m, "");
    fields.add("temper", &LaterHorse::temper, "");
    fields.add("coat", &LaterHorse::coat, "");
    fields.add("stall", &LaterHorse::stall, "");
    fields.add("legs", &LaterHorse::legs, "");
    fields.add("position", &LaterHorse::position, "");
    fields.add("age", &LaterHorse::age, "");
}

template <class To, class From>
To read_as(const From& value) {
    return filled_from<To>(decode(encode_value(Value::of(value))));
}

TEST(Codec, KeepsEveryKindOfField) {
    const auto horse = read_as<Horse>(mare());
    EXPECT_EQ(hash_of(horse), hash_of(mare()));
    EXPECT_EQ(horse.foals[0].foals[0].name, "Dot");
}

TEST(Codec, KeepsLongListsWhetherTheyClimbFallOrJump) {
    Random random(1, 0, "herd");
    std::vector<Horse> herd(5000);
    for (std::size_t i = 0; i < herd.size(); ++i)
        herd[i] = {.temper = static_cast<std::int16_t>(-17 * static_cast<int>(i)),
                   .strides = i * 0x9e37'79b9'7f4a'7c15,
                   .height_m = random.unit(),
                   .position = {i, -std::numeric_limits<double>::infinity(), -0.0},
                   .stall = decltype(Horse::stall)(i),
                   .foals = std::vector<Horse>(random.below(3))};
    EXPECT_EQ(hash_of(read_as<std::vector<Horse>>(herd)), hash_of(herd));
}

TEST(Codec, MatchesFieldsAndChoicesByName) {
    LaterHorse horse;
    EXPECT_THAT(fill_from(column_of(Value::of(mare())), horse),
                testing::ElementsAre("name", "shod", "strides", "tack", "foals"));
    EXPECT_EQ(horse.height_m, 1.5);
    EXPECT_EQ(horse.temper, -3);
    EXPECT_EQ(horse.coat, LaterCoat::grey);
    EXPECT_FALSE(horse.stall);
    EXPECT_EQ(horse.legs, 4);
    EXPECT_THAT(horse.position, testing::ElementsAre(1, -2, 1e9, 9));
    EXPECT_THAT(horse.age, testing::ElementsAre(7));
}

TEST(Codec, RefusesAValueThatItsFieldCannotHold) {
    const auto refuses = [](const LaterHorse& horse, const std::string& cause) {
        EXPECT_THAT([&] { read_as<Horse>(horse); }, is_refused_as(cause));
    };
    constexpr LaterCoat grey = LaterCoat::grey;
    refuses({}, "'coat' has an unknown value");
    refuses({.temper = 32768, .coat = grey}, "'temper' is out of range");
    refuses({.temper = -32769, .coat = grey}, "'temper' is out of range");
    refuses({.coat = grey, .stall = Id<StallTag>(65535)}, "'stall' is out of range");
    refuses({.height_m = std::numeric_limits<double>::quiet_NaN()}, "'height' is not a number");
    refuses({.height_m = 1e300}, "'height' is too large");
    refuses({.coat = grey, .age = {1, 2}}, "'age' has more than one value");
    EXPECT_EQ(read_as<Horse>(LaterHorse{.temper = -32768, .coat = grey}).temper, -32768);
    EXPECT_THAT([] { read_as<std::uint64_t>(-1); }, is_refused_as("out of range"));
    EXPECT_THAT([] { read_as<float>(std::string("1")); }, is_refused_as("of the wrong type"));
}

TEST(Codec, RefusesEveryBeginningOfAValue) {
    const std::string bytes = encode_value(Value::of(mare()));
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_THAT([&] { decode(bytes.substr(0, size)); }, is_refused_as("past the end"));
    EXPECT_THAT([&] { decode(bytes + 'x'); }, is_refused_as("more after"));
}

TEST(Codec, RefusesOrReadsWhateverByteIsChanged) {
    const std::string bytes = encode_value(Value::of(mare()));
    std::size_t refused = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        for (const int flipped : {1, 2, 8, 128, 255}) {
            std::string changed = bytes;
            changed[at] = static_cast<char>(changed[at] ^ flipped);
            try {
                EXPECT_LE(filled_from<Horse>(decode(changed)).coat, Coat::grey);
            } catch (const ArchiveFault&) {
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, bytes.size());
}

TEST(Codec, RefusesEndlessNestingAndListsOfNothing) {
    Horse line;
    for (int generation = 0; generation < 40; ++generation)
        line = {.foals = {line}};
    EXPECT_THAT([&] { read_as<Horse>(line); }, is_refused_as("nested too deeply"));

    Column herd = column_of(Value::of(std::vector<Horse>(1)));
    herd.set_bits(0, 4'000'000'000);
    herd.parts[0].parts.clear();
    EXPECT_THAT([&] { filled_from<std::vector<Horse>>(decode(encode(herd).bytes)); },
                is_refused_as("longer than its contents"));
}

} // namespace
} // namespace kith::test

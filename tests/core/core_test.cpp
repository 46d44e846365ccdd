#include "core/diagnostics.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"
#include "core/timing_wheel.hpp"
#include "support/threads.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <stdexcept>

namespace kith {
namespace {

struct Padded {
    std::uint8_t small = 1;
    double large = 2;
    std::vector<Padded> children;
    Table<int> counts;
    std::optional<Point> at;
    Text label;
};

void describe(Fields<Padded>& fields) {
    fields.add("small", &Padded::small, "");
    fields.add("large", &Padded::large, "");
    fields.add("children", &Padded::children, "");
    fields.add("counts", &Padded::counts, "");
    fields.add("at", &Padded::at, "");
    fields.add("label", &Padded::label, "");
}

TEST(Hash, SeesEveryDescribedFieldButNotWhereItWasWritten) {
    const Padded plain;
    EXPECT_NE(hash_of(plain), hash_of(Padded{.small = 2}));
    EXPECT_NE(hash_of(plain), hash_of(Padded{.children = {Padded{}}}));
    EXPECT_NE(hash_of(Padded{.counts = {{{"a"}, 1}}}), hash_of(Padded{.counts = {{{"b"}, 1}}}));
    EXPECT_NE(hash_of(plain), hash_of(Padded{.at = Point{}}));
    EXPECT_EQ(hash_of(plain), hash_of(Padded{.label = {"", {"file", 3}}}));
    EXPECT_FALSE(type_of<Padded>().is_dense);
    EXPECT_TRUE(type_of<Point>().is_dense);
}

TEST(Math, AgreesWithTheStandardLibrary) {
    for (int i = -300; i < 300; ++i) {
        const double x = i * 0.07;
        EXPECT_NEAR(sine(x), std::sin(x), 1e-12);
        EXPECT_NEAR(cosine(x), std::cos(x), 1e-12);
        EXPECT_NEAR(exponential(x) / std::exp(x), 1, 1e-12);
        EXPECT_NEAR(logarithm(std::exp(x)), x, 1e-12);
    }
}

TEST(Random, EachKeyHasItsOwnRepeatableStream) {
    const std::uint64_t first = Random(1, 2, "purpose", 3).bits();
    EXPECT_EQ(first, Random(1, 2, "purpose", 3).bits());
    for (Random other : {Random(0, 2, "purpose", 3), Random(1, 3, "purpose", 2), Random(1, 2, "other", 3)})
        EXPECT_NE(first, other.bits());
}

TEST(TimingWheel, WakesEachEntryAtItsTickHoweverFarOff) {
    Random random(1, 0, "test");
    TimingWheel wheel;
    std::map<std::uint32_t, Tick> waiting;
    std::uint32_t added = 0;
    const auto add_after = [&](Tick now) {
        waiting[added] = now + 1 + random.below(std::uint64_t{1} << random.below(26));
        wheel.add(waiting[added], added);
        ++added;
    };
    while (added < 500)
        add_after(-1);
    while (!waiting.empty()) {
        const Tick now = wheel.next_due();
        ASSERT_LT(now, Tick{1} << 30);
        std::vector<std::uint32_t> due;
        wheel.take(now, due);
        for (const std::uint32_t id : due) {
            ASSERT_EQ(waiting.at(id), now);
            waiting.erase(id);
            if (added < 2000)
                add_after(now);
        }
    }
}

TEST(Jobs, CarriesAnExceptionBackToTheCaller) {
    const auto fail_once = [](std::size_t chunk, std::size_t, std::size_t) {
        if (chunk == 3)
            throw std::runtime_error("chunk");
    };
    EXPECT_THROW(test::threads(4).for_chunks(100, 10, fail_once), std::runtime_error);
}

TEST(Diagnostics, SuggestsTheNearestNameOrListsThem) {
    const std::vector<std::string_view> known{"thirst", "sleep"};
    EXPECT_EQ(suggest("thrist", known), "did you mean 'thirst'?");
    EXPECT_EQ(suggest("boredom", known), "use one of 'thirst', 'sleep'");
}

TEST(Diagnostics, StopsAtItsCapAndSaysSo) {
    Diagnostics diagnostics;
    for (int line = 1; line < 1000; ++line)
        diagnostics.error({"a.yaml", line}, "wrong", "mend it");
    ASSERT_EQ(diagnostics.errors().size(), Diagnostics::most + 1);
    EXPECT_EQ(to_string(diagnostics.errors().front()), "a.yaml:1: wrong; mend it");
    EXPECT_NE(diagnostics.errors().back().problem.find("more to report"), std::string::npos);
}

} // namespace
} // namespace kith

#include "world/time/schedule.hpp"
#include "world/time/weather.hpp"

#include <gtest/gtest.h>

namespace kith {
namespace {

struct Time : testing::Test {
    Time() { vocabulary.activities = {"free", "idle", "travel", "sleep", "work"}; }

    Pack pack;
    Diagnostics diagnostics;
    Vocabulary vocabulary{pack, diagnostics};
    ClockSpec spec{.ratio = 7.3, .start = {"4:00"}, .weekdays = {{"On"}, {"Off"}}};
    Table<SeasonSpec> seasons{{{"warm"}, {2, 20, 5, {{{"sun"}, 1}}}},
                              {{"cold"}, {3, -10, 0, {{{"snow"}, 1}}}}};
    Clock clock{spec, seasons, vocabulary};
    const ActivityId sleep{3};
    const ActivityId work{4};
};

TEST_F(Time, EachMinuteBeginsAtExactlyOneTick) {
    for (Minute minute = 241; minute < 1'000'000; minute += 997) {
        EXPECT_EQ(clock.minute_at(clock.tick_at(minute, 0)), minute);
        EXPECT_EQ(clock.minute_at(clock.tick_at(minute, 0) - 1), minute - 1);
    }
}

TEST_F(Time, SeasonsBringTheirOwnWeatherAndComeRoundAgain) {
    const Climate climate({6, 0, {{{"sun"}, {}}, {{"snow"}, {-1}}}}, seasons, vocabulary);
    const auto at = [&](int day, int hour) {
        return climate.at(day * minutes_per_day + hour * 60, clock, 1);
    };
    EXPECT_FLOAT_EQ(at(0, 15).temperature_c, 25);
    EXPECT_FLOAT_EQ(at(1, 3).temperature_c, 15);
    EXPECT_EQ(at(2, 12).kind, 1);
    EXPECT_FLOAT_EQ(at(4, 12).temperature_c, -11);
    EXPECT_EQ(at(5, 12).kind, 0);
}

TEST_F(Time, ASchedulesNightRunsPastMidnightAndWorkKeepsToItsDays) {
    const Schedule schedule({{"week"},
                             {0,
                              {{{"night"}, {{"22:00"}, {"6:00"}, {"sleep"}}},
                               {{"day"}, {{"9:00"}, {"17:00"}, {"work"}, {{"On"}}}}}}},
                            spec, vocabulary);
    EXPECT_EQ(schedule.at(23 * 60, clock).activity, sleep);
    EXPECT_EQ(schedule.at(23 * 60, clock).ends, 30 * 60);
    EXPECT_EQ(schedule.at(-10, clock).activity, sleep);
    EXPECT_EQ(schedule.at(10 * 60, clock).activity, work);
    EXPECT_EQ(schedule.at(34 * 60, clock).activity, free_time);

    // A commute of half an hour takes the end of the free time before work, and nothing else.
    EXPECT_EQ(schedule.at(8 * 60, clock, work, 30).ends, 8 * 60 + 30);
    EXPECT_EQ(schedule.at(8 * 60 + 30, clock, work, 30).activity, work);
    EXPECT_EQ(schedule.at(5 * 60, clock, work, 600).activity, sleep);
    EXPECT_FALSE(diagnostics.failed());
}

} // namespace
} // namespace kith

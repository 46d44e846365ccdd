#include "behaviour/puppet.hpp"

namespace kith::behaviour::test {
namespace {

constexpr const char* sentry_yaml = R"(
machines:
  Sentry:
    states:
      calm:
        enter: n = n * 10 + 1
        exit: n = n * 10 + 2
        to: {fighting: on, resting: mood == 'wary'}
        states:
          walking: {do: <A does="RS"/>, enter: n = n * 10 + 3, exit: n = n * 10 + 4, to: {resting: state.done}}
          resting: {do: <B does="R"/>, to: {walking: state.seconds > 0.04 and mood == 'calm'}}
      fighting: {do: <C does="RF"/>, to: {beaten: state.failed}}
      beaten: {do: <D does="RS"/>, ends: failure}
)";

TEST(Machine, MovesOnWhenAStateIsDoneOrHasLastedLongEnough) {
    EXPECT_EQ(Puppet("Sentry", sentry_yaml).trace(6), "A:R a:R B:R b:R b:R -bA:R");
}

TEST(Machine, LeavesInnerStatesFirstAndHaltsThemBeforeTheNextBegins) {
    Puppet sentry("Sentry", sentry_yaml);
    EXPECT_EQ(sentry.trace(), "A:R");
    sentry["on"] = 1;
    EXPECT_EQ(sentry.trace(), "-aC:R");
    EXPECT_EQ(sentry["n"], 1342);
}

TEST(Machine, EndsOnceAnEndingStateHasDoneItsWork) {
    Puppet sentry("Sentry", sentry_yaml);
    sentry["on"] = 1;
    EXPECT_EQ(sentry.trace(4), "C:R c:R D:R d:F");
}

TEST(Machine, DoesNotBeginAnInnerStateAgainWhileItsConditionHolds) {
    Puppet sentry("Sentry", sentry_yaml);
    sentry["mood"] = 1;
    EXPECT_EQ(sentry.trace(3), "B:R b:R b:R");
}

TEST(Machine, BeginsAStateAgainThatGoesToItself) {
    Puppet puppet("M", "machines: {M: {states: {only: {do: <A does='RS'/>, to: {only: state.done}}}}}");
    EXPECT_EQ(puppet.trace(3), "A:R a:R A:R");
}

TEST(Machine, RunsItsExitScriptsWhenATreeHaltsIt) {
    Puppet puppet("<Timeout msec='1'><Sentry/></Timeout>", sentry_yaml);
    EXPECT_EQ(puppet.trace(2), "A:R -a:F");
    EXPECT_EQ(puppet["n"], 1342);
}

} // namespace
} // namespace kith::behaviour::test

/// The sample town, with the means to pass years in it and to read its chronicle.
#pragma once

#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace kith::test {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Ada and Bo are married, and Cy, Di and Ed live apart.
constexpr const char* cast =
    "name,age,gender,partner\nAda Lovell,30,female,Bo Lovell\nBo Lovell,32,male,Ada Lovell\n"
    "Cy Marsh,40,male,\nDi Thorne,35,female,\nEd Quill,45,male,\n";
constexpr int ada = 0;
constexpr int bo = 1;
constexpr int cy = 2;
constexpr int di = 3;
constexpr int ed = 4;

class Town : public TestWorld {
public:
    explicit Town(Recipe recipe) : TestWorld(std::move(recipe)) {}
    explicit Town(const std::string& yaml = "", std::uint32_t population = 100)
        : TestWorld({"extends: town\n" + yaml, cast, nullptr, {.population = population}}) {}

    static Town seeded(std::uint64_t seed, std::uint32_t population, const std::string& yaml = "") {
        return Town(Recipe{"extends: town\n" + yaml, {}, nullptr, {.seed = seed, .population = population}});
    }

    template <class... Values>
    void send(std::string_view name, fmt::format_string<Values...> fields, Values&&... values) const {
        command(fmt::format(R"({{"command":"{}",{}}})", name,
                            fmt::format(fields, std::forward<Values>(values)...)));
    }
    void live_days(float days) const { pass_minutes(days * minutes_per_day); }
    void abridge_days(int days) const {
        send("skip", R"("hours":{},"abridged":true)", 24 * days);
        live_days(static_cast<float>(days));
    }
    /// False if there has been no such event after so many days.
    bool abridge_until(std::string_view kind, int most_days, int times = 1) const {
        for (int day = 0; day < most_days && count(kind) < times; ++day)
            abridge_days(1);
        return count(kind) >= times;
    }

    std::string save() const { return encode_save(simulation().snapshot(SaveKind::state)); }

    int count(std::string_view kind) const {
        const Answer events = ask("society")["events"];
        return events.node.find(kind) != nullptr ? static_cast<int>(events[kind].number()) : 0;
    }
    double figure(std::string_view name) const { return ask("society")["figures"][name].number(); }
    Answer of(int who, std::string_view aspect) const {
        return ask(fmt::format("people/{}/{}", who, aspect));
    }
    double money(int who) const { return of(who, "standing")["money"].number(); }
    bool has(int who) const {
        return simulation().query(fmt::format("people/{}", who)).outcome == Outcome::done;
    }

    static std::vector<std::string> each(const Answer& list, std::string_view key) {
        std::vector<std::string> values;
        values.reserve(list.size());
        for (std::size_t i = 0; i < list.size(); ++i)
            values.push_back(list.at(i)[key].text());
        return values;
    }
    std::vector<std::string> life_of(int who, std::string_view key = "kind") const {
        return each(ask(fmt::format("chronicle/lives/{}", who))["events"], key);
    }
    /// Their first event of a kind, with all that led to it.
    Answer event_of(int who, std::string_view kind) const {
        const std::vector<std::string> kinds = life_of(who);
        return ask("chronicle/events/" +
                   life_of(who, "id").at(std::ranges::find(kinds, kind) - kinds.begin()));
    }
};

} // namespace kith::test

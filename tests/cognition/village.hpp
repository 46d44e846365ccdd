/// The hamlet at nine in the morning: Ada and Bo share the home, and Cy, Di and Ed have come to live near it.
#pragma once

#include "content/bind.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace kith::test {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Village : public TestWorld {
public:
    explicit Village(const std::string& yaml = "", int tier = 1)
        : TestWorld(
              {fmt::format("extends: base\nclock: {{start: '9:00'}}\ntiers: {{pin: {}}}\n{}", tier, yaml),
               "name,age,home,job,gender\nAda,70,Home,none,female\nBo,70,Home,none,male\nCy,70,,none,\nDi,70,"
               ",none,\nEd,70,,none,\n",
               hamlet}) {}

    void send(std::string_view name, std::string_view fields) const {
        command(fmt::format(R"({{"command":"{}",{}}})", name, fields));
    }
    /// Holds someone at a spot along the road.
    void stand(std::string_view who, double x, double z = 15) const {
        simulation().command(fmt::format(R"({{"command":"take","person":"{}"}})", who));
        send("move_person", fmt::format(R"("person":"{}","position":[{},0,{}])", who, x, z));
    }
    void join(double x, double z = 15) const {
        send("join", fmt::format(R"("name":"Pat","position":[{},0,{}])", x, z));
    }
    void happen(std::string_view fact, std::string_view subject, std::string_view actor) const {
        send("emit", fmt::format(R"("fact":"{}","subject":"{}","actor":"{}")", fact, subject, actor));
        step(2);
    }
    void pass_days(float days) const { pass_minutes(days * minutes_per_day); }

    Answer of(std::string_view who, std::string_view aspect) const {
        return ask(fmt::format("people/{}/{}", who, aspect));
    }
    static std::vector<std::string> each(const Answer& list, std::string_view key) {
        std::vector<std::string> values;
        values.reserve(list.size());
        for (std::size_t i = 0; i < list.size(); ++i)
            values.push_back(list.at(i)[key].text());
        return values;
    }
    std::vector<std::string> remembered(std::string_view who, std::string_view key = "kind") const {
        return each(of(who, "memories")["memories"], key);
    }
    std::optional<Answer> memory(std::string_view who, std::string_view kind) const {
        const Answer all = of(who, "memories")["memories"];
        for (std::size_t i = 0; i < all.size(); ++i)
            if (all.at(i)["kind"].text() == kind)
                return all.at(i);
        return std::nullopt;
    }
    /// A field of their memory of a kind of fact; empty if they have none.
    std::string recollection(std::string_view who, std::string_view kind, std::string_view key) const {
        const std::optional<Answer> found = memory(who, kind);
        return found ? (*found)[key].text() : "";
    }
    double regard(std::string_view who, std::string_view other, std::string_view part) const {
        const Answer bonds = of(who, "relationships")["relationships"];
        for (std::size_t i = 0; i < bonds.size(); ++i)
            if (bonds.at(i)["person"]["name"].text() == other)
                return bonds.at(i)[part]["value"].number();
        return 0;
    }
    std::ptrdiff_t count_facts(std::string_view kind) const {
        return std::ranges::count(each(ask("facts")["facts"], "fact"), kind);
    }
};

} // namespace kith::test

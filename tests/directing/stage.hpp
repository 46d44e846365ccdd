/// The hamlet at nine in the morning, with Ada at work on the building site and Bo at home.
#pragma once

#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace kith::test {

class Stage : public TestWorld {
public:
    explicit Stage(int tier, const std::string& more_yaml = "")
        : TestWorld({fmt::format("extends: base\ntiers: {{pin: {}}}\n{}", tier, more_yaml),
                     "name,age,home,job,workplace,schedule\nAda,30,Home,builder,Site,early_shift\nBo,70,Home,"
                     "none,,\n",
                     hamlet}) {
        run_to(9);
        for (const std::string_view need : {"need.drink", "need.eat", "need.excrete", "need.social"})
            set("Ada", need, 1);
        EXPECT_TRUE(run_until([&] { return person(0)["activity"].text() == "work"; }, 60));
        simulation().news() = {};
    }

    /// `fields` are the rest of the command's JSON object.
    Answer send(std::string_view name, std::string_view fields) const {
        const Reply reply = simulation().command(json_for(name, fields));
        if (reply.outcome != Outcome::done)
            throw std::runtime_error(reply.text);
        Diagnostics faults;
        return {parse_json(reply.text, "receipt", faults)};
    }

    /// The message, which must have left the world as it was.
    std::string refusal(std::string_view name, std::string_view fields) const {
        const std::uint64_t before = simulation().hash();
        const Reply reply = simulation().command(json_for(name, fields));
        EXPECT_NE(reply.outcome, Outcome::done);
        EXPECT_EQ(simulation().hash(), before);
        return reply.text;
    }

    std::ptrdiff_t count(Event::Kind kind) const {
        return std::ranges::count(world().news.events, kind, &Event::kind);
    }
    Point position(std::size_t id) const { return person(id)["position"].point(); }

private:
    static std::string json_for(std::string_view name, std::string_view fields) {
        return fmt::format(R"({{"command":"{}",{}}})", name, fields);
    }
};

class AtTier : public testing::TestWithParam<int> {};

} // namespace kith::test

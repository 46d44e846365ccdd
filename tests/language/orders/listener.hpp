/// An interpreter of the shipped grammar, or of a test's own, whose readings come as short lines of text.
#pragma once

#include "content/bind.hpp"
#include "support/worlds.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace kith::test {

class Listener {
public:
    explicit Listener(const std::string& yaml = "extends: squad")
        : world({yaml + "\npopulation: 1", {}, hamlet}) {}

    /// `more` is further fields of the command, each after a comma.
    Reply try_read(const std::string& text, const std::string& more = "") const {
        return world.simulation().command(
            fmt::format(R"({{"command":"read_order","text":{}{}}})", to_json(text), more));
    }

    Answer read(const std::string& text, const std::string& more = "") const {
        const Reply reply = try_read(text, more);
        EXPECT_EQ(reply.outcome, Outcome::done) << reply.text;
        Diagnostics faults;
        return {parse_json(reply.text, "receipt", faults)};
    }

    /// As "alpha move_to van; alpha cover roof after_previous", with a question mark if it is only a guess.
    std::string hear(const std::string& text, const std::string& more = "") const {
        const Answer reading = read(text, more)["reading"];
        return reading["guess"].size() > 0 ? written(reading["guess"]) + '?' : written(reading["steps"]);
    }

    void expect(std::initializer_list<std::array<const char*, 2>> cases, const std::string& more = "") const {
        for (const auto& [text, steps] : cases)
            EXPECT_EQ(hear(text, more), steps) << text;
    }

    TestWorld world;

private:
    static std::string written(const Answer& steps) {
        std::vector<std::string> all;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            std::vector<std::string> words;
            for (const char* key : {"team", "intent", "shape", "side", "target", "when"})
                if (const std::string word = steps.at(i)[key].text();
                    !word.empty() && word != "null" && word != "now")
                    words.push_back(word);
            all.push_back(fmt::format("{}", fmt::join(words, " ")));
        }
        return fmt::format("{}", fmt::join(all, "; "));
    }
};

inline std::string only(std::string_view route) {
    return fmt::format(R"(,"route":"{}")", route);
}

} // namespace kith::test

/// An order as it was understood.
#pragma once

#include "core/fields.hpp"

namespace kith::orders {

enum class When : std::uint8_t { now, on_signal, after_previous, on_first_shot };

constexpr std::array<std::string_view, 4> choices_of(When) {
    return {"now", "on_signal", "after_previous", "on_first_shot"};
}

enum class Side : std::uint8_t { left, right };

constexpr std::array<std::string_view, 2> choices_of(Side) {
    return {"left", "right"};
}

/// Who is meant, when it is no team by name.
namespace addressee {
constexpr std::string_view everyone = "everyone";
constexpr std::string_view you = "you";
constexpr std::string_view someone = "someone";
constexpr std::string_view others = "others";
} // namespace addressee

constexpr std::size_t most_steps = 12;
constexpr std::size_t longest_order = 600; ///< In bytes.

struct Step {
    std::optional<std::string> team;
    std::string intent;
    std::optional<std::string> shape;
    std::optional<Side> side;
    std::optional<std::string> target; ///< As it was said, in lower case.
    When when = When::now;
    std::optional<std::string> member; ///< With the team `you`, if they were called by name.
};

enum class Route : std::uint8_t { none, grammar, classifier, model };

constexpr std::array<std::string_view, 4> choices_of(Route) {
    return {"none", "grammar", "classifier", "model"};
}

/// To a question of the squad's, such as "Breach the kitchen?".
enum class Assent : std::uint8_t { yes, no };

constexpr std::array<std::string_view, 2> choices_of(Assent) {
    return {"yes", "no"};
}

struct Reading {
    Route route = Route::none;
    float confidence = 0;
    std::vector<Step> steps;      ///< None unless it is sure enough for what a mistake would cost.
    std::vector<Step> guess;      ///< Otherwise what to ask about. None for speech that is no order.
    std::optional<Assent> assent; ///< If the line would do as an answer.
    std::uint32_t unread = 0;     ///< Words that nothing explains.
    bool is_negated = false;      ///< Some were struck out.
};

void describe(Fields<Step>& fields);
void describe(Fields<Reading>& fields);

} // namespace kith::orders

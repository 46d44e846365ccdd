/// The commands of a fight.
#pragma once

#include "language/orders/interpreter.hpp"
#include "squad/briefing.hpp"
#include "world/lookup.hpp"

namespace kith::squad {

struct Gaze {
    std::optional<Point> from;
    Point towards{};
};

/// What became of an order.
struct Receipt {
    std::string heard;
    orders::Route route = orders::Route::none;
    std::vector<orders::Step> steps;
    std::vector<orders::Step> guess;
    std::vector<Answer> answers;
    std::vector<std::string> radio;
};

void describe(Fields<Gaze>& fields);
void describe(Fields<Answer>& fields);
void describe(Fields<Receipt>& fields);

/// `latest` is diagnostic.
std::vector<CommandType> squad_commands(Battle& battle, const orders::Interpreter& interpreter,
                                        std::optional<Receipt>& latest);

/// That of a fighter, or with no name that of the first player who is one, or else of the first team.
std::optional<Viewpoint> viewpoint_of(const Battle& battle, const std::optional<std::string>& speaker,
                                      Lookup& find);
/// None after a failure.
FighterId find_fighter(const Battle& battle, std::string_view person, Lookup& find);

} // namespace kith::squad

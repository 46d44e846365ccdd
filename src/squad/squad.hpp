/// Squads: fighters who look after themselves, and parties of them that take orders.
#pragma once

#include "world/view/module.hpp"

#include <memory>

namespace kith {

namespace cognition {
class Folk;
}
namespace orders {
class Interpreter;
}
namespace squad {
struct Battle;
}

class Squads {
public:
    explicit Squads(cognition::Folk& folk);
    ~Squads();

    Module module();
    /// That of the interpreter, which reads what the squad is told.
    Module orders_module();
    /// For a new world, once it has its people if it is to have any.
    void found(bool has_people, Diagnostics& diagnostics);
    /// It may be asked of tables that have been loaded and not yet restored.
    bool is_fighter(PersonId who) const;
    squad::Battle& battle();
    const orders::Interpreter& interpreter() const;

private:
    struct Workings;
    std::unique_ptr<Workings> workings_;
};

} // namespace kith

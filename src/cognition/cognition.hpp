/// Inner lives at work in the world: who perceives what, who talks with whom, and what comes of it.
#pragma once

#include "world/life/thinking.hpp"
#include "world/view/module.hpp"

namespace kith {

namespace cognition {
class Folk;
}

class Cognition {
public:
    Cognition(World& world, Thoughts& thoughts);
    ~Cognition();

    cognition::Folk& folk() const { return *folk_; }

    /// It works out only what the expressions of those before it read.
    Module module();
    /// For a new world, once it has its people if it is to have any.
    void found(bool has_people, Diagnostics& diagnostics);
    /// After a load, before any module restores, since those sense people.
    void check(const Restoring& restoring);

private:
    Thoughts& thoughts_;
    std::unique_ptr<cognition::Folk> folk_;
};

} // namespace kith

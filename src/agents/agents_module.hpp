/// Agents: people whom a designer's behaviour moves, for good or for the length of an action.
#pragma once

#include "world/life/thinking.hpp"
#include "world/view/module.hpp"

namespace kith {

namespace agents {
struct Agency;
}

class Agents {
public:
    /// Those who are spoken for are in another module's hands, and are left there.
    Agents(World& world, Thoughts& thoughts, std::function<bool(PersonId)> is_spoken_for);
    ~Agents();

    Module module();
    /// For a new world, once it has its places and people.
    void found(Diagnostics& diagnostics);
    /// For a reload, before its tables are taken over.
    void follow(const Agents& last) { last_ = last.agency_.get(); }

private:
    Thoughts& thoughts_;
    std::unique_ptr<agents::Agency> agency_;
    const agents::Agency* last_ = nullptr;
};

} // namespace kith

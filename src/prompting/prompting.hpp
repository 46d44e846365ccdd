/// The world's side of working with a language model: the prompts, and the guard on what comes back. It knows
/// no model, and nothing in it reaches the hash.
#pragma once

#include "language/language.hpp"

namespace kith {

namespace prompting {
struct Script;
}

class Prompting {
public:
    explicit Prompting(language::Parlour& parlour);
    ~Prompting();

    Module module();

private:
    std::unique_ptr<prompting::Script> script_;
};

} // namespace kith

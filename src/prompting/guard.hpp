/// Holds a model's words to the rules' draft, a sentence at a time. Whatever it has passed it never takes
/// back, so that can be shown while the rest is written.
#pragma once

#include "prompting/specs.hpp"

namespace kith::prompting {

struct Wording {
    std::string draft;
    std::string heard;
    std::string earlier;
    std::string names; ///< That may be used besides the draft's.
    std::string text;  ///< All that the model has written.
    bool is_binding = false;
    bool is_last = false;
};

struct Verdict {
    std::string passed; ///< Of the model's.
    std::string rest;   ///< Once it is over: the sentences of the draft that must still be said.
    bool is_over = false;
    std::string fault; ///< Why nothing more was passed.
};

Verdict vet(const Wording& wording, const Script& script);

} // namespace kith::prompting

/// How a net is joined to a mind: the inputs that it is given, and the kind that each action is of.
#pragma once

#include "instinct/specs.hpp"
#include "mind/utility.hpp"

namespace kith {

class Wiring {
public:
    void compile(const InstinctSpec& spec, const Vocabulary& vocabulary);

    /// False for a pack that has no instinct, or a faulty one.
    bool is_sound() const { return is_sound_; }
    std::size_t input_count() const { return inputs_.size(); }
    std::uint32_t continuing() const { return continuing_; }
    std::uint32_t kind_of(const Outlook::Prospect& prospect) const {
        return prospect.is_intended && planning_ ? *planning_ : kinds_[prospect.option.key];
    }

    /// What the net is asked, with the kind that utility ranks first as the answer. Continuing is legal
    /// while something is held. Another kind is if one of its actions can be done, and at its very best could
    /// take over.
    net::Example question_of(const Outlook& outlook, const Percepts& percepts) const;

private:
    struct Input {
        Expression value;
        std::uint32_t rank = 0;
        std::vector<std::size_t> needs;
        std::vector<ActionId> company;
    };

    static Input compile_input(const InstinctInput& spec, const Vocabulary& vocabulary);
    static float read(const Input& input, const Outlook& outlook, const Percepts& percepts);
    bool compile_kinds(const InstinctSpec& spec, const Vocabulary& vocabulary);

    std::vector<Input> inputs_;
    std::vector<std::uint32_t> kinds_; ///< By action.
    std::uint32_t continuing_ = 0;
    std::optional<std::uint32_t> planning_;
    bool is_sound_ = false;
};

} // namespace kith

/// Conversation between players and people: understanding, negotiation, promises, quests and companions.
#pragma once

#include "cognition/cognition.hpp"

namespace kith {

namespace language {
struct Parlour;
}

class Language {
public:
    /// It does nothing while people's inner lives are switched off.
    Language(cognition::Folk& folk, std::function<bool()> has_minds);
    ~Language();

    language::Parlour& parlour() const { return *parlour_; }

    /// It is to be registered after cognition.
    Module module();
    /// For a new world that has its people.
    void found(Diagnostics& diagnostics);

private:
    std::unique_ptr<language::Parlour> parlour_;
    std::function<bool()> has_minds_;
};

} // namespace kith

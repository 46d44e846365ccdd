/// Reflection: a question about someone who has been on one's mind, the memories that it brings back, and
/// what can be concluded from those.
#pragma once

#include "mind/psyche/inside.hpp"

namespace kith::psyche {

/// Whom the newest memories are most about, and then nobody, which asks about people in general. It begins
/// the count towards the next reflection.
std::vector<PersonId> pose_questions(const Inside& self);

struct Conclusion {
    const Insight* insight = nullptr;
    std::vector<LoreId> evidence;
};

/// What they could conclude and have not yet, the best supported first.
std::vector<Conclusion> consider(const Inside& self, PersonId about);
void conclude(const Inside& self, PersonId about, const Conclusion& conclusion);

} // namespace kith::psyche

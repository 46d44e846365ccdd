/// What a prompt may say of someone: who they are, how they are now, and what they remember that is no
/// secret.
#pragma once

#include "prompting/prompt.hpp"

namespace kith::prompting {

/// `other` is whom it is about or to, if anyone. What is remembered of them comes first.
Filling portray(const Script& script, const TemplateSpec& spec, PersonId who, PersonId other);

/// From 0 to 1: how much someone's thoughts are worth to the players.
float importance_of(const Script& script, PersonId who);

} // namespace kith::prompting

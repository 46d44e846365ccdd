/// From a player's words to a speech act, by the pack's cues. It changes nothing.
#pragma once

#include "language/mentions.hpp"

namespace kith::language {

/// A question that memory must answer is left about `anything`.
Speech understand(const Line& line, const Parlour& parlour);

/// By a fixed list of English words.
bool is_intimate(const Line& line);
/// Whether the pack forbids its topic, or it is intimate and any of those people is a child.
bool is_forbidden(const Line& line, std::span<const PersonId> people, const Parlour& parlour);
/// Whether it tells of a child in a romance.
bool is_forbidden(const Fact& fact, const Parlour& parlour);

} // namespace kith::language

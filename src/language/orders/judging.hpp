/// Whether to act on steps, to ask about them, or to let them pass.
#pragma once

#include "language/orders/composing.hpp"

namespace kith::orders {

/// One unsure step makes a guess of them all.
Reading judge(std::vector<Draft> drafts, const Sureness& sureness);

/// If the whole line is a yes or a no, perhaps among fillers.
std::optional<Assent> assent_in(Matcher& matcher);

} // namespace kith::orders

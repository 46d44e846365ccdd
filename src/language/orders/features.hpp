/// What the classifier sees of a part's words. The trainer is given these, and makes none of its own.
#pragma once

#include "language/orders/parts.hpp"

namespace kith::orders {

using Marks = std::vector<std::string>;

struct Features {
    Marks of_whole;
    std::vector<Marks> of_words;
};

Features features_of(const Part& part, Matcher& matcher);

} // namespace kith::orders

#include "language/orders/judging.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

bool is_answer(const Pattern& answers, Matcher& matcher) {
    enum Reach : std::uint8_t { unreached, padded, answered };
    std::vector<Reach> reach(matcher.line.size() + 1, unreached);
    reach[0] = padded;
    for (std::size_t at = 0; at < matcher.line.size(); ++at) {
        if (reach[at] == unreached)
            continue;
        for (const Role role : {Role::filler, Role::addressee})
            for (const Fit& fit : matcher.fits(matcher.grammar.frame[static_cast<std::size_t>(role)], at))
                reach[fit.end] = std::max(reach[fit.end], reach[at]);
        for (const Fit& fit : matcher.fits(answers, at))
            reach[fit.end] = answered;
    }
    return reach.back() == answered;
}

} // namespace

std::optional<Assent> assent_in(Matcher& matcher) {
    return is_answer(matcher.grammar.no, matcher)    ? std::optional(Assent::no)
           : is_answer(matcher.grammar.yes, matcher) ? std::optional(Assent::yes)
                                                     : std::nullopt;
}

Reading judge(std::vector<Draft> drafts, const Sureness& sureness) {
    std::erase_if(drafts, [&](const Draft& draft) { return draft.confidence < sureness.asking; });
    Reading reading{.confidence = drafts.empty() ? 0.0F : 1.0F};
    bool is_sure = drafts.size() <= most_steps;
    drafts.resize(std::min(drafts.size(), most_steps));
    for (Draft& draft : drafts) {
        is_sure = is_sure && draft.confidence >= draft.bar;
        reading.confidence = std::min(reading.confidence, draft.confidence);
        reading.route = std::max(reading.route, draft.route);
        reading.guess.push_back(std::move(draft.step));
    }
    if (is_sure)
        reading.steps.swap(reading.guess);
    return reading;
}

} // namespace kith::orders

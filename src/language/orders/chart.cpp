#include "language/orders/chart.hpp"

#include <algorithm>

namespace kith::orders {

Chart chart_of(Matcher& matcher) {
    const Grammar& grammar = matcher.grammar;
    const std::vector<bool> none(matcher.line.size());
    Chart chart{std::vector<Pieces>(matcher.line.size()), none, none};
    for (std::size_t at = 0; at < matcher.line.size(); ++at) {
        for (std::size_t role = 0; role < framing_roles; ++role)
            for (const Fit& fit : matcher.fits(grammar.frame[role], at))
                chart.from[at].push_back({fit, static_cast<Role>(role)});
        for (std::size_t intent = 0; intent < grammar.intents.size(); ++intent)
            for (const Fit& fit : matcher.fits(grammar.intents[intent], at))
                chart.from[at].push_back({fit, Role::order, intent});
    }
    return chart;
}

} // namespace kith::orders

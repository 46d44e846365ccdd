#include "space/nav/chain.hpp"

namespace kith::nav {

void Chain::begin(const MeshLinks& links, const End& from, const End& to, KeyRing keys,
                  std::optional<double> direct_m, int& work) {
    links_ = &links;
    from_ = from;
    to_ = to;
    keys_ = keys;
    cost_m_ = direct_m.value_or(std::numeric_limits<double>::infinity());
    measured_ = 0;
    best_ = no_row;
    offers_.clear();
    open_.clear();
    if (links.lead_to(to.patch, keys))
        expand(no_row, work);
    is_closed_.assign(offers_.empty() ? 0 : links.hops().size(), false);
}

const Point& Chain::start_of(const Stretch& stretch) const {
    return stretch.after == no_row ? from_.position : links_->hops()[stretch.after].to.position;
}

double Chain::spent_after(const Offer& offer) const {
    const Row hop = offer.stretch.before;
    return offer.spent_m + offer.stretch.length_m + (hop == no_row ? 0 : links_->hops()[hop].link.cost_m);
}

void Chain::push(const Offer& offer) {
    double least_m = spent_after(offer);
    if (const Row hop = offer.stretch.before; hop != no_row)
        least_m +=
            std::max(glm::distance(links_->hops()[hop].to.position, to_.position) - links_->saving_m(), 0.0);
    if (least_m >= cost_m_)
        return;
    open_.push(to_centimetres(least_m), static_cast<Row>(offers_.size()));
    offers_.push_back(offer);
}

void Chain::expand(Row parent, int& work) {
    const std::span<const Hop> hops = links_->hops();
    Offer offer{.parent = parent};
    if (parent != no_row) {
        offer.stretch.after = offers_[parent].stretch.before;
        offer.spent_m = spent_after(offers_[parent]);
    }
    const Point& here = start_of(offer.stretch);
    const IslandId patch = parent == no_row ? from_.patch : hops[offer.stretch.after].to_patch;
    if (parent != no_row && patch == to_.patch) {
        offer.stretch.length_m = glm::distance(here, to_.position);
        push(offer);
    }
    const std::span<const Hop> leaving = links_->leaving(patch);
    for (const Hop& hop : leaving) {
        offer.stretch.before = static_cast<Row>(&hop - hops.data());
        if (!hop.admits(keys_) || (parent != no_row && is_closed_[offer.stretch.before]))
            continue;
        offer.stretch.length_m = glm::distance(here, hop.from.position);
        push(offer);
    }
    work += static_cast<int>(1 + leaving.size() / 4);
}

std::optional<Chain::Stretch> Chain::next(int& work) {
    while (!open_.empty()) {
        const auto [rank, row] = open_.pop();
        const Stretch stretch = offers_[row].stretch;
        if (rank > to_centimetres(cost_m_))
            break;
        if (stretch.before != no_row && is_closed_[stretch.before])
            continue;
        if (stretch.number == no_row) {
            asked_ = row;
            return stretch;
        }
        is_closed_[stretch.before] = true;
        expand(row, work);
    }
    return std::nullopt;
}

void Chain::measure(std::optional<double> length_m) {
    Offer offer = offers_[asked_];
    offer.stretch.number = measured_++;
    if (!length_m)
        return;
    offer.stretch.length_m = *length_m;
    if (offer.stretch.before != no_row)
        return push(offer);
    if (spent_after(offer) >= cost_m_)
        return;
    cost_m_ = spent_after(offer);
    offers_[best_ = asked_] = offer;
}

Recycled<Chain::Stretch> Chain::stretches() const {
    Recycled<Stretch> stretches;
    for (Row row = best_; row != no_row; row = offers_[row].parent)
        stretches.push_back(offers_[row].stretch);
    std::reverse(stretches.begin(), stretches.end());
    return stretches;
}

} // namespace kith::nav

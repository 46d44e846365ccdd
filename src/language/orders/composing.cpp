#include "language/orders/composing.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

struct Addressee {
    std::string_view team;
    std::string_view member;

    bool operator==(const Addressee&) const = default;
    /// In "guys, Alpha, you go left" only the most particular counts.
    int rank() const {
        return team == addressee::you && member.empty()                  ? 0
               : team == addressee::everyone                             ? 1
               : team == addressee::someone || team == addressee::others ? 2
                                                                         : 3;
    }
};

using Addressees = std::vector<Addressee>;

/// One thing that was ordered, of however many.
struct Clause {
    Piece order;
    std::string target;
    Addressees addressees;
    bool is_addressed = false; ///< Otherwise they are carried over.
    bool is_sequel = false;
    When when = When::now;
};

void address(Addressees& all, const Piece& piece) {
    const Addressee one{piece.team, piece.member};
    if (!all.empty() && all.front().rank() < one.rank())
        all.clear();
    if (all.empty() || (all.front().rank() == 3 && one.rank() == 3 && std::ranges::count(all, one) == 0))
        all.push_back(one);
}

class Composer {
public:
    Composer(const Pieces& pieces, const Matcher& matcher)
        : pieces_(pieces), grammar_(matcher.grammar), spec_(grammar_.spec), line_(matcher.line),
          teams_(matcher.teams()) {}

    std::vector<Draft> run() {
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            if (line_.pause_at(pieces_[i].first) == Pause::stop)
                end_sentence();
            take(i);
        }
        address_backwards();
        take_waiting();
        return drafts();
    }

private:
    const IntentSpec& intent_of(const Clause& clause) const {
        return spec_.intents[clause.order.intent].value;
    }

    void take(std::size_t i) {
        const Piece& piece = pieces_[i];
        switch (piece.role) {
        case Role::order: return take_order(piece);
        case Role::ellipsis: return take_ellipsis(piece);
        case Role::addressee: return take_addressee(i);
        case Role::exception: return take_exception(i);
        case Role::at_signal: return take_timing(i, When::on_signal);
        case Role::at_first_shot: return take_timing(i, When::on_first_shot);
        case Role::until_signal: awaited_ = When::on_signal; return;
        case Role::until_first_shot: awaited_ = When::on_first_shot; return;
        case Role::sequel: return take_sequel(piece);
        case Role::request: return piece.team.empty() ? void() : address(called_, piece);
        case Role::correction: return take_back();
        case Role::struck:
        case Role::talk:
        case Role::stray: is_call_stale_ = true; return;
        default: return;
        }
    }

    /// The next piece after `i` that is more than padding, if the sentence has one.
    const Piece* following(std::size_t i) const {
        while (++i < pieces_.size() && line_.pause_at(pieces_[i].first) != Pause::stop)
            if (pieces_[i].role != Role::filler && pieces_[i].role != Role::request &&
                pieces_[i].role != Role::tail)
                return &pieces_[i];
        return nullptr;
    }

    bool has_order_after(std::size_t i, std::size_t end) const {
        while (++i < pieces_.size() && pieces_[i].first < end)
            if (pieces_[i].is_order())
                return true;
        return false;
    }

    void take_addressee(std::size_t i) {
        const Piece& piece = pieces_[i];
        const Piece* next = following(i);
        const bool is_joined =
            next != nullptr && next->first == piece.end && line_.pause_at(piece.end) == Pause::none;
        const bool is_amid_talk =
            (is_joined && next->role == Role::talk) ||
            (!is_joined && line_.pause_at(piece.first) == Pause::none && pieces_[i - 1].role == Role::talk);
        const Addressee one{piece.team, piece.member};
        if (is_amid_talk ||
            (one.rank() == 0 && next == nullptr && line_.pause_at(piece.first) == Pause::none))
            return;
        // What the others were told was forbidden, or not understood.
        if (std::exchange(is_call_stale_, false) && one.rank() > 0)
            called_.clear();
        address(called_, piece);
    }

    /// A line may follow on from the last, by "after that" but not by "okay then".
    void take_sequel(const Piece& piece) { is_sequel_ = !clauses_.empty() || piece.end > piece.first + 1; }

    void take_exception(std::size_t i) {
        called_.clear();
        for (const std::string_view team : teams_)
            if (team != pieces_[i].team)
                called_.push_back({team});
        // "Everyone breach, except Bravo."
        if (!has_order_after(i, line_.size()))
            for (Clause& clause : clauses_)
                if (clause.addressees == Addressees{{addressee::everyone}})
                    clause.addressees.clear();
    }

    void end_sentence() {
        if (clauses_.size() > sentence_)
            address_backwards();
        sentence_ = clauses_.size();
        if (is_timing_used_)
            timing_ = When::now;
        is_timing_used_ = false;
    }

    /// "Cover me, Alpha."
    void address_backwards() {
        if (called_.empty() || clauses_.empty())
            return;
        const auto is_open = [](const Clause& clause) {
            return clause.addressees.empty() || clause.addressees.front().rank() == 0;
        };
        for (auto clause = clauses_.rbegin(); clause != clauses_.rend() && is_open(*clause); ++clause)
            clause->addressees = carried_ = called_;
        if (clauses_.back().addressees == called_)
            called_.clear();
    }

    void take_timing(std::size_t i, When when) {
        const Piece& piece = pieces_[i];
        const Piece* next = following(i);
        const bool clings = i > 0 && line_.pause_at(piece.first) == Pause::none &&
                            pieces_[i - 1].role != Role::link && pieces_[i - 1].role != Role::sequel &&
                            called_.empty() && !is_sequel_;
        const bool runs_on =
            next != nullptr && next->role == Role::order && line_.pause_at(piece.end) == Pause::none;
        if (clauses_.empty() || runs_on ||
            (!clings && has_order_after(i, line_.next(Pause::stop, piece.first)))) {
            timing_ = when;
            is_timing_used_ = false;
        } else if (clings && has_order_after(i, line_.size())) {
            clauses_.back().when = when;
        } else {
            clauses_.back().when =
                when == When::on_signal && hold_entries(when) ? clauses_.back().when : when;
        }
    }

    /// A signal that trails a whole order is for its entries, if it has any.
    bool hold_entries(When when) {
        bool has_entry = false;
        for (Clause& clause : clauses_)
            if (intent_of(clause).sort == Sort::entry) {
                clause.when = when;
                has_entry = true;
            }
        return has_entry;
    }

    /// "Wait for my signal", with nothing after it.
    void take_waiting() {
        const std::optional<std::size_t> waiting = grammar_.intent_named(spec_.waiting.text);
        const bool is_all =
            std::ranges::all_of(pieces_, [](const Piece& piece) { return piece.role < Role::remark; });
        if (awaited_ != When::now && !hold_entries(awaited_) && clauses_.empty() && waiting && is_all)
            clauses_.push_back({{{}, Role::order, *waiting}, "", called_});
    }

    void take_ellipsis(Piece piece) {
        const Clause* last = taken_back_ ? &*taken_back_ : clauses_.empty() ? nullptr : &clauses_.back();
        if (last == nullptr ||
            !(piece.side.empty() ? intent_of(*last).has_target : intent_of(*last).has_side))
            return;
        piece.intent = last->order.intent;
        take_order(piece);
    }

    void take_back() {
        if (called_.empty() && !clauses_.empty()) {
            taken_back_ = std::move(clauses_.back());
            clauses_.pop_back();
            is_sequel_ = taken_back_->is_sequel;
        }
        called_.clear();
    }

    std::string target_of(const Piece& order) const {
        std::size_t first = order.target_first;
        const auto is_idle = [&](const std::string& word) {
            return std::ranges::count(spec_.articles, word) > 0 || grammar_.padding.contains(word);
        };
        while (first + 1 < order.target_end && is_idle(line_.words[first].plain()))
            ++first;
        return line_.between(first, order.target_end);
    }

    void take_order(const Piece& order) {
        taken_back_.reset();
        if (!order.team.empty())
            address(called_, order);
        Clause clause{order, target_of(order), carried_, !called_.empty(), std::exchange(is_sequel_, false)};
        if (clause.is_addressed)
            clause.addressees = carried_ = std::exchange(called_, {});
        const bool is_theirs_again = !clauses_.empty() && clauses_.back().addressees == clause.addressees;
        if (const When awaited = std::exchange(awaited_, When::now);
            awaited != When::now && (clause.is_sequel || clauses_.empty()))
            clause.when = awaited;
        else if (!is_timing_used_ || !(is_theirs_again && (clause.is_sequel || is_slow(clauses_.back()))))
            clause.when = timing_;
        if (clause.when == When::now)
            clause.when = order.when;
        is_timing_used_ = true;
        const bool may_repeat = is_theirs_again || (!clauses_.empty() && clauses_.back().addressees.empty() &&
                                                    clauses_.back().order.intent == order.intent);
        if (!may_repeat || !merge(clauses_.back(), clause))
            clauses_.push_back(std::move(clause));
    }

    bool is_slow(const Clause& clause) const {
        return intent_of(clause).sort == Sort::movement || intent_of(clause).sort == Sort::entry;
    }

    /// The intent that two are together, as a repeat is, or as the pack says.
    std::optional<std::size_t> sum_of(const Piece& first, const Piece& second) const {
        if (first.intent == second.intent && (first.shape == second.shape) &&
            (first.side == second.side || first.side.empty() || second.side.empty()))
            return first.intent;
        for (std::size_t intent = 0; intent < spec_.intents.size(); ++intent)
            for (const std::array<Text, 2>& pair : spec_.intents[intent].value.made_of)
                if (pair[0] == spec_.intents[first.intent].name.text &&
                    pair[1] == spec_.intents[second.intent].name.text)
                    return intent;
        return std::nullopt;
    }

    bool merge(Clause& earlier, const Clause& later) const {
        const auto is_vague = [&](const Clause& clause) {
            return clause.target.empty() || std::ranges::count(spec_.pronouns, clause.target) > 0;
        };
        const std::optional<std::size_t> sum = sum_of(earlier.order, later.order);
        if (!sum || !(is_vague(earlier) || is_vague(later) || earlier.target == later.target))
            return false;
        earlier.order.intent = *sum;
        earlier.addressees = later.addressees;
        earlier.order.doubt = std::min(earlier.order.doubt, later.order.doubt);
        if (earlier.order.side.empty())
            earlier.order.side = later.order.side;
        if (is_vague(earlier) && (earlier.target.empty() || !is_vague(later)))
            earlier.target = later.target;
        if (later.when != When::now)
            earlier.when = later.when;
        return true;
    }

    When when_for(std::size_t i, const Addressee& who) const {
        const Clause& clause = clauses_[i];
        if (clause.when == When::now && clause.is_sequel)
            return When::after_previous;
        if (clause.when != When::now || intent_of(clause).sort == Sort::stance)
            return clause.when;
        if (clause.is_addressed && who.team == addressee::someone)
            return When::now; // It is someone else.
        while (i-- > 0)
            if (std::ranges::count(clauses_[i].addressees, who) > 0 ||
                clauses_[i].addressees == clause.addressees)
                return is_slow(clauses_[i]) ? When::after_previous : When::now;
        return When::now;
    }

    std::vector<Draft> drafts() const {
        const auto given = [](std::string_view text, bool is_wanted = true) {
            return text.empty() || !is_wanted ? std::nullopt : std::optional<std::string>(text);
        };
        std::vector<Draft> all;
        for (std::size_t i = 0; i < clauses_.size(); ++i) {
            const Clause& clause = clauses_[i];
            const IntentSpec& intent = intent_of(clause);
            std::optional<Side> side;
            if (intent.has_side && !clause.order.side.empty())
                side = clause.order.side == choices_of(Side{})[0] ? Side::left : Side::right;
            for (const Addressee& who : clause.addressees.empty() ? Addressees(1) : clause.addressees)
                all.push_back({{given(who.team), spec_.intents[clause.order.intent].name.text,
                                given(clause.order.shape, intent.has_shape), side,
                                given(clause.target, intent.has_target), when_for(i, who), given(who.member)},
                               static_cast<float>(exponential(-clause.order.doubt)),
                               grammar_.bar_for(intent),
                               clause.order.route});
        }
        return all;
    }

    const Pieces& pieces_;
    const Grammar& grammar_;
    const OrdersSpec& spec_;
    const Utterance& line_;
    const std::vector<std::string_view> teams_;
    std::vector<Clause> clauses_;
    std::optional<Clause> taken_back_;
    std::size_t sentence_ = 0; ///< The first clause of this one.
    Addressees called_;        ///< Since the last clause.
    Addressees carried_;
    bool is_call_stale_ = false;
    bool is_sequel_ = false;
    When timing_ = When::now; ///< For the rest of the sentence.
    bool is_timing_used_ = false;
    When awaited_ = When::now;
};

} // namespace

std::vector<Draft> compose(const Pieces& pieces, const Matcher& matcher) {
    return Composer(pieces, matcher).run();
}

} // namespace kith::orders

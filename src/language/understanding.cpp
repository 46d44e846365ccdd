#include "language/understanding.hpp"

#include "content/words.hpp"

namespace kith::language {
namespace {

const Mention* first_number(const std::optional<Match>& match) {
    if (!match)
        return nullptr;
    const auto found = std::ranges::find(match->mentions, Mention::Kind::number, &Mention::kind);
    return found != match->mentions.end() ? &*found : nullptr;
}

/// Whatever has consequences must be meant.
Earnest earnest_of(const CueSpec& cue) {
    constexpr std::array harmless{Act::remark, Act::ask, Act::greet, Act::part, Act::thank, Act::decline};
    return cue.is_outright                             ? Earnest::outright
           : std::ranges::count(harmless, cue.act) > 0 ? Earnest::any
                                                       : Earnest::unhedged;
}

class Understanding {
public:
    Understanding(const Line& line, const Parlour& parlour)
        : line_(line), parlour_(parlour), customs_(parlour.customs) {}

    Speech speech() && {
        Match fit;
        for (const CompiledCue& cue : customs_.cues)
            if (const std::optional<Match> match = cue.says.find(line_, earnest_of(*cue.spec))) {
                follow(*cue.spec, fit = *match);
                break;
            }
        // However it begins, a story with a question mark is asked and not told.
        const bool is_question = line_.text.find('?') != std::string_view::npos;
        if (!speech_.act || (is_question && (speech_.act == Act::tell || speech_.act == Act::remark)))
            speech_ = {is_question ? Act::ask : Act::remark};
        if (speech_.act == Act::claim && customs_.rank.find(line_))
            speech_.about = Matter::rank;
        speech_.has_reason = speech_.act == Act::request && customs_.reason.find(line_);
        read_time();
        read_ware();
        if (!line_.words.empty())
            read_figures(fit);
        return std::move(speech_);
    }

private:
    void follow(const CueSpec& cue, const Match& match) {
        speech_.act = cue.act;
        speech_.about = cue.about;
        if (!cue.fact.empty())
            speech_.fact = cue.fact.text;
        if (!cue.action.empty())
            speech_.action = cue.action.text;
        speech_.detail = match.rest;
        speech_.is_tentative = cue.act == Act::offer && line_.is_in_question(match.first);
        for (const Mention& mention : match.mentions) {
            const auto index = static_cast<std::size_t>(mention.value);
            if (mention.kind == Mention::Kind::place)
                speech_.place = std::to_string(index);
            else if (mention.kind == Mention::Kind::person || mention.kind == Mention::Kind::pronoun)
                (speech_.person ? speech_.other : speech_.person) =
                    std::to_string(parlour_.world.people.handle_of(PersonId(index)));
        }
        const bool is_quoted =
            cue.act == Act::promise || cue.act == Act::request || (cue.act == Act::tell && !speech_.person);
        if (is_quoted && speech_.detail.empty())
            speech_.detail = line_.between(match.first, line_.end_of_sentence(match.first));
    }

    void read_time() {
        for (std::size_t i = 0; i < customs_.spans.size() && !speech_.hours; ++i)
            if (const std::optional<Match> match = customs_.spans[i].find(line_)) {
                const Mention* count = first_number(match);
                speech_.hours = std::min(parlour_.spec().words.spans[i].value.hours *
                                             static_cast<float>(count != nullptr ? use(*count) : 1),
                                         most_hours);
            }
        if (speech_.about != Matter::coming && speech_.act != Act::promise)
            return;
        const auto now = static_cast<int>(parlour_.minute() % minutes_per_day);
        const int days = static_cast<int>(speech_.hours.value_or(0) / 24);
        std::optional<int> minute = time_of_day(days == 0 ? now : 0);
        if (!minute && days > 0 && speech_.act == Act::request)
            minute = now;
        if (minute)
            speech_.hours =
                std::min(static_cast<float>(
                             *minute + (days == 0 && *minute <= now ? 1 : days) * minutes_per_day - now) /
                             60,
                         most_hours);
    }

    /// "At seven" is the evening's once the morning's is not `after`.
    std::optional<int> time_of_day(int after) {
        constexpr int noon = 12 * 60;
        const std::optional<Match> match = customs_.at_hour.find(line_);
        if (const Mention* hour = first_number(match); hour != nullptr && hour->value <= 24) {
            const std::string_view written = line_.between(hour->first, hour->end);
            const int minute =
                Clock::read_time_of_day(written.substr(0, written.find_first_not_of("0123456789:")))
                    .value_or(static_cast<int>(hour->value * 60));
            use(*hour);
            const bool is_late = customs_.afternoon.find(line_) || lower_case(written).ends_with("pm") ||
                                 (minute <= after && minute + noon > after);
            return minute < noon && is_late ? minute + noon : minute;
        }
        for (const WrittenWord& word : line_.words)
            if (const int* hour = lookup(parlour_.spec().words.hours, word.folded))
                return *hour * 60;
        return std::nullopt;
    }

    const Ware* ware_at(std::size_t word) const {
        const Mention* ware = line_.mention_at(word, Mention::Kind::ware);
        return ware != nullptr ? &customs_.wares[ware->value] : nullptr;
    }
    bool is_goods(const Ware* ware) const { return ware != nullptr && ware->good != customs_.money; }

    /// The first that is named, and money only if there is no other.
    void read_ware() {
        const Ware* named = nullptr;
        for (std::size_t at = 0; at < line_.words.size() && !is_goods(named); ++at)
            if (const Ware* ware = ware_at(at))
                named = ware;
        if (named != nullptr)
            speech_.good = named->entry->name.text;
    }

    /// A stray number must bind nobody. Only those in the cue, or after it in its sentence, are read, and a
    /// demand may come before its threat.
    void read_figures(const Match& fit) {
        const std::optional<Match> haggled = customs_.quoted.find(line_);
        if (const Mention* quoted = first_number(haggled))
            speech_.quoted = use(*quoted);
        const std::optional<Match> priced = customs_.priced.find(line_);
        const Mention* price = first_number(priced);
        const bool is_threat = speech_.act == Act::threaten;
        const bool counts_wares = speech_.about == Matter::buying || speech_.about == Matter::selling;
        for (const Mention& number : line_.mentions) {
            if (number.kind != Mention::Kind::number || std::ranges::count(used_, number.first) > 0 ||
                (!is_threat &&
                 (number.first < fit.first || number.first >= line_.end_of_sentence(fit.first))))
                continue;
            const Ware* next = ware_at(number.end);
            if (next == nullptr && ware_at(number.end + 1) != nullptr && is_filler(number.end))
                next = ware_at(number.end + 1);
            const bool is_in_cue = std::ranges::count(fit.mentions, number.first, &Mention::first) > 0;
            const bool is_price = next != nullptr ? !is_goods(next)
                                                  : (price != nullptr && price->first == number.first) ||
                                                        (is_in_cue && !counts_wares);
            std::optional<Amount>& figure = is_price ? speech_.price : speech_.amount;
            if (!figure && (is_price ? speech_.act != Act::ask : next != nullptr || is_in_cue))
                figure = number.value;
        }
        if (const Ware* money = customs_.ware_of(customs_.money);
            speech_.price && money != nullptr && speech_.good == money->entry->name.text)
            speech_.good.reset();
    }

    /// As "more" in "three more loaves".
    bool is_filler(std::size_t word) const {
        return is_among(parlour_.spec().words.filler, line_.words[word].folded);
    }

    Amount use(const Mention& number) {
        used_.push_back(number.first);
        return number.value;
    }

    const Line& line_;
    const Parlour& parlour_;
    const Customs& customs_;
    Speech speech_;
    std::vector<std::size_t> used_; ///< Numbers that are not amounts or prices, by their first word.
};

} // namespace

Speech understand(const Line& line, const Parlour& parlour) {
    return Understanding(line, parlour).speech();
}

bool is_intimate(const Line& line) {
    static const Patterns intimate = [] {
        Diagnostics none;
        return Patterns(
            std::to_array<Text>(
                {{"sex|sexy|sexual|sexually|naked|nude|undress|seduce|seduced|erotic|kiss|kissed|kisses|"
                  "kissing"},
                 {"lover|lovers|romance|romantic|romantically|flirt|flirts|flirting|girlfriend|boyfriend"},
                 {"marry|dating|crush"},
                 {"in love"},
                 {"make|made|making love"},
                 {"sleep|sleeps|slept|sleeping|bed with"}}),
            none);
    }();
    return intimate.find(line).has_value();
}

bool is_forbidden(const Line& line, std::span<const PersonId> people, const Parlour& parlour) {
    const auto is_child = [&](PersonId who) { return who && !parlour.is_adult(who); };
    const auto names_child = [&](const Mention& mention) {
        return (mention.kind == Mention::Kind::person || mention.kind == Mention::Kind::pronoun) &&
               is_child(PersonId(mention.value));
    };
    return parlour.customs.forbidden.find(line) ||
           ((std::ranges::any_of(people, is_child) || std::ranges::any_of(line.mentions, names_child)) &&
            is_intimate(line));
}

bool is_forbidden(const Fact& fact, const Parlour& parlour) {
    const auto is_child = [&](PersonId who) { return who && !parlour.is_adult(who); };
    const bool is_romance = fact.kind && (fact.kind == parlour.customs[Deed::fell_in_love] ||
                                          fact.kind == parlour.customs[Deed::fell_out_of_love]);
    return is_romance && (is_child(fact.subject) || is_child(fact.actor));
}

} // namespace kith::language

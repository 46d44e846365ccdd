#include "language/understanding.hpp"

#include "content/words.hpp"

namespace kith::language {
namespace {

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

const Mention* first_number(const std::optional<Match>& match) {
    if (!match)
        return nullptr;
    const auto found = std::ranges::find(match->mentions, Mention::Kind::number, &Mention::kind);
    return found != match->mentions.end() ? &*found : nullptr;
}

class Understanding {
public:
    Understanding(const Line& line, const Parlour& parlour)
        : line_(line), parlour_(parlour), customs_(parlour.customs) {}

    Speech speech() && {
        for (const CompiledCue& cue : customs_.cues)
            if (const std::optional<Match> match = cue.says.find(line_)) {
                follow(*cue.spec, *match);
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
        read_figures();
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
        constexpr int noon = 12 * 60;
        for (std::size_t i = 0; i < customs_.spans.size() && !speech_.hours; ++i)
            if (const std::optional<Match> match = customs_.spans[i].find(line_)) {
                const Mention* count = first_number(match);
                speech_.hours = std::min(parlour_.spec().words.spans[i].value.hours *
                                             static_cast<float>(count != nullptr ? use(*count) : 1),
                                         most_hours);
            }
        const bool has_time = speech_.about == Matter::coming || speech_.act == Act::promise;
        const std::optional<Match> match = has_time ? customs_.at_hour.find(line_) : std::nullopt;
        const Mention* hour = first_number(match);
        if (hour == nullptr || hour->value > 24)
            return;
        const std::string_view written = line_.between(hour->first, hour->end);
        auto minute = static_cast<int>(use(*hour) * 60);
        minute = Clock::read_time_of_day(written.substr(0, written.find_first_not_of("0123456789:")))
                     .value_or(minute);
        const auto now = static_cast<int>(parlour_.minute() % minutes_per_day);
        const int days = static_cast<int>(speech_.hours.value_or(0) / 24);
        const bool is_late = customs_.afternoon.find(line_) || lower_case(written).ends_with("pm");
        if (minute < noon && (is_late || (days == 0 && minute <= now && minute + noon > now)))
            minute += noon;
        minute += (days == 0 && minute <= now ? 1 : days) * minutes_per_day;
        speech_.hours = std::min(static_cast<float>(minute - now) / 60, most_hours);
    }

    /// A number just before a ware is an amount of it. Any other is money.
    void read_figures() {
        const auto ware_at = [&](std::size_t word) -> const Ware* {
            const Mention* ware = line_.mention_at(word, Mention::Kind::ware);
            return ware != nullptr ? &customs_.wares[ware->value] : nullptr;
        };
        const auto is_goods = [&](const Ware* ware) {
            return ware != nullptr && ware->good != customs_.money;
        };
        const std::optional<Match> haggled = customs_.quoted.find(line_);
        if (const Mention* quoted = first_number(haggled))
            speech_.quoted = use(*quoted);
        for (const Mention& mention : line_.mentions) {
            if (const Ware* ware = ware_at(mention.first); is_goods(ware) && !speech_.good)
                speech_.good = ware->entry->name.text;
            if (mention.kind != Mention::Kind::number || std::ranges::count(used_, mention.first) > 0)
                continue;
            const Ware* next = ware_at(mention.end);
            const bool is_amount = next != nullptr ? is_goods(next)
                                                   : is_goods(ware_at(mention.end + 1)) && !speech_.amount &&
                                                         is_filler(mention.end);
            // In "that one" it is no number at all.
            const bool is_pronoun =
                mention.value == 1 && !is_digit(line_.words[mention.first].folded.front());
            if (std::optional<Amount>& figure = is_amount ? speech_.amount : speech_.price;
                !figure && (next != nullptr || !is_pronoun))
                figure = mention.value;
        }
        const bool names_money = std::ranges::any_of(line_.mentions, [&](const Mention& mention) {
            return mention.kind == Mention::Kind::ware && !is_goods(&customs_.wares[mention.value]);
        });
        if (const Ware* money = customs_.ware_of(customs_.money);
            names_money && !speech_.good && !speech_.price)
            speech_.good = money->entry->name.text;
    }

    /// As "more" in "three more loaves".
    bool is_filler(std::size_t word) const {
        return std::ranges::any_of(parlour_.spec().words.filler,
                                   [&](const Text& filler) { return filler == line_.words[word].folded; });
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

} // namespace kith::language

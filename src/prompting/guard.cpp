#include "prompting/guard.hpp"

#include "content/words.hpp"
#include "language/understanding.hpp"
#include "prompting/gist.hpp"
#include "prompting/prompt.hpp"

#include <fmt/core.h>

namespace kith::prompting {
namespace {

class Guard {
public:
    Guard(const Wording& wording, const Script& script)
        : script_(script), is_binding_(wording.is_binding), draft_line_(wording.draft), gist_of_(script),
          own_(gist_of_(wording.names)), draft_(gist_of_(wording.draft)), heard_(gist_of_(wording.heard)),
          examples_(script.examples), earlier_(gist_of_(wording.earlier)) {
        for (std::string& sentence : sentences_of(wording.draft, true))
            drafted_.push_back({gist_of_(sentence), std::move(sentence)});
    }

    /// A small model is apt to repeat its prompt, or itself.
    bool is_parroted(const std::string& sentence, const std::string& before) {
        constexpr std::size_t too_many = 3;
        const Gist& gist = gist_of_(sentence);
        std::vector<std::string> seen = gist.telling;
        std::erase_if(seen, [this](const std::string& stem) {
            return !earlier_.tells(stem) && !examples_.tells(stem);
        });
        return gist_of_(before).quotes(gist) ||
               ((earlier_.quotes(gist) || examples_.quotes(gist)) && !draft_.quotes(gist)) ||
               count_new(seen) >= too_many;
    }

    /// Empty if `sentence` may follow, so that the line comes to `so_far`.
    std::string fault_in(const std::string& sentence, const std::string& so_far) {
        const Line line(sentence);
        const Gist& gist = gist_of_(sentence);
        const Gist& whole = gist_of_(so_far);
        const auto adds = [&](const Patterns& patterns) {
            return patterns.find(line) && !patterns.find(draft_line_);
        };
        const GuardSpec& spec = script_.spec.guard;
        if (so_far.size() > 2 * longest_line ||
            count_new(whole.telling) > (is_binding_ ? spec.binding_liberty : spec.liberty))
            return "it adds too much";
        if (adds(script_.banned) || adds(script_.parlour.customs.forbidden) || is_intimate(line))
            return "it says what is forbidden";
        if (whole.denials > draft_.denials || (gist.denials > 0 && !repeats_a_denial(gist)) ||
            ((draft_.denials > 0 || is_binding_) && adds(script_.assents)))
            return "it contradicts the draft";
        if (whole.numbers.size() > draft_.numbers.size() ||
            !std::equal(whole.numbers.begin(), whole.numbers.end(), draft_.numbers.begin()))
            return "its numbers are not the draft's";
        for (const WrittenWord& word : line.words)
            if (gist_of_.is_name(word) && !word.opens_sentence && !draft_.all.contains(word.folded) &&
                !own_.all.contains(word.folded))
                return fmt::format("it brings in {}", in_quotes(word.folded));
        if (whole.shared_with(draft_) != draft_.shared_with(whole) || changes_person(gist) ||
            takes_anothers_name(line))
            return "it changes who did what";
        // Or players could put words in their mouth. To deny them is only to answer.
        Gist affirmed = gist;
        affirmed.telling.resize(gist.affirmed);
        if (count_new(affirmed.shared_with(heard_)) > 0)
            return "it takes words from the player";
        return {};
    }

    /// Whether it has begun on a sentence of the draft, and not yet said all of that and of those before it.
    bool is_in_midst(const std::string& said) {
        const Gist& gist = gist_of_(said);
        bool is_lacking = false;
        for (const auto& [wanted, text] : drafted_) {
            is_lacking = is_lacking || !covers(gist, wanted);
            if (is_lacking && (is_binding_ || !wanted.shared_with(gist).empty() ||
                               !(wanted.numbers.empty() || gist.numbers.empty())))
                return true;
        }
        return false;
    }

    std::string left_unsaid(const std::string& said) {
        const Gist& gist = gist_of_(said);
        std::vector<std::string> left;
        for (const auto& [wanted, text] : drafted_)
            if (!covers(gist, wanted))
                left.push_back(text);
        return joined(left, " ");
    }

private:
    struct Drafted {
        const Gist& gist;
        std::string text;
    };

    std::size_t count_new(const std::vector<std::string>& stems) const {
        return std::ranges::count_if(
            stems, [this](const std::string& stem) { return !draft_.tells(stem) && !own_.tells(stem); });
    }

    /// It denies what one of the draft's sentences does, and nothing that another affirms.
    bool repeats_a_denial(const Gist& said) const {
        bool is_found = false;
        for (const auto& [drafted, text] : drafted_) {
            const std::size_t shared = drafted.shared_with(said).size();
            if (drafted.denials == 0 && shared >= 2 && !said.quotes(drafted))
                return false;
            is_found = is_found || (drafted.denials > 0 && (shared > 0 || said.quotes(drafted)));
        }
        return is_found;
    }

    /// As "you are throwing a party" does for "I am throwing a party", or that for "Ada is throwing a party".
    bool changes_person(const Gist& said) const {
        const auto share = [&](const Drafted& one) {
            const std::size_t shared = one.gist.shared_with(said).size();
            return shared < 2 ? 0 : static_cast<float>(shared) / static_cast<float>(one.gist.telling.size());
        };
        const auto closest = std::ranges::max_element(drafted_, {}, share);
        if (closest == drafted_.end() || share(*closest) == 0)
            return false;
        return closest->gist.is_of_speaker
                   ? !said.is_of_speaker
                   : said.is_of_speaker && !closest->gist.names.empty() && !is_binding_;
    }

    /// As "I am Ada" does.
    bool takes_anothers_name(const Line& line) {
        for (std::size_t at = 0; at + 2 < line.words.size(); ++at) {
            const WrittenWord& name = line.words[at + 2];
            if (!gist_of_.is_name(name) || own_.all.contains(name.folded))
                continue;
            const Gist& lead = gist_of_(line.between(at, at + 2));
            if (is_among(script_.parlour.spec().words.speaker, line.words[at].folded) &&
                lead.telling.empty() && !draft_.quotes(gist_of_(line.between(at, at + 3))))
                return true;
        }
        return false;
    }

    /// All of its facts, and half of its words. One as slight as "Hello." may be put in any way.
    bool covers(const Gist& said, const Gist& wanted) const {
        if (is_binding_)
            return said.quotes(wanted);
        const auto has_name = [&](const Words& name) { return said.has_any(name) || own_.has_any(name); };
        const auto has_number = [&](const std::string& number) {
            return std::ranges::count(said.numbers, number) > 0;
        };
        return std::ranges::all_of(wanted.names, has_name) &&
               std::ranges::all_of(wanted.numbers, has_number) && (said.denials > 0 || wanted.denials == 0) &&
               wanted.shared_with(said).size() >=
                   (wanted.telling.size() - wanted.shared_with(own_).size()) / 2;
    }

    const Script& script_;
    bool is_binding_;
    Line draft_line_;
    GistReader gist_of_;
    const Gist& own_;
    const Gist& draft_;
    const Gist& heard_;
    const Gist& examples_;
    const Gist& earlier_;
    std::vector<Drafted> drafted_;
};

} // namespace

Verdict vet(const Wording& wording, const Script& script) {
    Guard guard(wording, script);
    Verdict verdict;
    std::string so_far;
    for (const std::string& sentence : sentences_of(without_directions(wording.text), wording.is_last)) {
        if (guard.is_parroted(sentence, so_far))
            continue;
        (so_far += so_far.empty() ? "" : " ") += sentence;
        if (verdict.fault = guard.fault_in(sentence, so_far); !verdict.fault.empty())
            break;
        if (!guard.is_in_midst(so_far))
            verdict.passed = so_far;
    }
    verdict.is_over = wording.is_last || !verdict.fault.empty();
    if (verdict.is_over)
        verdict.rest = verdict.passed.empty() ? wording.draft : guard.left_unsaid(verdict.passed);
    if (verdict.is_over && verdict.fault.empty() && (verdict.passed != so_far || so_far.empty()))
        verdict.fault = "it leaves out what the draft says";
    return verdict;
}

} // namespace kith::prompting

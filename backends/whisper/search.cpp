#include "whisper/search.hpp"

#include <algorithm>
#include <cmath>

namespace kith::backend {
namespace {

/// A reading that scores this much less than the best is dropped.
constexpr float beam_depth = 4;
constexpr float negligible = 12;

struct Sprout {
    Reading reading;
    WhisperModel::Branch branch;
};

Tokens opening_for(const WhisperModel& model, const std::string& context) {
    constexpr std::size_t longest_context = 64;
    whisper_context* own = model.context();
    Tokens tokens = context.empty() ? Tokens() : model.tokens_of(' ' + context);
    tokens.resize(std::min(tokens.size(), longest_context));
    if (!tokens.empty())
        tokens.insert(tokens.begin(), whisper_token_prev(own));
    tokens.push_back(whisper_token_sot(own));
    if (whisper_is_multilingual(own) != 0)
        tokens.insert(tokens.end(),
                      {whisper_token_lang(own, whisper_lang_id("en")), whisper_token_transcribe(own)});
    tokens.push_back(whisper_token_not(own));
    return tokens;
}

float log_sum_of(std::span<const float> logits) {
    const float best = *std::ranges::max_element(logits);
    float sum = 0;
    for (const float logit : logits)
        if (logit > best - negligible)
            sum += std::exp(logit - best);
    return best + std::log(sum);
}

/// Each way in which a reading might go on, or end.
void add_sprouts(std::vector<Sprout>& sprouts, const WhisperModel& model, const Reading& reading,
                 std::size_t branch, const Favour& favour) {
    const whisper_token end = whisper_token_eot(model.context());
    const std::span<const float> logits = model.logits_of(branch).first(end + 1);
    const float whole = log_sum_of(logits);
    const float best = *std::ranges::max_element(logits);
    Tokens tokens;
    for (whisper_token token = 0; token <= end; ++token)
        if (logits[token] > best - beam_depth)
            tokens.push_back(token);
    std::ranges::sort(tokens, std::greater(), [&](whisper_token token) { return logits[token]; });
    tokens.resize(std::min(tokens.size(), 2 * WhisperModel::most_branches));
    for (const whisper_token token : favour.tokens_after(reading.text))
        if (logits[token] > best - negligible && std::ranges::count(tokens, token) == 0)
            tokens.push_back(token);

    for (const whisper_token token : tokens) {
        Reading longer{reading.text + (token == end ? "" : whisper_token_to_str(model.context(), token)),
                       reading.tokens, reading.log_chance + logits[token] - whole};
        longer.tokens.push_back(token);
        longer.score = longer.log_chance + favour.of(longer.text, token != end);
        sprouts.push_back({std::move(longer), {branch, token}});
    }
}

/// Readings that differ only in capitals and stops would fill the beam.
std::string gist_of(std::string_view text) {
    std::string gist;
    for (const unsigned char letter : text)
        if (std::string_view(",.!").find(static_cast<char>(letter)) == std::string_view::npos)
            gist += static_cast<char>(std::tolower(letter));
    return gist;
}

float log_chance_unprompted(WhisperModel& model, const Tokens& tokens) {
    Tokens read = opening_for(model, "");
    read.insert(read.end(), tokens.begin(), tokens.end() - 1);
    model.open(read, tokens.size());
    float log_chance = 0;
    for (std::size_t row = 0; row < tokens.size(); ++row) {
        const std::span<const float> logits =
            model.logits_of(row).first(whisper_token_eot(model.context()) + 1);
        log_chance += logits[tokens[row]] - log_sum_of(logits);
    }
    return log_chance;
}

std::vector<Reading> search_after(WhisperModel& model, const std::string& context, const Favour& favour,
                                  std::size_t most_tokens) {
    const whisper_token end = whisper_token_eot(model.context());
    const auto score_of = [](const Sprout& sprout) { return sprout.reading.score; };
    std::vector<Reading> open(1);
    std::vector<Reading> ended;
    model.open(opening_for(model, context));
    while (!open.empty()) {
        std::vector<Sprout> sprouts;
        for (std::size_t branch = 0; branch < open.size(); ++branch)
            add_sprouts(sprouts, model, open[branch], branch, favour);
        std::ranges::stable_sort(sprouts, std::greater(), score_of);
        open.clear();
        std::vector<WhisperModel::Branch> branches;
        for (const Sprout& sprout : sprouts) {
            const auto& [reading, branch] = sprout;
            const float best_ended =
                ended.empty() ? -INFINITY : std::ranges::max(ended, {}, &Reading::score).score;
            if (reading.score < std::max(sprouts.front().reading.score, best_ended) - beam_depth)
                break;
            std::vector<Reading>& kept = branch.token == end ? ended : open;
            const std::string gist = gist_of(reading.text);
            const bool is_new = std::ranges::none_of(kept, [&](const Reading& other) {
                return other.score >= sprout.reading.score && gist_of(other.text) == gist;
            });
            if (!is_new || (branch.token != end && open.size() == WhisperModel::most_branches))
                continue;
            kept.push_back(reading);
            if (branch.token != end)
                branches.push_back(branch);
        }
        if (!open.empty() && (open.front().tokens.size() >= most_tokens || !model.grow(branches))) {
            ended.push_back(open.front());
            break;
        }
    }
    std::ranges::stable_sort(ended, std::greater(), &Reading::score);
    return ended;
}

} // namespace

std::vector<Reading> search(WhisperModel& model, const std::string& context, const Favour& favour,
                            std::size_t most_tokens) {
    constexpr float sure = 0.9F;
    constexpr float doubtful = 0.4F;
    constexpr float most_owed = 16;
    std::vector<Reading> readings = search_after(model, context, favour, most_tokens);
    if (context.empty() || readings.empty() || readings.front().confidence() >= sure)
        return readings;
    // Given a sound that it cannot make out, Whisper recites its context.
    const Reading& best = readings.front();
    if (best.confidence() < doubtful ||
        best.log_chance - log_chance_unprompted(model, best.tokens) > most_owed)
        return search_after(model, "", favour, most_tokens);
    return readings;
}

} // namespace kith::backend

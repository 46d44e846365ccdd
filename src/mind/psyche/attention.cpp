#include "mind/psyche/attention.hpp"

namespace kith::psyche {

void describe(Fields<Stimulus>& fields) {
    fields.add("person", &Stimulus::person, "Who.").required();
    fields.add("action", &Stimulus::action, "What they are doing.");
    for (const auto& [name, member] : {std::pair("loudness", &Stimulus::loudness),
                                       {"motion", &Stimulus::motion},
                                       {"novelty", &Stimulus::novelty},
                                       {"emotion", &Stimulus::emotion},
                                       {"goal", &Stimulus::goal},
                                       {"nearness", &Stimulus::nearness}})
        fields.add(name, member, "One of its measures.").range(0, 1);
    fields.add("surprise", &Stimulus::is_surprise, "Whether it got through regardless.");
    fields.add("score", &Stimulus::score, "Their weighted sum.");
}

void attend(const AttentionSpec& spec, Recycled<Stimulus>& stimuli,
            const std::function<bool(const Stimulus&)>& is_perceived) {
    for (Stimulus& one : stimuli)
        one.score = spec.loudness * one.loudness + spec.motion * one.motion + spec.novelty * one.novelty +
                    spec.emotion * one.emotion + spec.goal * one.goal + spec.nearness * one.nearness;
    std::ranges::sort(stimuli, {},
                      [](const Stimulus& one) { return std::tuple(-one.score, one.person, one.fact); });
    std::size_t kept = 0;
    for (const Stimulus& one : stimuli)
        if ((kept < spec.most || one.is_surprise) && is_perceived(one))
            stimuli[kept++] = one;
    stimuli.resize(kept);
}

} // namespace kith::psyche

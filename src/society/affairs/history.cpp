#include "society/affairs/history.hpp"

#include "society/affairs/money.hpp"

namespace kith::society {
namespace {

/// Of evenly spaced adults, in rising order.
std::vector<Amount> sample_purses(const Realm& realm) {
    constexpr std::size_t most = 1024;
    const People& people = realm.world.people;
    std::vector<Amount> purses;
    for (PersonId who(0); who.index < people.size(); who.index += people.size() / most + 1)
        if (realm.is_free_agent(who) && realm.is_adult(who))
            purses.push_back(money_of(realm, account_of(who)));
    std::ranges::sort(purses);
    return purses;
}

template <class T>
void keep_every_other(std::vector<T>& samples) {
    for (std::size_t i = 0; 2 * i < samples.size(); ++i)
        samples[i] = samples[2 * i];
    samples.resize((samples.size() + 1) / 2);
}

} // namespace

Table<float> present_figures(const Realm& realm) {
    const World& world = realm.world;
    Table<float> figures;
    for (std::size_t i = 1; i < world.common.size(); ++i)
        figures.push_back({{world.rules.symbols[world.rules.first_common + i].name}, world.common[i]});
    const std::vector<Amount> purses = sample_purses(realm);
    for (const auto& [name, hundredths] :
         {std::pair("wealth.poor", 10), {"wealth.middling", 50}, {"wealth.rich", 95}})
        figures.push_back(
            {{name}, purses.empty() ? 0 : static_cast<float>(purses[purses.size() * hundredths / 100])});
    return figures;
}

void sample_history(Realm& realm) {
    History& history = realm.records.history;
    if (!history.days.empty() &&
        realm.records.day - history.days.back() < static_cast<Day>(history.every_days))
        return;
    Table<std::vector<float>> series;
    for (auto& [name, value] : present_figures(realm)) {
        const auto old =
            std::ranges::find(history.series, name.text, [](const auto& entry) { return entry.name.text; });
        // One that is new is charted as if it had always been as it begins.
        std::vector<float> values =
            old != history.series.end() ? std::move(old->value) : std::vector<float>();
        values.resize(history.days.size() + 1, value);
        series.push_back({std::move(name), std::move(values)});
    }
    history.series = std::move(series);
    history.days.push_back(realm.records.day);
    if (history.days.size() <= realm.spec.chronicle.most_samples)
        return;
    history.every_days *= 2;
    keep_every_other(history.days);
    for (auto& [name, values] : history.series)
        keep_every_other(values);
}

} // namespace kith::society

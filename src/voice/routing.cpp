#include "voice/routing.hpp"

#include "cognition/reports.hpp"
#include "language/rewording.hpp"
#include "squad/senses.hpp"
#include "voice/sounds.hpp"
#include "words/splitting.hpp"
#include "world/life/whereabouts.hpp"

namespace kith::voice {
namespace {

enum class Channel : std::uint8_t { nobody, order, conversation };

constexpr std::array<std::string_view, 3> choices_of(Channel) {
    return {"nobody", "order", "conversation"};
}

struct RouteSpeech {
    std::optional<std::string> speaker;
    std::string text;
    std::optional<squad::Gaze> gaze;
    std::optional<Channel> to;
    std::optional<std::string> hearer;
    bool needs_name = false;
    std::optional<std::string> follows;
};

void describe(Fields<RouteSpeech>& fields) {
    fields.add("speaker", &RouteSpeech::speaker, "A player. By default the first.");
    fields.add("text", &RouteSpeech::text, "What they said.").required();
    fields.add("gaze", &RouteSpeech::gaze, "What they were looking at. By default whatever they face.");
    fields.add("to", &RouteSpeech::to, "The player's own choice.");
    fields.add("hearer", &RouteSpeech::hearer, "Likewise, of whom to talk with.");
    fields.add("needs_name", &RouteSpeech::needs_name,
               "It is for nobody unless it begins as \"Hey Mira\" does.");
    fields.add("follows", &RouteSpeech::follows,
               "A name that was just `called` alone. It is for them, unless it names someone else.");
}

struct Routing {
    Channel to = Channel::nobody;
    std::string because;
    std::optional<cognition::Named> hearer;
    cognition::Named speaker;
    std::string text;
    std::optional<std::string> called;
    bool goes_on = false;
};

void describe(Fields<Routing>& fields) {
    fields.add("to", &Routing::to, "Which it is.");
    fields.add("because", &Routing::because, "Why.");
    fields.add("hearer", &Routing::hearer, "In a conversation.");
    fields.add("speaker", &Routing::speaker, "The player.");
    fields.add("text", &Routing::text, "For `order` or `say`.");
    fields.add("called", &Routing::called, "The name that it began with, as that is spelt.");
    fields.add("goes_on", &Routing::goes_on, "That was all, so the next words are for them too.");
}

/// Someone whom the first words of a line call.
struct Call {
    std::string name;
    PersonId who; ///< Nobody for a team or one of its members.
    std::size_t rest_begins = 0;
    float likeness = 0;
};

class Router {
public:
    Router(const Stage& stage, const RouteSpeech& asked, PersonId speaker)
        : stage_(stage), asked_(asked), speaker_(speaker), commander_(stage.fighter(speaker)),
          audience_(audience_of(stage, speaker, stage.parlour.spec().reach_m)),
          words_(split_into_words(asked.text)), call_(find_call()) {}

    Routing route(PersonId chosen_hearer) const {
        Routing routing = choose(chosen_hearer);
        routing.speaker = cognition::named(stage_.world, speaker_);
        routing.text = text_for(routing.to);
        if (call_)
            routing.called = call_->name;
        routing.goes_on = is_only_a_name();
        return routing;
    }

    bool names_anyone() const {
        return call_ || (commander_ != nullptr &&
                         std::ranges::any_of(stage_.interpreter.read(asked_.text).steps, names_its_team));
    }

private:
    Routing choose(PersonId chosen_hearer) const {
        if (asked_.needs_name && !call_)
            return {Channel::nobody, "nobody near was called by name"};
        if (asked_.to == Channel::nobody)
            return {Channel::nobody, "the player chose so"};
        if (is_only_a_name() && !call_->who)
            return {Channel::nobody, "only a name was called, and the order is still to come"};
        if (asked_.to == Channel::order)
            return commander_ != nullptr ? Routing{Channel::order, "the player chose so"}
                                         : Routing{Channel::nobody, "the player commands nobody"};
        if (chosen_hearer)
            return talk_with(chosen_hearer, "the player chose so");
        if (call_ && call_->who)
            return talk_with(call_->who, "they were called by name");

        const orders::Reading reading = commander_ != nullptr && !asked_.to
                                            ? stage_.interpreter.read(text_for(Channel::order))
                                            : orders::Reading();
        const std::vector<orders::Step>& steps = reading.steps.empty() ? reading.guess : reading.steps;
        const PersonId seen = looked_at();
        if (reading.assent && squad::open_question(stage_.battle, commander_->side) != nullptr)
            return {Channel::order, "it answers the squad's question"};
        if (std::ranges::any_of(steps, names_its_team))
            return {Channel::order, "it names who is to do it"};
        if (!reading.steps.empty() && is_in_a_fight())
            return {Channel::order, "there is a fight on"};
        if (seen && (steps.empty() || !is_comrade(seen)))
            return talk_with(seen, "the player is looking at them");
        if (const PersonId partner = partner_of(stage_, speaker_);
            partner && stage_.parlour.distance(partner, speaker_) <= stage_.parlour.spec().reach_m &&
            (steps.empty() || !is_comrade(partner)))
            return talk_with(partner, "they are in conversation");
        if (!steps.empty())
            return {Channel::order, "it reads as an order"};
        for (const auto& [who, position] : audience_)
            if (asked_.to ||
                (!is_comrade(who) && stage_.parlour.distance(who, speaker_) <= stage_.spec.close_m))
                return talk_with(who, "they are nearest");
        return {Channel::nobody, commander_ != nullptr && !asked_.to
                                     ? "it is no order, and nobody is looked at or close by"
                                     : "nobody is looked at or close by"};
    }

    bool is_only_a_name() const { return call_ && call_->rest_begins == asked_.text.size(); }

    Routing talk_with(PersonId who, const char* because) const {
        return {Channel::conversation, because, cognition::named(stage_.world, who)};
    }

    static bool names_its_team(const orders::Step& step) {
        return step.member || (step.team && step.team != orders::addressee::you);
    }

    bool is_comrade(PersonId who) const { return stage_.are_comrades(speaker_, who); }

    bool is_in_a_fight() const {
        const squad::Battle& battle = stage_.battle;
        return squad::nearest_foe(battle, commander_->side, commander_->at, battle.combat().threatens_s) !=
               nullptr;
    }

    PersonId looked_at() const {
        const World& world = stage_.world;
        const BodyId body = world.people.lives[speaker_.index].body;
        const Point own = location_of(world, speaker_).position;
        const Point eye = asked_.gaze ? asked_.gaze->from.value_or(own) : own;
        const Vec2 facing = body ? world.crowd->facing(body) : Vec2(0, -1);
        const Vec2 look = asked_.gaze ? squad::direction(eye, asked_.gaze->towards, facing) : facing;
        PersonId best;
        float best_alignment = -2;
        for (const auto& [who, position] : audience_) {
            const Vec2 way = squad::direction(eye, position, look);
            // Someone farther must be well nearer the middle.
            constexpr float margin = 0.01F;
            if (squad::is_within(way, look, stage_.spec.gaze_degrees) &&
                glm::dot(way, look) > best_alignment + margin) {
                best = who;
                best_alignment = glm::dot(way, look);
            }
        }
        return best;
    }

    /// A squad is told its own name, rightly spelt. Anyone else is told only what follows theirs.
    std::string text_for(Channel channel) const {
        if (!call_ || channel == Channel::nobody)
            return asked_.text;
        const std::string rest = asked_.text.substr(call_->rest_begins);
        if (channel == Channel::order)
            return call_->name + (rest.empty() ? "" : ", " + rest);
        const std::vector<Text>& greetings = stage_.spec.wake_words;
        return language::capitalised(!rest.empty()       ? rest
                                     : greetings.empty() ? asked_.text
                                                         : greetings.front().text);
    }

    bool has_wake_word() const {
        return !words_.empty() && language::is_among(stage_.spec.wake_words, words_.front().folded);
    }

    std::optional<Call> find_call() const {
        std::optional<Call> best;
        const auto consider = [&](const std::string& name, PersonId who) {
            // Of two that sound the same, the first is nearer.
            if (const std::optional<Call> call = call_of(name, who);
                call && (!best || outranks(*call, *best)))
                best = call;
        };
        for (const std::string& callsign : callsigns_of(stage_, speaker_))
            consider(callsign, {});
        for (const cognition::Bystander& near : audience_)
            if (!is_comrade(near.who))
                consider(stage_.world.people.names[near.who.index], near.who);
        // One of the squad who is near may be asked anything.
        for (const cognition::Bystander& near : audience_)
            if (best && !best->who && stage_.world.people.names[near.who.index] == best->name &&
                !is_an_order_to(*best))
                best->who = near.who;
        return best;
    }

    /// A full name beats the given name that it begins with.
    static bool outranks(const Call& one, const Call& other) {
        constexpr float for_more_words = 0.1F;
        return one.likeness + (one.rest_begins > other.rest_begins ? for_more_words : 0) >
               other.likeness + (other.rest_begins > one.rest_begins ? for_more_words : 0);
    }

    bool is_an_order_to(const Call& call) const {
        const orders::Reading reading =
            stage_.interpreter.read(call.name + ", " + asked_.text.substr(call.rest_begins));
        return asked_.to != Channel::conversation &&
               (call.rest_begins == asked_.text.size() || !reading.steps.empty() || !reading.guess.empty() ||
                reading.assent);
    }

    /// How like a name the words from `first` to `last` must sound, if they can be one. A recogniser writes
    /// names with capitals, so "Hey, come here" does not call Kwame.
    std::optional<float> likeness_wanted(std::size_t first, std::size_t last, bool is_callsign) const {
        const float loose = stage_.spec.likeness;
        const float strict = std::max(loose, 0.9F);
        const auto after = [&](std::size_t word) { return asked_.text[words_[word].ends]; };
        const bool is_set_off = last + 1 == words_.size() || after(last) == ',';
        if (!is_set_off && std::string_view(" .!?;:").find(after(last)) == std::string_view::npos)
            return std::nullopt;
        if (first == 0)
            return is_set_off && !asked_.needs_name ? std::optional(strict) : std::nullopt;
        const WrittenWord& word = words_[first];
        const bool has_own_capital = word.has_capital && !word.opens_sentence && word.folded.size() > 1;
        if (has_own_capital || (is_set_off && (word.has_capital || after(0) == ' ')))
            return loose;
        return is_callsign || !words_.front().has_capital ? std::optional(strict) : std::nullopt;
    }

    std::optional<Call> call_of(const std::string& name, PersonId who) const {
        constexpr std::size_t most_words = 3;
        const SoundsSpec& spec = stage_.spec.sounds;
        const std::size_t first = has_wake_word() ? 1 : 0;
        std::optional<Call> best;
        for (const std::string& form : forms_of(name)) {
            std::optional<Call> of_form;
            std::string heard;
            for (std::size_t last = first; last < std::min(words_.size(), first + most_words); ++last) {
                const std::size_t rest =
                    last + 1 < words_.size() ? words_[last + 1].begins : asked_.text.size();
                const float likeness =
                    likeness_of(sounds_of(heard += words_[last].folded, spec), sounds_of(form, spec), spec);
                const std::optional<float> least = likeness_wanted(first, last, !who);
                if (least && likeness >= *least && (!of_form || likeness > of_form->likeness))
                    of_form = {name, who, rest, likeness};
            }
            if (of_form && (!best || outranks(*of_form, *best)))
                best = of_form;
        }
        return best;
    }

    /// The whole of it, each of its words, and how the pack says that those are pronounced.
    std::vector<std::string> forms_of(const std::string& name) const {
        std::vector<std::string> forms{folded_words(name)};
        for (const WrittenWord& word : split_into_words(name)) {
            forms.push_back(word.folded);
            for (const auto& [listed, said] : stage_.spec.pronunciations)
                if (folded_words(listed.text) == word.folded && !said.text.starts_with('/'))
                    forms.push_back(folded_words(said.text));
        }
        return forms;
    }

    const Stage& stage_;
    const RouteSpeech& asked_;
    const PersonId speaker_;
    const squad::Fighter* const commander_;
    const std::vector<cognition::Bystander> audience_;
    const std::vector<WrittenWord> words_;
    const std::optional<Call> call_;
};

Reply route_speech(RouteSpeech asked, const Stage& stage) {
    Lookup find(stage.world);
    const PersonId speaker = find_speaker(stage, asked.speaker, find);
    const PersonId hearer = asked.hearer ? find.person(*asked.hearer) : PersonId();
    check_length(asked.follows.value_or("") + asked.text, find);
    if (find.failure())
        return *find.failure();
    if (asked.follows && !Router(stage, asked, speaker).names_anyone()) {
        asked.text = *asked.follows + ", " + asked.text;
        asked.needs_name = false;
    }
    return Reply::of(Router(stage, asked, speaker).route(hearer));
}

} // namespace

CommandType route_speech_command(const Stage& stage) {
    CommandType command =
        command_type<RouteSpeech>("route_speech",
                                  "Says whether a player's words are an `order` or `conversation`, with "
                                  "whom, and why. It changes nothing.",
                                  [&stage](const RouteSpeech& asked) { return route_speech(asked, stage); });
    command.journaled = Journaled::not_at_all;
    return command;
}

} // namespace kith::voice

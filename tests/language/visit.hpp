/// The player Pat, standing by Ada on the hamlet's road. Everyone is middling in whatever is not set.
#pragma once

#include "cognition/village.hpp"

namespace kith::test {

class Visit : public Village {
public:
    explicit Visit(const std::string& yaml = "", const std::string& wares = lanterns)
        : Village(wares + yaml) {
        join(100);
        for (const char* who : {"Ada", "Bo", "Cy"})
            shape(who,
                  R"("greed":50,"bravery":50,"trust":50,"altruism":50,"duty":50,"violence":50,"anger":50,)"
                  R"("stubbornness":50,"daring":50,"love":50,"gratitude":50,"vengeance":50,"privacy":50)");
        call_over("Ada");
    }

    void shape(std::string_view who, std::string_view traits) const {
        send("set_character", fmt::format(R"("person":"{}","traits":{{{}}})", who, traits));
    }
    /// They keep their own mind.
    void call_over(std::string_view who, double x = 101) const {
        send("move_person", fmt::format(R"("person":"{}","position":[{},0,15])", who, x));
    }
    void earn_thanks(std::string_view who, int times) const {
        for (int i = 0; i < times; ++i)
            happen("helped", who, "Pat");
    }

    Reply attempt(std::string_view fields, std::string_view hearer = "Ada") const {
        return simulation().command(
            fmt::format(R"({{"command":"say","speaker":"Pat","hearer":"{}",{}}})", hearer, fields));
    }
    Answer act(std::string_view fields, std::string_view hearer = "Ada") const {
        const Reply reply = attempt(fields, hearer);
        if (reply.outcome != Outcome::done)
            throw std::runtime_error(reply.text);
        Diagnostics faults;
        return {parse_json(reply.text, "receipt", faults)};
    }
    Answer say(const std::string& text, std::string_view hearer = "Ada") const {
        return act(R"("text":)" + to_json(text), hearer);
    }
    std::string speech(const std::string& text, std::string_view hearer = "Ada") const {
        return say(text, hearer)["speech"].text();
    }
    std::string action(const std::string& text, std::string_view hearer = "Ada") const {
        return say(text, hearer)["action"].text();
    }

    double owns(std::string_view who, std::string_view good = "coin") const {
        return ask(fmt::format("people/{}", who))["goods"][good].number();
    }
    double apart(std::string_view who) const {
        return glm::distance(ask("people/Pat")["position"].point(),
                             ask(fmt::format("people/{}", who))["position"].point());
    }
    std::string last_line() const {
        const Answer lines = of("Pat", "conversations")["lines"];
        return lines.at(lines.size() - 1)["text"].text();
    }

    static constexpr const char* lanterns =
        "goods: {lantern: {per_person: 1}}\n"
        "conversation:\n"
        "  wares: {lantern: {text: '{count} lantern', names: [lantern], price: 50}}\n";
};

} // namespace kith::test

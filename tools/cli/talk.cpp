/// `kith talk`.
#include "cli/advisers.hpp"
#include "cli/running.hpp"
#include "cli/terminal.hpp"
#include "cli/voices.hpp"

#include <fmt/core.h>

#include <iostream>

namespace kith::cli {
namespace {

/// Between one line and the next.
constexpr std::int64_t pause_ticks = 3 * 60;

class Visit {
public:
    Visit(Session& session, const Options& options)
        : session_(session), options_(options), advisers_(session.advisers(options)),
          host_(session.query("people/" + escaped(options.person))) {
        const Json observers = session.query("tiers")["observers"];
        const auto playing = std::ranges::find_if(observers, [&](const Json& observer) {
            return observer["name"] == options.player && !observer["player"].is_null();
        });
        player_ =
            playing != observers.end()
                ? (*playing)["player"]
                : session.command(
                      {{"command", "join"}, {"name", options.player}, {"position", host_["position"]}})["id"];
        if (options.sounds.empty() && options.sounds_folder.empty())
            return;
        const Catalogue catalogue(options);
        voices_.emplace(
            session.world(), catalogue,
            speech_settings(catalogue, options, !options.sounds.empty(), !options.sounds_folder.empty()),
            true);
    }

    void introduce() const {
        print_line(faint(
            printable(fmt::format("{} is {}. You are {}.{}", name(), host_["status"].get<std::string>(),
                                  options_.player, options_.sounds.empty() ? " End with Ctrl-D." : ""))));
    }

    /// `turn` is a line, or with --wav a file. One that is refused is reported, and the conversation goes on.
    /// False for that.
    bool say(const std::string& turn) {
        ++turns_;
        printed_.reset();
        // They may have walked on since the last conversation ended.
        const Json position = session_.query("people/" + host_["id"].dump())["position"];
        session_.command({{"command", "move_person"}, {"person", player_}, {"position", position}});
        try {
            show(with_audio(options_.sounds.empty() ? answer_to(turn) : answer_to_sound(turn)));
        } catch (const Failure& failure) {
            print_error(options_.sounds.empty() ? failure.what() : printable(turn) + ": " + failure.what());
            if (options_.json)
                print_line(text_of(
                    {{"speech", ""}, {"emotion", "neutral"}, {"action", "none"}, {"error", failure.what()}}));
            return false;
        }
        if (!options_.is_afresh)
            advisers_.step(session_, pause_ticks);
        return true;
    }

private:
    std::string name() const { return host_["name"]; }

    /// A model's words are printed as they come.
    Json answer_to(const std::string& text) {
        Json line = session_.command({{"command", advisers_.are_on() ? "converse" : "say"},
                                      {"speaker", player_},
                                      {"hearer", host_["id"]},
                                      {"text", text}});
        if (!advisers_.are_on())
            return line;
        advisers_.on_line = [&](const Json& changed) {
            if (changed["line"] == line["line"])
                print_speech(line = changed);
        };
        advisers_.wait();
        advisers_.on_line = nullptr;
        if (line.contains("error"))
            throw Failure(line["error"]);
        return line;
    }

    Json answer_to_sound(const std::string& file) {
        session_.command({{"command", "listen"}, {"speaker", player_}, {"hearer", host_["id"]}});
        const Json heard = voices_->hear(file, [this] { advisers_.wait(); });
        if (!heard.contains("receipt"))
            throw Failure(heard.value("error", heard.value("message", heard.value("because", ""))));
        if (!options_.json)
            print_line(faint("> " + printable(heard["text"].get<std::string>())));
        Json answer = heard["receipt"];
        answer["heard"] = heard["text"];
        return answer;
    }

    Json with_audio(Json answer) {
        if (options_.sounds_folder.empty())
            return answer;
        if (options_.sounds.empty() && !answer["speech"].get<std::string>().empty())
            session_.command({{"command", "speak"}, {"person", host_["id"]}, {"text", answer["speech"]}});
        answer.update(voices_->write_speech(options_.sounds_folder, turns_));
        return answer;
    }

    void print_speech(const Json& answer) {
        const std::string speech = printable(answer["speech"].get<std::string>());
        if (options_.json || answer.contains("error"))
            return;
        fmt::print("{}{}", printed_ ? "" : bold(printable(name())) + ": ",
                   speech.substr(printed_.value_or(0)));
        std::fflush(stdout);
        printed_ = speech.size();
    }

    void show(const Json& answer) {
        if (options_.json)
            return print_line(text_of(answer));
        print_speech(answer);
        std::string asides;
        for (const std::string cue : {answer["emotion"], answer["action"]})
            if (cue != "neutral" && cue != "none" && cue != "inform")
                asides += (asides.empty() ? "" : ", ") + cue;
        print_line(asides.empty() ? "" : faint(" (" + printable(asides) + ")"));
    }

    Session& session_;
    const Options& options_;
    Advisers& advisers_;
    Json host_;
    Json player_;
    std::optional<Voices> voices_;
    int turns_ = 0;
    std::optional<std::size_t> printed_; ///< Bytes of the answer.
};

} // namespace

int talk_command(const Options& options) {
    check_running_options(options);
    Keeper keeper(options);
    Session session(options, Session::Contents::everything, keeper.origin());
    Options beforehand = options;
    beforehand.save = beforehand.record = "";
    run_if_told(session.require_world(), beforehand);
    keeper.begin(session);
    Visit visit(session, options);
    if (!options.json)
        visit.introduce();
    kith_bytes saved{};
    if (options.is_afresh)
        unwrap(kith_save(session.world(), &saved));
    const Bytes beginning(saved);
    bool was_all_heard = true;
    const auto take_turn = [&](const std::string& turn) {
        if (options.is_afresh)
            unwrap(kith_restore(session.world(), saved.data, saved.size));
        was_all_heard = visit.say(turn) && was_all_heard;
        finish_output();
        keeper.commit();
    };
    std::ranges::for_each(options.sounds, take_turn);
    for (std::string line; options.sounds.empty() && std::getline(std::cin, line);) {
        if (line.starts_with("\xEF\xBB\xBF"))
            line.erase(0, 3);
        if (!line.erase(line.find_last_not_of(" \t\r") + 1).empty())
            take_turn(line);
    }
    keeper.finish(session, false);
    return was_all_heard ? 0 : 1;
}

} // namespace kith::cli

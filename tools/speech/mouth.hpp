/// The thread that turns sentences into audio. With nothing to say, it renders openings ahead.
#pragma once

#include "speech/backlog.hpp"
#include "speech/news.hpp"
#include "speech/settings.hpp"

#include <map>
#include <thread>

namespace kith::speech {

/// As `people/{person}/voice` gives it.
struct Manner {
    float pitch = 1;
    float pace = 1;
    float volume = 1;
    float tremor = 0;
    float pause_s = 0;
    bool is_whispered = false;
};

class Mouth {
public:
    // NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
    struct Piece {
        std::uint64_t line = 0; ///< 0 to render it ahead, or with no text only to open the voice.
        std::size_t voice = 0;
        std::string text;
        Json pronunciations;
        Manner manner;
    };

    Mouth(const Settings& settings, Noticeboard& board);
    ~Mouth();

    /// Lines go before whatever is rendered ahead.
    void say(Piece piece);
    /// Drops the lines that are waiting.
    void hush();
    bool is_busy() { return pieces_.is_busy(); }

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
    struct Raw {
        Samples samples;
        Json phonemes;
    };

    void run();
    Engine& engine_of(std::size_t voice);
    Raw render(const Piece& piece, float pace);
    Rendered perform(const Piece& piece);

    const Settings& settings_;
    Noticeboard& board_;
    Backlog<Piece> pieces_;

    // Only the thread touches these.
    std::map<std::size_t, Engine> engines_;
    std::map<std::pair<std::size_t, std::string>, Raw> ready_;

    std::thread thread_;
};

} // namespace kith::speech

/// `kith speak`.
#include "cli/running.hpp"
#include "cli/terminal.hpp"
#include "cli/voices.hpp"

#include <fmt/core.h>

#include <sstream>

namespace kith::cli {

int speak_command(const Options& options) {
    check_running_options(options);
    std::istringstream lines(read_text(options.queries, "a file with a line to say on each"));
    Keeper keeper(options);
    Session session(options, Session::Contents::everything, keeper.origin());
    run_if_told(session.require_world(), options);
    const Json manner = session.query(fmt::format("people/{}/voice", escaped(options.person)));
    const Catalogue catalogue(options);
    Voices voices(session.world(), catalogue, speech_settings(catalogue, options, false, true), true);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.erase(line.find_last_not_of(" \t\r") + 1).empty())
            continue;
        session.command({{"command", "speak"}, {"person", manner["person"]["id"]}, {"text", line}});
        Json said{{"speech", line}, {"voice", manner}};
        said.update(voices.write_speech(options.sounds_folder, ++number));
        print_line(options.json ? text_of(said) : printable(said.value("wav", "No sound") + ": " + line));
    }
    return 0;
}

} // namespace kith::cli

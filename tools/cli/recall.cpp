/// `kith recall`.
#include "cli/advisers.hpp"
#include "cli/running.hpp"
#include "cli/saves.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <sstream>

namespace kith::cli {

int recall_command(const Options& options) {
    check_running_options(options);
    std::string text = read_text(options.queries, "a file with a question a line");
    if (text.starts_with("\xEF\xBB\xBF"))
        text.erase(0, 3);
    Session session(options, Session::Contents::everything, saved_origin(options));
    run_if_told(session.require_world(), options);
    const Json person = session.query("people/" + escaped(options.person));

    std::istringstream questions(text);
    for (std::string question; std::getline(questions, question);) {
        question.erase(question.find_last_not_of(" \t\r") + 1);
        if (question.empty())
            continue;
        const Json answer = session.query(
            fmt::format(fmt::runtime(session.advisers(options).are_on() ? "models/recall/{}/{}/{}"
                                                                        : "people/{}/recall/{}/{}"),
                        person["id"].dump(), options.top, escaped(question)));
        if (options.json) {
            print_line(text_of({{"query", question}, {"memories", answer["memories"]}}));
            continue;
        }
        print_line(good(printable(question)));
        for (const Json& memory : answer["memories"])
            print_line(fmt::format("  {:.2f}  {} {}", memory["score"].get<double>(),
                                   printable(memory["text"].get<std::string>()),
                                   faint(printable(memory["id"].get<std::string>()))));
        if (answer["memories"].empty())
            print_line(faint("  They remember nothing yet."));
    }
    return 0;
}

} // namespace kith::cli

#include "cli/inspection.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith::cli {

Inspection::Inspection(Session& session, const Options& options, std::function<void(std::int64_t)> step)
    : session_(session), options_(options), step_(std::move(step)) {
    kith_inspector_def def = kith_default_inspector_def();
    def.address = options.inspect_address.empty() ? nullptr : options.inspect_address.c_str();
    def.port = options.inspect_port == 0 ? KITH_ANY_PORT : options.inspect_port.value_or(0);
    def.token = std::getenv("KITH_INSPECT_TOKEN");
    def.is_manual = true;
    def.step_user = this;
    def.step = [](kith_world*, std::int64_t ticks, void* user) {
        Inspection& self = *static_cast<Inspection*>(user);
        try {
            if (!self.failure_)
                self.step_(ticks);
        } catch (...) {
            self.failure_ = std::current_exception();
        }
    };
    kith_inspector* attached = nullptr;
    url_ = Json::parse(unwrap(kith_attach_inspector(session.world(), &def, &attached)))["url"];
    inspector_ = Inspector(attached);
    // The run follows the world's pace, and this is how a world comes to know that.
    unwrap(kith_step_seconds(session.world(), 0, nullptr));
    // A tour is the same each time only if no ticks pass before it begins.
    const bool has_own_plan = options.ticks || options.days || options.years || !options.until.empty() ||
                              !options.scenario.empty() || !options.commands.empty();
    if (!has_own_plan && !session.query("tour")["steps"].empty()) {
        unwrap(kith_set_paused(session.world(), true));
        scale_ = 0;
    }
}

void Inspection::announce() const {
    const bool is_stdout_taken = options_.json || !options_.commands.empty();
    if (is_stdout_taken)
        return print_error("The inspector is at " + url_);
    print_line(fmt::format("The inspector is at {}\n{}", bold(url_), faint("Ctrl-C stops the world.")));
    finish_output();
}

bool Inspection::serve() {
    const bool has_acted = !unwrap(kith_serve_inspector(inspector_.get())).empty();
    if (failure_)
        std::rethrow_exception(failure_);
    if (has_acted) {
        const Json pace = session_.query("pace");
        scale_ = pace["paused"] ? 0 : pace["scale"].get<double>();
    }
    return has_acted;
}

std::int64_t Inspection::ticks_for_frame() {
    double whole = 0;
    owed_ticks_ = std::modf(owed_ticks_ + scale_, &whole);
    return static_cast<std::int64_t>(whole);
}

} // namespace kith::cli

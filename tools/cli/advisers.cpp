#include "cli/advisers.hpp"

#include "cli/signals.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <thread>

namespace kith::cli {
namespace {

/// Well inside any deadline.
constexpr std::int64_t between_waits = KITH_TICKS_PER_SECOND / 2;

} // namespace

Advisers::Advisers(const Options& options) : options_(options) {
    if (options.models == "off")
        return;
    try {
        catalogue_.emplace(options);
    } catch (const Failure&) {
        // A program that was copied without its catalogue still runs worlds.
        if (!options.models.empty())
            throw;
        return;
    }
    if (!options.models.empty())
        catalogue_->choice_named(options.models);
}

void Advisers::take_up(Session& session) {
    constexpr std::chrono::seconds between_looks(2);
    const auto now = std::chrono::steady_clock::now();
    if ((are_on() && !is_stopgap_) || now < next_look_ ||
        (next_look_ && !(options_.is_realtime && catalogue_)))
        return;
    const bool is_late = std::exchange(next_look_, now + between_looks).has_value();
    // A world that was saved with models would go on waiting for them.
    if (!is_late && session.query("prompts")["adviser"] == "models")
        const Result unheeded(kith_command(session.world(), R"({"command":"advise","on":false})"));
    const std::string name = !catalogue_               ? "off"
                             : options_.models.empty() ? catalogue_->usual_preset()
                                                       : options_.models;
    // While more is being pulled, what has come first is no choice of the user's.
    if (name == "off" || Catalogue::for_text(catalogue_->choice_named(name)).empty() ||
        (is_late && name == "embeddings"))
        return;
    if (const std::string lack = lack_in(name); !lack.empty()) {
        if (!is_late)
            print_error(printable(lack) + " (warning)");
        if (options_.is_realtime)
            return;
    }
    is_stopgap_ = options_.models.empty() && name == "embeddings";
    attach(session, name);
    if (is_late)
        print_error(fmt::format("The models '{}' have come, and are now in use.", printable(name)));
}

std::string Advisers::lack_in(const std::string& name) const {
    const Json choice = Catalogue::for_text(catalogue_->choice_named(name));
    if (!catalogue_->has_all(choice))
        return fmt::format("{0}: its models have not all come yet; 'kith models pull {0}' fetches them",
                           name);
    for (const std::string& model : catalogue_->models_in(choice))
        if (const std::string backend = catalogue_->model(model)["use"].value("backend", "");
            options_.is_realtime && backend == "llama")
            if (const Result found(kith_describe_plugin(catalogue_->plugins_folder(), backend.c_str()));
                !found)
                return std::string(found.message());
    return {};
}

void Advisers::attach(Session& session, const std::string& name) {
    constexpr int usual_most_choices = 300;
    Json settings = catalogue_->settings_for(catalogue_->choice_named(name));
    if (!options_.style.empty())
        settings["style"] = options_.style;
    if (options_.most_choices)
        settings["most_choices"] = *options_.most_choices;
    if (options_.distill_every)
        settings["distill_every"] = *options_.distill_every;
    // Nobody would hear a bark, and the world uses no core while it waits.
    if (!options_.is_realtime) {
        settings.emplace("barks", false);
        settings.emplace("most_choices", usual_most_choices);
        settings.emplace("threads",
                         options_.threads > 0
                             ? std::min(options_.threads, 256)
                             : std::clamp<int>(static_cast<int>(std::thread::hardware_concurrency()), 1, 8));
    }
    const std::string text = text_of(settings);
    kith_models_def def = kith_default_models_def();
    def.settings = text.c_str();
    def.plugins_folder = catalogue_->plugins_folder();
    def.is_manual = !options_.is_realtime;
    def.user = this;
    def.log = [](kith_log_level, const char* said, void*) { print_error(printable(said) + " (warning)"); };
    def.on_line = [](const char* json, void* user) {
        if (const Advisers& self = *static_cast<Advisers*>(user); self.on_line)
            self.on_line(Json::parse(json));
    };
    models_ = Models();
    kith_models* attached = nullptr;
    try {
        unwrap(kith_attach_models(session.world(), &def, &attached));
    } catch (const Failure& failure) {
        throw Failure(printable(name + ": " + failure.what()));
    }
    models_ = Models(attached);
    if (def.is_manual)
        wait();
}

std::int64_t Advisers::most_ticks() const {
    return are_on() && !options_.is_realtime ? between_waits - ticks_ % between_waits : cli::most_ticks;
}

void Advisers::passed(std::int64_t ticks) {
    if (ticks_ += ticks; ticks_ % between_waits == 0 && !options_.is_realtime)
        wait();
}

void Advisers::step(Session& session, std::int64_t ticks) {
    for (std::int64_t part = 0; ticks > 0; ticks -= part) {
        session.step(part = std::min(ticks, most_ticks()));
        passed(part);
    }
}

void Advisers::wait() {
    constexpr double between_looks_s = 0.1;
    while (are_on() && !unwrap(kith_serve_models(models_.get(), between_looks_s)).empty() &&
           !is_asked_to_stop()) {
    }
}

} // namespace kith::cli

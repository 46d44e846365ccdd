#include "speech/engine.hpp"

namespace kith::speech {
namespace {

void throw_any_error(const Json& news) {
    if (news.contains("error"))
        throw Fault(KITH_FAILED,
                    news["error"].is_string() ? news["error"].get<std::string>() : text_of(news["error"]));
}

} // namespace

Engine::Engine(const std::string& plugins_folder, const Json& settings, std::function<bool()> is_stopping)
    : is_stopping_(std::move(is_stopping)),
      host_{this,
            [](void* self, std::uint64_t, const char* json) {
                const Json news = parse_json(json);
                static_cast<Engine*>(self)->news_.update(
                    news.is_object() ? news
                                     : Json{{"done", true}, {"error", "its plug-in's report is not JSON"}});
            },
            [](void* self, bool) { return !static_cast<Engine*>(self)->is_stopping_(); },
            [](void* self, std::uint64_t, const float* samples, std::size_t count) {
                Samples& audio = static_cast<Engine*>(self)->audio_;
                audio.insert(audio.end(), samples, samples + count);
            }} {
    try {
        backend_ = &load_plugin(plugins_folder, settings.at("backend"));
        engine_ = backend_->open(text_of(settings).c_str(), &host_);
        if (engine_ == nullptr) {
            throw_any_error(news_);
            throw Fault(KITH_FAILED, "it did not open; run 'kith doctor'");
        }
        about_ = news_;
        about_["state"] = "ready";
    } catch (const std::exception& fault) {
        about_ = {{"state", "failed"}, {"error", fault.what()}};
    }
}

Engine::~Engine() {
    if (engine_ != nullptr)
        backend_->close(engine_);
}

Json Engine::ask(const Json& job, std::span<const float> audio) {
    if (engine_ == nullptr)
        throw Fault(KITH_FAILED, about_["error"]);
    if (!audio.empty() && backend_->give_audio == nullptr)
        throw Fault(KITH_FAILED, "its plug-in takes no audio; name another 'backend'");
    news_ = Json::object();
    audio_.clear();
    backend_->begin(engine_, ++jobs_, text_of(job).c_str());
    if (!audio.empty())
        backend_->give_audio(engine_, jobs_, audio.data(), audio.size());
    while (!news_.contains("done") && !is_stopping_())
        backend_->work(engine_);
    if (!news_.contains("done")) {
        backend_->cancel(engine_, jobs_);
        throw Fault(KITH_REFUSED, "it was stopped");
    }
    throw_any_error(news_);
    return std::move(news_);
}

} // namespace kith::speech

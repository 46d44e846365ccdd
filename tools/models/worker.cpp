#include "models/worker.hpp"

namespace kith::models {

void Mailbox::post(Report report) {
    const std::scoped_lock lock(mutex_);
    reports_.push_back(std::move(report));
    has_reports_ = true;
    changed_.notify_all();
}

std::deque<Report> Mailbox::take() {
    const std::scoped_lock lock(mutex_);
    has_reports_ = false;
    return std::exchange(reports_, {});
}

void Mailbox::wait_until(Timer::time_point limit) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, limit, [this] { return !reports_.empty(); });
}

Worker::Worker(const Settings& settings, Mailbox& mailbox, bool is_sliced)
    : settings_(settings), mailbox_(mailbox), is_sliced_(is_sliced), thread_([this] { run(); }) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        stops_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::post(std::vector<Order> orders) {
    const std::scoped_lock lock(mutex_);
    std::ranges::move(orders, std::back_inserter(orders_));
    changed_.notify_all();
}

void Worker::grant(Timer::time_point until) {
    const std::scoped_lock lock(mutex_);
    granted_until_ = until;
    changed_.notify_all();
}

bool Worker::may_go_on(bool may_wait) {
    if (may_wait && is_sliced_) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return stops_ || Timer::now() < granted_until_; });
    }
    return !stops_;
}

void Worker::run() {
    while (!stops_) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return stops_ || !orders_.empty() || !jobs_.empty(); });
        const std::vector<Order> orders = std::exchange(orders_, {});
        lock.unlock();
        for (const Order& order : orders)
            if (!stops_)
                obey(order);
        if (!jobs_.empty() && may_go_on(true))
            work();
    }
    for (auto& [index, seat] : seats_)
        if (seat.engine != nullptr)
            seat.backend->close(seat.engine);
}

void Worker::obey(const Order& order) {
    Seat& seat = seat_for(order.engine);
    if (order.job == 0)
        return;
    if (order.json.empty()) {
        if (jobs_.erase(order.job) > 0)
            seat.backend->cancel(seat.engine, order.job);
    } else if (!seat.fault.empty()) {
        hear(seat, order.job, {{"done", true}, {"error", seat.fault}});
    } else {
        jobs_[order.job] = {order.engine, order.job, order.rank};
        seat.backend->begin(seat.engine, order.job, order.json.c_str());
    }
}

void Worker::work() {
    const auto first = std::ranges::max_element(jobs_, {}, [](const auto& job) { return job.second.rank; });
    for (auto& [index, seat] : seats_)
        // Waiting for one server need not hold up another.
        if (seat.fault.empty() && (settings_.engines[index].is_remote() || index == first->second.engine)) {
            seat.backend->work(seat.engine);
            if (!settings_.engines[index].is_remote())
                return;
        }
}

Worker::Seat& Worker::seat_for(std::size_t engine) {
    const auto [found, is_new] = seats_.try_emplace(engine, Seat{this, engine});
    Seat& seat = found->second;
    if (!is_new)
        return seat;
    seat.host = {
        &seat,
        [](void* user, JobId job, const char* json) {
            Seat& own = *static_cast<Seat*>(user);
            own.worker->hear(own, job, parse_json(json));
        },
        [](void* user, bool may_wait) { return static_cast<Seat*>(user)->worker->may_go_on(may_wait); }};
    const EngineSpec& spec = settings_.engines[engine];
    try {
        if (!spec.fault.empty())
            throw Fault(KITH_REFUSED, spec.fault);
        seat.backend = &load_plugin(settings_.plugins_folder, spec.backend);
        seat.engine = seat.backend->open(text_of(spec.settings).c_str(), &seat.host);
        if (seat.engine == nullptr && seat.fault.empty())
            throw Fault(KITH_FAILED, "it did not open");
        if (seat.engine != nullptr)
            hear(seat, 0, {{"state", "ready"}});
    } catch (const std::exception& fault) {
        hear(seat, 0, {{"error", fault.what()}});
    }
    return seat;
}

void Worker::hear(Seat& seat, JobId job, Json news) {
    if (!news.is_object())
        news = {{"done", true}, {"error", "its plug-in's report is not JSON"}};
    if (news.contains("done"))
        jobs_.erase(job);
    const bool has_failed = job == 0 && news.contains("error");
    if (has_failed) {
        seat.fault = news["error"].is_string() ? news["error"].get<std::string>() : text_of(news["error"]);
        news = {{"state", "failed"}, {"error", seat.fault}};
    }
    mailbox_.post({seat.index, job, std::move(news)});
    if (has_failed)
        for (const auto& [id, order] : std::map(jobs_))
            if (order.engine == seat.index)
                hear(seat, id, {{"done", true}, {"error", seat.fault}});
}

} // namespace kith::models

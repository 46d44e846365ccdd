#include "inspector/listener.hpp"

#include "calls/calls.hpp"

#include <fmt/core.h>
#include <kith/inspector.h>

#include <set>

namespace kith::inspector {

#ifdef KITH_METERS_REQUESTS

namespace {

/// Reads no more than it has been allowed, in bytes and in time.
class MeteredStream final : public httplib::Stream {
public:
    explicit MeteredStream(httplib::Stream& inner) : inner_(inner) {}

    void allow(std::size_t bytes, std::chrono::seconds time) {
        left_ = bytes;
        deadline_ = std::chrono::steady_clock::now() + time;
    }

    ssize_t read(char* bytes, std::size_t size) override {
        if (left_ == 0 || std::chrono::steady_clock::now() > deadline_)
            return -1;
        const ssize_t count = inner_.read(bytes, std::min(size, left_));
        left_ -= static_cast<std::size_t>(std::max<ssize_t>(count, 0));
        return count;
    }

    ssize_t write(const char* bytes, std::size_t size) override { return inner_.write(bytes, size); }
    bool is_readable() const override { return inner_.is_readable(); }
    bool is_writable() const override { return inner_.is_writable(); }
    void get_remote_ip_and_port(std::string& ip, int& port) const override {
        inner_.get_remote_ip_and_port(ip, port);
    }
    void get_local_ip_and_port(std::string& ip, int& port) const override {
        inner_.get_local_ip_and_port(ip, port);
    }
    socket_t socket() const override { return inner_.socket(); }

private:
    httplib::Stream& inner_;
    std::size_t left_ = 0;
    std::chrono::steady_clock::time_point deadline_;
};

} // namespace

/// These versions of the library read the head of a request for as long as it goes on.
class Listener::Server final : public httplib::Server {
public:
    void drop_connections() {
        const std::scoped_lock lock(mutex_);
        is_ending_ = true;
        for (const socket_t socket : open_)
            ::shutdown(socket, both_ways);
    }

private:
    static constexpr int sending = 1;
    static constexpr int both_ways = 2;

    bool process_and_close_socket(socket_t socket) override {
        std::unique_lock lock(mutex_);
        open_.insert(socket);
        const bool is_wanted = !is_ending_;
        lock.unlock();
        if (is_wanted)
            httplib::detail::process_client_socket(
                socket, read_timeout_sec_, 0, write_timeout_sec_, 0,
                [this](httplib::Stream& stream) { return answer(stream); });
        lock.lock();
        open_.erase(socket);
#ifdef _WIN32
        return ::closesocket(socket) == 0;
#else
        return ::close(socket) == 0;
#endif
    }

    bool answer(httplib::Stream& stream) {
        using namespace std::chrono_literals;
        constexpr std::size_t most_head_bytes = 32 << 10;
        MeteredStream metered(stream);
        metered.allow(most_head_bytes, 10s);
        bool is_closed = false;
        const bool is_answered = process_request(metered, true, is_closed, [&](httplib::Request& request) {
            request.ranges.clear();
            metered.allow(Gate::most_body_bytes(request), 120s);
        });
        // Closing on a request that is half read would reset the connection, and lose the refusal.
        ::shutdown(stream.socket(), sending);
        metered.allow(std::size_t{4} << 20, 1s);
        for (std::array<char, 4096> unread{};
             is_answered && metered.read(unread.data(), unread.size()) > 0;) {
        }
        return is_answered;
    }

    std::mutex mutex_;
    std::set<socket_t> open_;
    bool is_ending_ = false;
};

#else

class Listener::Server final : public httplib::Server {
public:
    void drop_connections() {}
};

#endif

void send(httplib::Response& response, std::string body, const char* type) {
    const auto held = std::make_shared<std::string>(std::move(body));
    response.set_content_provider(held->size(), type,
                                  [held](std::size_t offset, std::size_t size, httplib::DataSink& sink) {
                                      return offset <= held->size() && size <= held->size() - offset &&
                                             sink.write(held->data() + offset, size);
                                  });
}

void refuse(httplib::Response& response, const Refusal& refusal) {
    response.status = refusal.status;
    send(response, refusal.reason + '\n', "text/plain; charset=utf-8");
}

Listener::Listener(const std::string& address, int port, const Gate& gate,
                   const httplib::Server::Handler& handle)
    : server_(std::make_unique<Server>()) {
    constexpr std::size_t threads = 16;
    Server& server = *server_;
    server.new_task_queue = [] { return new httplib::ThreadPool(threads); };
    // With one request to a connection, a body that was refused is never taken for the next.
    server.set_keep_alive_max_count(1);
    server.set_tcp_nodelay(true);
    server.set_socket_options([]([[maybe_unused]] socket_t socket) {
#ifndef _WIN32 // There, as with the library's own SO_REUSEPORT, a second program could share the port.
        const int yes = 1;
        ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
    });
    server.set_default_headers({
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"Cache-Control", "no-store"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    });
    server.set_pre_routing_handler([&gate](const httplib::Request& request, httplib::Response& response) {
        const std::optional<Refusal> refusal = gate.check(request);
        if (refusal)
            refuse(response, *refusal);
        return refusal ? Server::HandlerResponse::Handled : Server::HandlerResponse::Unhandled;
    });
    server.Get(".*", handle).Post(".*", handle);
    port_ = bind(address, port);
    thread_ = std::thread([this] {
        server_->listen_after_bind();
        has_ended_ = true;
    });
    // Until then it could not be stopped.
    while (!server.is_running() && !has_ended_)
        std::this_thread::yield();
}

int Listener::bind(const std::string& address, int port) {
    constexpr int usual_port = 7440;
    constexpr int tries = 20;
    for (int i = 0; port != KITH_ANY_PORT && i < (port == 0 ? tries : 1); ++i)
        if (const int wanted = port == 0 ? usual_port + i : port; server_->bind_to_port(address, wanted))
            return wanted;
    if (const int any = port <= 0 ? server_->bind_to_any_port(address) : -1; any > 0)
        return any;
    throw Fault(KITH_REFUSED, fmt::format("the inspector cannot listen on {}{}; choose {}", address,
                                          port > 0 ? fmt::format(", port {}", port) : "",
                                          port > 0 ? "a port that is free, on an address of this machine"
                                                   : "an address of this machine"));
}

Listener::~Listener() {
    server_->stop();
    server_->drop_connections();
    thread_.join();
}

} // namespace kith::inspector

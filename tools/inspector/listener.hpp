/// The HTTP server: its port, its threads, and the bounds on what a connection can cost.
#pragma once

#include "inspector/gate.hpp"

#include <memory>
#include <thread>

namespace kith::inspector {

class Listener {
public:
    /// `handle` is given only what the gate admits, on many threads at once. Throws if it cannot listen.
    Listener(const std::string& address, int port, const Gate& gate, const httplib::Server::Handler& handle);
    /// Drops every connection.
    ~Listener();

    int port() const { return port_; }

private:
    class Server;

    int bind(const std::string& address, int port);

    std::unique_ptr<Server> server_;
    int port_ = 0;
    std::atomic<bool> has_ended_ = false;
    std::thread thread_;
};

/// Sets the body so that it is sent as it is. The library would otherwise compress it, slowly.
void send(httplib::Response& response, std::string body, const char* type);
void refuse(httplib::Response& response, const Refusal& refusal);

} // namespace kith::inspector

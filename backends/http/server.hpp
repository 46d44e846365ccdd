/// A server as its settings describe it. Its key goes only into the headers.
#pragma once

#include "http/protocol.hpp"

namespace kith::backend {

class Server {
public:
    explicit Server(const Json& settings);

    const Protocol& protocol;
    const std::string url;
    const std::string model;
    const double timeout_s;
    bool is_local = false;

    std::vector<std::string> headers() const;
    std::string body_for(const Json& job) const;
    /// For whatever the server has said, since some repeat a key that they refuse.
    std::string without_key(std::string text) const;

private:
    std::string key_;
    Json extra_;
};

} // namespace kith::backend

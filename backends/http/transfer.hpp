/// One POST, whose answer is a stream of server-sent events.
#pragma once

#include "http/server.hpp"

#include <curl/curl.h>

namespace kith::backend {

class Transfer {
public:
    struct Failure {
        std::string why;
        bool may_pass = false; ///< It is worth trying again.
        double wait_s = 0;     ///< As the server asks.
    };

    Transfer(CURLM* transfers, const Server& server, const std::string& body);
    ~Transfer();
    Transfer(const Transfer&) = delete;

    CURL* handle() const { return handle_; }
    const Streamed& reply() const { return reply_; }
    /// Once it has ended with that code.
    std::optional<Failure> failure(CURLcode code) const;
    /// Whether the server may have charged for it.
    bool was_taken() const;

private:
    long status() const;
    bool receive(std::string_view bytes);

    CURLM* transfers_;
    const Server& server_;
    CURL* handle_ = curl_easy_init();
    curl_slist* headers_ = nullptr;
    std::string received_;
    std::size_t read_to_ = 0;
    Streamed reply_;
};

} // namespace kith::backend

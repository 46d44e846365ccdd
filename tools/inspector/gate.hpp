/// Who may talk to the inspector, and how much they may say.
#pragma once

#include <httplib.h>

#include <optional>
#include <string>

namespace kith::inspector {

struct Refusal {
    int status = 0;
    std::string reason;
};

class Gate {
public:
    /// Throws if either is unfit. With no token, one is made up for an address that others can reach.
    Gate(const std::string& address, const char* token);

    /// From the head of a request alone.
    std::optional<Refusal> check(const httplib::Request& request) const;
    static std::size_t most_body_bytes(const httplib::Request& request);

    const std::string& token() const { return token_; }
    /// For a `Set-Cookie` header.
    std::string cookie(const httplib::Request& request) const;

private:
    bool knows_host(std::string_view host) const;
    bool has_token(const httplib::Request& request) const;

    std::string token_;
};

} // namespace kith::inspector

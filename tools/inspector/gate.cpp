#include "inspector/gate.hpp"

#include "calls/calls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <random>

namespace kith::inspector {
namespace {

enum class Reach : std::uint8_t { no_address, loopback, network };

Reach reach_of(const std::string& address) {
    std::array<unsigned char, 16> bytes{};
    if (inet_pton(AF_INET, address.c_str(), bytes.data()) == 1)
        return bytes[0] == 127 ? Reach::loopback : Reach::network;
    if (inet_pton(AF_INET6, address.c_str(), bytes.data()) != 1)
        return Reach::no_address;
    return bytes.back() == 1 && std::count(bytes.begin(), bytes.end(), 0) == 15 ? Reach::loopback
                                                                                : Reach::network;
}

/// In a time that does not tell where they differ.
bool is_same_secret(std::string_view given, std::string_view secret) {
    unsigned difference = given.size() != secret.size();
    for (std::size_t i = 0; i < given.size(); ++i)
        difference |= static_cast<unsigned char>(given[i] ^ secret[i % secret.size()]);
    return difference == 0;
}

/// Cookies are shared among the ports of a host.
std::string cookie_name(const httplib::Request& request) {
    return fmt::format("kith{}=", request.local_port);
}

std::optional<Refusal> check_body(const httplib::Request& request) {
    if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
        return Refusal{411, "the body is chunked or compressed; send it plain, with a Content-Length"};
    const std::string written = request.get_header_value("Content-Length");
    std::uint64_t length = 0;
    const auto [end, error] = std::from_chars(written.data(), written.data() + written.size(), length);
    if ((request.method == "POST" || !written.empty()) &&
        (error != std::errc() || end != written.data() + written.size()))
        return Refusal{411, "the body has no length; give a Content-Length"};
    if (const std::size_t most = Gate::most_body_bytes(request); length > most)
        return Refusal{413, fmt::format("the body is too large; keep it to {} bytes", most)};
    // Another site's page can send neither type without asking first, and is never told that it may.
    const std::string type = request.get_header_value("Content-Type");
    const char* wanted = request.path == "/api/load" ? "application/octet-stream" : "application/json";
    if (request.method == "POST" && type.substr(0, type.find(';')) != wanted)
        return Refusal{415, fmt::format("the body is of the wrong type; send {}", wanted)};
    return std::nullopt;
}

} // namespace

Gate::Gate(const std::string& address, const char* token) : token_(token != nullptr ? token : "") {
    const Reach reach = reach_of(address);
    check_argument(
        reach != Reach::no_address,
        "the inspector's address is not an IP address; give one such as 127.0.0.1, or 0.0.0.0 for all");
    const auto is_plain = [](unsigned char letter) {
        return (letter < 128 && std::isalnum(letter) != 0) || letter == '-' || letter == '_';
    };
    check_argument(token == nullptr ||
                       (token_.size() >= 16 && token_.size() <= 128 && std::ranges::all_of(token_, is_plain)),
                   "the inspector's token is unfit; give 16 to 128 letters, digits, - or _");
    if (token == nullptr && reach == Reach::network)
        for (std::random_device device; token_.size() < 32;)
            token_ += fmt::format("{:08x}", device());
}

/// A name that anyone else controls could be pointed here, and make their page ours.
bool Gate::knows_host(std::string_view host) const {
    const bool is_bracketed = host.starts_with('[');
    const std::size_t end = std::min(host.find(is_bracketed ? ']' : ':'), host.size());
    const std::string name(host.substr(is_bracketed, end - is_bracketed));
    const std::string_view port = host.substr(std::min(end + is_bracketed, host.size()));
    if (!port.empty() &&
        (port.front() != ':' || port.find_first_not_of("0123456789", 1) != std::string_view::npos))
        return false;
    const Reach reach = name == "localhost" ? Reach::loopback : reach_of(name);
    return reach == Reach::loopback || (reach == Reach::network && !token_.empty());
}

bool Gate::has_token(const httplib::Request& request) const {
    const std::string cookies = "; " + request.get_header_value("Cookie");
    const std::string name = "; " + cookie_name(request);
    const std::size_t found = cookies.find(name);
    const std::string rest = found != std::string::npos ? cookies.substr(found + name.size()) : "";
    return is_same_secret(rest.substr(0, rest.find(';')), token_) ||
           is_same_secret(request.get_header_value("Authorization"), "Bearer " + token_) ||
           (request.path == "/" && is_same_secret(request.get_param_value("token"), token_));
}

std::string Gate::cookie(const httplib::Request& request) const {
    return cookie_name(request) + token_ + "; HttpOnly; SameSite=Strict; Path=/";
}

std::size_t Gate::most_body_bytes(const httplib::Request& request) {
    return request.method != "POST"      ? 0
           : request.path == "/api/load" ? std::size_t{512} << 20
                                         : std::size_t{64} << 10;
}

std::optional<Refusal> Gate::check(const httplib::Request& request) const {
    constexpr std::size_t longest_target = 2000;
    const std::string host = request.get_header_value("Host");
    if (request.get_header_value_count("Host") != 1 || !knows_host(host))
        return Refusal{403, "the Host is not this machine's; open the address that the inspector gave"};
    const std::string site = request.get_header_value("Sec-Fetch-Site");
    if ((request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) ||
        (request.path != "/" && (site == "cross-site" || site == "same-site")))
        return Refusal{403, "the request comes from another site's page; use the inspector's own"};
    if (!token_.empty() && !has_token(request))
        return Refusal{401, "the token is missing or wrong; open the whole address that the inspector gave"};
    if (request.method != "GET" && request.method != "HEAD" && request.method != "POST")
        return Refusal{405, "the method is unknown; use GET or POST"};
    if (request.target.size() > longest_target)
        return Refusal{414, "the path is too long; post it to /api/ask"};
    return check_body(request);
}

} // namespace kith::inspector

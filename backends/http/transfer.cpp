#include "http/transfer.hpp"

#include <fmt/core.h>

namespace kith::backend {
namespace {

constexpr long all_well = 200;

} // namespace

Transfer::Transfer(CURLM* transfers, const Server& server, const std::string& body)
    : transfers_(transfers), server_(server) {
    for (const std::string& header : server.headers())
        headers_ = curl_slist_append(headers_, header.c_str());
    const curl_write_callback write = [](char* bytes, std::size_t, std::size_t count, void* self) {
        return static_cast<Transfer*>(self)->receive({bytes, count}) ? count : 0;
    };
    curl_easy_setopt(handle_, CURLOPT_URL, server.url.c_str());
    curl_easy_setopt(handle_, CURLOPT_HTTPHEADER, headers_);
    curl_easy_setopt(handle_, CURLOPT_COPYPOSTFIELDS, body.c_str());
    curl_easy_setopt(handle_, CURLOPT_TIMEOUT_MS, std::max(static_cast<long>(server.timeout_s * 1000), 1L));
    curl_easy_setopt(handle_, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle_, CURLOPT_WRITEFUNCTION, write);
    curl_easy_setopt(handle_, CURLOPT_WRITEDATA, this);
    if (server.is_local)
        curl_easy_setopt(handle_, CURLOPT_NOPROXY, "*");
    curl_multi_add_handle(transfers_, handle_);
}

Transfer::~Transfer() {
    curl_multi_remove_handle(transfers_, handle_);
    curl_easy_cleanup(handle_);
    curl_slist_free_all(headers_);
}

long Transfer::status() const {
    long code = 0;
    curl_easy_getinfo(handle_, CURLINFO_RESPONSE_CODE, &code);
    return code;
}

bool Transfer::was_taken() const {
    long sent = 0;
    curl_easy_getinfo(handle_, CURLINFO_REQUEST_SIZE, &sent);
    return status() == all_well || (status() == 0 && sent > 0);
}

bool Transfer::receive(std::string_view bytes) {
    constexpr std::size_t most_bytes = 4 << 20;
    constexpr std::string_view mark = "data:";
    received_ += bytes;
    for (std::size_t end = 0; (end = received_.find('\n', read_to_)) != std::string::npos;
         read_to_ = end + 1) {
        const std::string_view line = std::string_view(received_).substr(read_to_, end - read_to_);
        if (const Json event = line.starts_with(mark) ? parse_shallow(line.substr(mark.size())) : Json();
            event.is_object()) {
            server_.protocol.take_event(event, reply_);
            reply_.error += error_in(event);
        }
    }
    return received_.size() <= most_bytes;
}

std::optional<Transfer::Failure> Transfer::failure(CURLcode code) const {
    constexpr std::size_t longest_said = 200;
    const auto told = [this](const std::string& said) {
        return said.empty() ? "" : ": " + server_.without_key(said).substr(0, longest_said);
    };
    if (code == CURLE_OPERATION_TIMEDOUT)
        return Failure{fmt::format("{} did not answer within {} s; raise its 'timeout'", server_.url,
                                   server_.timeout_s)};
    if (code != CURLE_OK)
        return Failure{fmt::format("{} could not be reached: {}", server_.url, curl_easy_strerror(code)),
                       true};
    if (const long answered = status(); answered != all_well) {
        curl_off_t wait_s = 0;
        curl_easy_getinfo(handle_, CURLINFO_RETRY_AFTER, &wait_s);
        return Failure{
            fmt::format("{} answered {}{}", server_.url, answered, told(error_in(parse_shallow(received_)))),
            answered == 408 || answered == 429 || answered >= 500, static_cast<double>(wait_s)};
    }
    if (!reply_.error.empty())
        return Failure{fmt::format("{} broke off{}", server_.url, told(reply_.error)), true};
    if (!reply_.has_ended)
        return Failure{fmt::format("{} did not stream a whole reply; check its 'protocol'", server_.url)};
    return std::nullopt;
}

} // namespace kith::backend

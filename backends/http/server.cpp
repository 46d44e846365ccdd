#include "http/server.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace kith::backend {
namespace {

/// Empty if it has none, or is no URL.
std::string url_part(const std::string& url, CURLUPart which) {
    const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
    char* part = nullptr;
    if (curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK ||
        curl_url_get(parsed.get(), which, &part, 0) != CURLUE_OK)
        return {};
    std::string text = part;
    curl_free(part);
    return text;
}

std::string without_last_slash(std::string url) {
    url.erase(url.find_last_not_of('/') + 1);
    return url;
}

} // namespace

Server::Server(const Json& settings)
    : protocol(protocol_named(settings.value("protocol", "openai"))),
      url(without_last_slash(settings.value("url", "")) + std::string(protocol.path)),
      model(settings.value("model", "")), timeout_s(settings.value("timeout", 20.0)),
      extra_(settings.value("extra", Json::object())) {
    const std::string scheme = url_part(url, CURLUPART_SCHEME);
    if ((scheme != "http" && scheme != "https") || !url_part(url, CURLUPART_USER).empty() ||
        !url_part(url, CURLUPART_QUERY).empty())
        throw Fault("its 'url' is missing or malformed; give one such as http://127.0.0.1:8080/v1, with no "
                    "key in it");
    const std::string host = url_part(url, CURLUPART_HOST);
    is_local = host == "localhost" || host == "127.0.0.1" || host == "[::1]";

    const std::string variable = settings.value("key_variable", "");
    if (variable.empty())
        return;
    const char* key = std::getenv(variable.c_str());
    key_ = key != nullptr ? key : "";
    // Its name is not repeated, in case the key itself was written there.
    if (key_.empty() || std::ranges::any_of(key_, [](char letter) { return letter <= ' '; }))
        throw Fault("the environment has no key under the name in 'key_variable'; set that variable");
    if (scheme == "http" && !is_local)
        throw Fault("its key would cross the network unencrypted; use https");
}

std::vector<std::string> Server::headers() const {
    std::vector<std::string> all = protocol.headers(key_);
    all.insert(all.end(), {"Content-Type: application/json", "Expect:"});
    return all;
}

std::string Server::body_for(const Json& job) const {
    Json body = protocol.body(job);
    body["model"] = model;
    body.merge_patch(extra_);
    return text_of(body);
}

std::string Server::without_key(std::string text) const {
    for (std::size_t at = 0; !key_.empty() && (at = text.find(key_, at)) != std::string::npos; at += 3)
        text.replace(at, key_.size(), "...");
    return text;
}

} // namespace kith::backend

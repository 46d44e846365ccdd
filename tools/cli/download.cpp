#include "cli/download.hpp"

#include "cli/folders.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"

#include <curl/curl.h>
#include <fmt/format.h>
#include <openssl/evp.h>

#include <fstream>
#include <memory>

namespace kith::cli {
namespace {

std::string sha256_of(const std::filesystem::path& file) {
    const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> sum(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    EVP_DigestInit(sum.get(), EVP_sha256());
    std::ifstream input(file, std::ios::binary);
    for (std::vector<char> block(1 << 20); input.read(block.data(), std::ssize(block)).gcount() > 0;)
        EVP_DigestUpdate(sum.get(), block.data(), input.gcount());
    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal(sum.get(), digest.data(), nullptr);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

class Fetch {
public:
    Fetch(const std::string& url, const std::filesystem::path& part,
          const std::function<void(std::int64_t)>& progress)
        : out_(part, std::ios::binary | std::ios::app), progress_(progress) {
        constexpr long patience_s = 300;
        if (!out_)
            throw cannot_write(part.string());
        bytes_ = static_cast<std::int64_t>(std::filesystem::file_size(part));
        const curl_write_callback write = [](char* bytes, std::size_t, std::size_t count, void* user) {
            Fetch& self = *static_cast<Fetch*>(user);
            self.progress_(self.bytes_ += static_cast<std::int64_t>(count));
            return self.out_.write(bytes, static_cast<std::streamsize>(count)) ? count : 0;
        };
        const curl_xferinfo_callback stops = [](void*, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
            return is_asked_to_stop() ? 1 : 0;
        };
        CURL* handle = handle_.get();
        curl_easy_setopt(handle, CURLOPT_URL, url.c_str());
        curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, 1L);
        curl_easy_setopt(handle, CURLOPT_FAILONERROR, 1L);
        curl_easy_setopt(handle, CURLOPT_RESUME_FROM_LARGE, curl_off_t{bytes_});
        curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
        curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, patience_s);
        curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, write);
        curl_easy_setopt(handle, CURLOPT_WRITEDATA, this);
        curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, stops);
        curl_easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
        // curl keeps it from any other host that the hub sends it on to.
        if (const std::string token = from_environment("HF_TOKEN"); !token.empty()) {
            curl_easy_setopt(handle, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
            curl_easy_setopt(handle, CURLOPT_XOAUTH2_BEARER, token.c_str());
        }
    }

    CURLcode run() {
        const CURLcode code = curl_easy_perform(handle_.get());
        return out_.flush() ? code : CURLE_WRITE_ERROR;
    }

    long status() const {
        long code = 0;
        curl_easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &code);
        return code;
    }

    /// The hub tags a large file with it, before sending the client on.
    std::string sha256_in_headers() const {
        constexpr std::size_t length = 64;
        for (const char* name : {"x-linked-etag", "etag"})
            if (curl_header* found = nullptr;
                curl_easy_header(handle_.get(), name, 0, CURLH_HEADER, 0, &found) == CURLHE_OK) {
                std::string tag = found->value;
                if (std::erase(tag, '"'); tag.size() == length)
                    return tag;
            }
        return {};
    }

private:
    std::unique_ptr<CURL, void (*)(CURL*)> handle_{curl_easy_init(), curl_easy_cleanup};
    std::ofstream out_;
    std::int64_t bytes_ = 0;
    const std::function<void(std::int64_t)>& progress_;
};

/// Gives the hub's hash of it, if it has one.
std::string fetch_rest(const std::string& url, const std::filesystem::path& part,
                       const std::function<void(std::int64_t)>& progress) {
    constexpr int most_tries = 3;
    for (int tries = 1;; ++tries) {
        Fetch fetch(url, part, progress);
        const CURLcode code = fetch.run();
        const long status = fetch.status();
        if (code == CURLE_OK || status == 416) // There was no more to fetch.
            return fetch.sha256_in_headers();
        if (code == CURLE_WRITE_ERROR)
            throw cannot_write(part.string());
        if (code == CURLE_ABORTED_BY_CALLBACK)
            throw Failure("the download was stopped; pull again to go on from there");
        if (status == 401 || status == 403 || status == 404)
            throw Failure(fmt::format(
                "{}: the hub answered {}; if the model is gated, accept its terms there and set HF_TOKEN",
                url, status));
        if (tries == most_tries)
            throw Failure(fmt::format("{}: it could not be fetched ({}); pull again to go on from there", url,
                                      status >= 400 ? std::to_string(status) : curl_easy_strerror(code)));
        if (code == CURLE_RANGE_ERROR)
            std::filesystem::resize_file(part, 0);
    }
}

} // namespace

void download(const std::string& url, const std::filesystem::path& file, std::string sha256,
              const std::function<void(std::int64_t)>& progress) {
    if (std::filesystem::exists(file) && !sha256.empty() && sha256_of(file) == sha256)
        return;
    std::error_code ignored; // Opening the file says what is wrong.
    std::filesystem::create_directories(file.parent_path(), ignored);
    const std::filesystem::path part = file.string() + ".part";
    if (std::string tagged = fetch_rest(url, part, progress); sha256.empty())
        sha256 = std::move(tagged);
    if (sha256.empty())
        throw Failure(url + ": the hub gave no hash to check it by; put its 'sha256' in the catalogue");
    if (const std::string found = sha256_of(part); found != sha256) {
        std::filesystem::remove(part);
        throw Failure(fmt::format("{}: its SHA-256 is {}, and should be {}; it was removed, so pull again",
                                  url, found, sha256));
    }
    std::filesystem::rename(part, file);
}

} // namespace kith::cli

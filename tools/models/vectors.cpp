#include "models/vectors.hpp"

#include <cstring>
#include <fstream>
#include <numeric>

namespace kith::models {
namespace {

constexpr std::size_t most_vectors = 16'384;

} // namespace

Vectors::Vectors(Pool& pool, Link& link, std::string file)
    : pool_(pool), link_(link), file_(std::move(file)) {
    if (!file_.empty() && pool.has(Role::embedding))
        read();
}

Vectors::~Vectors() {
    kith_result ignored = guarded([this] { write(); });
    kith_free_result(&ignored);
}

/// A file that is missing or damaged only costs the time to make them again.
void Vectors::read() {
    try {
        const auto kept = nlohmann::json::from_cbor(std::ifstream(file_, std::ios::binary));
        model_ = kept.at("model");
        for (const auto& [text, bytes] : kept.at("vectors").items()) {
            std::vector<float>& vector = vectors_[text];
            vector.resize(bytes.get_binary().size() / sizeof(float));
            std::copy_n(bytes.get_binary().data(), vector.size() * sizeof(float),
                        reinterpret_cast<std::uint8_t*>(vector.data()));
        }
    } catch (const std::exception&) {
        vectors_.clear();
    }
}

void Vectors::write() {
    if (file_.empty() || made_ == 0)
        return;
    nlohmann::json kept{{"model", model_}, {"vectors", nlohmann::json::object()}};
    for (const auto& [text, vector] : vectors_) {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(vector.data());
        kept["vectors"][text] = nlohmann::json::binary({bytes, bytes + vector.size() * sizeof(float)});
    }
    const std::vector<std::uint8_t> bytes = nlohmann::json::to_cbor(kept);
    kith_result result = kith_write_file(file_.c_str(), bytes.data(), bytes.size());
    if (result.status != KITH_OK)
        link_.warn(std::string("the embeddings were not kept: ") + result.message);
    kith_free_result(&result);
}

void Vectors::make_way() {
    const std::string present = pool_.engine(Role::embedding).value("id", "");
    if (std::exchange(model_, present) != present || vectors_.size() > most_vectors)
        vectors_.clear();
}

void Vectors::compare(const std::string& kind, const std::string& text,
                      const std::vector<std::string>& others, const Compared& then) {
    // The model's id is known only once it has answered, so what was kept may yet have to be made again.
    std::vector<std::string> wanted;
    std::copy_if(others.begin(), others.end(), std::back_inserter(wanted),
                 [this](const std::string& other) { return !vectors_.contains(other); });
    wanted.push_back(text);
    const auto hear = [=, this](const Json& state) {
        const Json vectors = state.value("vectors", Json());
        if (!vectors.is_array() || vectors.size() != wanted.size() || !pool_.has(Role::embedding))
            return then({});
        make_way();
        for (std::size_t i = 0; i + 1 < wanted.size(); ++i, ++made_)
            vectors_[wanted[i]] = vectors[i].get<std::vector<float>>();
        const std::vector<float> own = vectors.back();
        std::vector<float> similarities;
        for (const std::string& other : others) {
            const auto found = vectors_.find(other);
            if (found == vectors_.end() || found->second.size() != own.size()) {
                vectors_.clear();
                return wanted.size() <= others.size() ? compare(kind, text, others, then) : then({});
            }
            similarities.push_back(std::inner_product(own.begin(), own.end(), found->second.begin(), 0.0F));
        }
        then(similarities);
    };
    pool_.ask({Role::embedding, kind, "", 1, true, {{"texts", wanted}}, hear});
}

} // namespace kith::models

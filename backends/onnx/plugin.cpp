/// The ONNX Runtime plug-in: sentence embeddings, as the mean of a BERT's outputs.
#include "common/network.hpp"
#include "onnx/word_pieces.hpp"

#include <fmt/core.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cmath>
#include <deque>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace kith::backend {
namespace {

/// It changes whenever the vectors would.
std::string id_of(const std::filesystem::path& model, const std::filesystem::path& vocabulary) {
    std::ostringstream bytes;
    bytes << std::ifstream(model, std::ios::binary).rdbuf()
          << std::ifstream(vocabulary, std::ios::binary).rdbuf();
    return fmt::format("{:016x}", XXH64(bytes.view().data(), bytes.view().size(), 0));
}

class OnnxEngine {
public:
    OnnxEngine(const Json& settings, const Host& host)
        : host_(host), pieces_(settings.value("vocabulary", "")) {
        const std::filesystem::path file = settings.value("file", "");
        try {
            session_ = Ort::Session(runtime_, file.c_str(), modest_options());
            const Ort::AllocatorWithDefaultOptions names;
            for (std::size_t i = 0; i < session_.GetInputCount(); ++i)
                inputs_.emplace_back(session_.GetInputNameAllocated(i, names).get());
            output_ = session_.GetOutputNameAllocated(0, names).get();
            host_.report(0,
                         {{"id", id_of(file, settings.value("vocabulary", ""))},
                          {"description", fmt::format("{} dimensions", embed("A trial.").size())},
                          {"memory_mb", static_cast<double>(std::filesystem::file_size(file)) / (1 << 20)}});
        } catch (const std::exception& fault) {
            throw Fault(
                fmt::format("'{}' is missing, cut short, or no ONNX model of sentences ({}); pull it again",
                            file.string(), fault.what()));
        }
    }

    static Json introduce() { return describe_onnx_runtime(); }

    const Host& host() const { return host_; }

    void begin(JobId id, const Json& asked) {
        if (!asked.contains("texts"))
            throw Fault("it makes embeddings, and is no language model");
        jobs_.insert(asked.value("urgent", false) ? jobs_.begin() : jobs_.end(), {id, asked["texts"]});
    }

    void cancel(JobId id) {
        std::erase_if(jobs_, [id](const Job& job) { return job.id == id; });
    }

    /// One text at a time, since a quantised model's results would depend on the rest of a batch.
    void work() {
        if (jobs_.empty())
            return;
        Job& job = jobs_.front();
        const bool is_sound = host_.attempt(job.id, [&] {
            if (job.vectors.size() < job.texts.size())
                job.vectors.push_back(embed(job.texts[job.vectors.size()]));
        });
        if (is_sound && job.vectors.size() < job.texts.size())
            return;
        if (is_sound)
            host_.finish(job.id, {{"vectors", job.vectors}});
        jobs_.pop_front();
    }

private:
    struct Job {
        JobId id = 0;
        std::vector<std::string> texts;
        std::vector<std::vector<float>> vectors;
    };

    std::vector<float> embed(const std::string& text) {
        constexpr std::size_t most_pieces = 256;
        std::vector<std::int64_t> ids = pieces_.ids_of(text, most_pieces);
        std::vector<std::int64_t> ones(ids.size(), 1);
        std::vector<std::int64_t> zeros(ids.size());
        std::vector<const char*> names;
        std::vector<Ort::Value> values;
        for (const std::string& name : inputs_) {
            std::vector<std::int64_t>& row = name == "input_ids"        ? ids
                                             : name == "attention_mask" ? ones
                                                                        : zeros;
            names.push_back(name.c_str());
            values.push_back(tensor_over(row, {1, std::ssize(ids)}));
        }
        const char* output = output_.c_str();
        return direction_of(session_.Run({}, names.data(), values.data(), values.size(), &output, 1).at(0));
    }

    /// The sum of its rows, at unit length.
    static std::vector<float> direction_of(const Ort::Value& rows) {
        const Ort::TensorTypeAndShapeInfo info = rows.GetTensorTypeAndShapeInfo();
        if (info.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT || info.GetShape().empty())
            throw Fault("its output is not a vector");
        std::vector<float> sum(info.GetShape().back());
        const auto* values = rows.GetTensorData<float>();
        for (std::size_t i = 0, count = info.GetElementCount(); i < count; ++i)
            sum[i % sum.size()] += values[i];
        float square = 1e-12F;
        for (const float part : sum)
            square += part * part;
        for (float& part : sum)
            part /= std::sqrt(square);
        return sum;
    }

    Host host_;
    WordPieces pieces_;
    Ort::Env runtime_ = quiet_runtime();
    Ort::Session session_{nullptr};
    std::vector<std::string> inputs_;
    std::string output_;
    std::deque<Job> jobs_;
};

} // namespace
} // namespace kith::backend

const kith_backend* kith_backend_table() {
    static const kith_backend table = kith::backend::table_for<kith::backend::OnnxEngine>();
    return &table;
}

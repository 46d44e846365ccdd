#include "llama/model.hpp"

#include <fmt/core.h>
#include <ggml-cpu.h>

#include <filesystem>
#include <mutex>

namespace kith::backend {
namespace {

constexpr double megabyte = 1 << 20;

/// The first error says most, and llama.cpp has one log for the whole process.
thread_local std::string first_error;

Fault failure(const std::string& problem, std::string_view remedy) {
    std::string cause = std::exchange(first_error, {});
    cause.erase(cause.find_last_not_of(" \n") + 1);
    return Fault(fmt::format("{}{}; {}", problem, cause.empty() ? "" : " (" + cause + ")", remedy));
}

std::size_t cache_bytes_per_token(const llama_model* model) {
    const std::size_t head = llama_model_n_embd(model) / std::max(llama_model_n_head(model), 1);
    constexpr std::size_t key_and_value = 2 * sizeof(ggml_fp16_t);
    return std::max<std::size_t>(
        key_and_value * llama_model_n_layer(model) * llama_model_n_head_kv(model) * head, 1);
}

} // namespace

void start_llama() {
    static std::once_flag once;
    std::call_once(once, [] {
        llama_log_set(
            [](ggml_log_level level, const char* text, void*) {
                if (level == GGML_LOG_LEVEL_ERROR && first_error.empty())
                    first_error = text;
            },
            nullptr);
        llama_backend_init();
    });
    first_error.clear();
}

void Model::FreeThreads::operator()(ggml_threadpool* threads) const {
    ggml_threadpool_free(threads);
}

Model::Model(const Json& settings, const Host& host) : host_(host) {
    start_llama();
    load(settings);
    make_context(settings);
    adapt(settings.value("adapters", Json::array()));
}

void Model::load(const Json& settings) {
    const std::string file = settings.value("file", "");
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        throw Fault(fmt::format("there is no file '{}'; pull the model, or name a GGUF file", file));
    llama_model_params wanted = llama_model_default_params();
    wanted.n_gpu_layers = settings.value("gpu_layers", 0);
    if (wanted.n_gpu_layers != 0 && !llama_supports_gpu_offload())
        host_.report(0, {{"warning", "'gpu_layers' is set, but the plug-in has found no GPU, and uses the "
                                     "processor; build it with GGML_CUDA, GGML_VULKAN or the like"}});
    wanted.progress_callback = [](float, void* host) {
        return !static_cast<const Host*>(host)->is_stopping();
    };
    wanted.progress_callback_user_data = &host_;
    weights_.reset(llama_model_load_from_file(file.c_str(), wanted));
    if (!weights_)
        throw failure(fmt::format("'{}' is cut short, or is no GGUF language model", file), "pull it again");
    if (llama_model_has_encoder(weights()) || !llama_model_has_decoder(weights()) ||
        llama_vocab_type(vocabulary()) == LLAMA_VOCAB_TYPE_WPM)
        throw Fault(fmt::format("'{}' is not a model that writes text; name a chat model", file));
}

void Model::make_context(const Json& settings) {
    const std::size_t sequences = settings.value("sequences", 1U);
    const std::size_t longest = settings.value("longest", 1024U);
    const auto affordable = static_cast<std::size_t>(settings.value("cache_mb", 256.0) * megabyte) /
                            cache_bytes_per_token(weights());
    if (affordable < longest)
        throw Fault(fmt::format("the budget leaves its cache room for only {} tokens; raise it", affordable));

    const int threads = settings.value("threads", 1);
    const bool is_sliced = settings.value("sliced", false);
    llama_context_params wanted = llama_context_default_params();
    wanted.n_ctx = std::min(affordable, sequences * longest);
    wanted.n_seq_max = wanted.n_outputs_max = sequences;
    wanted.n_batch = wanted.n_ubatch = std::max<std::size_t>(is_sliced ? 32 : 256, sequences);
    wanted.kv_unified = true;
    wanted.n_threads = wanted.n_threads_batch = threads;
    wanted.abort_callback = [](void* host) { return static_cast<const Host*>(host)->is_stopping(); };
    wanted.abort_callback_data = wanted.cb_eval_user_data = &host_;
    if (is_sliced)
        wanted.cb_eval = [](ggml_tensor* node, bool is_asking, void* host) {
            if (!is_asking)
                static_cast<const Host*>(host)->wait_for_time();
            return !is_asking || node->op == GGML_OP_MUL_MAT;
        };
    context_.reset(llama_init_from_model(weights(), wanted));
    if (!context_)
        throw failure("its context could not be made", "lower the budget");

    // Threads that polled for work would keep the game's cores busy.
    ggml_threadpool_params pool = ggml_threadpool_params_default(threads);
    pool.poll = 0;
    threads_.reset(ggml_threadpool_new(&pool));
    llama_attach_threadpool(context(), threads_.get(), threads_.get());
}

void Model::adapt(const Json& adapters) {
    std::vector<llama_adapter_lora*> chosen;
    std::vector<float> scales;
    for (const Json& adapter : adapters) {
        const std::string file = adapter.at("file");
        if (!adapters_.emplace_back(llama_adapter_lora_init(weights(), file.c_str())))
            throw failure(fmt::format("'{}' is no LoRA adapter for this model", file), "name one in GGUF");
        chosen.push_back(adapters_.back().get());
        scales.push_back(adapter.value("scale", 1.0F));
    }
    if (!chosen.empty() &&
        llama_set_adapters_lora(context(), chosen.data(), chosen.size(), scales.data()) != 0)
        throw failure("its adapters could not be applied", "leave them out");
}

bool Model::shares_prefixes() const {
    return !llama_model_is_recurrent(weights()) && !llama_model_is_hybrid(weights());
}

Json Model::account() const {
    const std::size_t cache = llama_n_ctx(context());
    return {{"description",
             fmt::format("{} million parameters in {}", llama_model_n_params(weights()) / 1'000'000,
                         llama_ftype_name(llama_model_ftype(weights())))},
            {"cache_tokens", cache},
            {"memory_mb",
             static_cast<double>(llama_model_size(weights()) + cache * cache_bytes_per_token(weights())) /
                 megabyte}};
}

Tokens Model::tokens_of(std::string_view text) const {
    Tokens tokens(text.size() + 2);
    const int count = llama_tokenize(vocabulary(), text.data(), static_cast<int>(text.size()), tokens.data(),
                                     static_cast<int>(tokens.size()), false, true);
    if (count < 0)
        throw Fault("the prompt could not be split into tokens");
    tokens.resize(count);
    return tokens;
}

std::string Model::text_of(llama_token token, bool with_marks) const {
    if (token == LLAMA_TOKEN_NULL)
        return {};
    std::string piece(-std::min(llama_token_to_piece(vocabulary(), token, nullptr, 0, 0, with_marks), 0),
                      '\0');
    llama_token_to_piece(vocabulary(), token, piece.data(), static_cast<int>(piece.size()), 0, with_marks);
    return piece;
}

} // namespace kith::backend

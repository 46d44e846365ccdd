# What `kith models pull` knows of. A file with no `sha256` is checked against the hash that the hub gives.
models:
  smollm2-135m:
    repository: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    licence: Apache-2.0
    files:
      config.json: {bytes: 861, sha256: 8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a}
      tokenizer.json: &smollm2_tokens {bytes: 2104556, sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c}
      tokenizer_config.json: &smollm2_chat {bytes: 3764, sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df}
      model.safetensors: {bytes: 269060552, sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c}
    convert: {quantisation: q8_0, splitter: smollm}
    use: {backend: llama, file: model.gguf}

  smollm2-360m:
    repository: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    licence: Apache-2.0
    files:
      config.json: {bytes: 846, sha256: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee}
      tokenizer.json: *smollm2_tokens
      tokenizer_config.json: *smollm2_chat
      model.safetensors: {bytes: 723674912, sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e}
    convert: {quantisation: q8_0, splitter: smollm}
    use: {backend: llama, file: model.gguf}

  smollm2-1.7b:
    repository: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    licence: Apache-2.0
    files:
      config.json: {bytes: 908, sha256: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea}
      tokenizer.json: *smollm2_tokens
      tokenizer_config.json: *smollm2_chat
      model.safetensors: {bytes: 3422777952, sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8}
    convert: {quantisation: q4_0, splitter: smollm}
    use: {backend: llama, file: model.gguf}

  minilm:
    repository: Xenova/all-MiniLM-L6-v2
    revision: 751bff37182d3f1213fa05d7196b954e230abad9
    licence: Apache-2.0
    files:
      vocab.txt: {bytes: 231508, sha256: 07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3}
      onnx/model_quantized.onnx: {bytes: 22972370, sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1}
    use: {backend: onnx, file: onnx/model_quantized.onnx, vocabulary: vocab.txt}

  whisper-base:
    repository: openai/whisper-base.en
    revision: 911407f4214e0e1d82085af863093ec0b66f9cd6
    licence: Apache-2.0
    files:
      config.json: {bytes: 1937, sha256: 160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76}
      vocab.json: {bytes: 798156, sha256: 3ba3c3109ff33976c4bd966589c11ee14fcaa1f4c9e5e154c2ed7f99d80709e7}
      model.safetensors: {bytes: 290401888, sha256: d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5}
    convert: {}
    use: {backend: whisper, file: model.bin}

  piper-john:
    repository: rhasspy/piper-voices
    licence: MIT
    files:
      en/en_US/john/medium/en_US-john-medium.onnx: {bytes: 63531379, sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988}
      en/en_US/john/medium/en_US-john-medium.onnx.json: {bytes: 4965, sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a}
    use: {backend: piper, name: john, gender: male, file: en/en_US/john/medium/en_US-john-medium.onnx}

  piper-norman:
    repository: rhasspy/piper-voices
    licence: MIT
    files:
      en/en_US/norman/medium/en_US-norman-medium.onnx: {bytes: 63531379, sha256: b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71}
      en/en_US/norman/medium/en_US-norman-medium.onnx.json: {bytes: 4968, sha256: 6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d}
    use: {backend: piper, name: norman, gender: male, file: en/en_US/norman/medium/en_US-norman-medium.onnx}

  piper-kristin:
    repository: rhasspy/piper-voices
    licence: MIT
    files:
      en/en_US/kristin/medium/en_US-kristin-medium.onnx: {bytes: 63531379, sha256: 5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4}
      en/en_US/kristin/medium/en_US-kristin-medium.onnx.json: {bytes: 4968, sha256: 5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c}
    use: {backend: piper, name: kristin, gender: female, file: en/en_US/kristin/medium/en_US-kristin-medium.onnx}

  piper-ljspeech:
    repository: rhasspy/piper-voices
    licence: MIT
    files:
      en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx: {bytes: 63531379, sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22}
      en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json: {bytes: 4972, sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860}
    use: {backend: piper, name: ljspeech, gender: female, file: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx}

  # These have never been run with Kith, and their sizes are rough.
  gemma-3-1b:
    repository: ggml-org/gemma-3-1b-it-GGUF
    licence: Gemma Terms of Use
    untested: true
    files: {gemma-3-1b-it-Q4_K_M.gguf: {bytes: 810000000}}
    use: {backend: llama, file: gemma-3-1b-it-Q4_K_M.gguf}

  gemma-3-4b:
    repository: ggml-org/gemma-3-4b-it-GGUF
    licence: Gemma Terms of Use
    untested: true
    files: {gemma-3-4b-it-Q4_K_M.gguf: {bytes: 2490000000}}
    use: {backend: llama, file: gemma-3-4b-it-Q4_K_M.gguf}

  nemotron-mini-4b:
    repository: bartowski/Nemotron-Mini-4B-Instruct-GGUF
    licence: NVIDIA Community Model License
    untested: true
    files: {Nemotron-Mini-4B-Instruct-Q4_K_M.gguf: {bytes: 2700000000}}
    use: {backend: llama, file: Nemotron-Mini-4B-Instruct-Q4_K_M.gguf}

# With no --models, the first of these that has been pulled is used.
presets:
  gemma:
    {budget: 8gb, small: gemma-3-1b, large: gemma-3-4b, embedding: minilm,
     speech: &speech {hearing: whisper-base, voices: [piper-john, piper-norman, piper-kristin, piper-ljspeech]}}
  nemotron: {budget: 8gb, small: smollm2-360m, large: nemotron-mini-4b, embedding: minilm, speech: *speech}
  4gb: {budget: 4gb, small: smollm2-360m, large: smollm2-1.7b, embedding: minilm, speech: *speech}
  8gb: {budget: 8gb, small: smollm2-1.7b, large: smollm2-1.7b, embedding: minilm, speech: *speech}
  default: &default {budget: 2gb, small: smollm2-360m, large: smollm2-360m, embedding: minilm, speech: *speech}
  2gb: *default
  tiny:
    {budget: 2gb, small: smollm2-135m, large: smollm2-135m, embedding: minilm,
     speech: {hearing: whisper-base, voices: [piper-john, piper-kristin]}}
  embeddings: {embedding: minilm}
  voice: {speech: *speech}

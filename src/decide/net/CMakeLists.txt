kith_module(net USES core LINKS hwy::hwy)

target_compile_definitions(kith_net PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# Highway has this include itself, once for each instruction set.
set_source_files_properties(lanes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

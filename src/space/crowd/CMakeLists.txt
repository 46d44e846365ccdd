kith_module(crowd USES nav LINKS hwy::hwy)

# SSSE3 gains little over scalar code, and vectors of unknown size cannot be members of a struct.
target_compile_definitions(kith_crowd PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# Highway has each of these include itself, once for each instruction set.
set_source_files_properties(avoidance.cpp sight.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

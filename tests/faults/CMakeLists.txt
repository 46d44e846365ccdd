kith_tests(faults kith_journal GTest::gmock)
target_sources(test-faults PRIVATE ../save/improviser.cpp ../save/saves.cpp)
# Unoptimised copies of the standard library's templates would be linked in place of the runtime's own.
target_compile_options(test-faults PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)

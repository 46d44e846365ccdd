kith_tests(watching kith_sim GTest::gmock)
target_sources(test-watching PRIVATE ../save/improviser.cpp)

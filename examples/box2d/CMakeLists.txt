cmake_minimum_required(VERSION 3.25)
project(Village LANGUAGES CXX)

if(NOT TARGET Kith::kith)
  find_package(Kith 0.1 REQUIRED)
endif()
find_package(box2d 2.4 REQUIRED)
find_package(Threads REQUIRED)

add_executable(village main.cpp game.cpp level.cpp physics.cpp picture.cpp save_file.cpp setup.cpp)
target_compile_features(village PRIVATE cxx_std_17)
target_link_libraries(village PRIVATE Kith::kith box2d::box2d Threads::Threads)

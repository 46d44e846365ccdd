cmake_minimum_required(VERSION 3.25)
project(Walk LANGUAGES C)

if(NOT TARGET Kith::kith)
  find_package(Kith 0.1 REQUIRED)
endif()

add_executable(walk walk.c)
target_link_libraries(walk PRIVATE Kith::kith)

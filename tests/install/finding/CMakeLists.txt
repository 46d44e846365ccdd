# Writes down what the installed package offers.
cmake_minimum_required(VERSION 3.25)
project(Finding LANGUAGES C)

find_package(Kith 0.1 REQUIRED COMPONENTS import cli)
file(GENERATE OUTPUT found.txt CONTENT "$<TARGET_FILE:Kith::cli>\n${Kith_PACKS_DIR}\n")

cmake_minimum_required(VERSION 3.24)
project(tours LANGUAGES CXX)

find_package(waymark 0.1 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
waymark_add_plugin(tours ${sources})

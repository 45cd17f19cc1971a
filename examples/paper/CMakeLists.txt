cmake_minimum_required(VERSION 3.24)
project(parabolas LANGUAGES CXX)

find_package(waymark 0.1 REQUIRED)
waymark_add_plugin(parabolas parabolas.cpp)

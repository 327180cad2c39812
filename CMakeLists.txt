cmake_minimum_required(VERSION 3.25)
project(Patchbay VERSION 0.1.0 DESCRIPTION "A desktop panel for MCP servers" LANGUAGES CXX)

option(PATCHBAY_TESTS "Build the tests" OFF)
option(PATCHBAY_WERROR "Treat compiler warnings as errors" OFF)
option(PATCHBAY_SIGNIN_BROWSER "Build patchbay-signin, which needs Qt WebEngine" ON)
set(PATCHBAY_CLIENT_METADATA_URL "" CACHE STRING "Where this build's Client ID Metadata Document is hosted")
set(PATCHBAY_SANITIZERS "" CACHE STRING "A value for -fsanitize=, such as address,undefined")

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets Svg LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(yamlcpp REQUIRED IMPORTED_TARGET yaml-cpp)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)

add_subdirectory(core)
add_subdirectory(models)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)

if(PATCHBAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES packaging/client-metadata.json TYPE DOC)

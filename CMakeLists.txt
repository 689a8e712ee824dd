cmake_minimum_required(VERSION 3.25)
project(roughcut LANGUAGES CXX)

option(ROUGHCUT_TESTS "Build the core's tests" ON)
option(ROUGHCUT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# No fused multiply-add, so that every build rounds alike.
add_compile_options(-Wall -Wextra -ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions -Wno-version-check -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mpopcnt)
endif()
if(ROUGHCUT_SANITIZE)
  add_compile_options(-O1 -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# Eigen is headers alone, so the host's copy serves Emscripten too.
find_path(EIGEN_INCLUDE_DIR Eigen/Core HINTS ENV EIGEN_INCLUDE_DIR PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH)
if(NOT EIGEN_INCLUDE_DIR)
  include(FetchContent)
  FetchContent_Declare(
    eigen GIT_REPOSITORY https://gitlab.com/libeigen/eigen.git GIT_TAG 5.0.1 GIT_SHALLOW ON SOURCE_SUBDIR Eigen)
  FetchContent_MakeAvailable(eigen)
  set(EIGEN_INCLUDE_DIR ${eigen_SOURCE_DIR})
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(roughcut STATIC ${core_sources})
target_include_directories(roughcut PUBLIC ${PROJECT_SOURCE_DIR})
if(EMSCRIPTEN)
  # The page has a size limit, so only the inner loops that gain from it are compiled for speed.
  set(fast_sources
      covering/aq covering/cn2 covering/lem2 covering/rule_cover covering/specialisations dominance/cone_counter
      list/annealing list/row_sets measure/partition_measure measure/set_cache measure/twin_sieve measure/value_sets
      ranking/distances ranking/fitting ranking/integral ranking/match ranking/soft_vote ranking/sweep ranking/voters
      ranking/weighted rough/partition rules/literal_counter rules/literals rules/target strongest/search)
  list(TRANSFORM fast_sources REPLACE ".+" "core/\\0.cpp")
  target_compile_options(roughcut PRIVATE -Os)
  set_property(SOURCE ${fast_sources} APPEND PROPERTY COMPILE_OPTIONS -O3)
  file(GLOB smallest_sources CONFIGURE_DEPENDS core/capacity/*.cpp core/explain/*.cpp)
  list(FILTER smallest_sources EXCLUDE REGEX "(acceptability|score)\\.cpp")
  set_property(SOURCE ${smallest_sources} APPEND PROPERTY COMPILE_OPTIONS -Oz)
endif()
# Eigen's own vector code would round differently in each build.
file(GLOB capacity_sources CONFIGURE_DEPENDS core/capacity/*.cpp)
set_property(
  SOURCE ${capacity_sources} APPEND PROPERTY COMPILE_OPTIONS -isystem${EIGEN_INCLUDE_DIR} -DEIGEN_DONT_VECTORIZE
                                             -DEIGEN_NO_IO)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()
if(ROUGHCUT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

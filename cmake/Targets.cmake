# The settings that every Patchbay target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # No header is generated, so a layer need not wait for those below it.

# Qt's headers take most of a file's time, so files are compiled in batches. Names that are private to a file must
# therefore differ within a target. -DCMAKE_UNITY_BUILD=OFF compiles each by itself, as an editor's index needs.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden) # Nothing is exported, so every call may be inlined.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(WIN32) # Everything goes into one folder.
    set(CMAKE_INSTALL_BINDIR .)
    set(CMAKE_INSTALL_DOCDIR .)
else()
    set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/patchbay-cli")
endif()

find_program(PATCHBAY_CCACHE ccache)
if(PATCHBAY_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness, ccache stores nothing that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${PATCHBAY_CCACHE}")
endif()

if(NOT WIN32)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold PATCHBAY_HAS_MOLD)
endif()

function(patchbay_apply_flags target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE
        QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
        QT_NO_URL_CAST_FROM_STRING PATCHBAY_VERSION="${PROJECT_VERSION}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /bigobj /utf-8 /Zc:preprocessor)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wnon-virtual-dtor -Woverloaded-virtual -Werror=switch $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${PATCHBAY_WERROR})
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
        # As much as each thread has on Linux, for which the limits on nesting were set.
        target_link_options(${target} PRIVATE "$<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>")
    endif()
    if(PATCHBAY_SANITIZERS)
        # A finding ends the program, also one that a test starts with an empty environment.
        target_compile_options(${target} PRIVATE
            -fsanitize=${PATCHBAY_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_link_options(${target} PRIVATE -fsanitize=${PATCHBAY_SANITIZERS})
    endif()
    if(PATCHBAY_SANITIZERS STREQUAL thread)
        # Q_GLOBAL_STATIC's destructor has a fence, which GCC's sanitizer warns that it cannot follow.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
    endif()
    if(PATCHBAY_HAS_MOLD)
        target_link_options(${target} PRIVATE -fuse-ld=mold)
    endif()
endfunction()

# A target that only holds the precompiled header cmake/NAME.pch.h, which other targets then share.
function(patchbay_precompiled_header name)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/${name}_pch.cpp" CONTENT "")
    add_library(patchbay_${name}_pch OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/${name}_pch.cpp")
    set_target_properties(patchbay_${name}_pch PROPERTIES AUTOMOC OFF AUTORCC OFF UNITY_BUILD OFF)
    patchbay_apply_flags(patchbay_${name}_pch)
    target_link_libraries(patchbay_${name}_pch PRIVATE ${ARGN})
    target_precompile_headers(patchbay_${name}_pch PRIVATE "${PROJECT_SOURCE_DIR}/cmake/${name}.pch.h")
endfunction()

# patchbay_apply_settings(TARGET [WIDGETS])
function(patchbay_apply_settings target)
    patchbay_apply_flags(${target})

    # CMake would compile moc's output by itself, and so instantiate all of the target's templates once more.
    set(moc "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp")
    set_source_files_properties("${moc}" PROPERTIES HEADER_FILE_ONLY ON)
    file(CONFIGURE OUTPUT "${target}_moc.cpp" CONTENT "#include \"${moc}\"\n")
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp")

    if("WIDGETS" IN_LIST ARGN)
        target_precompile_headers(${target} REUSE_FROM patchbay_widgets_pch)
    else()
        target_precompile_headers(${target} REUSE_FROM patchbay_core_pch)
    endif()
endfunction()

# patchbay_library(NAME [WIDGETS] SOURCES files... [PUBLIC targets...] [PRIVATE targets...])
# One layer, as the static library patchbay_NAME. It links only what it may use.
function(patchbay_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(patchbay_${name} STATIC ${arg_SOURCES})
    patchbay_apply_settings(patchbay_${name} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(patchbay_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

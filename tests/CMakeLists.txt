find_package(Qt6 REQUIRED COMPONENTS Test)

patchbay_library(testsupport
    SOURCES
        support/agent.cpp support/agent.h
        support/cli.cpp support/cli.h
        support/fakeserver.cpp support/fakeserver.h
        support/hostdriver.cpp support/hostdriver.h
        support/manualclock.cpp support/manualclock.h
        support/mockregistry.h
        support/oauthserver.cpp support/oauthserver.h
        support/oddjson.h
        support/testhome.cpp support/testhome.h
        support/sshd.cpp support/sshd.h
        support/system.h
        support/testing.cpp support/testing.h
        support/testservers.cpp support/testservers.h
        support/timedaccount.h
        support/timedengine.cpp support/timedengine.h
    PUBLIC patchbay_appcommon patchbay_models Qt6::Test
)

if(WIN32)
    target_sources(patchbay_testsupport PRIVATE support/windows/system.cpp)
    # These are about the sandbox, Linux's limits or a local sshd, or need programs that are installed only for Linux.
    set(of_other_systems
        "/(files|hostoption|nestedmodels|relay|remotehost|sandboxchange|sandboxsection|sandboxverb|statelesssdk|stayingup)test")
else()
    target_sources(patchbay_testsupport PRIVATE support/posix/system.cpp)
    set(of_other_systems /windows/)
endif()
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:) # Where Wine shows this machine's files.
endif()
target_compile_definitions(patchbay_testsupport PUBLIC
    PATCHBAY_TESTS_FOLDER="${drive}${CMAKE_CURRENT_SOURCE_DIR}"
    PATCHBAY_PROGRAMS_FOLDER="${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

set(PATCHBAY_TEST_FILTER "." CACHE STRING "Only the test files whose paths match this regular expression are built")

# patchbay_tests(PROGRAM [WIDGETS] TESTS patterns... SUPPORT files... [LINK targets...])
# A few programs link faster than one for each class. Each file of TESTS is still a CTest test of its own. They are
# found by name, because a test that is missing from a list would never be missed.
function(patchbay_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "TESTS;SUPPORT;LINK")
    if(arg_TESTS)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${arg_TESTS})
    endif()
    list(FILTER files INCLUDE REGEX "${PATCHBAY_TEST_FILTER}")
    list(FILTER files EXCLUDE REGEX "${of_other_systems}")
    if(NOT program STREQUAL patchbay-thread-tests)
        list(FILTER files EXCLUDE REGEX threadstest)
    endif()
    add_executable(${program} ${files} ${arg_SUPPORT})
    patchbay_apply_settings(${program} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${program} PRIVATE patchbay_testsupport ${arg_LINK})
    if(MINGW AND NOT CMAKE_BUILD_TYPE STREQUAL Debug) # Optimizing the tests would take longer than running them.
        set_target_properties(${program} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON UNITY_BUILD_BATCH_SIZE 12)
        target_compile_options(${program} PRIVATE -O0)
        find_program(PATCHBAY_LLD ld.lld-19)
        if(PATCHBAY_LLD) # MinGW's own linker takes minutes.
            target_link_options(${program} PRIVATE "-B${CMAKE_CURRENT_SOURCE_DIR}/windows/lld" -fno-use-linker-plugin)
        endif()
    endif()
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 LABELS ${program})
        if(WIN32 AND "WIDGETS" IN_LIST ARGN)
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK desktop)
        endif()
    endforeach()
endfunction()

patchbay_tests(patchbay-core-tests
    TESTS abuse/*test.cpp app/*test.cpp compat/*test.cpp core/*test.cpp models/*test.cpp
    SUPPORT abuse/fuzztargets.cpp abuse/fuzztargets.h support/coremain.cpp
    LINK patchbay_connect patchbay_import patchbay_search Qt6::Sql
)
add_dependencies(patchbay-core-tests patchbay-cli)
if(MINGW) # Unless its templates are inlined, their names overflow the object file.
    set_source_files_properties(core/host/contracttest.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()

# By itself, because it is all that the tsan preset builds.
patchbay_tests(patchbay-thread-tests TESTS core/threadstest.cpp SUPPORT support/coremain.cpp)

if(PATCHBAY_SANITIZERS MATCHES fuzzer)
    add_executable(patchbay-fuzz abuse/fuzzmain.cpp abuse/fuzztargets.cpp)
    patchbay_apply_settings(patchbay-fuzz)
    target_link_libraries(patchbay-fuzz PRIVATE patchbay_connect patchbay_import patchbay_host)
    target_link_options(patchbay-fuzz PRIVATE -fsanitize=fuzzer)
endif()

patchbay_library(testpanel WIDGETS
    SOURCES support/panel.cpp support/panel.h
    PUBLIC patchbay_testsupport patchbay_ui
)

patchbay_tests(patchbay-window-tests WIDGETS
    TESTS interop/*test.cpp ui/*test.cpp
    SUPPORT interop/journey.cpp interop/journey.h support/windowmain.cpp
    LINK patchbay_testpanel
)
add_dependencies(patchbay-window-tests patchbay patchbay-cli)
if(TARGET patchbay-signin)
    add_dependencies(patchbay-window-tests patchbay-signin)
endif()

if(WIN32)
    foreach(name contracttest elicitationtest)
        add_test(NAME ${name}-remote COMMAND patchbay-core-tests ${name})
        set_tests_properties(${name}-remote PROPERTIES ENVIRONMENT PATCHBAY_TEST_HOST=remote TIMEOUT 600)
    endforeach()
    return() # What follows needs Linux.
endif()

add_test(NAME accessibilitytest-200 COMMAND patchbay-window-tests accessibilitytest
    namesFitsAndTranslatesEverything namesFitsAndTranslatesTheFirstRun)
set_tests_properties(accessibilitytest-200 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2 TIMEOUT 600)

foreach(factor 2 4)
    add_test(NAME windowsizetest-${factor}00 COMMAND patchbay-window-tests windowsizetest)
    set_tests_properties(windowsizetest-${factor}00 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${factor} TIMEOUT 600)
endforeach()

patchbay_tests(patchbay-window-bench WIDGETS SUPPORT bench/windowbench.cpp support/windowmain.cpp LINK patchbay_testpanel)

add_executable(patchbay-search-bench bench/searchbench.cpp)
patchbay_apply_settings(patchbay-search-bench)
target_link_libraries(patchbay-search-bench PRIVATE patchbay_search)

# The contract of a Host is tested twice more: against an engine in another process, and against one behind sshd.
function(patchbay_contract_tests program)
    foreach(name IN LISTS ARGN)
        foreach(host remote ssh)
            add_test(NAME ${name}-${host} COMMAND ${program} ${name})
            set_tests_properties(${name}-${host} PROPERTIES
                ENVIRONMENT PATCHBAY_TEST_HOST=${host} SKIP_RETURN_CODE 77 TIMEOUT 600 LABELS ${program})
        endforeach()
    endforeach()
endfunction()

patchbay_contract_tests(patchbay-core-tests contracttest elicitationtest)
patchbay_contract_tests(patchbay-window-tests accesspagetest catalogpagetest connectpagetest historypagetest
    removaltest sandboxsectiontest secretspagetest serversettingstest signintabtest)

# patchbay_node_test(NAME SCRIPT arguments...)
function(patchbay_node_test name script)
    add_test(NAME ${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "PATCHBAY_CLI=$<TARGET_FILE:patchbay-cli>;PATCHBAY_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
        SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

patchbay_node_test(released-protocol compat/protocol.mjs)
patchbay_node_test(released-verbs compat/verbs.mjs)
patchbay_node_test(released-home compat/storedhome.mjs)
foreach(name differential edits sandbox sign_in turn)
    patchbay_node_test(hermes-${name} hermes/run.mjs test_${name})
    set_tests_properties(hermes-${name} PROPERTIES TIMEOUT 1800)
endforeach()
set_tests_properties(hermes-differential PROPERTIES RUN_SERIAL ON)
patchbay_node_test(pairings interop/pairings.mjs)
patchbay_node_test(layout layout.mjs)
patchbay_node_test(manual packaging/manual.mjs)
patchbay_node_test(translations resources/translations.mjs)

foreach(user root user)
    add_test(NAME sandbox-as-${user} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/sandbox/isolate.sh" ${user} all.mjs)
    set_tests_properties(sandbox-as-${user} PROPERTIES
        ENVIRONMENT PATCHBAY_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()

# The official conformance suite's sets, with the number of scenarios in each. Some of them measure delays.
function(patchbay_conformance side revision scenarios)
    patchbay_node_test(conformance-${side}-${revision} interop/conformance/run.mjs ${side} ${revision} ${scenarios})
    set_tests_properties(conformance-${side}-${revision} PROPERTIES RUN_SERIAL ON)
endfunction()

patchbay_conformance(client 2025-11-25 18)
patchbay_conformance(client 2026-07-28 32)
patchbay_conformance(server 2025-11-25 30)
patchbay_conformance(server 2026-07-28 37)

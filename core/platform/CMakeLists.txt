# Each header is implemented once: beside it, or in both posix/ and windows/.
patchbay_library(platform
    SOURCES
        childprocess.h
        confinement.h
        desktop.h
        eventdispatcher.h
        filesystem.h
        localipc.h
        loginshell.h
        openfilelimit.h
        operatingsystem.cpp operatingsystem.h
        orphanreaper.h
        portablecli.h
        privatenetwork.h
        processexit.h
        programsearch.cpp programsearch.h
        standardstreams.h
        systemenvironment.h
        systemevents.h
        variables.cpp variables.h
    PUBLIC patchbay_base
    PRIVATE Qt6::Network
)

set(on_each_system
    childprocess.cpp desktop.cpp eventdispatcher.cpp filesystem.cpp localipc.cpp loginshell.cpp openfilelimit.cpp
    orphanreaper.cpp portablecli.cpp processexit.cpp standardstreams.cpp
    systemenvironment.cpp systemevents.cpp)

if(WIN32)
    list(TRANSFORM on_each_system PREPEND windows/)
    target_sources(patchbay_platform PRIVATE ${on_each_system}
        windows/commandline.cpp windows/commandline.h
        windows/confinement.cpp
        windows/knownfolders.h
        windows/security.cpp windows/security.h
        windows/win32.h
    )
    target_link_libraries(patchbay_platform PRIVATE advapi32 ole32 shell32 user32 userenv)
else()
    list(TRANSFORM on_each_system PREPEND posix/)
    target_sources(patchbay_platform PRIVATE ${on_each_system}
        posix/descriptorstream.cpp posix/descriptorstream.h
        posix/processmark.h
        posix/processtable.cpp posix/processtable.h
        posix/sandbox/bubblewrap.cpp posix/sandbox/bubblewrap.h
        posix/sandbox/confinedprocess.cpp
        posix/sandbox/descriptor.h
        posix/sandbox/linkchain.cpp posix/sandbox/linkchain.h
        posix/sandbox/mountplan.cpp posix/sandbox/mountplan.h
        posix/sandbox/networknamespace.cpp posix/sandbox/networknamespace.h
        posix/sandbox/runtimefiles.cpp posix/sandbox/runtimefiles.h
        posix/sandbox/sockettunnel.cpp posix/sandbox/sockettunnel.h
        posix/sandbox/syscallfilter.cpp posix/sandbox/syscallfilter.h
    )
endif()

patchbay_library(platform
    SOURCES
        childprocess.h
        confinement.h
        eventdispatcher.h
        filesystem.h
        localipc.h
        loginshell.h
        openfilelimit.h
        orphanreaper.h
        posix/childprocess.cpp
        posix/descriptorstream.cpp posix/descriptorstream.h
        posix/eventdispatcher.cpp
        posix/filesystem.cpp
        posix/localipc.cpp
        posix/loginshell.cpp
        posix/openfilelimit.cpp
        posix/orphanreaper.cpp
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
        posix/standardstreams.cpp
        posix/systemenvironment.cpp
        posix/systemevents.cpp
        privatenetwork.h
        standardstreams.h
        systemenvironment.h
        systemevents.h
    PUBLIC patchbay_base
    PRIVATE Qt6::Network
)

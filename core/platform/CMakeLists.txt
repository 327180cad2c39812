patchbay_library(platform
    SOURCES
        childprocess.h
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
        posix/standardstreams.cpp
        posix/systemenvironment.cpp
        posix/systemevents.cpp
        standardstreams.h
        systemenvironment.h
        systemevents.h
    PUBLIC patchbay_base
    PRIVATE Qt6::Network
)

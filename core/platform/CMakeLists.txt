patchbay_library(platform
    SOURCES
        childprocess.h
        filesystem.h
        localipc.h
        loginshell.h
        openfilelimit.h
        orphanreaper.h
        posix/childprocess.cpp
        posix/filesystem.cpp
        posix/localipc.cpp
        posix/loginshell.cpp
        posix/openfilelimit.cpp
        posix/orphanreaper.cpp
        posix/processmark.h
        posix/standardstreams.cpp
        posix/systemenvironment.cpp
        posix/systemevents.cpp
        standardstreams.h
        systemenvironment.h
        systemevents.h
    PUBLIC patchbay_base
    PRIVATE Qt6::Network
)

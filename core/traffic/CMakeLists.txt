patchbay_library(traffic
    SOURCES
        trafficlog.cpp trafficlog.h
    PUBLIC patchbay_base
)

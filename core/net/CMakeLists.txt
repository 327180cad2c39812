patchbay_library(net
    SOURCES
        eventstream.cpp eventstream.h
        formencoding.cpp formencoding.h
        httpclient.cpp httpclient.h
        httpconnection.cpp httpconnection.h
        httpfetch.cpp httpfetch.h
        httplistener.cpp httplistener.h
        httptranscript.cpp httptranscript.h
        httptypes.cpp httptypes.h
        inflater.cpp inflater.h
        proxychoice.cpp proxychoice.h
        responseparser.cpp responseparser.h
        route.cpp route.h
        routefinder.cpp routefinder.h
        trafficlog.cpp trafficlog.h
    PUBLIC patchbay_api Qt6::Network
    PRIVATE Boost::headers ZLIB::ZLIB
)

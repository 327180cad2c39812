patchbay_library(net
    SOURCES
        client/httpclient.cpp client/httpclient.h
        client/httpconnection.cpp client/httpconnection.h
        client/proxychoice.cpp client/proxychoice.h
        client/responseparser.cpp client/responseparser.h
        client/route.cpp client/route.h
        http/authorizer.cpp http/authorizer.h
        http/eventstream.cpp http/eventstream.h
        http/formencoding.cpp http/formencoding.h
        http/httptypes.cpp http/httptypes.h
        server/httplistener.cpp server/httplistener.h
    PUBLIC patchbay_config patchbay_traffic Qt6::Network
    PRIVATE Boost::headers ZLIB::ZLIB
)

patchbay_library(protocol
    SOURCES
        connector.cpp connector.h
        inbox.cpp inbox.h
        inputrequest.cpp inputrequest.h
        keepalive.cpp keepalive.h
        listpager.cpp listpager.h
        listsubscription.cpp listsubscription.h
        lookalikes.cpp lookalikes.h
        mcpcall.cpp mcpcall.h
        mcpheaders.cpp mcpheaders.h
        mcpsession.cpp mcpsession.h
        resourcesubscriptions.cpp resourcesubscriptions.h
        revisions.cpp revisions.h
        rpcconnection.cpp rpcconnection.h
        rpcmessage.cpp rpcmessage.h
    PUBLIC patchbay_transport
)

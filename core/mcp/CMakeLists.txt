patchbay_library(mcp
    SOURCES
        client/connector.cpp client/connector.h
        client/keepalive.cpp client/keepalive.h
        client/listpager.cpp client/listpager.h
        client/mcpcall.cpp client/mcpcall.h
        client/mcpsession.cpp client/mcpsession.h
        client/rpcconnection.cpp client/rpcconnection.h
        client/subscriptions.cpp client/subscriptions.h
        client/taskpoller.cpp client/taskpoller.h
        jsonrpc/messageparser.cpp jsonrpc/messageparser.h
        jsonrpc/rpcmessage.cpp jsonrpc/rpcmessage.h
        protocol/definitions.cpp protocol/definitions.h
        protocol/extensions.h
        protocol/inputrequest.cpp protocol/inputrequest.h
        protocol/lists.h
        protocol/lookalikekeys.cpp protocol/lookalikekeys.h
        protocol/mcpheaders.cpp protocol/mcpheaders.h
        protocol/relayedcall.h
        protocol/revisions.h
        transport/httpendpoint.cpp transport/httpendpoint.h
        transport/replystream.cpp transport/replystream.h
        transport/ssetransport.cpp transport/ssetransport.h
        transport/stdiotransport.cpp transport/stdiotransport.h
        transport/streamablehttptransport.cpp transport/streamablehttptransport.h
        transport/transport.h
        transport/transportfactory.cpp transport/transportfactory.h
    PUBLIC patchbay_api patchbay_net patchbay_sandbox
)

patchbay_library(mcp
    SOURCES
        client/connector.cpp client/connector.h
        client/keepalive.cpp client/keepalive.h
        client/listpager.cpp client/listpager.h
        client/listsubscription.cpp client/listsubscription.h
        client/mcpcall.cpp client/mcpcall.h
        client/mcpsession.cpp client/mcpsession.h
        client/resourcesubscriptions.cpp client/resourcesubscriptions.h
        client/rpcconnection.cpp client/rpcconnection.h
        jsonrpc/messageparser.cpp jsonrpc/messageparser.h
        jsonrpc/rpcmessage.cpp jsonrpc/rpcmessage.h
        protocol/inputrequest.cpp protocol/inputrequest.h
        protocol/lookalikekeys.cpp protocol/lookalikekeys.h
        protocol/mcpheaders.cpp protocol/mcpheaders.h
        protocol/revisions.cpp protocol/revisions.h
        transport/httpendpoint.cpp transport/httpendpoint.h
        transport/onewayposts.cpp transport/onewayposts.h
        transport/programlookup.cpp transport/programlookup.h
        transport/replystream.cpp transport/replystream.h
        transport/ssetransport.cpp transport/ssetransport.h
        transport/stderrtail.cpp transport/stderrtail.h
        transport/stdiotransport.cpp transport/stdiotransport.h
        transport/streamablehttptransport.cpp transport/streamablehttptransport.h
        transport/transport.h
        transport/transportfactory.cpp transport/transportfactory.h
    PUBLIC patchbay_api patchbay_net
)

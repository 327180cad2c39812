patchbay_library(transport
    SOURCES
        guardian.cpp guardian.h
        httpendpoint.cpp httpendpoint.h
        loginshell.cpp loginshell.h
        onewayposts.cpp onewayposts.h
        posixprocess.cpp posixprocess.h
        programlookup.cpp programlookup.h
        replystream.cpp replystream.h
        ssetransport.cpp ssetransport.h
        stderrtail.cpp stderrtail.h
        stdiotransport.cpp stdiotransport.h
        streamablehttptransport.cpp streamablehttptransport.h
        transport.h
        transportpool.cpp transportpool.h
    PUBLIC patchbay_auth
)

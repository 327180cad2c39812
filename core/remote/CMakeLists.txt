patchbay_library(remote
    SOURCES
        bridge.cpp bridge.h
        clientsession.cpp clientsession.h
        controlserver.cpp controlserver.h
        homehost.cpp homehost.h
        homelock.cpp homelock.h
        jsonchannel.cpp jsonchannel.h
        posixsocket.cpp posixsocket.h
        relay.cpp relay.h
        sshcommand.cpp sshcommand.h
        sshfailure.cpp sshfailure.h
        sshhost.cpp sshhost.h
        streamline.cpp streamline.h
        switchingline.cpp switchingline.h
        wire.cpp wire.h
        wirecodec.h
    PUBLIC patchbay_host
)

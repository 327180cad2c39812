patchbay_library(base
    SOURCES
        clock.cpp clock.h
        criticaltask.cpp criticaltask.h
        error.h
        json.cpp json.h
        lastdeletions.cpp lastdeletions.h
        limits.h
        linediff.cpp linediff.h
        linesplitter.cpp linesplitter.h
        message.cpp message.h
        messagejson.cpp messagejson.h
        randomtoken.h
        redactor.cpp redactor.h
        result.h
        secrets.cpp secrets.h
        task.cpp task.h
        text.cpp text.h
        weblink.h
        workerpool.cpp workerpool.h
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
)
